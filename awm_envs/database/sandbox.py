"""An in-memory SQLite connection on which a stranger's SQL is safe to run."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import apsw

from awm_envs import limits
from awm_envs.compiler.names import Sql
from awm_envs.compiler.world import Row, World
from awm_envs.database import functions
from awm_envs.errors import OverLimit, WorldError
from awm_envs.format.specs import TEXTS
from awm_envs.hashing import Dice

_TICK = 2000
_AFFINITIES = {"int": "integer", "bool": "integer", "ref": "integer", "money": "real", "real": "real"}
_HARMLESS = {apsw.SQLITE_SELECT, apsw.SQLITE_RECURSIVE, apsw.SQLITE_SAVEPOINT}
_WRITES = {apsw.SQLITE_INSERT, apsw.SQLITE_UPDATE, apsw.SQLITE_DELETE}


class Write(NamedTuple):
    """One row written: inserted (no `old`), deleted (no `new`) or updated."""

    table: str
    old: Row | None
    new: Row | None


Log = tuple[Write, ...]


class Meter:
    """What SQLite's callbacks share. It holds no connection, so a database is freed without waiting for the GC."""

    def __init__(self, now: str) -> None:
        self.now = now
        self.dice: Dice | None = None
        self.writes: list[Write] = []
        self.ticks = self.memory = 0
        self.scale = 1.0
        self.started = 0.0

    def restart(self) -> None:
        self.ticks = 0
        self.writes.clear()

    def tick(self) -> bool:
        """Whether the work since `restart` has passed a limit."""
        self.ticks += 1
        if self.ticks == 1:
            return False  # SQLite counts on from a statement's earlier runs, so short calls get a first tick too
        if self.ticks == 2:
            self.started, self.memory = time.thread_time(), apsw.memory_used()
        return (
            self.ticks * _TICK > limits.SQL_STEPS * self.scale
            or len(self.writes) > limits.WRITTEN_ROWS * self.scale
            or time.thread_time() - self.started > limits.SQL_SECONDS * self.scale
            or apsw.memory_used() - self.memory > limits.SQL_BYTES * self.scale
        )

    def record(self, change: apsw.PreUpdate) -> None:
        self.writes.append(Write(change.table_name, change.old, change.new))

    def clock(self, name: str, *args: Any) -> Any:
        return functions.on_clock(name, self.now, args)

    def rand(self, *ends: Any) -> int | None:
        low, high = ends
        if self.dice is None:
            raise functions.FunctionError("rand is for seeds and picks; tools and solutions must be repeatable")
        if not all(isinstance(end, int | float) for end in ends):
            return None
        return self.dice.between(int(low), max(int(low), int(high)))


def _authorize(action: int, first: str | None, second: str | None, _database: str | None, _view: str | None) -> int:
    if action == apsw.SQLITE_READ or action in _WRITES:
        sets_id = action == apsw.SQLITE_UPDATE and second in ("id", "ROWID")
        allowed = not sets_id and not (first or "").lower().startswith(("sqlite_", "pragma_"))
    else:
        allowed = action in _HARMLESS or (action == apsw.SQLITE_FUNCTION and second in functions.ALLOWED)
    return apsw.SQLITE_OK if allowed else apsw.SQLITE_DENY


def _empty_database(world: World) -> bytes:
    connection = apsw.Connection(":memory:")
    connection.execute("pragma page_size = 1024")
    statements = []
    for name, table in world.tables.items():
        columns, indexes = ["id integer primary key autoincrement"], []
        for column, field in table.columns.items():
            spec = field.spec
            text = f'"{column}" {_AFFINITIES.get(spec.type, "text")}'
            if spec.type in TEXTS:
                text += " collate nocase" + " unique" * spec.unique
            if spec.target:
                text += f' references "{spec.target}" deferrable initially deferred'
                indexes.append(f'create index "{name} {column}" on "{name}" ("{column}")')
            columns.append(text)
        statements += [(sql, table.place) for sql in (f'create table "{name}" ({", ".join(columns)})', *indexes)]
        for number, key in enumerate(table.keys):
            statements.append((f'create unique index "{name} {number}" on "{name}" {key}', table.place / "unique"))
    statements += [(f'create view "{name}" as {sql.text}', sql.place) for name, sql in world.views.items()]
    connection.execute("begin")
    for statement, place in statements:
        try:
            connection.execute(statement)
        except apsw.Error as error:
            raise place.error(f"SQLite refuses this: {error}.") from None
    connection.execute("commit")
    return connection.serialize("main")


