"""The errors that callers can catch, and the findings that say what is wrong with a world."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Finding:
    """One fault in a world file. `path` holds the YAML keys that lead to it, such as `("tools", "top_up")`."""

    file: str
    line: int
    cause: str
    mend: str = ""
    path: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}" + (f" Mend: {self.mend}" if self.mend else "")


class AwmError(Exception):
    """The base of every error that this package raises on purpose."""


class WorldError(AwmError):
    """A world has faults; `findings` lists them."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class OverLimit(WorldError):
    """A world's SQL ran past a limit. Another machine might not have, so no task may depend on it."""


class WorkerError(WorldError):
    """A hosted world's code hung, crashed its worker or ran out of memory. No other episode is affected."""


class Unplayable(WorldError):
    """A hosted world's code can't be loaded, on any try."""


class NoSolution(AwmError):
    """A reference solution was asked of a task that has none."""


class TaskError(AwmError, ValueError):
    """A task or world is unknown, has changed since its id was given out, or cannot be drawn."""


class EpisodeOver(AwmError, RuntimeError):
    """A step was taken after the verdict."""


def suggest(name: str, known: Iterable[str], shown: int = 12) -> str:
    """A sentence that points from a mistaken name to the likely one, or else lists the choices.

    >>> suggest("bikeshar", ["BikeShare", "Clinic"]), suggest("bike", ["Clinic", "BikeRepairShop", "Zoo"], shown=2)
    ('Did you mean BikeShare?', 'Choose from: BikeRepairShop.')
    """
    names, typed = list(dict.fromkeys(known)), name[:80].lower()
    by_lower = {each.lower(): each for each in names}
    if close := get_close_matches(typed, by_lower, n=1):
        return f"Did you mean {by_lower[close[0]]}?"
    if not names:
        return "There are none."
    if len(names) > shown:
        names = [each for each in names if typed in each.lower()] or names
    return f"Choose from: {', '.join(names[:shown])}{', ...' if len(names) > shown else '.'}"
