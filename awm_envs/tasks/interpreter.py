"""Evaluate a `solve` program by walking its tree. Python's own `eval` never sees a world's code."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from awm_envs import limits
from awm_envs.compiler.world import Program
from awm_envs.tasks.builtins import PURE, Discard, Record, as_list, distinct

Names = dict[str, Any]
Call = Callable[[str, list[Any], dict[str, Any]], Any]

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: lambda base, power: float(base) ** power,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.eq,
    ast.IsNot: operator.ne,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


class _Break(Exception):
    pass


class _Continue(Exception):
    pass


def branches(program: Program) -> Iterator[ast.stmt | ast.expr]:
    """The first node of each way through a program, as `Interpreter.reached` records them."""
    for node in ast.walk(program.tree):
        if isinstance(node, ast.If | ast.For):
            yield from (block[0] for block in (node.body, node.orelse) if block)
        elif isinstance(node, ast.IfExp):
            yield from (node.body, node.orelse)


class Interpreter:
    """One run of a program. `call` serves tools, `answer` and `decline`; `reached` collects the branches taken."""

    def __init__(self, program: Program, call: Call, reached: set[ast.AST]) -> None:
        self.program, self.call, self.reached = program, call, reached
        self.fuel = limits.SOLVE_STEPS
        self.line = 1

    def run(self, names: Names) -> None:
        try:
            self._block(self.program.tree.body, names)
        except ZeroDivisionError:
            raise Discard("a division by zero") from None
        except (TypeError, ValueError, LookupError, ArithmeticError, RecursionError, _Break, _Continue) as error:
            cause = "break or continue is outside a loop" if isinstance(error, _Break | _Continue) else str(error)
            mend = "Guard against null, with `if` or `assume`." if "None" in cause else ""
            raise self.program.place.down(self.line - 1).error(f"The solution fails: {cause}.", mend) from None

    def _block(self, statements: list[ast.stmt], names: Names) -> None:
        self.reached.update(statements[:1])
        for node in statements:
            self.line = node.lineno
            self._spend(1)
            match node:
                case ast.Expr():
                    self._value(node.value, names)
                case ast.Assign():
                    self._assign(node.targets[0], self._value(node.value, names), names)
                case ast.AugAssign():
                    old, change = self._value(node.target, names), self._value(node.value, names)
                    self._assign(node.target, self._arithmetic(node.op, old, change), names)
                case ast.If():
                    self._block(node.body if self._value(node.test, names) else node.orelse, names)
                case ast.For():
                    self._loop(node, names)
                case ast.Break():
                    raise _Break
                case ast.Continue():
                    raise _Continue

    def _loop(self, node: ast.For, names: Names) -> None:
        for item in as_list(self._value(node.iter, names)):
            self._assign(node.target, item, names)
            try:
                self._block(node.body, names)
            except _Continue:
                continue
            except _Break:
                break

    def _assign(self, target: ast.expr, value: Any, names: Names) -> None:
        if isinstance(target, ast.Subscript):
            # A new dict, not a change in place, so that no value can come to hold itself.
            entries = {**self._value(target.value, names), self._value(target.slice, names): value}
            self._assign(target.value, self._sized(entries), names)
        elif isinstance(target, ast.Name):
            names[target.id] = value

    def _value(self, node: ast.expr, names: Names) -> Any:
        self._spend(1)
        match node:
            case ast.Name():
                if node.id not in names:
                    raise ValueError(f"`{node.id}` has no value here; a pick has one only if the request shows it")
                return names[node.id]
            case ast.Constant():
                return self._sized(node.value)
            case ast.Attribute():
                return self._item(self._value(node.value, names), node.attr, row_only=True)
            case ast.Call(func=ast.Name(id=name)):
                args = [self._value(arg, names) for arg in node.args]
                keywords = {str(keyword.arg): self._value(keyword.value, names) for keyword in node.keywords}
                for arg in args:
                    self._sized(arg)
                return self._sized(PURE[name](*args, **keywords) if name in PURE else self.call(name, args, keywords))
            case ast.Compare():
                left = self._value(node.left, names)
                for comparison, operand in zip(node.ops, node.comparators, strict=True):
                    right = self._sized(self._value(operand, names))
                    if not _COMPARISONS[type(comparison)](left, right):
                        return False
                    left = right
                return True
            case ast.BoolOp():
                for operand in node.values:
                    if bool(value := self._value(operand, names)) == isinstance(node.op, ast.Or):
                        break
                return value
            case ast.BinOp():
                return self._arithmetic(node.op, self._value(node.left, names), self._value(node.right, names))
            case ast.UnaryOp():
                value = self._value(node.operand, names)
                return not value if isinstance(node.op, ast.Not) else -value
            case ast.IfExp():
                self.reached.add(arm := node.body if self._value(node.test, names) else node.orelse)
                return self._value(arm, names)
            case ast.Subscript():
                return self._item(self._value(node.value, names), self._value(node.slice, names))
            case ast.Slice():
                return slice(*(end and self._value(end, names) for end in (node.lower, node.upper, node.step)))
            case ast.Lambda():
                return lambda item: self._value(node.body, {**names, node.args.args[0].arg: item})
        return self._sized(self._collection(node, names))

    def _collection(self, node: ast.expr, names: Names) -> list[Any] | dict[Any, Any]:
        match node:
            case ast.Dict():
                entries = zip(node.keys, node.values, strict=True)
                return {self._value(key, names): self._value(value, names) for key, value in entries if key}
            case ast.DictComp():
                scopes = self._scopes(node.generators, dict(names))
                return {self._value(node.key, scope): self._value(node.value, scope) for scope in scopes}
            case ast.List() | ast.Tuple() | ast.Set():
                items = [self._value(item, names) for item in node.elts]
            case ast.ListComp() | ast.GeneratorExp() | ast.SetComp():
                items = [self._value(node.elt, scope) for scope in self._scopes(node.generators, dict(names))]
        return distinct(items) if isinstance(node, ast.Set | ast.SetComp) else items

    def _scopes(self, loops: list[ast.comprehension], names: Names) -> Iterator[Names]:
        for item in as_list(self._value(loops[0].iter, names)):
            self._spend(1)
            self._assign(loops[0].target, item, names)
            if all(self._value(test, names) for test in loops[0].ifs):
                yield from self._scopes(loops[1:], names) if loops[1:] else (names,)

    def _item(self, value: Any, key: Any, row_only: bool = False) -> Any:
        if isinstance(value, Record):
            return value.field(str(key))
        if row_only:
            kind = "a list (take its row with one())" if isinstance(value, list) else f"{value!r:.40}"
            raise TypeError(f"`.{key}` is read from {kind}, which is not a row")
        try:
            return self._sized(value[key])
        except LookupError:
            raise Discard("an index or key is not there") from None

    def _arithmetic(self, op: ast.operator, left: Any, right: Any) -> Any:
        joins = isinstance(op, ast.Add) and isinstance(left, str | list)
        if not joins and not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError(f"arithmetic takes numbers, not {type(left).__name__} and {type(right).__name__}")
        value = _ARITHMETIC[type(op)](left, right)
        # Without the rounding, 0.1 + 0.2 > 0.3 would decide a branch.
        return self._sized(round(value, 10) if isinstance(value, float) else value)

    def _sized(self, value: Any) -> Any:
        """Charge for a value by all that it holds, and refuse one that is too large."""
        if isinstance(value, int | float | complex):
            if isinstance(value, complex) or not abs(value) < 2**62:
                raise ValueError("a number is out of range")
        elif isinstance(value, list | dict | str):
            self._spend(_weight(value) // 4)
        return value

    def _spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise ValueError(f"it takes more than {limits.SOLVE_STEPS:,} steps")


def _weight(value: list[Any] | dict[Any, Any] | str) -> int:
    weight = len(value) // 16 if isinstance(value, str) else len(value)
    if not isinstance(value, str):
        for item in value.values() if isinstance(value, dict) else value:
            if isinstance(item, list | dict | str) and (weight := weight + _weight(item)) > limits.SOLVE_ITEMS:
                break
    if weight > limits.SOLVE_ITEMS:
        raise ValueError(f"a value holds more than {limits.SOLVE_ITEMS:,} items")
    return weight
