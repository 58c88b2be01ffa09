"""Print episodes and worlds. Text from worlds and agents is never read as markup or as terminal codes."""

from typing import Any

from rich.console import Console
from rich.text import Text

from awm_envs.episodes.episode import Episode
from awm_envs.episodes.transcript import plain
from awm_envs.format.values import clip

__all__ = ["plain", "print_changes", "print_verdict", "say"]


def say(label: str, text: str = "", style: str = "bold") -> None:
    Console(highlight=False).print(Text.assemble((plain(f"{label:<8} "), style), plain(text)), soft_wrap=True)


def print_changes(episode: Episode) -> None:
    changes = episode.changes()
    for change in changes:
        before, after, name = change["before"], change["after"], f"{change['table']} {change['id']}"
        if before and after:
            cells = (f"{key}: {_cell(before[key])} -> {_cell(new)}" for key, new in after.items() if new != before[key])
            say("Changed", f"{name}: {', '.join(cells)}", "yellow")
        else:
            cells = (f"{key}={_cell(value)}" for key, value in (after or before).items() if key != "id")
            say("Added" if after else "Deleted", f"{name}: {', '.join(cells)}", "yellow")
    if not changes:
        say("Changed", "nothing", "yellow")


def _cell(value: Any) -> str:
    return "null" if value is None else clip(str(value))


def print_verdict(episode: Episode, reward: float) -> None:
    print_changes(episode)
    if verdict := episode.verdict:
        word, style = ("success", "bold green") if verdict.success else ("failure", "bold red")
        say("Verdict", f"{word}, reward {reward:g}. {verdict.reason}", style)
