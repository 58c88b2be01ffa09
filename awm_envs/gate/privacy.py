"""No result, message or request shows a hidden column, or a row that the user may not see."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from awm_envs.compiler.names import Sql, Template
from awm_envs.compiler.world import Tool, World
from awm_envs.database.calls import Unmet, result_columns
from awm_envs.database.database import Database, Reply, to_json
from awm_envs.database.sandbox import Log, Sandbox
from awm_envs.errors import Finding

_OWN_ROWS = "Keep to the user's rows, as in `where owner_id = $me.id`, or mark the table `public: true`."


def check_hidden_columns(world: World) -> Iterator[Finding]:
    """What can be seen without running anything: a hidden column named in text, or selected as it is."""
    sandbox = Sandbox(world, "2026-01-01 12:00:00")
    texts: list[tuple[Template, dict[str, Sql]]] = [(ask, {}) for f in world.families.values() for ask in f.asks]
    for tool in world.tools.values():
        texts += [(message, dict(tool.lets)) for message, _ in tool.requires]
        for _, table, column in result_columns(tool.returns, sandbox, world) if tool.returns else ():
            if table and column in world.tables[table].hidden:
                cause = f"It selects the hidden column {table}.{column}."
                yield (tool.place / "return").finding(cause, "Name the visible columns instead.")
    hidden = {name for table in world.tables.values() for name in table.hidden}
    for text, lets in texts:
        for path in text.paths:
            let = lets.get(path.root)
            if any(p.spec and p.spec.hidden for p in (path, *(let.paths if let else ()))) or (
                let and let.words & hidden
            ):
                yield text.place.finding(f"${'.'.join(path.parts)} shows a hidden column.", "Leave it out of the text.")


class Watcher:
    """Looks at replies for what the user may not see: copied cells, and secrets that an expression lets through."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.leaks: dict[str, Finding] = {}
        self.secrets: dict[Database, set[Any]] = {}
        self.numbers: dict[tuple[str, str], dict[float, bool]] = defaultdict(dict)
        self.has_secrets = any(table.hidden or table.visible != "1" for table in world.tables.values())

    def see(self, database: Database, tool: Tool, arguments: dict[str, Any], reply: Reply) -> None:
        if not self.has_secrets or tool.name in self.leaks:
            return
        if isinstance(reply.error, Unmet):
            cause = self._message(database, reply.log, reply.error)
        elif tool.returns and not reply.error:
            cause = self._result(database, tool, tool.returns, reply)
        else:
            return
        if cause := cause or self._text(database, arguments, reply):
            self.leaks[tool.name] = tool.place.finding(cause, _OWN_ROWS)

    def findings(self) -> Iterator[Finding]:
        yield from self.leaks.values()
        for (name, column), seen in self.numbers.items():
            # One number can equal a secret by chance; a third of a column doesn't.
            if name not in self.leaks and sum(seen.values()) >= max(5, len(seen) / 3):
                cause = f"Its result column {column} repeats values that the user may not see."
                yield self.world.tools[name].place.finding(cause, _OWN_ROWS)

    def _message(self, database: Database, log: Log, error: Unmet) -> str | None:
        for path in error.message.paths:
            key = error.variables.values[path.root]
            for table, index in path.steps:
                row = error.variables.rows.get((table, key))
                if row and row not in database.rows(log, table, visible=True):
                    return f"An error message shows ${'.'.join(path.parts)}, from another user's row of {table}."
                key = row and row[index]
        return None

    def _result(self, database: Database, tool: Tool, sql: Sql, reply: Reply) -> str | None:
        with database.at(reply.log) as variables:
            columns = result_columns(sql, variables.sandbox, self.world)
        for name, origin, column in columns:
            values = {row.get(name) for row in reply.value} - {None}
            if not origin:
                telling = (v for v in values if isinstance(v, int | float) and (abs(v) >= 100 or v % 1))
                self.numbers[tool.name, name].update({v: v in self._secrets(database) for v in telling})
            elif (table := self.world.tables[origin]).visible != "1":
                index = table.names.index(column)
                own = {row[index] for row in database.rows(reply.log, origin, visible=True)}
                if (values - own) & {row[index] for row in database.rows(reply.log, origin)}:
                    return f"Its result shows {origin}.{column} of another user's row."
        return None

    def _text(self, database: Database, arguments: dict[str, Any], reply: Reply) -> str | None:
        for secret in sorted(
            s for s in self._secrets(database) if isinstance(s, str) and len(s) >= 4 and s in reply.text
        ):
            open_text = self.world.place.source.text + to_json(arguments) + to_json(self._open(database, reply.log))
            if secret not in open_text:
                return f"Its reply shows `{secret[:40]}`, which is hidden or in another user's row."
        return None

    def _open(self, database: Database, log: Log) -> list[Any]:
        tables = self.world.tables.items()
        return [
            v for name, t in tables for row in database.rows(log, name, visible=True) for v in t.present(row).values()
        ]

    def _secrets(self, database: Database) -> set[Any]:
        if database not in self.secrets:
            stored = {
                value
                for name, table in self.world.tables.items()
                for row in database.rows((), name)
                for value, spec in zip(row, table.specs.values(), strict=True)
                if spec.type in ("text", "note", "int", "money", "real")
            }
            self.secrets[database] = stored - set(self._open(database, ()))
        return self.secrets[database]
