"""The paper's protocol: two fixed tools, through which a world's own are listed and called."""

from typing import Any

from awm_envs.compiler.schemas import function_schema
from awm_envs.database.arguments import Malformed, describe
from awm_envs.episodes.actions import decode_arguments
from awm_envs.format.values import clip
from awm_envs.tasks.reference import Call

INSTRUCTION = "Begin with one call of list_tools to learn the app's tools, then run each through call_tool."
LIST = Call("list_tools", {})


def tools() -> list[dict[str, Any]]:
    arguments = {
        "tool_name": {"type": "string", "description": "A name that list_tools gave."},
        "arguments": {"type": "object", "description": "That tool's arguments."},
    }
    return [
        function_schema("list_tools", "List the app's tools, with their arguments.", {}, []),
        function_schema("call_tool", "Run one of the app's tools.", arguments, ["tool_name"]),
    ]


def wrap(call: Call) -> Call:
    return Call("call_tool", {"tool_name": call.name, "arguments": call.arguments})


def unwrap(call: Call) -> Call | None:
    """The call that `call_tool` carries, or None for `list_tools`."""
    name, given = call
    if name not in ("list_tools", "call_tool"):
        raise Malformed(f"There is no tool {clip(name)} here. Use list_tools and call_tool.")
    if not isinstance(given, dict):
        raise Malformed(f"The arguments of {name} must be a JSON object, not {describe(given)}.")
    if name == "list_tools":
        if given:
            raise Malformed("list_tools takes no arguments.")
        return None
    if not isinstance(given.get("tool_name"), str) or given.keys() - {"tool_name", "arguments"}:
        raise Malformed("call_tool takes tool_name, a string, and arguments, an object.")
    return Call(given["tool_name"], decode_arguments(given.get("arguments")))
