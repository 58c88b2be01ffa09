"""Arguments that a tool ought to accept: ids and values from the seeded rows, and its schema's own examples."""

from random import Random
from typing import Any

from awm_envs.awm1k.scenario import Rows, Tool
from awm_envs.episodes.sampling import random_arguments

_TYPES: dict[str, Any] = {"string": str, "integer": int, "number": int | float}
_Row = dict[str, Any]


def likely_arguments(tool: Tool, rows: Rows, refs: dict[str, str], number: int) -> dict[str, Any]:
    """The `number`th try. `refs` gives the table that a column of some name refers to."""
    return _Guess(tool.name, rows, refs, number).object(tool.parameters.model_dump())


class _Guess:
    """Tries differ in the rows that they take, in preferring examples or stored values, and in optional arguments."""

    def __init__(self, tool: str, rows: Rows, refs: dict[str, str], number: int) -> None:
        self._refs, self._number, self._rng = refs, number, Random(number)
        words = set(tool.split("_"))
        # The tables that the tool's name speaks of come first, and in each the user's own rows.
        tables = sorted((name for name in rows if rows[name]), key=lambda name: -_shared_words(name, words))
        self._rows = {name: sorted(rows[name], key=_is_anothers) for name in tables}

    def object(self, schema: dict[str, Any]) -> dict[str, Any]:
        properties = schema.get("properties", {})
        names = properties if self._number % 4 >= 2 else schema.get("required", ())
        return {name: self._value(name, properties.get(name, {}), list(names)) for name in names}

    def _value(self, name: str, schema: dict[str, Any], beside: list[str]) -> Any:
        kind = schema.get("type", "")
        if kind == "object" and "properties" in schema:
            return self.object(schema)
        examples = [schema.get("example"), *(schema["examples"] if isinstance(schema.get("examples"), list) else ())]
        example = next((each for each in examples if each is not None), None)
        is_id = name == "id" or name.endswith(("_id", "_ids"))
        if kind == "array" and (is_id or example is None or self._number % 2):
            return [self._value(name.removesuffix("s"), schema.get("items", {}), [])]
        if "enum" not in schema and (is_id or example is None or self._number % 2):
            stored = self._stored(name, beside)
            if stored is not None and isinstance(stored, _TYPES.get(kind, ())):
                return stored
        if example is not None:
            return example
        return random_arguments({"properties": {name: schema}, "required": [name]}, self._rng)[name]

    def _stored(self, name: str, beside: list[str]) -> Any:
        # An id beside its child's id has to be that child's parent.
        for other in beside:
            if other != name and (table := self._table_of(other)) and name in self._rows[table][0]:
                return self._row(table)[name]
        if table := self._table_of(name):
            owner = next(iter(self._rows))
            linked = self._row(owner).get(name) if self._number % 2 else None
            return linked or self._row(table).get("id", self._row(table).get(name))
        for column in (name, name.partition("_")[2]):
            for table in self._rows:
                if column in self._rows[table][0]:
                    return self._row(table)[column]
        return None

    def _table_of(self, name: str) -> str | None:
        if not name.endswith("_id"):
            return None
        if self._refs.get(name) in self._rows:
            return self._refs[name]
        stem = name.removesuffix("_id").rpartition("_")[2].removesuffix("y")
        return next((table for table in self._rows if table.rpartition("_")[2].startswith(stem)), None)

    def _row(self, table: str) -> _Row:
        rows = self._rows[table]
        return rows[(self._number // 2 if self._number < 6 else 5 - self._number) % len(rows)]


def _shared_words(table: str, words: set[str]) -> float:
    parts = table.split("_")
    hits = sum(bool({part, part[:-1], part[:-2], f"{part[:-3]}y"} & words) for part in parts)
    return hits - (len(parts) - hits) / 2


def _is_anothers(row: _Row) -> bool:
    return not any(value == 1 and name.endswith(("user_id", "owner_id")) for name, value in row.items())
