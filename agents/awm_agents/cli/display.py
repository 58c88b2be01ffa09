"""What the commands print. Progress goes to standard error, results to standard output."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from awm_envs.cli.terminal import plain

if TYPE_CHECKING:
    from awm_agents.client import Client

UNFINISHED = 3
"""The exit status of a run that the same command would take further."""

_SECONDS_BETWEEN_LINES = 10


def say(text: str = "") -> None:
    typer.echo(plain(text))


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if console.is_terminal:
        columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
        with progress.Progress("{task.description}", *columns, console=console, transient=True) as bar:
            task = bar.add_task("Starting", total=None)
            yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)
        return
    due = 0.0

    def line(stage: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(f"{stage}: {done:,}/{total:,}", file=sys.stderr, flush=True)

    yield line


def _rates(groups: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {group['success_rate']:.0%}" for name, group in groups.items())


def show_summary(summary: dict[str, Any], folder: Path) -> None:
    lines = {}
    if summary["episodes"]:
        low, high = summary["interval"]
        lines["success"] = f"{summary['success_rate']:.1%} (95% interval {low:.1%} to {high:.1%})"
        lines["episodes"] = "{episodes:,} graded, {lost:,} lost; tasks: {tasks:,}, worlds: {worlds:,}".format(**summary)
        if (k := str(len(summary["pass_at_k"]))) != "1":
            lines["attempts"] = f"pass@{k} {summary['pass_at_k'][k]:.1%}, pass^{k} {summary['pass_all_k'][k]:.1%}"
        if len(summary["by_difficulty"]) > 1:
            lines["difficulty"] = _rates(summary["by_difficulty"])
        lines["by calls"] = _rates(summary["by_solution_length"])
        lines["failures"] = ", ".join(f"{kind}: {count:,}" for kind, count in summary["by_failure"].items())
    if any(summary["tokens"].values()):
        lines["tokens"] = "{prompt_tokens:,} in, {completion_tokens:,} out".format(**summary["tokens"])
    if (judge := summary["judge"]) and judge["mean_reward"] is not None:
        classes = ", ".join(f"{label}: {count:,}" for label, count in judge["classes"].items() if count)
        lines["judge"] = f"mean reward {judge['mean_reward']:.3f}; {classes}"
    lines["report"] = str(folder / "report.html")
    for label, text in lines.items():
        if text:
            say(f"{label:<11}{text}")
    for caveat in summary["caveats"]:
        say(f"{'note':<11}{caveat}")


def ask_for_answers(*clients: "Client | None") -> bool:
    """Say what to do for each client that waits for a batch, and whether any does."""
    from awm_agents.client import BatchClient

    waiting = [client for client in clients if isinstance(client, BatchClient) and client.pending]
    for client in waiting:
        say(f"\n{client.instructions()}")
    return bool(waiting)
