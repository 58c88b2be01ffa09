"""Describe tools to the agent as OpenAI function schemas.

Every episode's prompt holds the whole list, so whatever is the same for all list tools is said once, in the
system prompt.
"""

from collections.abc import Mapping
from typing import Any

from awm_envs import limits
from awm_envs.compiler.world import Table, Tool
from awm_envs.format.specs import MOMENTS, NUMBERS, TEXTS, Spec

_JSON_TYPES = {"int": "integer", "ref": "integer", "money": "number", "real": "number", "bool": "boolean"}


def function_schema(name: str, description: str, properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    parameters = {"type": "object", "properties": properties} | ({"required": required} if required else {})
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def tool_schema(tool: Tool, tables: Mapping[str, Table], me: str, has_get: bool) -> dict[str, Any]:
    """`has_get` says whether the tool's table has a `get`; if not, its list tool offers `id` instead."""
    if tool.verb == "list":
        by_id = {} if has_get else {"id": {"type": "integer"}}
        properties = by_id | _list_properties(tables[tool.table], tables, me)
    else:
        properties = {name: _property(name, arg.spec, tables) for name, arg in tool.args.items()}
    return function_schema(tool.name, tool.description, properties, list(tool.required))


def _list_properties(table: Table, tables: Mapping[str, Table], me: str) -> dict[str, Any]:
    """The filters worth offering. A list tool takes the others too: the owner, and ranges on a short table."""
    specs = {name: column.spec for name, column in table.columns.items() if not column.spec.hidden}
    if table.visible != "1" and table.owner in specs and specs[table.owner].target == me:
        del specs[table.owner]
    properties = {
        name: _property(name, Spec(s.type, choices=s.choices, target=s.target, description=s.description), tables)
        for name, s in specs.items()
    }
    if 0 < len(table.literal_rows) <= limits.PAGE_ROWS // 2:
        return properties
    kinds = {spec.type for spec in specs.values()}
    if kinds & set(TEXTS):
        properties["search"] = {"type": "string"}
    if kinds & {*NUMBERS, *MOMENTS}:
        properties |= {"min": {"type": "object"}, "max": {"type": "object"}}
    return properties | {"sort": {"type": "string"}, "page": {"type": "integer"}}


def _property(name: str, spec: Spec, tables: Mapping[str, Table]) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": _JSON_TYPES.get(spec.type, "string")}
    notes = [spec.description] if spec.description else []
    if spec.choices:
        schema["enum"] = list(spec.choices)
    elif spec.type in MOMENTS:
        schema["format"] = "date" if spec.type == "date" else "date-time"
        if spec.low is not None:
            notes.append(f"{spec.low:.0f} to {spec.high:.0f} days from today.")
    elif spec.target and not name.removesuffix("s").endswith(f"{tables[spec.target].singular}_id"):
        notes.append(f"An id in {spec.target}.")
    elif spec.type in NUMBERS:
        bounds = {"minimum": spec.low, "maximum": spec.high}
        schema |= {key: int(end) if end == int(end) else end for key, end in bounds.items() if end is not None}
        if spec.step:
            notes.append(f"In steps of {spec.step:g}.")
    if spec.many:
        schema = {"type": "array", "items": schema, "minItems": 1}
    return schema | ({"description": " ".join(notes)} if notes else {})
