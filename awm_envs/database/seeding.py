"""Fill a world's tables from their specs, the same way for the same seed."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from operator import itemgetter
from typing import Any

import apsw

from awm_envs import limits
from awm_envs.compiler.world import Field, Row, Table, World
from awm_envs.database.database import Database
from awm_envs.database.drawing import drawer, settle
from awm_envs.database.sandbox import Sandbox, fault
from awm_envs.database.variables import Variables
from awm_envs.database.writes import write
from awm_envs.errors import OverLimit
from awm_envs.format.specs import MOMENTS
from awm_envs.format.values import add_days
from awm_envs.hashing import Dice

_ROW_TRIES, _VALUE_TRIES = 8, 20
_NULL_SHARE = 0.3
_INDEXED_ROWS = 1000


class _NoValue(Exception):
    """A column has no value left to take, so its row is drawn again, and in the end dropped."""


def seed_database(world: World, seed: int, scale: float = 1) -> Database:
    """A new database. Whether it obeys the invariants is for `Database.broken_invariants` to say."""
    dice = Dice(world.key, "database", seed)
    first, length = world.season
    day = first.replace(year=dice.between(2025, 2027)) + timedelta(days=dice.between(0, length))
    sandbox = Sandbox(world, f"{day} {dice.between(8, 17):02}:{dice.between(0, 59):02}:00")
    meter = sandbox.meter
    meter.dice, meter.scale = dice, max(scale, 1)
    sandbox.query("savepoint seed")
    variables = Variables(world, sandbox)
    counts: dict[str, int] = {}
    deadline = time.thread_time() + limits.SQL_SECONDS * meter.scale
    for table in world.tables.values():
        try:
            _TableSeeder(table, variables, counts, dice).fill(scale, deadline)
        except (apsw.Error, OverflowError) as error:
            raise (table.place / "rows").error(f"The rows cannot be stored: {error}.") from None
    sandbox.connection.preupdate_hook(meter.record)
    for sql in world.setup:
        try:
            write(world, sandbox, sql, Variables(world, sandbox).bind(sql))
        except (apsw.ConstraintError, apsw.TooBigError) as error:
            raise fault(sql, error) from None
    if sandbox.has_dangling_refs():
        sandbox.connection.authorizer = None
        name, row, target, _ = sandbox.query("pragma foreign_key_check")[0]
        raise world.tables[name].place.error(f"After seeding, row {row} refers to a row of {target} that is missing.")
    sandbox.query("release seed")
    for name, count in counts.items():
        if count > _INDEXED_ROWS:
            _index(world.tables[name], sandbox)
    meter.dice = None
    return Database(world, sandbox)


def _index(table: Table, sandbox: Sandbox) -> None:
    """Let filters on a large table cost what they find, not what it holds. Refs have their indexes already."""
    for name in table.columns:
        sandbox.administer(f'create index if not exists "{table.name} {name}" on "{table.name}" ("{name}")')


class _TableSeeder:
    def __init__(self, table: Table, variables: Variables, counts: dict[str, int], dice: Dice) -> None:
        self.table, self.variables, self.counts, self.dice = table, variables, counts, dice
        self.sandbox = variables.sandbox
        self.own = {table.name, *variables.world.views, "rand"}
        self.used: dict[str, set[Any]] = {name: set() for name, f in table.columns.items() if f.spec.unique}
        self.allowed: dict[tuple[Any, ...], list[int]] = {}
        counts[table.name] = 0

    def fill(self, scale: float, deadline: float) -> None:
        table, values = self.table, self.variables.values
        if not table.count.high:
            return
        makers = [(name, self._maker(field)) for name, field in table.columns.items()]
        counts, rows, execute = self.counts, self.variables.rows, self.sandbox.cursor.execute
        whole_row = itemgetter(*table.names)
        room = limits.SEED_ROWS * max(scale, 1) - sum(self.counts.values())
        for planned, (number, given) in enumerate(self._plan(scale)):
            if planned >= room or (planned % 64 == 63 and time.thread_time() > deadline):
                cause = f"Seeding passes {limits.SEED_ROWS:,} rows or its time limit."
                raise OverLimit([(table.place / "rows").finding(cause)])
            values["n"], values["id"] = number, counts[table.name] + 1
            if given:
                values.update(zip(table.columns, given, strict=False))
            for attempt in range(1, _ROW_TRIES + 1):
                try:
                    for name, make in makers[len(given) :]:
                        values[name] = make()
                    execute(table.insert, row := whole_row(values))
                except (_NoValue, apsw.ConstraintError) as error:
                    if table.literal_rows and attempt == _ROW_TRIES:
                        raise (table.place / "rows" / planned).error(f"This row cannot be stored: {error}.") from None
                    continue
                rows[table.name, row[0]] = row
                counts[table.name] += 1
                for name, used in self.used.items():
                    used.add(values[name])
                break

    def _plan(self, scale: float) -> Iterator[tuple[int, Row]]:
        """Each row to make: its number in the table or under its parent, and its leading values."""
        table, (low, high, per) = self.table, self.table.count
        if table.literal_rows:
            for number, row in enumerate(table.literal_rows, 1):
                yield number, tuple(map(self._literal, row, table.columns.values()))
        elif per:
            self.variables.values.update(n=None, id=None)
            for parent in self._ids(table.columns[per]):
                yield from ((number + 1, (parent,)) for number in range(self.dice.between(low, high)))
        else:
            count = self.dice.between(low, high)
            count = count if table.fixed else max(min(count, 3), round(count * scale))
            yield from ((number + 1, ()) for number in range(count))

    def _literal(self, value: Any, field: Field) -> Any:
        if field.spec.type in MOMENTS and isinstance(value, int):
            value = add_days(self.variables.values["now"], value)
        return settle(value, field.spec)

    def _changes(self, field: Field) -> bool:
        """Whether the rows that a ref may name can change while this table is seeded."""
        sql = field.candidates
        return field.spec.target == self.table.name or bool(sql and not self.own.isdisjoint(sql.words))

    def _ids(self, field: Field) -> range | list[int]:
        sql = field.candidates
        if not sql:
            return range(1, self.counts.get(field.spec.target, 0) + 1)
        key = (field.name, *self.variables.bind(sql))
        if key not in self.allowed or self._changes(field):
            self.allowed[key] = [row[0] for row in self.sandbox.run(sql, key[1:])]
        return self.allowed[key]

    def _maker(self, field: Field) -> Callable[[], Any]:
        spec, scalar, random = field.spec, self.variables.scalar, self.dice.random
        draw = self._source(field)
        if spec.optional and not field.computed:
            draw = _unless(lambda: random() >= _NULL_SHARE, draw)
        if condition := field.condition:
            draw = _unless(lambda: scalar(condition), draw)
        return draw

    def _source(self, field: Field) -> Callable[[], Any]:
        spec, used = field.spec, self.used.get(field.name)
        if spec.target and not field.computed:
            sql = field.candidates
            constant = not (self._changes(field) or (sql and sql.paths))
            if constant and used is None and (ids := self._ids(field)):
                return partial(self.dice.choice, ids)
            return partial(self._ref, field, used)
        draw = drawer(spec, self.dice, self.variables.world.pools, self.sandbox.meter.now)
        if computed := field.computed:
            draw = lambda: settle(self.variables.scalar(computed), spec)  # noqa: E731
        if draw is None:
            return lambda: None
        if used is None:
            return draw

        def draw_new() -> Any:
            for _ in range(_VALUE_TRIES):
                if (value := draw()) is None or value not in used:
                    return value
            raise _NoValue(f"no unused value is left for {field.name}")

        return draw_new

    def _ref(self, field: Field, used: set[Any] | None) -> int | None:
        ids = self._ids(field)
        if ids:
            for _ in range(_VALUE_TRIES):
                if (key := self.dice.choice(ids)) not in (used or ()):
                    return key
            ids = [key for key in ids if key not in (used or ())]
        if ids:
            return self.dice.choice(ids)
        if field.spec.optional or field.spec.target == self.table.name:
            return None
        raise _NoValue(f"no row is left for {field.name}")


def _unless(wanted: Callable[[], Any], draw: Callable[[], Any]) -> Callable[[], Any]:
    return lambda: draw() if wanted() else None
