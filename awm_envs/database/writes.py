"""Run a world's writes, and put logged writes back."""

from collections.abc import Sequence
from typing import Any

from awm_envs.compiler.names import Sql
from awm_envs.compiler.world import Row, Table, World
from awm_envs.database.drawing import settle
from awm_envs.database.sandbox import Log, Sandbox, Write


def write(world: World, sandbox: Sandbox, sql: Sql, values: Sequence[Any]) -> None:
    """Run one statement, then settle what it stored, so that no later statement meets a stray fraction of a cent."""
    writes = sandbox.meter.writes
    start = len(writes)
    sandbox.run(sql, values)
    for index in range(start, len(writes)):
        name, old, new = writes[index]
        table, settled = world.tables[name], new
        for at, spec in table.settling if new else ():
            if (
                settled
                and (not old or old[at] != settled[at])
                and (cell := settle(settled[at], spec)) is not settled[at]
            ):
                settled = (*settled[:at], cell, *settled[at + 1 :])
        if new and settled and settled is not new:
            count = len(writes)
            _update(sandbox, table, new, settled)
            del writes[count:]
            writes[index] = Write(name, old, settled)


def replay(world: World, sandbox: Sandbox, log: Log) -> None:
    for name, old, new in log:
        table = world.tables[name]
        if old and new:
            _update(sandbox, table, old, new)
        elif old:
            sandbox.query(f'delete from "{name}" where id = ?', old[:1])
        elif new:
            sandbox.query(table.insert, new)


def _update(sandbox: Sandbox, table: Table, old: Row, new: Row) -> None:
    changed = [index for index in range(1, len(new)) if old[index] != new[index]]
    if changed:
        sets = ", ".join([f'"{table.names[index]}" = ?' for index in changed])
        sandbox.query(f'update "{table.name}" set {sets} where id = ?', [new[index] for index in (*changed, 0)])
