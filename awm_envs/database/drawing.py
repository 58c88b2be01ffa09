"""Draw one value from its spec, for a seed row or a pick."""

import string
from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from awm_envs.compiler.world import Pools
from awm_envs.format.specs import MOMENTS, Piece, Spec
from awm_envs.format.values import add_days, read_moment, round_half_up
from awm_envs.hashing import Dice

T = TypeVar("T")

_FIRST_MINUTE, _LAST_MINUTE = 7 * 60, 20 * 60 - 1


def drawer(spec: Spec, dice: Dice, pools: Pools, now: str) -> Callable[[], Any] | None:
    """A function that draws from `spec`, or None when the spec gives no source. Refs are drawn by the caller."""
    if spec.type == "bool":
        return lambda: int(dice.random() < spec.chance)
    if any(spec.weights) and spec.choices:
        return _weighted(spec.choices, spec.weights, dice)
    if any(spec.weights):
        pattern = _weighted(spec.patterns, spec.weights, dice)
        return lambda: "".join([_fill(piece, dice, pools) for piece in pattern()])
    if spec.low is None or spec.high is None:
        return None
    low, high = int(spec.low), int(spec.high)
    if spec.type == "datetime":
        return lambda: _moment(dice.between(low, high), spec, dice, now)
    unit = 10**spec.decimals
    first, step = round(spec.low * unit), round(spec.step * unit) if spec.step else 1
    steps = (round(spec.high * unit) - first) // step
    random, count = dice.random, steps + 1
    if spec.type == "date":
        return lambda: add_days(now[:10], first + step * int(random() * count))
    if spec.type == "int":
        return lambda: first + step * int(random() * count)
    return lambda: (first + step * int(random() * count)) / unit


def _weighted(options: Sequence[T], weights: Sequence[int], dice: Dice) -> Callable[[], T]:
    ends = list(accumulate(weights))
    return lambda: options[bisect(ends, dice.random() * ends[-1])]


def _fill(piece: Piece, dice: Dice, pools: Pools) -> str:
    if piece.kind == "fixed":
        return piece.text
    if piece.kind == "pool":
        return dice.choice(pools[piece.text])
    alphabet = string.digits if piece.kind == "digits" else string.ascii_uppercase
    return "".join([alphabet[int(dice.random() * len(alphabet))] for _ in piece.text])


def _moment(day: int, spec: Spec, dice: Dice, now: str) -> str:
    """A time in waking hours, on the side of now that the range's end at 0 implies. `step` counts minutes."""
    first, last, step = _FIRST_MINUTE, _LAST_MINUTE, int(spec.step or 1)
    if day == 0:
        minute = int(now[11:13]) * 60 + int(now[14:16])
        if spec.high == 0:
            last = minute
        elif spec.low == 0:
            first = min(-(-minute // step) * step, last)
    minute = first + step * dice.between(0, (last - first) // step)
    return f"{add_days(now[:10], day)} {minute // 60:02}:{minute % 60:02}:00"


def settle(value: Any, spec: Spec) -> Any:
    """What SQL worked out, in the form that its spec stores: money to the cent, and dates in one spelling."""
    if isinstance(value, str):
        looks_stored = len(value) == (10 if spec.type == "date" else 19) and value[4:11:3] in ("--", "-- ")
        return value if looks_stored or spec.type not in MOMENTS else read_moment(value, spec.type) or value
    if not isinstance(value, int | float):
        return value
    if spec.type in ("money", "real"):
        rounded = round_half_up(value, 2 if spec.type == "money" else 9)
        return value if rounded == value and type(value) is float else rounded
    if spec.choices or spec.type in ("text", "note"):
        return str(value)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value