class Sandbox:
    """A world's empty tables, with the episode's clock and no way out."""

    def __init__(self, world: World, now: str) -> None:
        if "schema" not in world.memo:
            world.memo["schema"] = _empty_database(world)
        self.meter = meter = Meter(now)
        self.connection = connection = apsw.Connection(":memory:")
        connection.deserialize("main", world.memo["schema"])
        connection.execute("pragma foreign_keys = on; pragma temp_store = memory; pragma journal_mode = memory")
        connection.drop_modules(["json_each"])
        connection.limit(apsw.SQLITE_LIMIT_ATTACHED, 0)
        connection.limit(apsw.SQLITE_LIMIT_LENGTH, limits.SQL_VALUE_BYTES)
        connection.limit(apsw.SQLITE_LIMIT_COLUMN, 4 * limits.COLUMNS)
        connection.limit(apsw.SQLITE_LIMIT_VDBE_OP, 100_000)
        for name, function in functions.PURE.items():
            connection.create_scalar_function(name, function, deterministic=True)
        for name in functions.CLOCKS:
            connection.create_scalar_function(name, partial(meter.clock, name), deterministic=True)
        for name, clock in functions.CURRENT.items():
            connection.create_scalar_function(name, partial(meter.clock, clock), 0, deterministic=True)
        connection.create_scalar_function("rand", meter.rand, 2)
        connection.set_progress_handler(meter.tick, _TICK)
        connection.authorizer = _authorize
        self.cursor = connection.cursor()

    def query(self, text: str, values: Sequence[Any] = ()) -> list[Row]:
        """Run SQL of our own."""
        return self.cursor.execute(text, values).fetchall()

    def run(self, sql: Sql, values: Sequence[Any], most: int | None = None) -> list[Row]:
        """Run a world's SQL. Broken constraints are the caller's to explain; anything else is the world's fault."""
        try:
            cursor = self.cursor.execute(sql.text, values)
            rows = list(islice(cursor, most)) if most else cursor.fetchall()
        except (apsw.ConstraintError, apsw.TooBigError):
            raise
        except (apsw.Error, functions.FunctionError) as error:
            raise fault(sql, error) from None
        if len(rows) == most:
            self.cursor.close(force=True)
            self.cursor = self.connection.cursor()
        return rows

    def describe(self, sql: Sql) -> list[Any]:
        """Prepare a world's SQL without running it, and give the description of its result columns."""
        described: list[Any] = []

        def stop(cursor: apsw.Cursor, _sql: str, _values: Any) -> bool:
            described.extend(cursor.description_full)
            return False

        cursor = self.connection.cursor()
        cursor.exec_trace = stop
        try:
            cursor.execute(sql.text, [None] * len(sql.paths), can_cache=False)
        except apsw.ExecTraceAbort:
            pass
        except apsw.Error as error:
            raise fault(sql, error) from None
        return described

    def administer(self, statement: str) -> None:
        """Run a statement of our own that the authorizer would refuse a world."""
        self.connection.authorizer = None
        self.connection.execute(statement)
        self.connection.authorizer = _authorize

    def has_dangling_refs(self) -> bool:
        return bool(self.connection.status(apsw.SQLITE_DBSTATUS_DEFERRED_FKS)[0])


def fault(sql: Sql, error: Exception) -> WorldError:
    if isinstance(error, apsw.InterruptError):
        cause = "The SQL does not end within the limits on steps, rows and memory."
        return OverLimit([sql.place.finding(cause, "Bound it.")])
    if isinstance(error, apsw.AuthError) or "not authorized" in str(error):
        mend = "Use the world's own tables and the listed functions, and never change an id."
        return sql.place.error(f"The SQL is not allowed: {error}.", mend)
    mend = "Check its names against the tables." if isinstance(error, apsw.SQLError) else "Mend the values it meets."
    return sql.place.error(f"The SQL fails: {error}.", mend)
