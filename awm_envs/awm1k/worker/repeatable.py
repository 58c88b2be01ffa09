"""One frozen clock and one seeded source of chance, for Python and for SQLite."""

import os
import random
import sqlite3
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from typing import Any

import time_machine

_connect = sqlite3.connect
_calendar = _connect(":memory:")  # keeps SQLite's own date functions, which the frozen ones call
# Where each function takes its moment.
_MOMENT_AT = {"date": 0, "time": 0, "datetime": 0, "julianday": 0, "unixepoch": 0, "strftime": 1, "timediff": 0}
_KEYWORDS = {"current_date": "date", "current_time": "time", "current_timestamp": "datetime"}
_now = ""


def freeze(now: str) -> None:
    global _now
    _now = now
    time_machine.travel(datetime.fromisoformat(now).replace(tzinfo=UTC), tick=False).start()
    vars(os)["urandom"] = vars(random)["_urandom"] = random.randbytes  # under uuid4 and secrets


def later(seconds: int) -> AbstractContextManager[Any]:
    """Python's clock, a little ahead and still frozen."""
    ahead: AbstractContextManager[Any] = time_machine.travel(datetime.now(UTC) + timedelta(seconds=seconds), tick=False)
    return ahead


def open_frozen(*arguments: Any, **options: Any) -> Any:
    """`sqlite3.connect`, on the frozen clock."""
    connection = _connect(*arguments, **options)
    for name in _MOMENT_AT:
        connection.create_function(name, -1, partial(_date_function, _now, name), deterministic=True)
    for keyword, name in _KEYWORDS.items():
        connection.create_function(keyword, 0, partial(_date_function, _now, name))
    connection.create_function("random", 0, lambda: random.getrandbits(64) - 2**63)
    connection.create_function("randomblob", 1, lambda size: random.randbytes(max(int(size or 1), 1)))
    return connection


@lru_cache(maxsize=4096, typed=True)
def _date_function(now: str, name: str, *given: Any) -> Any:
    at, values = _MOMENT_AT[name], list(given)
    if len(values) == at or str(values[at]).lower() in ("subsec", "subsecond"):
        values.insert(at, now)
    values[at:] = [now if isinstance(value, str) and value.lower() == "now" else value for value in values[at:]]
    return _calendar.execute(f"select {name}({', '.join('?' * len(values))})", values).fetchone()[0]
