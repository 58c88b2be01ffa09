"""Arguments for the gate's own calls: likely ones, drawn from the state, and wrong ones."""

from typing import Any

from awm_envs.compiler.world import Field, Tool
from awm_envs.database.database import Database
from awm_envs.database.drawing import drawer
from awm_envs.database.sandbox import Log
from awm_envs.format.specs import MOMENTS, NUMBERS, TEXTS
from awm_envs.format.values import add_days
from awm_envs.hashing import Dice

_ODD_TEXTS = ("O'Neil; drop table x --", "100% _odd_ $me.id", "Zoë \U0001f6b2", "now", "{")
INVALID: tuple[Any, ...] = (
    None,
    "",
    "x",
    -1,
    0,
    10**13,
    0.5,
    float("nan"),
    True,
    [],
    [[1]],
    {"a": 1},
    "\0",
    "9999-99-99",
    10**9,
)


def likely_arguments(tool: Tool, database: Database, log: Log, dice: Dice) -> dict[str, Any]:
    share = 1 / len(tool.args) if tool.verb == "list" else 0.6
    chosen = [arg for arg in tool.args.values() if not arg.spec.optional or dice.random() < share]
    return {arg.name: likely_value(arg, tool, database, log, dice) for arg in chosen}


def likely_value(arg: Field, tool: Tool, database: Database, log: Log, dice: Dice) -> Any:
    if arg.spec.many:
        return list(dict.fromkeys(_value(arg, tool, database, log, dice) for _ in range(dice.between(1, 3))))
    return _value(arg, tool, database, log, dice)


def _value(arg: Field, tool: Tool, database: Database, log: Log, dice: Dice) -> Any:
    spec, world = arg.spec, database.world
    if spec.target:
        written = [write.new[0] for write in log[-6:] if write.table == spec.target and write.new]
        visible = world.tables[spec.target].visible if dice.random() < 0.9 else "1"
        ids = written if written and dice.random() < 0.4 else _column(database, log, spec.target, "id", visible)
        return dice.choice(ids or [1])
    if spec.choices:
        return dice.choice(spec.choices)
    if spec.type == "bool":
        return dice.random() < 0.5
    namesakes = [t.name for t in world.tables.values() if arg.name in t.columns and t.specs[arg.name].type == spec.type]
    if namesakes and dice.random() < (0.2 if tool.verb == "create" and spec.type in TEXTS else 0.5):
        table = tool.table if tool.table in namesakes else dice.choice(namesakes)
        if stored := _column(database, log, table, arg.name, world.tables[table].visible):
            return dice.choice(stored)
    if (draw := drawer(spec, dice, world.pools, database.now)) and (spec.type in TEXTS or dice.random() < 0.5):
        return draw()
    if spec.type in MOMENTS:
        day = add_days(database.now[:10], dice.between(-10, 30))
        return day if spec.type == "date" else f"{day} {dice.between(8, 18):02}:00:00"
    if spec.type in NUMBERS:
        low = spec.low if spec.low is not None else -1
        steps = int(10 ** (dice.random() * 3.5)) - 1
        value = min(low + steps * (spec.step or 1), spec.high if spec.high is not None else float("inf"))
        return int(value) if spec.type == "int" else value
    return dice.choice(_ODD_TEXTS) if dice.random() < 0.3 else f"Sample {dice.between(1, 999)}"


def _column(database: Database, log: Log, table: str, column: str, where: str) -> list[Any]:
    with database.at(log) as variables:
        select = f'select "{column}" from "{table}" where {where} and "{column}" is not null order by id'
        return [row[0] for row in variables.sandbox.query(select)]
