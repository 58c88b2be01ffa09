"""Parsers for the one-line clauses of a world: row counts, derived tools, keys, seasons and answer types."""

import re
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from awm_envs.errors import suggest
from awm_envs.format.specs import TYPES, SpecError, parse_spec, squeeze

VERBS = ("list", "get", "create", "update", "delete")


class Count(NamedTuple):
    """How many rows to seed, in all or for each parent that the column `per` can refer to."""

    low: int
    high: int
    per: str = ""


class Key(NamedTuple):
    columns: tuple[str, ...]
    where: str = ""


@dataclass(frozen=True)
class AnswerType:
    type: str
    decimals: int = 0
    many: bool = False
    ordered: bool = False
    choices: tuple[str, ...] = ()


def split_commas(text: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    parts, depth = [""], 0
    for token in re.findall(r"'[^']*'|[^(),']+|.", text):
        depth += (token == "(") - (token == ")")
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]


def parse_count(text: str) -> Count:
    match = re.fullmatch(r"([0-9]{1,9})(?:\.\.([0-9]{1,9}))?(?: per (\w+))?", text.strip())
    if not match or int(match[1]) > int(match[2] or match[1]):
        raise SpecError(f"`{text}` is not a row count.", "Write `12`, `8..14` or `2..4 per order_id`.")
    return Count(int(match[1]), int(match[2] or match[1]), match[3] or "")


def parse_verbs(clause: str | list[str]) -> dict[str, dict[str, str | None]]:
    """Each derived tool, with its columns: None for an argument, SQL for a fixed value.

    >>> parse_verbs("get, create(name, status='open')")
    {'get': {}, 'create': {'name': None, 'status': "'open'"}}
    """
    verbs: dict[str, dict[str, str | None]] = {}
    for part in split_commas(clause if isinstance(clause, str) else ", ".join(clause)):
        verb, bracket, inside = (piece.strip() for piece in part.partition("("))
        if verb not in VERBS or verb in verbs:
            raise SpecError(f"`{verb}` is not a derived tool, or is listed twice.", suggest(verb, VERBS))
        if bool(bracket) != (verb in ("create", "update")) or (bracket and not inside.endswith(")")):
            raise SpecError(f"`{part}` is not well formed.", "Only create(a, b='x') and update(a, b) list columns.")
        pairs = (column.partition("=") for column in split_commas(inside[:-1]))
        verbs[verb] = {name.strip(): value.strip() if equals else None for name, equals, value in pairs}
    return verbs


def parse_keys(clause: str | list[str | list[str]]) -> list[Key]:
    """Composite keys. `[a, b]` is one key, as `a, b` is; `[[a, b], [c, d]]` is two."""
    entries = [clause] if isinstance(clause, str) else [e if isinstance(e, str) else ", ".join(e) for e in clause]
    if entries and all(entry.isidentifier() for entry in entries[:-1]):
        entries = [", ".join(entries)]
    halves = (entry.partition(" where ") for entry in entries)
    return [Key(tuple(split_commas(columns)), where) for columns, _, where in halves]


def parse_season(text: str) -> tuple[date, int]:
    """The first day of a season in a year that is not a leap year, and how many days follow it."""
    match = re.fullmatch(r"([0-9]{2}-[0-9]{2}) ?\.\. ?([0-9]{2}-[0-9]{2})", text.replace("02-29", "02-28"))
    try:
        first, last = (date.fromisoformat(f"2025-{day}") for day in (match.groups() if match else ("", "")))
    except ValueError:
        raise SpecError(f"`{text}` is not a season.", "Write MM-DD..MM-DD, as in `09-01..10-31`.") from None
    return first, (last - first).days % 365


def parse_answer(text: str) -> AnswerType:
    """An answer's type: `[list] TYPE [decimals or choices] [ordered]`."""
    body = squeeze(text)
    many, ordered = body.startswith("list "), body.endswith(" ordered")
    body = body.removeprefix("list ").removesuffix(" ordered")
    kind, _, rest = body.partition(" ")
    if kind == "enum":
        return AnswerType(kind, 0, many, ordered, parse_spec(body).choices)
    if kind == "real" and re.fullmatch("[0-6]", rest):
        return AnswerType(kind, int(rest), many, ordered)
    if kind not in set(TYPES) - {"ref", "note", "real"} or rest or ordered > many:
        mend = "Write int, money, `real 1` (its decimals), bool, date, datetime, text or `enum a|b`; or `list text`."
        raise SpecError(f"`{text}` is not an answer type.", mend)
    return AnswerType(kind, 2 if kind == "money" else 0, many, ordered)
