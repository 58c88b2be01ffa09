"""Compile tables: their columns, seed rows, keys and ownership."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from awm_envs import limits
from awm_envs.compiler.names import Scope, parsed
from awm_envs.compiler.world import USER_ID, Field, Row, Table
from awm_envs.errors import suggest
from awm_envs.format.clauses import Count, parse_count, parse_keys
from awm_envs.format.model import TableModel, WorldModel
from awm_envs.format.source import Findings, Place
from awm_envs.format.specs import MOMENTS, NUMBERS, Spec, parse_spec
from awm_envs.format.values import read_moment

RESERVED = ("id", "me", "now", "today", "new", "rowid", "oid")
_TRUTH = {"1": 1, "true": 1, "yes": 1, "0": 0, "false": 0, "no": 0}


def read_spec(name: str, text: str, tables: Mapping[str, object], place: Place, *, ids: bool = True) -> Spec:
    """Parse the spec of a column, argument or pick, and check its name and the table that it refers to."""
    spec = parsed(parse_spec, text, place)
    if name in RESERVED:
        raise place.error(f"The name `{name}` is taken.", "Choose another; every table has an `id` already.")
    if spec.target and spec.target not in tables:
        raise place.error(f"There is no table `{spec.target}`.", suggest(spec.target, tables))
    if ids and spec.target and not name.endswith(suffix := "_ids" if spec.many else "_id"):
        raise place.error(f"The name of a ref ends in `{suffix}`.", f"Call it {name}{suffix}.")
    return spec


def compile_field(name: str, spec: Spec, scope: Scope, place: Place) -> Field:
    candidates = None
    if spec.where:
        where = scope.expression(spec.where, place)
        text = f'select id from "{spec.target}" where {where.text.removeprefix("select ")} order by id'
        candidates = replace(where, text=text)
    computed, condition = (scope.expression(sql, place) if sql else None for sql in (spec.computed, spec.condition))
    return Field(name, spec, place, computed, condition, candidates)


def column_specs(model: WorldModel, top: Place) -> dict[str, dict[str, Spec]]:
    """Every table's specs, which `$paths` need before any table can be compiled."""
    findings = Findings()
    specs = {name: {"id": Spec("int")} for name in model.tables}
    for name, table in model.tables.items():
        for column, text in table.columns.items():
            with findings.gather():
                place = top / "tables" / name / "columns" / column
                spec = specs[name][column] = read_spec(column, text, specs, place)
                if spec.many:
                    raise place.error("A column cannot hold a list.", "Use a table with a ref to this one.")
    findings.raise_any()
    return specs


def compile_table(name: str, world: WorldModel, scope: Scope, place: Place) -> Table:
    model, specs = world.tables[name], scope.tables[name]
    if name.startswith(("sqlite_", "pragma_", "json_")):
        raise place.error("SQLite keeps this name for itself.", "Rename the table.")
    findings, columns = Findings(), {}
    scope = scope.plus({"n": Spec("int"), "id": Spec("int")})
    for column in model.columns:
        with findings.gather():
            columns[column] = compile_field(column, specs[column], scope, place / "columns" / column)
        scope = scope.plus({column: specs[column]})
    findings.raise_any()
    count, literal_rows = _rows(model, columns, place / "rows")
    _check_order(name, list(world.tables), columns, count, literal_rows)
    if name == world.me and not count.low:
        raise (place / "rows").error("The user's table needs a row.", "Set `rows` to 1 or more.")
    mine = _mine(name, f'"{name}"', world, scope, place / "owner") if model.owner else "1"
    return Table(
        name=name,
        singular=model.singular or _singular(name),
        about=model.about,
        columns=columns,
        count=count,
        literal_rows=literal_rows,
        fixed=model.fixed or name == world.me or bool(literal_rows or count.per),
        keys=tuple(_keys(name, model, Scope(scope.tables), place / "unique")),
        owner=model.owner,
        mine=mine,
        visible="1" if model.public else mine,
        place=place,
    )


def _singular(name: str) -> str:
    for plural, singular in (
        ("(species|series)", r"\1"),
        ("(movie|cookie|calorie|cache|niche|tranche|avalanche)s", r"\1"),
        ("ies", "y"),
        ("(ss|ch|sh|x|tz|(?<![a-z])bus|bonus|campus|census|status|virus)es", r"\1"),
        ("(shel|cal|hal)ves", r"\1f"),
        ("(?<=quiz)zes", ""),
        ("(?<!s)s", ""),
    ):
        stem, found = re.subn(f"(?:{plural})$", singular, name)
        if found:
            return stem or name
    return name


