"""Settings come from the environment, so that they reach the command, vector workers and trainers' processes alike.

None is read from the corpus, which is a stranger's.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from awm_envs.errors import AwmError


@dataclass(frozen=True)
class Settings:
    """Each is read from `AWM1K_` and its name in capitals."""

    now: str = "2026-02-10 12:00:00"
    idle_tasks: bool = False
    truncate_on_fault: bool = False
    workers: int = 4
    seconds: float = 10
    memory_mib: int = 2048
    unconfined: bool = False


def _moment(text: str) -> str:
    if (moment := datetime.fromisoformat(text)).tzinfo or not 1970 < moment.year < 2200:
        raise ValueError
    return moment.isoformat(" ", "seconds")


def _at_least(least: float, kind: type) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if not least <= (value := kind(text)) < 2**31:
            raise ValueError
        return value

    return read


_FLAG = (lambda text: bool(("0", "1").index(text)), "0 or 1")
_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "now": (_moment, "a time in UTC such as 2026-02-10 12:00:00"),
    "idle_tasks": _FLAG,
    "truncate_on_fault": _FLAG,
    "workers": (_at_least(1, int), "a whole number of 1 or more"),
    "seconds": (_at_least(0.1, float), "a number of 0.1 or more"),
    "memory_mib": (_at_least(256, int), "a whole number of 256 or more"),
    "unconfined": _FLAG,
}


def read_settings() -> Settings:
    values = {}
    for name, (read, wanted) in _READERS.items():
        if text := os.environ.get(variable := f"AWM1K_{name.upper()}", "").strip():
            try:
                values[name] = read(text)
            except ValueError:
                raise AwmError(f"{variable} must be {wanted}, not {text!r}.") from None
    return Settings(**values)
