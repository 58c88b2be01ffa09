"""Every statement compiles, and the seed data obeys its types, keys and invariants."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from awm_envs.compiler.names import Sql
from awm_envs.compiler.world import Field, Row, Table, World
from awm_envs.database.sandbox import Sandbox
from awm_envs.errors import WorldError
from awm_envs.format.source import Findings
from awm_envs.format.specs import MOMENTS, Spec
from awm_envs.format.values import read_moment
from awm_envs.tasks.difficulty import PRESETS
from awm_envs.tasks.draw import database_for

_SEEDS = {"normal": 16, "easy": 6, "hard": 2}


def check_sql(world: World) -> None:
    sandbox, findings = Sandbox(world, "2026-01-01 12:00:00"), Findings()
    for sql in _statements(world):
        with findings.gather():
            names = Counter(column[0] for column in sandbox.describe(sql))
            if twice := [name for name, count in names.items() if count > 1]:
                raise sql.place.error(f"The result has two columns called {twice[0]}.", "Rename one with `as`.")
    findings.raise_any()


def _statements(world: World) -> Iterator[Sql]:
    fields: list[Field] = [field for table in world.tables.values() for field in table.columns.values()]
    fields += [field for family in world.families.values() for field in family.picks.values()]
    yield from (replace(sql, text=f'select * from "{name}"') for name, sql in world.views.items())
    yield from (*world.setup, *world.invariants.values())
    for tool in world.tools.values():
        fields += tool.args.values()
        yield from (sql for _, sql in (*tool.lets, *tool.requires, *tool.breaks))
        yield from filter(None, (*tool.statements, tool.returns))
    yield from (sql for field in fields for sql in (field.computed, field.condition, field.candidates) if sql)


def check_seeds(world: World) -> None:
    findings, faulty, empty = Findings(), set[str](), Counter[str]()
    for difficulty, count in _SEEDS.items():
        scale = PRESETS[difficulty].scale
        for seed in range(count):
            try:
                database, broken = database_for(world, seed, 0, scale)
            except WorldError as error:
                note = f" This is at difficulty {difficulty}, with {scale:g} times the rows." if scale != 1 else ""
                raise WorldError([*findings, *(replace(f, cause=f.cause + note) for f in error.findings)]) from None
            for name in set(broken) - faulty:
                mend = "Seed data that obeys it" + (", or mark a table `fixed: true`." if scale != 1 else ".")
                cause = f"The seed data breaks this invariant at difficulty {difficulty} ({scale:g} times the rows)."
                findings.append(world.invariants[name].place.finding(cause, mend))
                faulty.add(name)
            for name, table in world.tables.items() if scale == 1 else ():
                rows = database.rows((), name)
                empty[name] += not rows
                for column, value in (fault for row in rows[:60] for fault in mistyped(table, row)):
                    if f"{name}.{column}" not in faulty:
                        cause = f"The seed data holds {value!r:.40}, which does not fit this column."
                        findings.append(table.columns[column].place.finding(cause, "Mend the SQL that writes it."))
                        faulty.add(f"{name}.{column}")
    for name, table in world.tables.items():
        if table.count.low and empty[name] > _SEEDS["normal"] // 2:
            mend = "A `where` or `unique` leaves its columns no value; loosen it, or set `rows: 0`."
            findings.append((table.place / "rows").finding("Most seeds leave this table empty.", mend))
    findings.raise_any()


def mistyped(table: Table, row: Row) -> Iterator[tuple[str, object]]:
    for (name, spec), value in zip(table.specs.items(), row, strict=True):
        if value is not None and not _fits(value, spec):
            yield name, value


def _fits(value: object, spec: Spec) -> bool:
    if spec.type in ("int", "ref", "bool"):
        return isinstance(value, int) and (spec.type != "bool" or value in (0, 1))
    if spec.type in ("money", "real"):
        return isinstance(value, int | float) and abs(value) < float("inf")
    if spec.type in MOMENTS:
        return isinstance(value, str) and read_moment(value, spec.type) == value
    return value in spec.choices if spec.choices else isinstance(value, str)