def _rows(model: TableModel, columns: dict[str, Field], place: Place) -> tuple[Count, tuple[Row, ...]]:
    if isinstance(model.rows, str):
        count = parsed(parse_count, model.rows, place)
        if count.high > limits.SEED_ROWS:
            raise place.error(f"A world seeds at most {limits.SEED_ROWS:,} rows.")
        refs = [name for name, column in columns.items() if column.spec.target]
        if count.per and (count.per != next(iter(columns)) or count.per not in refs):
            raise place.error(f"`per {count.per}` must name the table's first column, a ref.", "Put that ref first.")
        return count, ()
    rows = []
    for number, cells in enumerate(model.rows):
        if len(cells) > len(columns):
            cause = f"This row has {len(cells)} values for {len(columns)} columns."
            raise (place / number).error(cause, "Leave out the id, and quote text that holds a comma.")
        pairs = zip(cells, columns.values(), strict=False)
        rows.append(tuple(_literal(cell, column, place / number) for cell, column in pairs))
    return Count(len(rows), len(rows)), tuple(rows)


def _literal(cell: str | None, column: Field, place: Place) -> Any:
    """A literal value, typed by its column. A date given as days from today stays an int until seeding."""
    kind, value = column.spec.type, None
    if cell is None:
        return None
    if kind in ("int", "ref", *MOMENTS) and re.fullmatch(
        r"-?[0-9]{1,5}" if kind in MOMENTS else r"-?[0-9]{1,12}", cell
    ):
        return int(cell)
    if kind in NUMBERS[1:] and re.fullmatch(r"-?[0-9]{1,12}(\.[0-9]+)?", cell):
        return float(cell)
    if kind in MOMENTS:
        value = read_moment(cell, kind)
    elif kind == "bool":
        return _TRUTH[cell.lower()] if cell.lower() in _TRUTH else _refuse(cell, column, place)
    elif kind in ("text", "note") or cell in column.spec.choices:
        value = cell
    return _refuse(cell, column, place) if value is None else value


def _refuse(cell: str, column: Field, place: Place) -> None:
    cause = f"`{cell}` does not fit {column.name}, which is {column.spec.type}."
    raise place.error(cause, "Give the values in the order of the columns; a ref is its row's number, from 1.")


def _check_order(name: str, order: list[str], columns: dict[str, Field], count: Count, rows: tuple[Row, ...]) -> None:
    given = min(map(len, rows), default=0)
    for column in list(columns.values())[given:]:
        later = column.spec.target and order.index(column.spec.target) > order.index(name)
        if later and count.high and not (column.computed or column.spec.optional):
            cause = f"{column.spec.target} is seeded after {name}, so there is no row to refer to."
            raise column.place.error(cause, "Move that table up, or write `= null` and fill the column in `setup`.")


def _keys(name: str, model: TableModel, scope: Scope, place: Place) -> list[str]:
    keys = []
    for key in parsed(parse_keys, model.unique, place):
        for column in key.columns or ("",):
            if column not in model.columns:
                raise place.error(f"{name} has no column `{column}`.", suggest(column, model.columns))
        where = f" where {scope.expression(key.where, place).text.removeprefix('select ')}" if key.where else ""
        keys.append("(" + ", ".join(f'"{column}"' for column in key.columns) + ")" + where)
    return keys


def _mine(name: str, alias: str, world: WorldModel, scope: Scope, place: Place, depth: int = 0) -> str:
    owner = world.tables[name].owner
    spec = scope.tables[name].get(owner or "")
    if name == world.me and owner == "id":
        return f"{alias}.id = {USER_ID}"
    if not spec or not spec.target or depth > 8:
        mend = f"Name a ref to {world.me}, or to another table that has an owner. On {world.me} it is `id`."
        error = place.error(f"The owner does not lead to the user: it stops at {name}.", mend)
        if owner:
            raise error
        place.source.doubts += error.findings  # a table with no owner is everyone's, so the world still loads
        return "1"
    if spec.target == world.me:
        # The unary plus keeps SQLite off this index, which selects more rows than any filter's does.
        return f'+{alias}."{owner}" = {USER_ID}'
    parent = f"owner{depth}"
    rest = _mine(spec.target, parent, world, scope, place, depth + 1)
    return f'exists (select 1 from "{spec.target}" {parent} where {parent}.id = {alias}."{owner}" and {rest})'
