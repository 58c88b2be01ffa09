"""The net change that a log makes to a database."""

from collections.abc import Mapping
from typing import Any

from awm_envs.compiler.world import Row, Table, World
from awm_envs.database.sandbox import Log
from awm_envs.format.specs import TEXTS, Spec
from awm_envs.format.values import fold

Key = tuple[str, int]
Changes = Mapping[Key, tuple[Row | None, Row | None]]
"""For each table and id, the row before and after. A new row has no before, and a deleted one no after."""


def same(first: Any, second: Any, spec: Spec) -> bool:
    """Whether two cells mean the same. Money and dates are stored in one form, so only text and reals need care."""
    if first == second:
        return True
    if spec.type in TEXTS:
        return fold(str(first or "")) == fold(str(second or ""))
    numbers = isinstance(first, int | float) and isinstance(second, int | float)
    return numbers and spec.type == "real" and abs(first - second) < 1e-6


def differing(table: Table, first: Row, second: Row) -> list[int]:
    """The columns, other than the id, in which two rows differ."""
    cells = enumerate(zip(first, second, table.specs.values(), strict=True))
    return [index for index, (one, other, spec) in cells if one != other and index and not same(one, other, spec)]


def net_changes(world: World, log: Log) -> Changes:
    changes: dict[Key, tuple[Row | None, Row | None]] = {}
    for table, old, new in log:
        key = table, (old or new or (0,))[0]
        changes[key] = (changes[key][0] if key in changes else old), new
    return _drop_idle(world, changes)


def _drop_idle(world: World, changes: Changes) -> Changes:
    return {
        key: (before, after)
        for key, (before, after) in changes.items()
        if (differing(world.tables[key[0]], before, after) if before and after else before or after)
    }


def revive(world: World, changes: Changes, other: Changes) -> Changes:
    """Treat a row that was deleted and made again as the same row, if it came back as `other` leaves it."""
    for key, (before, after) in changes.items():
        if after or not before or not (wanted := other[key][1] if key in other else before):
            continue
        for twin, (old, new) in changes.items():
            if twin[0] == key[0] and new and not old and not differing(world.tables[key[0]], wanted, new):
                merged = {k: pair for k, pair in changes.items() if k != twin} | {key: (before, (key[1], *new[1:]))}
                return revive(world, _drop_idle(world, _redirect(world, merged, twin, key[1])), other)
    return changes


def _redirect(world: World, changes: Changes, gone: Key, to: int) -> Changes:
    def redirected(table: str, row: Row) -> Row:
        cells = zip(row, world.tables[table].specs.values(), strict=True)
        return tuple(to if (spec.target, cell) == gone else cell for cell, spec in cells)

    return {key: (before, after and redirected(key[0], after)) for key, (before, after) in changes.items()}


def rewritten_cells(world: World, log: Log) -> frozenset[tuple[str, int, int]]:
    """The cells, as table, id and column, that a log gives a value on the way to their last."""
    written, again, inserted = set(), set(), set()
    for table, old, new in log:
        if new and not old:
            inserted.add((table, new[0]))
        elif new and old:
            for index in differing(world.tables[table], old, new):
                cell = table, new[0], index
                if cell in written or cell[:2] in inserted:
                    again.add(cell)
                written.add(cell)
    return frozenset(again)


def to_records(world: World, changes: Changes) -> list[dict[str, Any]]:
    """Changes as plain data, with every column."""
    return [
        {
            "table": table,
            "id": key,
            "before": before and world.tables[table].present(before, hidden=True),
            "after": after and world.tables[table].present(after, hidden=True),
        }
        for (table, key), (before, after) in changes.items()
    ]
