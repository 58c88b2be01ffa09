"""The derived `list` tool: filters, text search, ranges, sorting and pages."""

from typing import Any

from awm_envs import limits
from awm_envs.compiler.derived import LIST_OPTIONS
from awm_envs.compiler.world import Table, Tool
from awm_envs.database.arguments import Malformed, Refused, describe, read_arguments, read_value
from awm_envs.database.sandbox import Sandbox
from awm_envs.errors import suggest
from awm_envs.format.specs import TEXTS, Spec
from awm_envs.format.values import clip

_TEXT, _PAGE = Spec("text", optional=True), Spec("int", low=1, high=10**9)
_SEARCH_WORDS = 8


def list_rows(tool: Tool, table: Table, sandbox: Sandbox, given: Any) -> dict[str, Any]:
    today = sandbox.meter.now[:10]
    filters = read_arguments(tool, given, today, LIST_OPTIONS)
    search, low, high, sort, page = map(given.get, LIST_OPTIONS)
    conditions, values = [table.visible], []
    # Only the most selective filter may use its index (a unary plus turns one off), as SQLite has no statistics here.
    ranked = sorted(filters, key=lambda name: _breadth(name, table.specs[name])) if len(filters) > 1 else filters
    for rank, name in enumerate(ranked):
        if filters[name] is None:
            continue  # blank text, which models send for a filter that they don't want
        column = f'{"+" if rank else ""}"{name}"'
        if table.specs[name].type == "datetime" and ":" not in given[name]:
            conditions.append(f"{column} between ? and ?")
            values += [filters[name], _end_of_day(filters[name])]
        else:
            conditions.append(f"{column} = ?")
            values.append(filters[name])
    for option, operator, bounds in (("min", ">=", low), ("max", "<=", high)):
        if bounds is not None:
            for name, bound in _bounds(tool, option, bounds, today).items():
                conditions.append(f'{"+" if filters else ""}"{name}" {operator} ?')
                values.append(bound)
    if search is not None:
        texts = [f'"{name}"' for name, arg in tool.args.items() if arg.spec.type in (*TEXTS, "enum")]
        for word in (read_value("search", search, _TEXT, today) or "").split(maxsplit=_SEARCH_WORDS):
            conditions.append(f"instr(lower(concat_ws(' ', '', {', '.join(texts) or 'null'})), lower(?))")
            values.append(word)

    page = 1 if page is None else read_value("page", page, _PAGE, today)
    source = f'from "{table.name}" where {" and ".join(conditions)}'
    skipped = (page - 1) * limits.PAGE_ROWS
    select = f"select * {source} order by {_order(tool, sort, today)} limit {limits.PAGE_ROWS} offset +?"
    rows = sandbox.query(select, [*values, skipped])
    total = skipped + len(rows)
    if len(rows) == limits.PAGE_ROWS or (skipped and not rows):
        total = sandbox.query(f"select count(*) {source}", values)[0][0]
    pages = max(1, -(-total // limits.PAGE_ROWS))
    if page > pages:
        raise Refused(f"There is no page {page}: the last is {pages}.")
    return {"rows": [table.present(row) for row in rows], "total": total, "page": page, "pages": pages}


def _breadth(name: str, spec: Spec) -> int:
    if name == "id" or spec.unique:
        return 0
    return 1 if spec.target else 3 if spec.type in ("enum", "bool") else 2


def _end_of_day(moment: str) -> str:
    return f"{moment[:10]} 23:59:59"


def _bounds(tool: Tool, option: str, bounds: Any, today: str) -> dict[str, Any]:
    if not isinstance(bounds, dict):
        raise Malformed(f'{option} must be an object such as {{"column": bound}}, not {describe(bounds)}.')
    values = read_arguments(tool, bounds, today)
    for name, value in values.items():
        if option == "max" and tool.args[name].spec.type == "datetime" and ":" not in bounds[name]:
            values[name] = _end_of_day(value)
    return values


def _order(tool: Tool, sort: Any, today: str) -> str:
    if sort is None or not (sort := read_value("sort", sort, _TEXT, today)):
        return "id"
    column = sort.removeprefix("-")
    if column not in tool.args:
        hint = suggest(column, tool.args)
        raise Malformed(f"sort takes a column, with - before it for descending, not {clip(sort)}. {hint}")
    return f'"{column}" {"desc" if sort != column else "asc"} nulls last, id'
