"""Check an agent's arguments against their specs, and put them in stored form."""

from collections.abc import Collection
from typing import Any

from awm_envs import limits
from awm_envs.compiler.world import Tool
from awm_envs.errors import suggest
from awm_envs.format.specs import MOMENTS, TEXTS, Spec
from awm_envs.format.values import clip, days, read_moment, round_half_up

_WANTED = {
    "int": "an integer",
    "ref": "an integer id",
    "money": "a number",
    "real": "a number",
    "bool": "true or false",
    "date": "a date such as 2026-03-14",
    "datetime": "a date and time such as 2026-03-14 09:30",
}


class Refused(Exception):
    """A call that changes nothing; the message is for the agent."""


class Malformed(Refused):
    """A call that doesn't fit the tool list."""


def read_arguments(tool: Tool, given: Any, today: str, options: Collection[str] = ()) -> dict[str, Any]:
    """The arguments that were given, typed. A null counts as left out, as many models send it for that."""
    if not isinstance(given, dict):
        raise Malformed(f"The arguments of {tool.name} must be a JSON object, not {describe(given)}.")
    values = {}
    for name, value in given.items():
        if name not in tool.args and name not in options:
            shown = clip(name) if isinstance(name, str) else describe(name)
            raise Malformed(f"{tool.name} has no argument {shown}. {suggest(shown, [*tool.args, *options])}")
        if value is not None and name in tool.args:
            spec = tool.args[name].spec
            values[name] = _read_list(name, value, spec, today) if spec.many else read_value(name, value, spec, today)
    for name in tool.required:
        if name not in values:
            raise Malformed(f"{tool.name} needs {', '.join(n for n in tool.required if n not in values)}.")
    return values


def _read_list(name: str, value: Any, spec: Spec, today: str) -> list[Any]:
    if not isinstance(value, list | tuple) or not 0 < len(value) <= limits.LIST_ITEMS:
        raise Malformed(f"{name} must be a list of 1 to {limits.LIST_ITEMS} values, not {describe(value)}.")
    items = [read_value(f"Each of {name}", item, spec, today) for item in value]
    if (spec.target or spec.unique) and len(set(items)) < len(items):
        raise Refused(f"{name} names the same one twice.")
    return items


def read_value(name: str, value: Any, spec: Spec, today: str) -> Any:
    kind = spec.type
    if isinstance(value, bool):
        if kind == "bool":
            return int(value)
    elif isinstance(value, int | float):
        if kind in ("money", "real") or (kind in ("int", "ref") and value % 1 == 0):
            return _number(name, value, spec)
    elif isinstance(value, str):
        if value in spec.choices:
            return str(value)
        if kind in TEXTS:
            return _text(name, value, spec)
        if kind in MOMENTS and (moment := read_moment(value, kind)):
            if spec.low is not None and spec.high is not None and not spec.low <= days(today, moment) <= spec.high:
                raise Refused(f"{name} must be {spec.low:.0f} to {spec.high:.0f} days from today, which is {today}.")
            return moment
    wanted = "one of " + ", ".join(f'"{choice}"' for choice in spec.choices) if spec.choices else _WANTED.get(kind)
    raise Malformed(f"{name} must be {wanted or 'a string'}, not {describe(value)}.")


def _number(name: str, value: float, spec: Spec) -> float:
    if not -limits.NUMBER <= value <= limits.NUMBER:
        raise Malformed(f"{name} must be a number between -{limits.NUMBER:,} and {limits.NUMBER:,}.")
    value = int(value) if spec.type in ("int", "ref") else round_half_up(value, 2 if spec.type == "money" else 9)
    if spec.low is not None and value < spec.low:
        raise Malformed(f"{name} must be at least {spec.low:.12g}, not {value}.")
    if spec.high is not None and value > spec.high:
        raise Malformed(f"{name} must be at most {spec.high:.12g}, not {value}.")
    if spec.step and round((value - (spec.low or 0)) / spec.step, 6) % 1:
        raise Refused(f"{name} goes in steps of {spec.step:g} from {spec.low:.12g}.")
    return value


def _text(name: str, value: str, spec: Spec) -> str | None:
    if len(value) > limits.TEXT_CHARS:
        raise Malformed(f"{name} may hold {limits.TEXT_CHARS:,} characters, not {len(value):,}.")
    if "\0" in value or clip(value, limits.TEXT_CHARS) != value:
        raise Malformed(f"{name} holds a NUL or half of a surrogate pair, which text cannot.")
    if not value.strip() and not spec.optional:
        raise Refused(f"{name} must not be empty.")
    return value.strip() or None


def describe(value: Any) -> str:
    """A short account of any value at all, for an error message."""
    if isinstance(value, str):
        return f'the string "{clip(value)}"'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int | float):
        return f"the number {value}" if abs(value) < 1e18 else "a number out of range"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return "an object" if isinstance(value, dict) else f"a {clip(type(value).__name__)}"
