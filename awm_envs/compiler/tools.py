"""Compile business tools, and the rules that derived tools share with them."""

from collections.abc import Iterator, Mapping
from typing import Any

from awm_envs.compiler.names import Scope
from awm_envs.compiler.tables import RESERVED, compile_field, read_spec
from awm_envs.compiler.world import Tool
from awm_envs.errors import suggest
from awm_envs.format.model import Rules, ToolModel
from awm_envs.format.source import Place
from awm_envs.format.specs import Spec


def each(value: str | list[str], place: Place) -> Iterator[tuple[str, Place]]:
    """The entries of a key that takes one text or a list of them."""
    if isinstance(value, str):
        yield value, place
    else:
        yield from ((text, place / number) for number, text in enumerate(value))


def compile_rules(rules: Rules, policy: Mapping[str, str], scope: Scope, place: Place) -> dict[str, Any]:
    """The `requires` and `breaks` of a tool."""
    for key in rules.breaks:
        if key not in policy:
            raise (place / "breaks" / key).error("The policy has no such rule.", suggest(key, policy))
    return {
        "requires": tuple(
            (scope.template(message, place / "require" / message), scope.expression(sql, place / "require" / message))
            for message, sql in rules.require.items()
        ),
        "breaks": tuple((key, scope.expression(sql, place / "breaks" / key)) for key, sql in rules.breaks.items()),
    }


def compile_tool(name: str, model: ToolModel, policy: Mapping[str, str], scope: Scope, place: Place) -> Tool:
    if not model.do and not model.returns:
        raise place.error("The tool does nothing.", "Give it `do`, `return` or both.")
    args = {}
    for arg, text in model.args.items():
        at = place / "args" / arg
        spec = read_spec(arg, text, scope.tables, at)
        if spec.computed or spec.condition or spec.hidden:
            raise at.error("An argument takes no `= SQL`, `if` or `hidden`.", "Use `let`, `require` or `optional`.")
        args[arg] = compile_field(arg, spec, scope, at)
        scope = scope.plus({arg: spec})
    lets = []
    for let, text in model.let.items():
        if let in RESERVED or let in args:
            raise (place / "let" / let).error(f"The name `{let}` is taken.", "Choose another.")
        lets.append((let, scope.expression(text, place / "let" / let)))
        scope = scope.plus({let: None})
    rules = compile_rules(model, policy, scope, place)
    scope = scope.plus({"new": Spec("int")})
    return Tool(
        name=name,
        description=model.does,
        args=args,
        place=place,
        lets=tuple(lets),
        statements=tuple(scope.sql(text, at, "write") for text, at in each(model.do, place / "do")),
        returns=scope.sql(model.returns, place / "return", "select") if model.returns else None,
        **rules,
    )
