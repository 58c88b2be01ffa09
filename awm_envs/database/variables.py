"""The values behind `$names`: binding them into SQL, and writing them into text."""

import json
from typing import Any

from awm_envs.compiler.names import Path, Sql, Template
from awm_envs.compiler.world import USER_ID, Row, World
from awm_envs.database.sandbox import Sandbox
from awm_envs.format.specs import Spec


class Variables:
    """Named values, with the rows that their paths have led to. A row is read once, so it keeps its first state."""

    __slots__ = ("rows", "sandbox", "values", "world")

    def __init__(self, world: World, sandbox: Sandbox) -> None:
        now = sandbox.meter.now
        self.world, self.sandbox = world, sandbox
        self.values: dict[str, Any] = {"me": USER_ID, "now": now, "today": now[:10]}
        self.rows: dict[tuple[str, Any], Row | None] = {}

    def row(self, table: str, key: Any) -> Row | None:
        if (table, key) not in self.rows:
            found = self.sandbox.query(self.world.tables[table].fetch, (key,))
            self.rows[table, key] = found[0] if found else None
        return self.rows[table, key]

    def get(self, path: Path) -> Any:
        value = self.values[path.root]
        for table, index in path.steps:
            row = None if value is None else self.row(table, value)
            value = row and row[index]
        return value

    def bind(self, sql: Sql) -> list[Any]:
        values = [self.get(path) if path.steps else self.values[path.root] for path in sql.paths]
        return [json.dumps(v) if type(v) is list else v for v in values] if "json_each" in sql.text else values

    def scalar(self, sql: Sql) -> Any:
        return self.sandbox.run(sql, self.bind(sql))[0][0]

    def render(self, template: Template) -> str:
        return "".join(part if isinstance(part, str) else spell(self.get(part), part.spec) for part in template.parts)


def spell(value: Any, spec: Spec | None) -> str:
    """A value as a person would write it in a sentence."""
    kind = spec.type if spec else ""
    if value is None:
        return "none"
    if isinstance(value, list):
        return ", ".join(spell(item, spec) for item in value)
    if kind == "bool":
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}" if kind == "money" else f"{value:.6f}".rstrip("0").rstrip(".")
    if kind == "datetime":
        return str(value).removesuffix(":00")
    return str(value).replace("_", " ") if kind == "enum" else str(value)
