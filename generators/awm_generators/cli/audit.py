"""`awm-envs audit`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from awm_agents.cli import options as opt
from awm_agents.cli.display import UNFINISHED, ask_for_answers, progress_bar, say
from awm_agents.cli.options import option
from awm_envs import AwmError
from awm_envs.cli.options import CorpusDirs, register_dirs


def audit(
    out: Annotated[Path, option("Run", "The folder for the audit. Run again to count its labels.", file_okay=False)],
    model: Annotated[str | None, option("Solver", "The model that solves the tasks.")] = None,
    base_url: Annotated[str | None, option("Solver", "The model's endpoint.", show_default="OPENAI_BASE_URL")] = None,
    tool_format: Annotated[opt.ToolFormat | None, option("Solver", "Native tool calls, or <tool_call> text.")] = None,
    max_tokens: Annotated[int, option("Solver", "For each reply, reasoning included.", min=1)] = 16_000,
    episodes: Annotated[
        list[Path] | None, option("Solver", "In place of a model: an episodes.jsonl of `eval`. Repeatable.")
    ] = None,
    normal: Annotated[int, option("Tasks", "How many normal tasks.", min=0)] = 200,
    hard: Annotated[int, option("Tasks", "How many hard tasks.", min=0)] = 50,
    worlds: opt.Worlds = None,
    categories: opt.Categories = None,
    seed: opt.Seed = None,
    concurrency: opt.Concurrency = 16,
    batch_dir: opt.BatchDir = None,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Have a model solve tasks blind, and list each disagreement with the checker for review."""
    from awm_agents.client import open_client
    from awm_agents.evaluation.run import evaluate
    from awm_agents.model_agent import ModelAgent
    from awm_generators.audit.review import read_episodes, review

    if bool(model) == bool(episodes):
        raise AwmError("Give either --model, to solve tasks now, or --episodes, to review those that were played.")
    if episodes and (base_url or batch_dir or tool_format or worlds or categories or seed is not None):
        raise AwmError("--episodes reviews every episode in its files, so it takes no option on the solver or tasks.")
    if not normal + hard:
        raise AwmError("There is nothing to audit with --normal 0 and --hard 0.")
    sources, clients, complete = list(episodes or ()), [], True
    namespaces = register_dirs(corpus_dir)
    for level, count in (("normal", normal), ("hard", hard)):
        if not model or not count:
            continue
        choices = {"worlds": worlds, "categories": categories, "seed": seed, "difficulties": [level]}
        selection = opt.select(None, None, namespaces, tasks=count, **choices)
        live: dict[str, Any] = {"base_url": base_url, "concurrency": concurrency, "journal": out / f".{level}.jsonl"}
        clients.append(open_client(model, batch_dir=batch_dir and batch_dir / level, **live))
        sampling: dict[str, Any] = {"tool_format": tool_format and tool_format.value, "max_tokens": max_tokens}
        with progress_bar() as progress:
            agent = ModelAgent(clients[-1], **sampling)
            played = evaluate(agent, out / level, selection, concurrency=concurrency, progress=progress)
        for caveat in played["caveats"]:
            say(f"note        {caveat}")
        complete &= played["complete"]
        sources.append(out / level)
    records = [record for source in sources for record in read_episodes(source)]
    if episodes and not any(record.verdict for record in records):
        raise AwmError(f"There is no graded episode in {', '.join(map(str, episodes))}.")
    _show(review(records, out), out)
    if not complete:
        if not ask_for_answers(*clients):
            say("\nRun this command again to try what was lost.")
        raise typer.Exit(UNFINISHED)


def _show(summary: dict[str, Any], out: Path) -> None:
    from awm_generators.audit.review import DISAGREEMENTS, LABELS_FILE

    for level, rates in summary["solved"].items():
        line = "{solved:,} of {episodes:,} solved, {rate:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"
        say(f"{level:<12}{line.format(**rates)}")
    if summary["lost"]:
        say(f"lost        {summary['lost']:,} episodes have no verdict, and aren't counted")
    if summary["episodes"]:
        counts = {**summary["labels"], "unlabelled": summary["unlabelled"]}
        say(f"failures    {summary['disagreements']:,}: " + ", ".join(f"{n:,} {label}" for label, n in counts.items()))
        share = " to ".join(dict.fromkeys(f"{bound:.1%}" for bound in summary["unfair_share"]))
        say(f"unfair      {share} of episodes (unclear requests and checker faults)")
    if summary["unlabelled"]:
        say(f"\nRead {out / DISAGREEMENTS}, fill in {out / LABELS_FILE}, and run this command again.")
