"""Draw a family's picks and say its request."""

import re
from dataclasses import dataclass
from typing import Any

from awm_envs import limits
from awm_envs.compiler.names import Template
from awm_envs.compiler.world import Family, Field
from awm_envs.database.database import Database
from awm_envs.database.drawing import drawer, settle
from awm_envs.database.sandbox import Log
from awm_envs.database.variables import Variables, spell
from awm_envs.format.specs import MOMENTS
from awm_envs.format.values import MONTHS, read_moment
from awm_envs.hashing import Dice, derive_seed
from awm_envs.tasks.builtins import Discard

_DATE_STYLES = ("", "{day} {month} {year}", "{month} {day}, {year}")
_DICTATED = re.compile(r""""[^"]*"|\u201c[^\u201d]*|(?<![\w\0])'[^']*'(?!\w)|[\w#/-]\0|\0[\w/-]""")


@dataclass(frozen=True)
class Request:
    """What the user says. `shown` maps each `$path` in it, as its parts, to the value that it stands for."""

    family: Family
    text: str
    picks: dict[str, Any]
    shown: dict[tuple[str, ...], Any]


def draw_request(family: Family, database: Database, log: Log, dice: Dice) -> Request:
    ask = dice.choice(family.asks)
    with database.at(log) as variables:
        variables.sandbox.meter.dice = dice
        try:
            for name, pick in family.picks.items():
                variables.values[name] = _draw(pick, variables, dice)
        finally:
            variables.sandbox.meter.dice = None
        shown = {}
        for path in ask.paths:
            if (value := variables.get(path)) is None:
                raise Discard(f"${'.'.join(path.parts)} is null")
            shown[path.parts] = bool(value) if path.spec and path.spec.type == "bool" else value
        text = _say(ask, variables, _DATE_STYLES[derive_seed("dates", database.now) % len(_DATE_STYLES)])
    if len(text) > limits.REQUEST_CHARS:
        raise ask.place.error(f"The request is longer than {limits.REQUEST_CHARS:,} characters.")
    return Request(family, text, {name: variables.values[name] for name in family.picks}, shown)


def _say(ask: Template, variables: Variables, style: str) -> str:
    """The request, with dates as this user writes them, unless they are quoted or part of a longer word."""
    outline = "".join(part if isinstance(part, str) else "\0" for part in ask.parts)
    words: list[str] = []
    at = 0
    for part in ask.parts:
        if isinstance(part, str):
            words.append(part)
            at += len(part)
            continue
        value = variables.get(part)
        text, kind = spell(value, part.spec), part.spec.type if part.spec else ""
        is_moment = style and kind in MOMENTS and read_moment(text, kind) == value
        if is_moment and not any(match.start() <= at < match.end() for match in _DICTATED.finditer(outline)):
            month = MONTHS[int(text[5:7]) - 1].title()
            text = style.format(day=int(text[8:10]), month=month, year=text[:4]) + text[10:].replace(" ", ", ")
        words.append(text)
        at += 1
    return "".join(words)


def _draw(pick: Field, variables: Variables, dice: Dice) -> Any:
    if pick.computed:
        return settle(variables.scalar(pick.computed), pick.spec)
    sandbox, world = variables.sandbox, variables.world
    if draw := drawer(pick.spec, dice, world.pools, sandbox.meter.now):
        return draw()
    table = world.tables[pick.spec.target]
    ids = sandbox.query(f'select id from "{table.name}" where {table.visible} order by id')
    if pick.candidates:
        allowed = set(sandbox.run(pick.candidates, variables.bind(pick.candidates)))
        ids = [key for key in ids if key in allowed]
    if not ids:
        raise Discard(f"no visible row fits the pick {pick.name}")
    return dice.choice(ids)[0]
