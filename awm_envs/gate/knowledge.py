"""`solve` uses no text or id that an agent couldn't know, and declines only what the policy forbids."""

import ast
import re
from collections.abc import Iterator

from awm_envs.compiler.world import Family, Program, World
from awm_envs.database.database import to_json
from awm_envs.database.sandbox import Log
from awm_envs.errors import Finding
from awm_envs.format.specs import TEXTS
from awm_envs.format.values import fold
from awm_envs.tasks.task import Task

_SAY_IT = "Put it in `ask` or a tool's `does`, or read it from a tool's result."


def check_knowledge(family: Family, tasks: list[Task]) -> Iterator[Finding]:
    world = tasks[0].world
    told = fold(to_json(list(world.schemas.values())) + " ".join(n for t in world.tables.values() for n in t.names))
    seen, unknown = told, None
    for task in tasks:
        known = fold(f"{task.system}\n{task.request}")
        log: Log = ()
        for name, arguments in task.calls:
            tool = world.tools[name]
            for arg, value in arguments.items():
                texts = [value] if isinstance(value, str) else value if isinstance(value, list) else []
                if arg == "search" or (arg in tool.args and tool.args[arg].spec.type in TEXTS):
                    words = (word for text in texts for word in re.findall(r"[^\W\d]+", fold(str(text))))
                    if any(word not in known and word not in told for word in words) and not _free(family, arg):
                        unknown = f"It passes {value!r:.60} to {name}, which neither the request nor a result shows."
            reply = task.database.call(log, name, arguments)
            log, known = reply.log, known + fold(reply.text)
        seen += known
    if unknown:
        yield family.place.finding(unknown, _SAY_IT)
    for program in family.programs:
        yield from _constants(program, world, seen)
    yield from _refusals(family, tasks)


def _free(family: Family, argument: str) -> bool:
    return any(column == argument for _, column in family.ignore)


def _constants(program: Program, world: World, seen: str) -> Iterator[Finding]:
    choices = {choice for table in world.tables.values() for spec in table.specs.values() for choice in spec.choices}
    written = {
        text for node in ast.walk(program.tree) if isinstance(node, ast.keyword) for text in ast.walk(node.value)
    }
    for node in ast.walk(program.tree):
        match node:
            case ast.Constant(value=str(text)) if node not in written and text not in choices:
                if fold(text).removeprefix("-") not in seen:
                    place = program.place.down(node.lineno - 1)
                    yield place.finding(f"The agent never sees the text {text!r:.60}.", _SAY_IT)
            case ast.Call(func=ast.Name(id=name), keywords=keywords) if name in world.tools:
                for keyword in keywords:
                    arg = world.tools[name].args.get(keyword.arg or "")
                    if arg and arg.spec.target and isinstance(keyword.value, ast.Constant) and keyword.value.value:
                        place = program.place.down(node.lineno - 1)
                        yield place.finding(f"{arg.name} is a fixed id.", "Look the row up; the user is `me.id`.")


def _refusals(family: Family, tasks: list[Task]) -> Iterator[Finding]:
    guarded = {key for tool in tasks[0].world.tools.values() for key, _ in tool.breaks}
    for task in tasks:
        solution = task.solutions[0]
        if solution.defiance and solution.defiance.calls != solution.calls:
            for rule in guarded.intersection(solution.rules) - solution.defiance.broken:
                cause = (
                    f'It declines under {rule}, but going ahead with "{task.request[:200]}" trips no `breaks` of it.'
                )
                yield family.place.finding(cause, "Make the condition in `solve` and the tool's `breaks` agree.")
                return
