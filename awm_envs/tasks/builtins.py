"""The functions of `solve` that only compute. Those that rank or choose throw a draw away when it has no one answer."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from awm_envs import limits
from awm_envs.format.values import add_days, days, round_half_up


class Discard(Exception):
    """This draw makes no fair task. The message says why, for the gate to report."""


class Record:
    """A row, as `solve` sees one."""

    def field(self, name: str) -> Any:
        raise NotImplementedError


Key = str | Callable[[Any], Any] | None


def as_list(value: Any) -> list[Any]:
    if isinstance(value, list | dict):
        return list(value)
    raise TypeError(f"a list is needed, not {'a row' if isinstance(value, Record) else repr(value)[:40]}")


def some(rows: Any) -> list[Any]:
    if not as_list(rows):
        raise Discard("a list that must have a row is empty")
    return as_list(rows)


def one(rows: Any) -> Any:
    if len(as_list(rows)) != 1:
        raise Discard(f"one() got {'several rows' if rows else 'no row'}")
    return as_list(rows)[0]


def _ranked(rows: Any, key: Key, reverse: bool) -> list[tuple[Any, Any]]:
    def rank(row: Any) -> Any:
        if isinstance(key, str) and not isinstance(row, Record):
            raise TypeError(f"only rows can be ranked by '{key}'")
        value = row if key is None else row.field(key) if isinstance(key, str) else key(row)
        if value is None:
            raise Discard("a ranking met a null")
        return value

    return sorted(((rank(row), row) for row in as_list(rows)), key=lambda pair: pair[0], reverse=bool(reverse))


def _untied(ranked: list[tuple[Any, Any]]) -> list[Any]:
    if any(first[0] == second[0] and first[1] != second[1] for first, second in pairwise(ranked)):
        raise Discard("a ranking ties")
    return [row for _, row in ranked]


def _best(rows: Any, key: Key, count: int | None, reverse: bool) -> Any:
    ranked = _ranked(some([rows] if isinstance(rows, Record) else rows), key, reverse)
    if count is None:
        return _untied(ranked[:2])[0]
    if len(ranked) < count:
        raise Discard("a ranking has too few rows")
    return _untied(ranked[: count + 1])[:count]


def _extreme(choose: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    return lambda *values: choose(some(values[0]) if len(values) == 1 else list(values))


def _sum(values: Any) -> float:
    items = as_list(values)
    # fsum, because the built-in's rounding changed in Python 3.12.
    return round(math.fsum(items), 9) if any(isinstance(item, float) for item in items) else sum(items)


def _range(*ends: int) -> list[int]:
    return list(range(*ends)[: limits.SOLVE_ITEMS + 1])


def _assume(condition: Any) -> None:
    if not condition:
        raise Discard("an assumption fails")


def _str(value: Any) -> str:
    if not isinstance(value, str | int):
        raise TypeError("str takes text or a whole number")
    return str(value)


def distinct(values: Any) -> list[Any]:
    """`set`, as a list in first-seen order, since a real set's order changes from process to process."""
    return list(dict.fromkeys(as_list(values)))


PURE: dict[str, Callable[..., Any]] = {
    "one": one,
    "some": some,
    "top": lambda rows, key=None, count=None: _best(rows, key, count, reverse=True),
    "bottom": lambda rows, key=None, count=None: _best(rows, key, count, reverse=False),
    "sorted": lambda rows, key=None, reverse=False: _untied(_ranked(rows, key, reverse)),
    "assume": _assume,
    "days": days,
    "add_days": add_days,
    "len": len,
    "sum": _sum,
    "min": _extreme(min),
    "max": _extreme(max),
    "round": lambda value, digits=None: int(round_half_up(value)) if digits is None else round_half_up(value, digits),
    "abs": abs,
    "any": lambda values: any(as_list(values)),
    "all": lambda values: all(as_list(values)),
    "int": int,
    "floor": math.floor,
    "ceil": math.ceil,
    "str": _str,
    "set": lambda values=None: [] if values is None else distinct(values),
    "range": _range,
}
