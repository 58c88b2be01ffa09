"""`awm-envs generate`."""

import json
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from awm_agents.cli.display import UNFINISHED, ask_for_answers, progress_bar, say
from awm_agents.cli.options import BatchDir, option
from awm_envs import AwmError
from awm_generators.run.plan import EMBEDDER, Limits, Plan
from awm_generators.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from awm_agents.client import Client

_FAILURES_SHOWN = 10


def generate(
    out: Annotated[Path, option("Run", "The corpus to write to. The same command on it resumes.", file_okay=False)],
    model: Annotated[str, option("Model", "Its name at the endpoint, which the worlds' origins record.")],
    scenario: Annotated[list[str] | None, option("Worlds", "A sentence on an app and its user. Repeatable.")] = None,
    scenarios: Annotated[Path | None, option("Worlds", "A file of scenarios: text, CSV, JSON or JSONL.")] = None,
    count: Annotated[int | None, option("Worlds", "Invent this many scenarios.", min=1)] = None,
    category: Annotated[list[str] | None, option("Worlds", "Invent only in this category. Repeatable.")] = None,
    seed: Annotated[int, option("Worlds", "Another seed makes another run of the same command.")] = 0,
    schema: Annotated[Path | None, option("Worlds", "SQL DDL or a SQLite file. Only its structure is sent.")] = None,
    extend: Annotated[list[Path] | None, option("Worlds", "A world file to add families to. Repeatable.")] = None,
    families: Annotated[int | None, option("Worlds", "How many to add.", min=1, show_default="3")] = None,
    avoid: Annotated[
        list[Path] | None,
        option("Worlds", "A corpus whose names and scenarios are taken. Repeatable.", exists=True, file_okay=False),
    ] = None,
    corpus: Annotated[bool, option("Worlds", "Hold the worlds to `check --corpus`.", "--corpus")] = False,
    base_url: Annotated[str | None, option("Model", "The model's endpoint.", show_default="OPENAI_BASE_URL")] = None,
    single_pass: Annotated[bool, option("Model", "Ask for each whole file at once.", "--single-pass")] = False,
    repairs: Annotated[int, option("Model", "The most repairs in one stage.", min=0)] = 5,
    temperature: Annotated[float | None, option("Model", "Left to the model if not given.", min=0)] = None,
    max_tokens: Annotated[int, option("Model", "For each reply, reasoning included.", min=1)] = 16_000,
    extra: Annotated[str | None, option("Model", "More for each request, as JSON: '{\"top_p\": 0.9}'.")] = None,
    embedder: Annotated[str, option("Model", "The ONNX model that finds near-duplicates, for --count.")] = EMBEDDER,
    budget: Annotated[int | None, option("Run", "Stop at this many tokens, in and out, in all.", min=1)] = None,
    shard: Annotated[str, option("Run", "Do one part of the work, such as 2/4. `admit` merges them.")] = "1/1",
    replay: Annotated[bool, option("Run", "Ask no model: use only the run's saved replies.", "--replay")] = False,
    batch_dir: BatchDir = None,
    concurrency: Annotated[int, option("Run", "Worlds in flight at once.", min=1)] = 16,
    timeout: Annotated[float, option("Run", "Seconds to wait for a reply.", min=0.001)] = 1200,
    jobs: Annotated[int | None, option("Run", "Processes for the gate.", min=1, show_default="one a core")] = None,
) -> None:
    """Have a language model write worlds, and keep those that pass the gate."""
    from awm_agents.client import open_client
    from awm_agents.concurrency import run_to_end
    from awm_generators.run.pipeline import Run

    if bool(count) + bool(scenario or scenarios or schema) + bool(extend) != 1:
        raise AwmError("Say what to write, in one way: --scenario, --scenarios or --schema; --count; or --extend.")
    if (category and not count) or (families and not extend):
        raise AwmError("--category goes only with --count, and --families only with --extend.")
    given = _extensions(extend, families or 3, out) if extend else _scenarios(scenario or [], scenarios, schema)
    sampling = {"temperature": temperature, "max_tokens": max_tokens, "extra": _extra(extra)}
    categories = tuple(sorted(set(category or ())))
    plan = Plan(model, tuple(given), count or 0, categories, seed, _shard(shard), single_pass, corpus, sampling)
    limits = Limits(repairs, budget, concurrency, jobs or os.cpu_count() or 1, tuple(avoid or ()), embedder)
    live: dict[str, Any] = {"base_url": base_url, "concurrency": concurrency, "timeout": timeout}
    client = None if replay else open_client(model, batch_dir=batch_dir, **live)
    run = Run(plan, out, client, limits)

    async def work() -> dict[str, Any]:
        with progress_bar() as progress:
            if client is None:
                return await run.go(progress)
            async with client:
                return await run.go(progress)

    report = run_to_end(work())
    _show(report, run.folder.path)
    _finish(report, client)


