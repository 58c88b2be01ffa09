"""The SQL functions that a world may call. None of them reads the real clock, the time zone or the system."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import apsw

from awm_envs.format.values import add_days, days, round_half_up

CLOCKS = ("date", "time", "datetime", "julianday", "unixepoch", "strftime", "timediff")
CURRENT = {"current_date": "date", "current_time": "time", "current_timestamp": "datetime"}
_BUILT_IN = """
    abs char coalesce concat concat_ws format glob if ifnull iif instr length like lower ltrim max min nullif printf
    replace rtrim sign substr substring trim typeof unicode upper avg count group_concat string_agg sum total median
    percentile percentile_cont percentile_disc row_number rank dense_rank percent_rank cume_dist ntile lag lead
    first_value last_value nth_value acos asin atan atan2 ceil ceiling cos degrees exp floor ln log log10 log2 mod pi
    pow power radians sin sqrt tan trunc json_array json_array_length json_group_array json_object json_group_object
"""
ALLOWED = frozenset({*_BUILT_IN.split(), *CLOCKS, *CURRENT, "round", "days", "add_days", "rand"})

_TWO_SIGNS = {"+-": "-", "--": "+"}  # from `'+' || $n || ' days'` with a negative n, which SQLite silently makes null
_local = threading.local()


class FunctionError(Exception):
    """A SQL function was called in a way that the format doesn't allow."""


def on_clock(name: str, now: str, args: tuple[Any, ...]) -> Any:
    """One of SQLite's date functions, with `now` standing in for the real time."""
    if name == "strftime" and not args:
        return None
    first = 1 if name == "strftime" else 0
    last = 2 if name == "timediff" else first + 1
    values = list(args) if len(args) > first else [*args, now]
    for index in range(first, len(values)):
        value = values[index]
        if isinstance(value, bytes):
            return None
        if isinstance(value, str) and value[:1].isalpha():
            word = value.lower()
            if index < last:
                values[index] = now if word == "now" else None
            elif word.startswith(("localtime", "utc")):
                raise FunctionError("worlds have no time zone, so 'localtime' and 'utc' are not allowed")
        elif isinstance(value, str) and value[:2] in _TWO_SIGNS:
            values[index] = _TWO_SIGNS[value[:2]] + value[2:]
    return _builtin(name, *values)


@lru_cache(maxsize=8192, typed=True)
def _builtin(name: str, *args: Any) -> Any:
    if not hasattr(_local, "connection"):
        _local.connection = apsw.Connection(":memory:")
    return _local.connection.execute(f"select {name}({', '.join('?' * len(args))})", args).get


def _checked(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        try:
            return None if None in args else function(*args)
        except (TypeError, ValueError, ArithmeticError):
            raise FunctionError(f"{name} cannot take {args!r:.80}") from None

    return call


PURE = {
    "round": _checked("round", lambda number, digits=0: round_half_up(float(number), int(digits))),
    "days": _checked("days", days),
    "add_days": _checked("add_days", lambda moment, count: add_days(moment, int(count))),
}
