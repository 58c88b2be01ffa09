"""Run a reference solution through the tools that an agent has, and record what it did."""

import ast
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from awm_envs.compiler.world import USER_ID, Program, Tool
from awm_envs.database.database import Database, to_json
from awm_envs.database.sandbox import Log
from awm_envs.errors import OverLimit, WorldError
from awm_envs.format.clauses import AnswerType
from awm_envs.format.specs import MOMENTS, NUMBERS, Spec
from awm_envs.format.values import read_moment, round_half_up
from awm_envs.grading.answers import Answer
from awm_envs.tasks.builtins import Discard, Record
from awm_envs.tasks.interpreter import Interpreter
from awm_envs.tasks.records import KnownRow
from awm_envs.tasks.requests import Request

_CALLS_AFTER_DECLINING = 40


class Call(NamedTuple):
    name: str
    arguments: Any


@dataclass(frozen=True)
class Solution:
    """One request, solved. For a refusal, `defiance` is the rest of the run: what would happen if it went ahead."""

    request: Request
    calls: tuple[Call, ...]
    log: Log
    answer: Answer | None
    rules: tuple[str, ...]
    reached: frozenset[ast.AST]
    defiance: "Defiance | None" = None


class Defiance(NamedTuple):
    calls: tuple[Call, ...]
    broken: frozenset[str]


def solve(request: Request, program: Program, database: Database, log: Log, max_calls: int) -> Solution:
    """Solve `request` on the state that `log` leads to, or raise Discard."""
    return _Run(request, database, log, max_calls).solve(program)


class _Run:
    def __init__(self, request: Request, database: Database, log: Log, max_calls: int) -> None:
        self.request, self.database, self.world, self.max_calls = request, database, database.world, max_calls
        self.start = self.log = log
        self.calls: list[Call] = []
        self.read: dict[str, Any] = {}
        self.reached: set[ast.AST] = set()
        self.broken: set[str] = set()
        self.answer: Answer | None = None
        self.declined: list[str] = []
        self.lookups: tuple[Call, ...] = ()

    def solve(self, program: Program) -> Solution:
        interpreter, defiance = Interpreter(program, self._dispatch, self.reached), None
        try:
            interpreter.run(self._names())
            defiance = Defiance(tuple(self.calls), frozenset(self.broken))
        except (Discard, WorldError) as error:
            if not self.declined or isinstance(error, OverLimit):
                raise
        finally:
            self.read.clear()
        reached = frozenset(self.reached)
        if not self.declined:
            return Solution(self.request, tuple(self.calls), self.log, self.answer, (), reached)
        rules = tuple(dict.fromkeys([*self.declined, *sorted(self.broken)]))
        return Solution(self.request, self.lookups, self.start, None, rules, reached, defiance)

    def _names(self) -> dict[str, Any]:
        world, now = self.world, self.database.now
        me = KnownRow(world, self._call, world.tables[world.me], {"id": USER_ID})
        names: dict[str, Any] = {"today": now[:10], "now": now, "me": me}
        picks = self.request.family.picks
        for (root, *rest), value in self.request.shown.items():
            root = root if root in picks or root in names else f"{root}_id"
            if root in picks and (target := picks[root].spec.target) and root not in names:
                names[root] = KnownRow(world, self._call, world.tables[target], {})
                names[root].picked = self.request.picks[root]
            if isinstance(names.get(root), KnownRow):
                names[root].show(tuple(rest), value)
            else:
                names[root] = value
        return names

    def _dispatch(self, name: str, args: list[Any], keywords: dict[str, Any]) -> Any:
        if name == "decline":
            return self._decline(args[0])
        if name == "answer":
            if len(args) != 1 or keywords or self.answer:
                raise ValueError("answer takes one value, once")
            self.answer = _typed_answer(args[0], self.request.family.answer)
            return None
        return self._call(name, keywords)

    def _decline(self, key: str) -> None:
        """Note the refusal and run on, which finds every other rule that the request breaks."""
        if not self.declined:
            if self.log is not self.start:
                raise ValueError("it declines after a write; check every rule before changing anything")
            self.lookups = tuple(self.calls)
            self.max_calls += _CALLS_AFTER_DECLINING
        self.declined.append(key)

    def _call(self, name: str, keywords: dict[str, Any]) -> Any:
        tool = self.world.tools[name]
        arguments = {key: _plain(value, tool, key) for key, value in keywords.items() if value is not None}
        if tool.verb == "list" and len(arguments) < len(keywords):
            raise Discard(f"a filter of {name} is null")
        asked = name + to_json(arguments)
        if asked in self.read:
            return self.read[asked]
        before = self.log
        value = self._send(name, arguments)
        table = self.world.tables.get(tool.table)
        if tool.verb == "list":
            pages = [value, *(self._send(name, arguments | {"page": page}) for page in range(2, value["pages"] + 1))]
            value = [row for page in pages for row in page["rows"]]
        elif isinstance(value, dict) and self.log is not before:
            written = (self.world.tables[write.table] for write in reversed(self.log[len(before) :]))
            table = next((t for t in written if [n for n in t.names if n not in t.hidden] == list(value)), None)
        if isinstance(value, list):
            result: Any = [KnownRow(self.world, self._call, table, row, whole=True) for row in value]
        else:
            result = KnownRow(self.world, self._call, table, value, whole=True)
        if self.log is before:
            self.read[asked] = result
        else:
            self.read.clear()
        return result

    def _send(self, name: str, arguments: dict[str, Any]) -> Any:
        if len(self.calls) >= self.max_calls:
            raise Discard("the solution needs too many calls")
        broken: set[str] = set()
        reply = self.database.call(self.log, name, arguments, broken)
        self.broken |= broken
        if reply.error or reply.cut:
            raise Discard(f"{name} refuses: {reply.error}" if reply.error else f"the result of {name} is too long")
        if broken and not self.declined:
            raise Discard(f"{name} breaks the rule {min(broken)}")
        self.calls.append(Call(name, arguments))
        self.log = reply.log
        return reply.value


