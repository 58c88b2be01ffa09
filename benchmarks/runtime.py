"""The runtime's speed and memory, against bare sqlite3 in the same run: `python benchmarks/runtime.py`.

Times are CPU time, through `gymnasium.make` with its default wrappers. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium

import awm_envs
from awm_envs.database.functions import PURE

Env = gymnasium.Env[str, Any]
Figure = tuple[str, float, float | None, str]
"""What was measured, its value, its target and its unit."""


def seconds(action: Callable[[], object], repeats: int = 1) -> float:
    start = time.process_time()
    for _ in range(repeats):
        action()
    return (time.process_time() - start) / repeats


def solution(env: Env, seed: int) -> list[str]:
    env.reset(seed=seed)
    return env.unwrapped.solution()


def play(env: Env, seed: int, actions: list[str] | None = None) -> None:
    env.reset(seed=seed)
    for action in actions or env.unwrapped.solution():
        reward = env.step(action)[1]
    if reward != 1:
        raise RuntimeError(f"The solution of {env.spec.id}, seed {seed}, earned {reward}.")


def floor_of(env: Env, seed: int) -> Callable[[], None]:
    """The statements that an episode's calls run and the rows that they encode, on bare sqlite3."""
    env.reset(seed=seed)
    task = env.unwrapped.episode.task
    bare = sqlite3.connect(":memory:", isolation_level=None)
    for name, function in PURE.items():
        bare.create_function(name, -1, function, deterministic=True)
    statements, results, log = [], [], ()
    with task.database.at(()) as variables:
        connection = variables.sandbox.connection
        bare.deserialize(connection.serialize("main"))
        connection.exec_trace = lambda _, sql, values: statements.append((sql, tuple(values or ()))) or True
        for call in task.calls:
            value, _, log, *_ = task.database.call(log, *call)
            rows = value if isinstance(value, list) else [value] if "id" in value else value.get("rows", [value])
            results.append((list(rows[0]) if rows else [], [tuple(row.values()) for row in rows]))
        connection.exec_trace = None
    bare.execute("savepoint start")

    def episode() -> None:
        bare.execute("rollback to start")
        for sql, values in statements:
            bare.execute(sql, values).fetchall()
        for names, rows in results:
            json.dumps([dict(zip(names, row)) for row in rows])  # noqa: B905

    return episode


def speed(ids: list[str]) -> list[Figure]:
    play(gymnasium.make(ids[0]), 0)  # loads the runtime's modules, which happens once in a process
    floor, again, fresh, cold, sizes = [], [], [], [], []
    for env_id in ids[1:]:
        cold.append(seconds(lambda env_id=env_id: play(gymnasium.make(env_id), 0)))
        env = gymnasium.make(env_id)
        sizes.append(len(json.dumps(env.reset(seed=0)[1]["tools"])))
        for seed in range(1, 7):
            fresh.append(seconds(partial(play, env, seed)))
            bare, ours = floor_of(env, seed), partial(play, env, seed, solution(env, seed))
            try:
                floor.append(min(seconds(bare, 10) for _ in range(3)))
            except sqlite3.OperationalError:  # the system's SQLite is too old for a function that this task uses
                continue
            again.append(min(seconds(ours, 10) for _ in range(3)))
    unit = statistics.mean(floor)
    times = {"The same task again": (again, 5), "A new task": (fresh, 150), "A world never loaded": (cold, 500)}
    return [
        ("The floor", unit * 1e3, None, "ms"),
        *(
            (f"{what} ({statistics.mean(values) * 1e3:.2f} ms)", statistics.mean(values) / unit, target, "x floor")
            for what, (values, target) in times.items()
        ),
        ("A tool list, on average", statistics.mean(sizes), 16_000, "characters"),
    ]


def scaling() -> list[Figure]:
    """An episode whose every lookup filters on a code or a name, so that it reads the same rows at any size."""
    costs = []
    for scale in (1, 100):
        env = gymnasium.make("awm/BikeShare.dispute_fare-v0", difficulty=awm_envs.Difficulty(scale=scale))
        seeds = (seed for seed in range(20) if "<decline>" not in solution(env, seed)[-1])
        seed = next(seeds)
        costs.append(min(seconds(partial(play, env, seed, solution(env, seed)), 100) for _ in range(5)))
    return [("The same task again, with 100 times the rows", costs[1] / costs[0], 3, "x")]


def import_time() -> list[Figure]:
    program = "import time, gymnasium; t = time.process_time(); import awm_envs; print(time.process_time() - t)"
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    best = min(float(subprocess.check_output([sys.executable, "-c", program], env=variables)) for _ in range(5))
    return [(f"Importing, with {len(awm_envs.list_worlds()):,} worlds, beyond Gymnasium", best, 0.15, "s")]


def resident_mib() -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def live_episodes(ids: list[str]) -> list[Figure]:
    """The worst case: no two episodes share a task, and each has made all its calls."""
    envs = [gymnasium.make(ids[number % min(len(ids), 64)]) for number in range(1024)]
    for seed, env in enumerate(envs):
        for action in solution(env, seed)[:-1]:
            env.step(action)
    return [(f"1,024 live episodes of {min(len(ids), 64)} worlds, whole process", resident_mib(), 600, "MiB")]


def many_resets(count: int) -> list[Figure]:
    env, marks = gymnasium.make("awm/Suite-v0"), []
    env.reset(seed=0)
    for fifth in range(1, 6):
        cost = seconds(env.reset, count // 5)
        marks.append(resident_mib())
        print(f"After {fifth * (count // 5):,} resets: {marks[-1]:.0f} MiB, {cost * 1e3:.1f} ms each", flush=True)
    what = f"Memory after {count:,} new tasks of the suite ({marks[-1]:.0f} MiB), against after {count // 5:,}"
    return [(what, marks[-1] / marks[0], 1.1, "x")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="Any of speed, scaling, import, live and resets; all but resets.")
    parser.add_argument("--resets", type=int, default=100_000)
    options = parser.parse_args()
    ids = [info.id for info in awm_envs.list_worlds()]
    parts = {
        "speed": partial(speed, ids[:: max(1, len(ids) // 100)]),
        "scaling": scaling,
        "import": import_time,
        "live": partial(live_episodes, ids),
        "resets": partial(many_resets, options.resets),
    }
    if len(options.parts) != 1:
        # A process for each part, so that none inherits another's caches or memory.
        command = [sys.executable, __file__, f"--resets={options.resets}"]
        return max([subprocess.call([*command, part]) for part in options.parts or list(parts)[:-1]])
    missed = False
    for what, value, target, unit in parts[options.parts[0]]():
        missed |= (over := target is not None and value > target)
        print(f"{what}: {value:,.3f} {unit}" + (f" (target {target:,}{', MISSED' * over})" if target else ""))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
