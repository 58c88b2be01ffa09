"""Check that a `solve` program stays inside its subset of Python and names only what exists."""

import ast
import warnings
from collections.abc import Collection, Mapping

from awm_envs.compiler.derived import LIST_OPTIONS
from awm_envs.compiler.world import Program, Tool
from awm_envs.errors import suggest
from awm_envs.format.source import Place

FUNCTIONS = frozenset(
    {"one", "some", "top", "bottom", "days", "add_days", "answer", "decline", "assume", "len", "sum", "min", "max"}
    | {"round", "abs", "any", "all", "sorted", "int", "set", "range", "str", "floor", "ceil"}
)
VALUES = ("today", "now", "me")

_NODES = (
    *(ast.Module, ast.Expr, ast.Assign, ast.AugAssign, ast.If, ast.For, ast.Pass, ast.Break, ast.Continue),
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.List, ast.Tuple, ast.Set, ast.Dict),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.comprehension, ast.Lambda, ast.arguments),
    *(ast.arg, ast.Call, ast.keyword, ast.IfExp, ast.BoolOp, ast.Compare, ast.BinOp, ast.UnaryOp, ast.Load),
    *(ast.Store, ast.boolop, ast.cmpop, ast.Not, ast.USub, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv),
    *(ast.Mod, ast.Pow),
)
_ALWAYS_FINE = {ast.Name, ast.Load, ast.Store, ast.Call, ast.keyword, ast.Expr, ast.Compare, ast.If}


def compile_program(
    text: str, tools: Mapping[str, Tool], picks: Collection[str], policy: Collection[str], place: Place
) -> Program:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except SyntaxError as error:
        raise place.down((error.lineno or 1) - 1).error(f"This is not valid Python: {error.msg}.") from None
    except (RecursionError, MemoryError, ValueError):
        raise place.error("The solution nests too deeply.") from None
    nodes = list(ast.walk(tree))
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    variables = {*VALUES, *picks, *stored, *(node.arg for node in nodes if isinstance(node, ast.arg))}
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    line = 1
    for node in nodes:
        line = getattr(node, "lineno", line)
        fault = None if type(node) in _ALWAYS_FINE else _outside_subset(node)
        if not fault and isinstance(node, ast.Call):
            fault = _bad_call(node, tools, policy)
        if not fault and isinstance(node, ast.Name) and id(node) not in called and node.id not in variables:
            fault = f"`{node.id}` is not defined.", suggest(node.id, sorted(variables))
        if fault:
            raise place.down(line - 1).error(*fault)
    names = {node.id for node in nodes if isinstance(node, ast.Name) and (id(node) in called or node.id == "me")}
    return Program(text, frozenset(names | {f".{n.attr}" for n in nodes if isinstance(n, ast.Attribute)}), place)


def _outside_subset(node: ast.AST) -> tuple[str, str] | None:
    match node:
        case ast.Attribute(attr=name) if name.startswith("_"):
            return f"`.{name}` is outside the subset that solve may use.", "Read only the columns of rows."
        case ast.Constant(value=value) if not isinstance(value, str | int | float | None):
            return "This constant is outside the subset that solve may use.", ""
        case ast.Assign(targets=[ast.Name() | ast.Subscript(value=ast.Name())]):
            return None
        case ast.AugAssign(target=ast.Name() | ast.Subscript(value=ast.Name())):
            return None
        case ast.For(target=ast.Name(), orelse=[]) | ast.comprehension(target=ast.Name(), is_async=0):
            return None
        case ast.Assign() | ast.AugAssign() | ast.For() | ast.comprehension():
            return "Assignments and loops take one plain name.", "Index pairs instead of unpacking them."
        case ast.arguments(args=[_], posonlyargs=[], vararg=None, kwonlyargs=[], kwarg=None, defaults=[]):
            return None
        case ast.arguments():
            return "A lambda takes one argument.", ""
        case ast.Dict(keys=keys) if None in keys:
            return "`**` is outside the subset that solve may use.", ""
    if not isinstance(node, _NODES):
        return f"{type(node).__name__} is outside the subset that solve may use.", "Use assignments, if, for and calls."
    return None


def _bad_call(call: ast.Call, tools: Mapping[str, Tool], policy: Collection[str]) -> tuple[str, str] | None:
    if not isinstance(call.func, ast.Name):
        return "Methods are outside the subset that solve may use.", "Call tools and functions; grow a list with `+`."
    name, given = call.func.id, [keyword.arg or "**" for keyword in call.keywords]
    if name == "decline":
        key = call.args[0].value if len(call.args) == 1 and isinstance(call.args[0], ast.Constant) else None
        if key not in policy:
            return "decline takes the key of a policy rule, in quotes.", suggest(str(key), policy)
    if name in FUNCTIONS:
        return None
    if name not in tools:
        return f"`{name}` is not a tool or a function of solve.", suggest(name, [*tools, *sorted(FUNCTIONS)])
    tool = tools[name]
    known = [*tool.args, *(LIST_OPTIONS[:-1] if tool.verb == "list" else ())]
    if call.args:
        return f"{name} takes its arguments by name.", suggest("", known)
    for argument in given:
        if argument not in known:
            return f"{name} has no argument `{argument}`.", suggest(argument, known)
    if missing := [argument for argument in tool.required if argument not in given]:
        return f"{name} needs {', '.join(missing)}.", ""
    return None
