"""Read the value that an agent gives as its answer, and compare it by type."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from awm_envs.format.clauses import AnswerType
from awm_envs.format.specs import MOMENTS, NUMBERS
from awm_envs.format.values import fold, read_moment, round_half_up

_CURRENCY = r"(?:[a-z]{0,2}[$€£¥₹]|usd|eur|gbp|cad|aud|chf|jpy|inr) ?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:{_CURRENCY})?(?P<inner>-?)"
    r"(?P<digits>(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?:\.[0-9]{1,18})?|\.[0-9]{1,18})"
    r"(?P<unit> ?[%$€£¥₹]| ?°?[^\W\d]+[23]?(?:[ /][^\W\d]+){0,2})?"
)
_NOT_UNITS = {"k", "thousand", "million", "billion", "hundred", "dozen", "or", "to", "and", "not"}
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True)
class Answer:
    """The value that a task asks for; a tuple when its type is a list."""

    value: Any
    type: AnswerType

    def text(self) -> str:
        if not self.type.many:
            return _spell(self.value, self.type)
        return json.dumps(
            [v if self.type.type in NUMBERS else _spell(v, self.type) for v in self.value], ensure_ascii=False
        )

    def accepts(self, text: str) -> bool:
        kind = self.type
        if not kind.many:
            given = _read(text, kind)
            return given is not None and given == _read(self.text(), kind)
        wanted = [_read(_spell(item, kind), kind) for item in self.value]
        for items in _splittings(text.strip()):
            values = [_read(item, kind) for item in items]
            if None not in values and (values == wanted if kind.ordered else Counter(values) == Counter(wanted)):
                return True
        return False


def _spell(value: Any, kind: AnswerType) -> str:
    if kind.type == "bool":
        return "yes" if value else "no"
    return f"{value:.{kind.decimals}f}" if kind.type in NUMBERS else str(value)


def _read(text: str, kind: AnswerType) -> Any:
    """The one value that `text` states, in a form that compares with `==`, or None."""
    plain = " ".join(fold(text).split()).strip("\"'`*\u201c\u201d").removesuffix(".")
    if kind.type in NUMBERS:
        match = _NUMBER.fullmatch(plain.replace("\u2212", "-"))
        if not match or _NOT_UNITS & set((match["unit"] or "").split()):
            return None
        number = float(match["digits"].replace(",", "")) * (-1 if "-" in match["sign"] + match["inner"] else 1)
        return number if kind.type == "int" else round_half_up(number, kind.decimals)
    if kind.type in MOMENTS:
        return read_moment(plain, kind.type)
    if kind.type == "bool":
        return _TRUTH.get(plain)
    return plain.replace("_", " ")


def _splittings(text: str) -> Iterator[list[str]]:
    """The ways to read a list. Items may hold commas, so no one separator will do."""
    if fold(text) in ("", "none"):
        yield []
    if text.startswith("["):
        try:
            items = json.loads(text, parse_float=str, parse_int=str)
        except (ValueError, RecursionError):
            text = text.strip("[]")
        else:
            yield [str(item) if isinstance(item, str | bool) else "\0" for item in items]
            return
    yield [line.strip().removeprefix("- ") for line in text.splitlines() if line.strip()]
    for separator in (";", r",? and |, ", ", ", ","):
        yield re.split(separator, text)


def instruction(kind: AnswerType) -> str:
    """What the agent is told about the answer that a task asks for."""
    one = {
        "int": "a whole number",
        "money": "an amount with 2 decimals",
        "real": f"a number rounded to {kind.decimals} decimal{'s' * (kind.decimals != 1)}",
        "bool": "yes or no",
        "date": "a date as YYYY-MM-DD",
        "datetime": "a date and time as YYYY-MM-DD HH:MM",
        "enum": f"one of {', '.join(kind.choices)}",
        "text": "text exactly as the records have it, and nothing more",
    }[kind.type]
    if kind.many:
        return f"a JSON list, in {'the order asked for' if kind.ordered else 'any order'}; each item is {one}"
    return one