def _scenarios(sentences: list[str], file: Path | None, schema: Path | None) -> list[Scenario]:
    from dataclasses import replace

    from awm_generators.scenarios.files import read_scenarios
    from awm_generators.scenarios.schema import read_schema

    if not all(sentence.strip() for sentence in sentences):
        raise AwmError('--scenario needs a sentence, such as "a kite repair shop".')
    given = [*(Scenario(" ".join(text.split())) for text in sentences), *(read_scenarios(file) if file else ())]
    if schema:
        sql, tables = read_schema(schema)
        given = given or [Scenario(f"The app that keeps {', '.join(tables)}, seen by one of its users.")]
        given = [replace(scenario, schema=sql, tables=tables) for scenario in given]
    return list(dict.fromkeys(given))


def _extensions(files: list[Path], families: int, out: Path) -> list[Scenario]:
    from awm_envs import WorldError
    from awm_envs.format.source import read_text
    from awm_envs.gate import check_world
    from awm_generators.writing.draft import as_draft
    from awm_generators.writing.gating import compile_for

    scenarios = {}
    for file in files:
        world = compile_for(read_text(file), out, str(file))
        if findings := check_world(world, tasks=bool(world.families)):  # new families could mend none of them
            raise WorldError(findings)
        base = as_draft(world.place.source).text
        scenarios[world.name] = Scenario(world.about, world.name, world.category, base=base, families=families)
    return list(scenarios.values())


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise AwmError(f"--shard takes a part and the number of parts, from 1/4 to 4/4, not {text!r}.")
    return int(match[1]), int(match[2])


def _extra(text: str | None) -> dict[str, Any]:
    try:
        value = json.loads(text or "{}")
    except ValueError:
        value = None
    if not isinstance(value, dict) or {"model", "messages", "tools", "stream"} & value.keys():
        raise AwmError("""--extra takes a JSON object of sampling settings, such as '{"top_p": 0.9}'.""")
    return value


def _show(report: dict[str, Any], folder: Path) -> None:
    def tokens(counted: dict[str, Any], kind: str) -> str:
        return f"{'~' * counted['estimated']}{counted[kind]:,}"

    counts = ("worlds", "first_pass", "passed", "repairs", "replies")
    rows = [["stage", *(name.replace("_", " ") for name in counts), "tokens in", "tokens out"]]
    for name, stage in report["stages"].items():
        spent = (tokens(stage["tokens"], kind) for kind in ("prompt", "output"))
        rows.append([name, *(str(stage.get(count, "")) for count in counts), *spent])
    for name, *cells in rows if report["stages"] else ():
        say(f"{name:<13}" + "".join(f"{cell:>{len(head) + 3}}" for cell, head in zip(cells, rows[0][1:], strict=True)))
    if facts := report.get("scenarios"):
        dropped = "".join(f"; {why}: {number:,}" for why, number in facts["dropped"].items() if number)
        say(f"scenarios    {facts['kept']:,} of {facts['wanted']:,}{dropped}")
        say("worlds       {admitted:,} admitted, {rejected:,} rejected, {unfinished:,} unfinished".format(**report))
    if report["final_yield"] is not None:
        say("yield        {final_yield:.0%}, and {first_pass_yield:.0%} with no repair".format(**report))
    if report["complete"] and report["admitted"]:
        say(f"per world    {'~' * report['tokens']['estimated']}{report['output_tokens_per_world']:,} output tokens")
    if report["tokens"]["estimated"]:
        say(f"~            estimated at {report['tokens']['characters_per_token']} characters a token")
    failed = [(key, world) for key, world in report["worlds"].items() if world["status"] in ("rejected", "interrupted")]
    for key, world in failed[:_FAILURES_SHOWN]:
        say(f"{world['status']:<13}{key}: {world['detail'][:200]}")
    say(f"report       {folder / 'report.json'}" + (f"\nset aside    {folder / 'rejected'}" if failed else ""))


def _finish(report: dict[str, Any], client: "Client | None") -> None:
    if report["complete"]:
        if (
            report["admitted"]
            or report["scenarios"]["dropped"].get("has a world already") == report["scenarios"]["wanted"]
        ):
            return
        raise AwmError("No world was admitted.")
    waiting = ask_for_answers(client)
    if any(world["status"] == "over_budget" for world in report["worlds"].values()):
        say("\nThe budget is spent. Run this command with a higher --budget to go on.")
    elif not waiting:
        say(f"\nThe run stopped{': ' * bool(report['stopped'])}{report['stopped']}. Run this command again to go on.")
    raise typer.Exit(UNFINISHED)
