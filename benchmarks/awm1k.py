"""A corpus in the paper's format, here and on the paper's own code: `python benchmarks/awm1k.py FOLDER PYTHON`.

PYTHON is a Python 3.12 with PyPI's `agent-world-model` and `mcp<2`. It runs one scenario's module unconfined.
An episode is a reset, five calls (two of them writes) and verification. Linux only. The exit status is 1 if a target
is missed.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium
from awm1k_paper import usage

import awm_envs
from awm_envs.awm1k.inputs import likely_arguments
from awm_envs.awm1k.records import FILES, scenario_key

SPEED_UP, LIVE, LIVE_MIB, REGISTER_SECONDS = 300, 1024, 2048, 1
NATIVE = "awm/BikeShare-v0"
Figures = dict[str, float]


def five_calls(task: Any) -> list[dict[str, Any]]:
    """The scenario's first reads and writes that succeed, in turns."""
    scenario, calls, state = task.scenario, [], b""
    rows, tools = scenario.rows(b""), list(scenario.tools.values())
    for writes in (False, True, False, True, False):
        for tool in (tool for tool in tools if (tool.method != "GET") == writes):
            arguments = likely_arguments(tool, rows, {}, 0)
            outcome, after = scenario.call(state, tool.name, arguments)
            if outcome.kind == "ok" and (after != state or not writes):
                calls.append({"name": tool.name, "arguments": arguments})
                tools.remove(tool)
                state = after
                break
        else:
            raise SystemExit(f"Five working calls of {task.world_id} were not found. Choose another with --world.")
    return calls


def measure(folder: Path | None, env_id: str, calls: list[Any] | None) -> Figures:
    """In a process of its own. Each episode has a new seed; a native one plays its reference solution."""
    if folder:
        awm_envs.register_corpus(folder, "paper")

    def begin(env: Any, seed: int) -> list[Any]:
        env.reset(seed=seed)
        return [*calls, "Done."] if calls else env.unwrapped.solution()

    def step(env: Any, action: Any) -> None:
        if (observation := env.step(action)[0]).startswith('{"error"'):
            raise RuntimeError(f"{action} gave {observation}")

    def play(seeds: range) -> Figures:
        wall, cpu = time.perf_counter(), usage(os.getpid())[0]
        for seed in seeds:
            for action in begin(env, seed):
                step(env, action)
        return {"wall": (time.perf_counter() - wall) / len(seeds), "cpu": (usage(os.getpid())[0] - cpu) / len(seeds)}

    env = gymnasium.make(env_id)
    first = play(range(1))["wall"]
    rounds = [play(range(start, start + 100)) for start in range(1, 501, 100)]

    envs = [gymnasium.make(env_id) for _ in range(LIVE)]
    wall = time.perf_counter()
    scripts = [begin(env, 1000 + seed) for seed, env in enumerate(envs)]
    for turn in range(max(map(len, scripts)) - 1):
        for env, script in zip(envs, scripts, strict=True):
            if turn < len(script) - 1:
                step(env, script[turn])
    memory = usage(os.getpid())[1]
    for env, script in zip(envs, scripts, strict=True):
        step(env, script[-1])
    figures = {"first": first, "live": memory, "interleaved": (time.perf_counter() - wall) / LIVE}
    return figures | {name: median(each[name] for each in rounds) for name in ("wall", "cpu")}


def measure_paper(python: str, task: Any, calls: list[Any], episodes: int) -> list[Figures]:
    """As the paper's code has it, and tuned."""
    place, verifier = task.scenario.places["module"], task.scenario.verifier("code", task.number)
    with (task.info.folder / place.file).open("rb") as file:
        file.seek(place.offset)
        name = scenario_key(json.loads(file.readline())["scenario"])
    job = {"folder": str(task.info.folder), "scenario": name, "calls": calls, "episodes": episodes}
    job |= {"verifier": verifier.code, "function": verifier.function}
    command = [python, Path(__file__).with_name("awm1k_paper.py")]
    done = subprocess.run(command, input=json.dumps(job), capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr[-2000:])
    kinds = json.loads(done.stdout.splitlines()[-1])
    medians = [{name: median(run[name] for run in runs) for name in runs[0]} for runs in kinds]
    return [figures | {"live": figures["memory"] * LIVE} for figures in medians]


