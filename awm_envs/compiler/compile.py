"""Compile a whole world, and report the faults of all its parts together."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path as FilePath

from awm_envs import limits
from awm_envs.compiler.derived import derive_tools
from awm_envs.compiler.names import Path, Scope, parsed
from awm_envs.compiler.programs import FUNCTIONS, compile_program
from awm_envs.compiler.schemas import tool_schema
from awm_envs.compiler.tables import column_specs, compile_field, compile_table, read_spec
from awm_envs.compiler.tools import compile_tool, each
from awm_envs.compiler.world import USER_ID, Family, Field, Pools, Table, Tool, World
from awm_envs.errors import suggest
from awm_envs.format.clauses import parse_answer, parse_season, split_commas
from awm_envs.format.model import FamilyModel, WorldModel, validate
from awm_envs.format.source import Findings, Place, parse_yaml, read_text
from awm_envs.format.specs import Spec
from awm_envs.hashing import digest


def compile_file(path: FilePath, pools: Pools) -> World:
    return compile_text(read_text(path), str(path), pools)


def compile_text(text: str, file: str, pools: Pools) -> World:
    """Compile the text of a world file, or raise a WorldError. No SQL runs yet."""
    source = parse_yaml(text, file)
    model, top, findings = validate(source), Place(source), Findings()
    if model.me not in model.tables:
        raise (top / "me").error(f"There is no table `{model.me}`.", suggest(model.me, model.tables))
    if model.name == "Suite":
        raise (top / "name").error("The name Suite stands for a whole corpus.", "Choose another.")
    clock = {"me": Spec("ref", target=model.me), "today": Spec("date"), "now": Spec("datetime")}
    scope = Scope(column_specs(model, top), clock)

    tables, views, setup, invariants = {}, {}, [], {}
    for name in model.tables:
        with findings.gather():
            tables[name] = compile_table(name, model, scope, top / "tables" / name)
    findings.raise_any()
    for name, sql in model.views.items():
        with findings.gather():
            views[name] = scope.sql(sql, top / "views" / name, "select", lambda path: _spell(path, tables))
    for sql, place in each(model.setup, top / "setup"):
        with findings.gather():
            setup.append(scope.sql(sql, place, "write"))
    for name, sql in model.invariants.items():
        with findings.gather():
            invariants[name] = scope.expression(sql, top / "invariants" / name)
    tools = _tools(model, tables, scope, top, findings)
    findings.raise_any()

    families = {}
    for name, family in model.tasks.items():
        with findings.gather():
            families[name] = _family(name, family, model, tools, scope, top / "tasks" / name)
    fields = [f for t in tables.values() for f in t.columns.values()]
    used = _used_pools([*fields, *(f for family in families.values() for f in family.picks.values())], pools, findings)
    findings.raise_any()

    gettable = {tool.table for tool in tools.values() if tool.verb == "get"}
    schemas = {name: tool_schema(tool, tables, model.me, tool.table in gettable) for name, tool in tools.items()}
    if len(json.dumps(list(schemas.values()))) > limits.TOOL_LIST_CHARS:
        raise (top / "tools").error(f"The tool list is longer than {limits.TOOL_LIST_CHARS:,} characters.")
    return World(
        name=model.name,
        version=model.version,
        category=model.category,
        about=model.about.strip(),
        me=model.me,
        season=parsed(parse_season, model.today, top / "today"),
        policy=model.policy,
        tables=tables,
        views=views,
        setup=tuple(setup),
        invariants=invariants,
        tools=tools,
        schemas=schemas,
        families=families,
        pools=used,
        # The parsed data, so that comments, quoting and line endings change no task's id.
        content_hash=digest(json.dumps(source.data), *("\n".join(pool) for pool in used.values()))[:12],
        place=top,
    )


def _spell(path: Path, tables: Mapping[str, Table]) -> str:
    """A `$name` as plain SQL, since a view takes no parameters."""
    sql = {"me": str(USER_ID), "today": "date('now')", "now": "datetime('now')"}[path.root]
    for table, index in path.steps:
        sql = f'(select "{tables[table].names[index]}" from "{table}" where id = {sql})'
    return sql


def _tools(
    model: WorldModel, tables: dict[str, Table], scope: Scope, top: Place, findings: Findings
) -> dict[str, Tool]:
    compiled: list[Tool] = []
    for table in tables.values():
        with findings.gather():
            compiled += derive_tools(table, model, tables, scope)
    for name, business in model.tools.items():
        with findings.gather():
            compiled.append(compile_tool(name, business, model.policy, scope, top / "tools" / name))
    tools: dict[str, Tool] = {}
    for tool in compiled:
        if tool.name in tools or tool.name in FUNCTIONS:
            findings.append(tool.place.finding(f"The tool name {tool.name} is taken.", "Rename it, or set `singular`."))
        tools[tool.name] = tool
    return tools


def _family(
    name: str, model: FamilyModel, world: WorldModel, tools: dict[str, Tool], scope: Scope, at: Place
) -> Family:
    picks = {}
    for pick, text in model.pick.items():
        place = at / "pick" / pick
        spec = read_spec(pick, text, scope.tables, place, ids=False)
        drawable = spec.low is not None or spec.target or spec.computed or any(spec.weights) or spec.type == "bool"
        if not drawable or spec.many or spec.optional or spec.condition:
            raise place.error("A pick is one value that is always drawn.", "Give a source; no list, optional or if.")
        picks[pick] = compile_field(pick, spec, scope, place)
        scope = scope.plus({pick: spec})
    ignore = set()
    for entry in split_commas(model.ignore) if isinstance(model.ignore, str) else model.ignore:
        table, _, column = entry.partition(".")
        if column == "id" or column not in scope.tables.get(table, ()):
            known = [f"{t}.{c}" for t, model_table in world.tables.items() for c in model_table.columns]
            raise (at / "ignore").error(f"`{entry}` is not a table.column.", suggest(entry, known))
        ignore.add((table, column))
    solutions = each(model.solve, at / "solve")
    return Family(
        name=name,
        asks=tuple(scope.template(text.strip(), place) for text, place in each(model.ask, at / "ask")),
        picks=picks,
        programs=tuple(compile_program(text, tools, picks, world.policy, place) for text, place in solutions),
        answer=parsed(parse_answer, model.answer, at / "answer") if model.answer else None,
        ignore=frozenset(ignore),
        ordered=model.ordered,
        place=at,
    )


def _used_pools(fields: Iterable[Field], pools: Pools, findings: Findings) -> Pools:
    used = {}
    for field in fields:
        for name in (piece.text for pattern in field.spec.patterns for piece in pattern if piece.kind == "pool"):
            if name in pools:
                used[name] = pools[name]
            else:
                mend = f"{suggest(name, pools)} `awm-envs build` adds a pool for any other text provider of Faker."
                findings.append(field.place.finding(f"There is no value pool {{{name}}}.", mend))
    return used
