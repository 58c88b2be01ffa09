"""Run one call of a `get`, a derived write or a business tool."""

import math
import re
from typing import Any

import apsw

from awm_envs import limits
from awm_envs.compiler.names import Sql, Template
from awm_envs.compiler.world import Field, Row, Tool, World
from awm_envs.database.arguments import Refused, read_arguments
from awm_envs.database.sandbox import Sandbox
from awm_envs.database.variables import Variables
from awm_envs.database.writes import write
from awm_envs.format.values import clip


class Unmet(Refused):
    """A failed `require`. It keeps what its message was made from, so that the gate can see what that gave away."""

    def __init__(self, message: Template, variables: Variables) -> None:
        super().__init__(clip(variables.render(message), limits.TEXT_CHARS))
        self.message, self.variables = message, variables


def run_tool(world: World, sandbox: Sandbox, tool: Tool, given: Any, broken: set[str] | None) -> Any:
    """The call's result, or Refused. The keys of the rules that it breaks are added to `broken`, if that is given."""
    variables = Variables(world, sandbox)
    values = variables.values
    arguments = read_arguments(tool, given, values["today"])
    for name, arg in tool.args.items():
        values[name] = arguments.get(name)
        if arg.spec.target and values[name] is not None:
            _find(arg, variables)
    if tool.subject:
        table = world.tables[tool.table]
        row = variables.row(tool.table, values[tool.subject])
        if row is None:
            raise Refused(f"There is no such {table.singular}.")
        if tool.verb == "get":
            return table.present(row)
        if tool.verb == "update":
            # In an update's rules and statement, a column's name means its value after the call.
            kept = tool.args.keys() - arguments.keys()
            if len(kept) == len(tool.args.keys() - {tool.subject}):
                raise Refused(f"Give a new value for {' or '.join(n for n in tool.args if n in kept)}.")
            values.update({name: row[table.names.index(name)] for name in kept})
    try:
        return _execute(tool, variables, broken)
    except apsw.ConstraintError as error:
        columns = re.findall(r"\w+\.(\w+)", str(error))
        raise Refused(f"A record with the same {' and '.join(columns) or 'key'} exists already.") from None
    except apsw.TooBigError:
        raise Refused("The text would be too long to store.") from None


def _find(arg: Field, variables: Variables) -> None:
    """Refuse ids that the user can't see in the same words as ids that don't exist."""
    table, value = variables.world.tables[arg.spec.target], variables.values[arg.name]
    for key in value if arg.spec.many else (value,):
        found = variables.sandbox.query(table.fetch_visible, (key,))
        if not found:
            raise Refused(f"There is no {table.singular.replace('_', ' ')} with id {key}.")
        variables.rows[table.name, key] = found[0]
        if arg.candidates and (key,) not in variables.sandbox.run(arg.candidates, variables.bind(arg.candidates)):
            raise Refused(f"The {table.singular.replace('_', ' ')} with id {key} cannot be used as {arg.name}.")


def _execute(tool: Tool, variables: Variables, broken: set[str] | None) -> Any:
    world, sandbox, values = variables.world, variables.sandbox, variables.values
    for name, sql in tool.lets:
        values[name] = variables.scalar(sql)
    for message, sql in tool.requires:
        if not variables.scalar(sql):
            raise Unmet(message, variables)
    if broken is not None:
        broken.update(key for key, sql in tool.breaks if variables.scalar(sql))
    values["new"] = None
    # Read every row that a `$path` leads to before the first write, so that all of them mean the state before it.
    for later in (*tool.statements[1:], tool.returns) if tool.statements else ():
        for path in later.paths if later else ():
            variables.get(path)
    writes = sandbox.meter.writes
    for sql in tool.statements:
        start = len(writes)
        write(world, sandbox, sql, variables.bind(sql))
        for _, old, new in writes[start:]:
            if new and not old:
                values["new"] = new[0]
    if writes and sandbox.has_dangling_refs():
        raise Refused("Other records still refer to this one.")
    if tool.returns:
        return _select(tool.returns, variables)
    return _last_written(variables)


def _last_written(variables: Variables) -> dict[str, Any]:
    for name, old, new in reversed(variables.sandbox.meter.writes):
        table = variables.world.tables[name]
        if new and (table.visible == "1" or variables.sandbox.query(table.fetch_visible, new[:1])):
            return table.present(new)
        if old and not new and (table.visible == "1" or variables.rows.get((name, old[0]))):
            return {"deleted": table.singular, "id": old[0]}
    return {"ok": True}


def result_columns(sql: Sql, sandbox: Sandbox, world: World) -> list[tuple[str, str, str]]:
    """Each column of a SELECT: its name, and the table and column that it copies (empty for an expression)."""
    known = world.memo.setdefault("result columns", {})
    if sql.text not in known:
        described = sandbox.describe(sql)
        known[sql.text] = [(c[0], c[3], c[4]) if c[3] in world.tables else (c[0], "", "") for c in described]
    columns: list[tuple[str, str, str]] = known[sql.text]
    return columns


def _select(sql: Sql, variables: Variables) -> list[dict[str, Any]]:
    world, shown = variables.world, []
    for index, (name, table, column) in enumerate(result_columns(sql, variables.sandbox, world)):
        spec = world.tables[table].specs.get(column) if table else None
        if not (spec and spec.hidden):
            shown.append((index, name, bool(spec and spec.type == "bool")))
    rows = variables.sandbox.run(sql, variables.bind(sql), limits.RESULT_ROWS + 1)
    if "order by" not in sql.words:
        rows.sort(key=_sort_key)  # else the order would be the query planner's, which changes between releases
    return [{name: _cell(row[index], flag) for index, name, flag in shown} for row in rows]


def _sort_key(row: Row) -> list[tuple[str, Any]]:
    return [("" if isinstance(cell, int | float) else type(cell).__name__, cell) for cell in row]


def _cell(value: Any, flag: bool) -> Any:
    if isinstance(value, float):
        return round(value, 6) + 0.0 if math.isfinite(value) else None
    if isinstance(value, bytes):
        return value.hex()
    return bool(value) if flag and value is not None else value
