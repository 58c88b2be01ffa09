"""A seeded database, shared by every episode of its tasks.

An episode's whole state is its log: the rows that it has written, in order. To serve an episode the database rolls
back to its seed and replays that log, unless it is the one already applied. So a reset costs nothing, a copy is a
tuple, a failed call is undone by keeping the old log, and a group of rollouts needs one connection.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import apsw

from awm_envs import limits
from awm_envs.compiler.world import Row, World
from awm_envs.database.arguments import Refused
from awm_envs.database.calls import run_tool
from awm_envs.database.listing import list_rows
from awm_envs.database.sandbox import Log, Sandbox, fault
from awm_envs.database.variables import Variables
from awm_envs.database.writes import replay
from awm_envs.format.values import clip

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=bytes.hex).encode


class Reply(NamedTuple):
    """What a call gave, as a value and as the text that the agent reads, and the log after it."""

    value: Any
    text: str
    log: Log
    error: Refused | None = None
    cut: bool = False


def refusal(error: Refused, log: Log) -> Reply:
    value = {"error": str(error)}
    return Reply(value, to_json(value), log, error.with_traceback(None))


class Database:
    def __init__(self, world: World, sandbox: Sandbox) -> None:
        self.world, self.now = world, sandbox.meter.now
        self._sandbox = sandbox
        self._lock = threading.RLock()
        self._applied: Log | None = None

    def call(self, log: Log, name: str, arguments: Any, broken: set[str] | None = None) -> Reply:
        """Run a call on the state that `log` leads to. The policy rules that it breaks are added to `broken`."""
        world, sandbox, tool = self.world, self._sandbox, self.world.tools[name]
        with self._lock:
            self._apply(log)
            writes = sandbox.meter.writes
            self._applied = None
            try:
                if tool.verb == "list":
                    value = list_rows(tool, world.tables[tool.table], sandbox, arguments)
                else:
                    value = run_tool(world, sandbox, tool, arguments, broken)
            except Refused as error:
                if not writes and sandbox.connection.in_transaction:
                    self._applied = log
                return refusal(error, log)
            self._applied = log = (*log, *writes) if writes else log
        text = to_json(value)
        if len(text) > limits.RESULT_CHARS or (tool.returns and len(value) > limits.RESULT_ROWS):
            return Reply(value, _shorten(value), log, cut=True)
        return Reply(value, text, log)

    @contextmanager
    def at(self, log: Log) -> Iterator[Variables]:
        """Read the state that `log` leads to."""
        with self._lock:
            self._apply(log)
            yield Variables(self.world, self._sandbox)

    @contextmanager
    def scanning_backwards(self) -> Iterator[None]:
        """Have SQLite give unordered rows in reverse, which shows up SQL that relies on their order."""
        with self._lock:
            self._sandbox.administer("pragma reverse_unordered_selects = on")
            try:
                yield
            finally:
                self._sandbox.administer("pragma reverse_unordered_selects = off")

    def _apply(self, log: Log) -> None:
        sandbox = self._sandbox
        if log is not self._applied:
            self._applied = None
            sandbox.meter.restart()
            sandbox.query("rollback to seeded" if sandbox.connection.in_transaction else "savepoint seeded")
            for start in range(0, len(log), 1000):
                replay(self.world, sandbox, log[start : start + 1000])
                sandbox.meter.restart()
            self._applied = log
        sandbox.meter.restart()

    def rows(self, log: Log, table: str, *, visible: bool = False) -> list[Row]:
        where = self.world.tables[table].visible if visible else "1"
        with self.at(log):
            return self._sandbox.query(f'select * from "{table}" where {where} order by id')

    def broken_invariants(self, log: Log) -> list[str]:
        broken = []
        with self.at(log) as variables:
            for name, sql in self.world.invariants.items():
                try:
                    if not variables.scalar(sql):
                        broken.append(name)
                except apsw.TooBigError as error:
                    raise fault(sql, error) from None
        return broken


def _shorten(value: Any) -> str:
    """A result cut to the cap, still as JSON, that says so."""
    whole = {"rows": value} if isinstance(value, list) else value if isinstance(value.get("rows"), list) else None
    if whole is None:
        return to_json({key: clip(cell, 40) if isinstance(cell, str) else cell for key, cell in value.items()})
    rows, room = [], limits.RESULT_CHARS - 300
    for row in whole["rows"][: limits.RESULT_ROWS]:
        room -= len(to_json(row)) + 2
        if room < 0:
            break
        rows.append(row)
    return to_json(whole | {"rows": rows, "cut": f"Only the first {len(rows)} rows fit. Ask for fewer."})
