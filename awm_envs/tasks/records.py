"""Rows as `solve` knows them: whatever it reads that it wasn't shown costs the call that an agent would need."""

from collections.abc import Callable
from typing import Any

from awm_envs.compiler.world import USER_ID, Table, World
from awm_envs.errors import suggest
from awm_envs.tasks.builtins import Discard, Record

CallTool = Callable[[str, dict[str, Any]], Any]


class KnownRow(Record):
    """A row of `table` (None for a row of a SELECT). `known` holds all of it if `whole`, else what names it."""

    def __init__(
        self, world: World, call: CallTool, table: Table | None, known: dict[str, Any], whole: bool = False
    ) -> None:
        self.world, self.call, self.table, self.known, self.whole = world, call, table, known, whole
        self.parents: dict[str, KnownRow] = {}
        self.picked: int | None = None

    def show(self, parts: tuple[str, ...], value: Any) -> None:
        """Learn that the request shows `value` at the end of the path `parts` from this row."""
        name = parts[0] if parts else "id"
        if len(parts) <= 1 and self.table and name in self.table.specs:
            self.known[name] = value
        elif parent := self._parent(name.removesuffix("_id")):
            self.parents.setdefault(name.removesuffix("_id"), parent).show(parts[1:], value)

    def field(self, name: str) -> Any:
        if name in self.known:
            return self.known[name]
        if name.endswith("_id") and name[:-3] in self.parents:
            return self.parents[name[:-3]].field("id")
        columns = self.table.specs if self.table else self.known
        if name not in columns and (parent := self.parents.get(name) or self._parent(name)):
            if name not in self.parents:
                if (key := self.field(f"{name}_id")) is None:
                    return None
                parent.known["id"] = key
            return self.parents.setdefault(name, parent)
        if self.whole or not self.table or name not in columns or columns[name].hidden:
            visible = self.known if self.whole else [n for n in columns if not columns[n].hidden]
            raise ValueError(f"the row has no visible column `{name}`. {suggest(name, visible).rstrip('.')}")
        self._look_up(self.table)
        return self.known[name]

    def _parent(self, name: str) -> "KnownRow | None":
        spec = self.table and self.table.specs.get(f"{name}_id")
        return KnownRow(self.world, self.call, self.world.tables[spec.target], {}) if spec and spec.target else None

    def _look_up(self, table: Table) -> None:
        getter, lister = self.world.derived("get", table.name), self.world.derived("list", table.name)
        profile = getter and getter.subject == "me"
        is_user = self.known["id"] == USER_ID if "id" in self.known else table.visible != "1"
        if getter and profile and is_user:
            row = self.call(getter.name, {})
        elif getter and not profile and "id" in self.known:
            row = self.call(getter.name, {getter.subject: self.known["id"]})
        elif lister:
            filters = {"id": self.known["id"]} if "id" in self.known else self.known | self._parent_ids()
            rows = self.call(lister.name, filters)
            if len(rows) != 1:
                raise Discard(f"{'several' if rows else 'no'} {table.name} fit what the request shows")
            row = rows[0]
        else:
            raise ValueError(f"it must look up a row of {table.name}, which has no list tool")
        if self.picked not in (None, row.known["id"]):
            raise Discard(f"the request no longer names the picked row of {table.name}")
        self.known, self.whole = row.known, True

    def _parent_ids(self) -> dict[str, Any]:
        return {f"{name}_id": parent.field("id") for name, parent in self.parents.items()}

    def _identity(self) -> object:
        return (self.table.name, self.field("id")) if self.table else tuple(self.known.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, KnownRow) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return "a row"