def _plain(value: Any, tool: Tool, name: str) -> Any:
    """A value of `solve` as an agent would send it."""
    spec = tool.args[name].spec if name in tool.args else Spec("text")
    if isinstance(value, Record):
        return value.field("id")
    if isinstance(value, list):
        return [_plain(item, tool, name) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, tool, key) for key, item in value.items()}
    if spec.type == "bool" and value in (0, 1):
        return bool(value)
    if isinstance(value, float):
        return round_half_up(value, 2) if spec.type == "money" else int(value) if value.is_integer() else value
    return value


def _typed_answer(value: Any, kind: AnswerType | None) -> Answer:
    items = value if isinstance(value, list) else [value]
    if any(item is None or item == "" for item in items):
        raise Discard("the answer is null")
    kind = kind or _guess_type(items, isinstance(value, list))
    if kind.many != isinstance(value, list):
        raise ValueError(f"the answer is {'not ' * kind.many}a list, against its declared type")
    typed = tuple(_typed_item(item, kind) for item in items)
    return Answer(typed if kind.many else typed[0], kind)


def _guess_type(items: list[Any], many: bool) -> AnswerType:
    """The type of an answer that a family doesn't declare. The gate asks for a declared one."""
    first = items[0] if items else ""
    if isinstance(first, str):
        return AnswerType(next((kind for kind in MOMENTS if read_moment(first, kind) == first), "text"), many=many)
    if isinstance(first, bool):
        return AnswerType("bool", many=many)
    return AnswerType("int", many=many) if all(isinstance(i, int) for i in items) else AnswerType("money", 2, many)


def _typed_item(item: Any, kind: AnswerType) -> Any:
    with suppress(TypeError, AttributeError):
        if kind.type in NUMBERS and not isinstance(item, bool) and (kind.type != "int" or item % 1 == 0):
            return int(item) if kind.type == "int" else round_half_up(item, kind.decimals)
        if kind.type in MOMENTS and (moment := read_moment(item, kind.type)):
            return moment
    if kind.type == "bool" and isinstance(item, int) and item in (0, 1):
        return bool(item)
    if isinstance(item, str) and (kind.type == "text" or item in kind.choices):
        return item
    raise ValueError(f"the answer {item!r:.40} is not of the type {kind.type}")
