"""What a world of the shipped corpus must meet besides: its size, and being unlike every other."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import apsw

from awm_envs.compiler.world import Tool, World
from awm_envs.errors import Finding

_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\?\d+|\d+\.\d+|\w+(?:\.\w+)?\(?|\S""")


class Likeness(NamedTuple):
    """What worlds are compared by: their tool names, and their business tools' SQL with names and constants blanked."""

    file: str
    name: str
    version: int
    tools: frozenset[str]
    shapes: frozenset[str]


def check_size(world: World) -> Iterator[Finding]:
    business = sum(not tool.verb for tool in world.tools.values())
    for key, what, count, least in (
        ("tables", "tables", len(world.tables), 8),
        ("tools", "tools", len(world.tools), 25),
        ("tools", "business tools", business, 8),
        ("tasks", "task families", len(world.families), 10),
        ("invariants", "invariants", len(world.invariants), 3),
    ):
        if count < least:
            yield (world.place / key).finding(f"The corpus needs {least} {what}, and it has {count}.", "Add more.")
    if len(world.tables) > 24:
        yield (world.place / "tables").finding(f"The corpus allows 24 tables, and it has {len(world.tables)}.")
    guarded = {key for tool in world.tools.values() for key, _ in tool.breaks}
    for key in world.policy:
        if key not in guarded:
            mend = "Add `breaks` to each tool that can break it."
            yield (world.place / "policy" / key).finding("No tool says when a call breaks this rule.", mend)


def likeness(world: World) -> Likeness:
    shapes = frozenset(_shape(tool) for tool in world.tools.values() if not tool.verb)
    return Likeness(world.place.source.file, world.name, world.version, frozenset(world.tools), shapes)


def _shape(tool: Tool) -> str:
    statements = [*(sql for _, sql in (*tool.lets, *tool.requires)), *tool.statements, tool.returns]
    tokens = (token.upper() for sql in statements if sql for token in _TOKEN.findall(sql.text))
    return " ".join(t if t.rstrip("(") in apsw.keywords or not re.match(r"[\w'\"?]", t) else "_" for t in tokens)


def check_likeness(worlds: Sequence[Likeness]) -> Iterator[Finding]:
    """A finding on the later of each pair that is too alike. Versions of one world are meant to be."""
    for first, second in combinations(worlds, 2):
        if first.name == second.name:
            if first.version == second.version:
                yield Finding(second.file, 1, f"{first.file} has the same name and version.", "Rename one.")
            continue
        for what, ours, theirs in (
            ("tool names", first.tools, second.tools),
            ("business SQL", first.shapes, second.shapes),
        ):
            shared, fewest = len(ours & theirs), min(len(ours), len(theirs))
            if shared > fewest / 2:
                cause = f"It shares {shared / fewest:.0%} of its {what} with {first.file}; the corpus allows half."
                yield Finding(second.file, 1, cause, "Write the rules that belong to this trade.", ("tools",))