def measure_registering(folder: Path) -> float:
    """On 1,000 scenarios, which are the corpus's own under new names."""
    with tempfile.TemporaryDirectory() as large:
        keys = [scenario_key(json.loads(line)["scenario"]) for line in (folder / "gen_envs.jsonl").open("rb")]
        for name in (name for name in FILES if (folder / name).exists()):
            field, records = "name" if "scenario" in name else "scenario", dict[str, list[Any]]()
            for record in map(json.loads, (folder / name).open("rb")):
                records.setdefault(scenario_key(record[field]), []).append(record)
            with Path(large, name).open("w") as file:
                for number, key in enumerate(islice(cycle(keys), 1000)):
                    for record in records.get(key, ()):
                        code = {"full_code": f"{record['full_code']}\n# {number}"} if "full_code" in record else {}
                        print(json.dumps(record | code | {field: f"{key} {number}"}), file=file)
        size = sum(file.stat().st_size for file in Path(large).iterdir())
        code = f"import awm_envs, time; t = time.time(); awm_envs.register_corpus({large!r}); print(time.time() - t)"
        first, *later = (float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(4))
    print(f"1,000 scenarios, {size / 1e6:.0f} MB: indexed in {first:.0f} s, then registered in {median(later):.2f} s")
    return median(later)


def compare(options: argparse.Namespace, info: awm_envs.WorldInfo) -> list[Figures]:
    task = awm_envs.draw_task(env_id := info.env_id(info.families[0]), 0)
    calls = five_calls(task)
    print(f"{env_id}: {', '.join(call['name'] for call in calls)}. Load average {os.getloadavg()[0]:.1f}.")
    paper = measure_paper(options.python, task, calls, options.paper_episodes)
    return [*paper, apart(options.folder, env_id, calls)]


def apart(*arguments: Any) -> Figures:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(measure, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("python")
    parser.add_argument("--world", help="A world's name; by default the first.")
    parser.add_argument("--paper-episodes", type=int, default=5)
    parser.add_argument("--registering", action="store_true", help="Also time 1,000 scenarios, which takes minutes.")
    options = parser.parse_args()
    awm_envs.register_corpus(options.folder, "paper")
    paper, tuned, ours = compare(options, awm_envs.list_worlds(namespace="paper", worlds=options.world)[0])
    native = apart(None, NATIVE, None)

    print(f"{'':24}{'ms an episode':>14}{'CPU ms':>10}{'speed-up':>10}{'by CPU':>8}{f'MiB for {LIVE:,} live':>21}")
    rows = {"the paper's code": paper, "the same, tuned": tuned, "the same scenario here": ours, NATIVE: native}
    for name, row in rows.items():
        times = f"{1000 * row['wall']:14,.1f}{1000 * row['cpu']:10,.1f}"
        ratios = f"{paper['wall'] / row['wall']:10,.0f}{paper['cpu'] / row['cpu']:8,.0f}"
        print(f"{name:24}{times}{ratios}{row['live']:21,.0f}")
    print(f"The paper's code takes {paper['memory']:.0f} MiB an episode; its last column is {LIVE:,} times that.")
    print(f"Here: {ours['first']:.1f} s for the first episode; {1000 * ours['interleaved']:.1f} ms each, all in turns.")

    missed = paper["wall"] / ours["wall"] < SPEED_UP or ours["live"] >= LIVE_MIB
    if (options.registering and measure_registering(options.folder) >= REGISTER_SECONDS) or missed:
        raise SystemExit(f"Missed a target: {SPEED_UP} times, under {LIVE_MIB:,} MiB, under {REGISTER_SECONDS} s.")


if __name__ == "__main__":
    main()
