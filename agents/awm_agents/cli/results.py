"""`awm-envs regrade`, `compare` and `report`: the commands that read saved runs."""

import json
from pathlib import Path
from typing import Annotated

import typer

from awm_agents.cli import options as opt
from awm_agents.cli.display import UNFINISHED, ask_for_answers, progress_bar, say, show_summary
from awm_envs.cli.options import CorpusDirs, register_dirs

_TASKS_SHOWN = 10


def regrade(
    run: opt.RunDir,
    out: Annotated[Path | None, typer.Option(help="The folder for the copy.", show_default="RUN/regraded")] = None,
    reward: Annotated[opt.Reward | None, typer.Option(help="In place of the run's own reward.")] = None,
    judge: opt.JudgeModel = None,
    judge_base_url: opt.JudgeUrl = None,
    judge_key_env: opt.JudgeKey = None,
    concurrency: opt.Concurrency = 16,
    batch_dir: opt.BatchDir = None,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Grade a run's saved episodes again, into a copy. The agent isn't asked."""
    from awm_agents.evaluation import regrading
    from awm_agents.evaluation.folder import RunFolder

    register_dirs(corpus_dir)
    out = out or RunFolder.existing(run).path / "regraded"
    client = opt.open_judge(judge, judge_base_url, judge_key_env, batch_dir, out, concurrency)
    with progress_bar() as progress:
        summary = regrading.regrade(run, out, reward=reward, judge=client, concurrency=concurrency, progress=progress)
    show_summary(summary, out)
    if ask_for_answers(client) or (client and summary["judge"]["errors"]):
        raise typer.Exit(UNFINISHED)


def report(run: opt.RunDir) -> None:
    """Write a run's summary.json and report.html afresh, even while it runs or after a kill."""
    from awm_agents.evaluation.folder import RunFolder
    from awm_agents.evaluation.report import write_results

    folder = RunFolder.existing(run)
    show_summary(write_results(folder, folder.manifest(), folder.records()), folder.path)


def compare(
    a: opt.RunDir,
    b: opt.RunDir,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every task that differs.")] = False,
) -> None:
    """Compare two runs task by task: how much better is B than A?"""
    from awm_agents.evaluation import comparison

    result = comparison.compare(a, b)
    if as_json:
        say(json.dumps(result, indent=2))
        return
    low, high = (100 * end for end in result["interval"])
    reading = "B is better" if low > 0 else "A is better" if high < 0 else "this could be chance"
    say(f"A  {result['success_rate_a']:6.1%}  {a}")
    say(f"B  {result['success_rate_b']:6.1%}  {b}")
    say(f"B - A: {100 * result['difference']:+.1f} points (95% interval {low:+.1f} to {high:+.1f}): {reading}")
    say("Shared tasks: {tasks:,}; B does better on {better:,} and worse on {worse:,}".format(**result))
    if result["only_a"] or result["only_b"]:
        say("Tasks left out: {only_a:,} graded only in A, {only_b:,} only in B".format(**result))
    for name, (old, new) in result["settings"].items():
        say(f"Setting {name}: {json.dumps(old)} in A, {json.dumps(new)} in B")
    worse = [task for task in result["changed"] if task["b"] < task["a"]]
    better = [task for task in reversed(result["changed"]) if task["b"] > task["a"]]
    for title, tasks in (("Worse in B", worse), ("Better in B", better)):
        if tasks:
            say(f"\n{title}")
        for task in tasks[:_TASKS_SHOWN]:
            say("  {a:4.0%} -> {b:4.0%}  {task_id}  {failure}".format(**task))
        if len(tasks) > _TASKS_SHOWN:
            say(f"  and {len(tasks) - _TASKS_SHOWN:,} more: see --json")
