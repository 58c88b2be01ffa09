"""`awm-envs export`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from awm_agents.cli import options as opt
from awm_agents.cli.display import progress_bar, say
from awm_agents.cli.options import option
from awm_envs import AwmError, list_worlds
from awm_envs.cli.options import CorpusDirs, register_dirs

What = StrEnum("What", ["tasks", "trajectories"])


def export(
    what: Annotated[What, typer.Argument(help="Prompts for RL, or successful episodes for fine-tuning.")],
    out: Annotated[Path, typer.Option(help="A .jsonl or .parquet file.")],
    run: Annotated[Path | None, typer.Option(help="Take trajectories from this run, not from the oracle.")] = None,
    tool_format: Annotated[
        opt.ToolFormat, typer.Option(help="text puts the tools in the system prompt, for any chat template.")
    ] = opt.ToolFormat.native,
    protocol: Annotated[
        opt.Protocol | None, typer.Option(help="meta is list_tools and call_tool.", show_default="native")
    ] = None,
    count: Annotated[int | None, option("Tasks", "How many tasks.", min=1, show_default="100")] = None,
    split: Annotated[
        opt.Split | None, option("Tasks", "Only worlds of this split.", show_default="train, unless --world is given")
    ] = None,
    worlds: opt.Worlds = None,
    categories: opt.Categories = None,
    difficulties: opt.Difficulties = None,
    per_family: opt.PerFamily = None,
    seed: opt.Seed = None,
    benchmark: opt.Benchmark = None,
    task_list: opt.TaskList = None,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Write tasks or successful trajectories as JSONL or Parquet that `datasets` loads."""
    from awm_agents.evaluation.folder import RunFolder
    from awm_agents.evaluation.selection import Plan
    from awm_agents.export import oracle_rows, run_rows, task_rows, write_rows

    namespaces, native = register_dirs(corpus_dir), tool_format == "native"
    choices: dict[str, Any] = {"tasks": count, "split": split, "worlds": worlds, "categories": categories, "seed": seed}
    choices |= {"difficulties": difficulties, "per_family": per_family}
    left_out: Counter[str] = Counter()
    if run:
        if what == "tasks" or protocol or benchmark or task_list or any(choices.values()):
            raise AwmError("--run gives the trajectories of that run, so it takes no options that choose tasks.")
        folder = RunFolder.existing(run)
        if out.resolve() == (folder.path / "episodes.jsonl").resolve():
            raise AwmError(f"{out} is the run's own record. Give another name.")
        records = folder.records()
        rows = run_rows(records, folder.manifest().rules, left_out, native=native)
        total = sum(record.success for record in records)
    else:
        if not (split or worlds or benchmark or task_list):
            choices["split"] = opt.Split.train
        plan = Plan.of(opt.select(benchmark, task_list, namespaces, **choices))
        rows = (task_rows if what == "tasks" else oracle_rows)(plan, str(protocol or "native"), native=native)
        total = len(plan)

    used: set[str] = set()
    with progress_bar() as progress:

        def watched(rows: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
            for done, row in enumerate(rows, 1):
                used.add(row["world"])
                progress("Exporting", done, total)
                yield row

        written = write_rows(watched(rows), out)
    causes = "; ".join(f"{number:,} {cause}" for cause, number in left_out.items())
    if not written:
        raise AwmError(f"Nothing to export. Of the run's episodes, {causes or 'none is finished'}.")
    say(f"Wrote {written:,} {what} to {out}." + (f" Left out: {causes}." if causes else ""))
    if held_out := [world for world in list_worlds(namespace=None) if world.id in used and world.split != "train"]:
        say(f"Worlds of the validation or test split in it: {len(held_out):,}. Training on them spoils those splits.")
