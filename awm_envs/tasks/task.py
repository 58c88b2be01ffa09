"""A task: a seeded database, a request, and the outcomes that its reference solutions reached."""

import marshal
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from awm_envs.compiler.world import Family, World
from awm_envs.database.database import Database
from awm_envs.errors import TaskError
from awm_envs.format.values import clip
from awm_envs.grading.verdict import Outcome
from awm_envs.hashing import Dice
from awm_envs.tasks.difficulty import Difficulty
from awm_envs.tasks.prompts import request_text, system_prompt
from awm_envs.tasks.reference import Call, Solution

_ID = re.compile(r"([\w-]+)/(\w+)\.(\w+)-v([0-9]{1,4}):([\w.-]+):([0-9]{1,40}):([0-9a-f]+)")


class TaskId(NamedTuple):
    """Everything that decides a task, as in `awm/BikeShare.dispute_fare-v0:normal:7:0c1d2e3f4a5b`."""

    namespace: str
    world: str
    family: str
    version: int
    difficulty: Difficulty
    seed: int
    content_hash: str

    def __str__(self) -> str:
        return "{}/{}.{}-v{}:{}:{}:{}".format(*self)

    @property
    def world_id(self) -> str:
        return f"{self.namespace}/{self.world}-v{self.version}"

    @staticmethod
    def parse(text: object) -> "TaskId":
        if not isinstance(text, str) or not (m := _ID.fullmatch(text.strip())):
            raise TaskError(f"{clip(str(text), 120)} is not a task id. Take one from info['task_id'].")
        return TaskId(m[1], m[2], m[3], int(m[4]), Difficulty.of(m[5]), int(m[6]), m[7])


@dataclass(frozen=True, eq=False, repr=False)
class Task:
    """One draw of a family, already solved once. Get one from `draw_task` or `load_task`, and play it in an `Episode`.

    `id`, `world_id`, `family`, `category`, `difficulty`, `request`, `calls`, `refusal` and `has_solution` are public.
    """

    has_solution: ClassVar[bool] = True
    episode_class: ClassVar[type | None] = None  # the subclass that `Episode(task)` gives, for a hosted world

    key: TaskId
    database: Database
    solutions: tuple[Solution, ...]
    outcomes: tuple[Outcome, ...]

    @cached_property
    def id(self) -> str:
        return str(self.key)

    @property
    def world(self) -> World:
        return self.database.world

    @property
    def world_id(self) -> str:
        return self.key.world_id

    @property
    def family(self) -> str:
        return self.key.family

    @property
    def category(self) -> str:
        return self.world.category

    @property
    def difficulty(self) -> Difficulty:
        return self.key.difficulty

    @cached_property
    def request(self) -> str:
        return request_text([solution.request for solution in self.solutions])

    @cached_property
    def system(self) -> str:
        return system_prompt(self.database)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """The calls of the reference solution."""
        return tuple(call for solution in self.solutions for call in solution.calls)

    @property
    def refusal(self) -> bool:
        """Whether a request has to be declined."""
        return bool(self.outcomes[0].rules)

    @cached_property
    def tool_names(self) -> dict[str, None]:
        """The tools on offer, in the world's order. Which they are never depends on the branch that was drawn."""
        world, extra = self.world, self.difficulty.extra_tools
        if extra is None:
            return dict.fromkeys(world.tools)
        needed = {name for solution in self.solutions for name in _possible_tools(world, solution.request.family)}
        others = Dice(world.key, "tools", self.family, self.key.seed).shuffled(
            n for n in world.tools if n not in needed
        )
        return {name: None for name in world.tools if name in needed or name in others[:extra]}

    @cached_property
    def _packed_tools(self) -> bytes:
        return marshal.dumps([self.world.schemas[name] for name in self.tool_names])

    def tools(self) -> list[dict[str, Any]]:
        """A copy that the caller may change; marshal makes one several times faster than deepcopy."""
        schemas: list[dict[str, Any]] = marshal.loads(self._packed_tools)
        return schemas

    def __repr__(self) -> str:
        return f"<Task {self.id}>"

    def __deepcopy__(self, _memo: object) -> "Task":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        from awm_envs.tasks.draw import draw

        return draw, (self.world, self.key.namespace, self.family, self.difficulty, self.key.seed)


def _possible_tools(world: World, family: Family) -> set[str]:
    """The tools that any branch calls, and those that its lookups could."""
    names = {name for program in family.programs for name in program.names}
    paths = [path for ask in family.asks for path in ask.paths]
    tables = {table for path in paths for table, _ in path.steps}
    tables |= {pick.spec.target for pick in family.picks.values()}
    tables |= {world.me} if "me" in names else set()
    for table in world.tables.values():
        tables |= {spec.target for name, spec in table.specs.items() if f".{name.removesuffix('_id')}" in names}
    readers = {tool.name for tool in world.tools.values() if tool.verb in ("list", "get") and tool.table in tables}
    return readers | (names & world.tools.keys())
