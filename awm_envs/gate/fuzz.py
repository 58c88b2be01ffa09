"""Random calls, valid and invalid, never crash a tool, break an invariant or leak; and every tool can succeed."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from awm_envs.compiler.world import Tool, World
from awm_envs.database.arguments import Malformed
from awm_envs.database.database import Database, to_json
from awm_envs.database.sandbox import Log
from awm_envs.errors import Finding, WorldError
from awm_envs.gate.arguments import INVALID, likely_arguments
from awm_envs.gate.privacy import Watcher
from awm_envs.gate.seeds import mistyped
from awm_envs.hashing import Dice
from awm_envs.tasks.draw import database_for
from awm_envs.tasks.task import Task

_WALKS, _ROUNDS, _WRITES_PER_ROUND, _EXTRA_TRIES = 6, 3, 3, 1500


def check_tools(world: World, tasks: list[Task]) -> Iterator[Finding]:
    fuzzer = _Fuzzer(world)
    tools = list(world.tools.values())
    for task in tasks[::3]:
        log: Log = ()
        for name, arguments in task.calls:
            log = fuzzer.call(task.database, log, world.tools[name], arguments)
    fuzzer.succeeded.update(call.name for task in tasks for call in task.calls)
    for walk in range(_WALKS):
        database, log = database_for(world, walk, 0, 1.0)[0], ()
        for _ in range(_ROUNDS):
            for tool in fuzzer.dice.shuffled(tools + [tool for tool in tools if tool.statements] * _WRITES_PER_ROUND):
                log = fuzzer.call(database, log, tool, likely_arguments(tool, database, log, fuzzer.dice))
        for tool in tools:
            spoilt = {fuzzer.dice.choice([*tool.args, "unknown"]): fuzzer.dice.choice(INVALID)}
            log = fuzzer.call(database, log, tool, likely_arguments(tool, database, log, fuzzer.dice) | spoilt)
    for tool in tools:
        for _ in range(_EXTRA_TRIES):
            if tool.name in fuzzer.succeeded or tool.name in fuzzer.findings:
                break
            database, log = fuzzer.dice.choice(fuzzer.states)
            fuzzer.call(database, log, tool, likely_arguments(tool, database, log, fuzzer.dice))
        else:
            common = "; ".join(message for message, _ in (+fuzzer.errors[tool.name]).most_common(2))
            mend = "Seed rows that it can act on, or use it in a family."
            yield tool.place.finding(f"No call of {tool.name} succeeds or writes. Its usual errors: {common}", mend)
        if tool.verb == "" and not tool.description:
            yield tool.place.finding("The agent is not told what this tool does.", "Add `does`.")
    yield from fuzzer.findings.values()
    yield from fuzzer.watcher.findings()


class _Fuzzer:
    def __init__(self, world: World) -> None:
        self.world, self.dice, self.watcher = world, Dice(world.key, "fuzz"), Watcher(world)
        self.succeeded: set[str] = set()
        self.findings: dict[str, Finding] = {}
        self.errors: dict[str, Counter[str]] = {name: Counter() for name in world.tools}
        self.states: list[tuple[Database, Log]] = [(database_for(world, seed, 0, 1.0)[0], ()) for seed in range(12)]

    def call(self, database: Database, log: Log, tool: Tool, arguments: dict[str, Any]) -> Log:
        """The log to go on from: the old one, if the call showed up a fault."""
        try:
            reply = database.call(log, tool.name, arguments, set())
            self.watcher.see(database, tool, arguments, reply)
            if reply.error:
                self.errors[tool.name][str(reply.error)] += not isinstance(reply.error, Malformed)
            elif reply.log is not log:
                self._check_writes(database, reply.log, len(log), tool, arguments)
                self.states.append((database, reply.log))
            if not reply.error and (reply.log is not log or not tool.statements):
                self.succeeded.add(tool.name)
        except WorldError as error:
            self.findings.setdefault(tool.name, error.findings[0])
            return log
        return reply.log

    def _check_writes(self, database: Database, log: Log, start: int, tool: Tool, arguments: dict[str, Any]) -> None:
        call = f"{tool.name}({to_json(arguments)[1:-1][:200]})"
        for table, _, new in log[start:]:
            for column, value in mistyped(self.world.tables[table], new) if new else ():
                cause = f"{call} stores {value!r:.40} in {table}.{column}, which does not fit that column."
                raise tool.place.error(cause, "Round or cast it, or change the column's spec.")
        if broken := database.broken_invariants(log):
            if broken[0] in database.broken_invariants(()):
                place = self.world.invariants[broken[0]].place
                raise place.error("The seed data sometimes breaks this invariant.", "Seed data that obeys it.")
            mend = (
                f"Add a `require` (under the table's `{tool.verb}:`)." if tool.verb else "Add a `require`, or a write."
            )
            raise tool.place.error(f"{call} breaks the invariant '{broken[0]}'.", mend)
