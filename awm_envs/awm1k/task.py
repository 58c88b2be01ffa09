"""A scenario's task. It has a request and a verifier, and no reference solution."""

import marshal
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, NoReturn

from awm_envs import limits
from awm_envs.awm1k.corpus import ScenarioInfo, places_of
from awm_envs.awm1k.episode import ScenarioEpisode
from awm_envs.awm1k.scenario import Raised, Scenario
from awm_envs.corpus.index import Outline
from awm_envs.database.database import to_json
from awm_envs.errors import NoSolution, TaskError, Unplayable, suggest
from awm_envs.hashing import Dice
from awm_envs.tasks.difficulty import Difficulty
from awm_envs.tasks.prompts import WEEKDAYS
from awm_envs.tasks.task import Task, TaskId

_WORK = """\
Do what the user asks with the tools, and change nothing else. The user cannot answer questions, so look up what \
you need.
Call a tool as <tool_call>{"name": "...", "arguments": {...}}</tool_call>.
A message with no tool call is your last. Put in it whatever the user asked to know."""
# What a list of tools gives up, in this order, until it fits in an observation.
_SAVINGS = ((), ("example", "examples"), ("example", "examples", "description"))


class ScenarioTask(Task):
    has_solution = False
    episode_class = ScenarioEpisode

    info: ScenarioInfo
    scenario: Scenario
    number: int

    def __init__(self, info: ScenarioInfo, number: int, seed: int) -> None:
        key = TaskId(info.namespace, info.name, f"task_{number}", info.version, Difficulty(), seed, info.digest)
        scenario, packed = _load(info)
        vars(self).update(key=key, info=info, number=number, scenario=scenario, _packed_tools=packed)

    def lacks(self, what: str) -> NoReturn:
        raise NoSolution(f"{self.id} is graded by a verifier. It has no reference solution, and so no {what}.")

    @property
    def world(self) -> NoReturn:
        self.lacks("compiled world")

    @property
    def calls(self) -> NoReturn:
        self.lacks("calls to play")

    @property
    def refusal(self) -> bool:
        return False

    @property
    def category(self) -> str:
        return self.info.category

    @cached_property
    def request(self) -> str:
        return str(self.scenario.parts["tasks"][self.number][: limits.OBSERVATION_CHARS])

    @cached_property
    def system(self) -> str:
        now = self.info.settings.now
        weekday = WEEKDAYS[date.fromisoformat(now[:10]).weekday()]
        role = f"You are the assistant in this app: {self.info.about or self.info.name}"
        return f"{role}\n\n{_WORK}\n\nThe user is signed in, with id 1. It is {weekday} {now[:16]} UTC."

    @cached_property
    def tool_names(self) -> dict[str, None]:
        return dict.fromkeys(self.scenario.tools)

    def __reduce__(self) -> tuple[Any, ...]:
        return ScenarioTask, (self.info, self.number, self.key.seed)


def draw(info: ScenarioInfo, family: str | None, seed: int, difficulty: Difficulty) -> ScenarioTask:
    """A task that an idle agent passes is never drawn by chance unless it is registered, but it can be named."""
    if difficulty != Difficulty():
        raise TaskError(f"{info.id} has fixed tasks, so its only difficulty is normal, not {difficulty}.")
    family = family or Dice(info.name, "family", seed).choice(info.families)
    numbers = {f"task_{number}": number for number, status in enumerate(info.entry["tasks"]) if status != "broken"}
    if family not in numbers:
        raise TaskError(f"{info.name} has no {family} that can be graded. {suggest(family, info.families)}")
    return ScenarioTask(info, numbers[family], seed)


@lru_cache(maxsize=256)
def _load(info: ScenarioInfo) -> tuple[Scenario, bytes]:
    scenario = Scenario(info.folder, places_of(info.entry), info.settings, info.digest)
    return scenario, marshal.dumps(function_schemas(scenario))


def function_schemas(scenario: Scenario) -> list[dict[str, Any]]:
    """Loads the module. Raises `Unplayable` if that fails, or if it has no tools that an agent could be shown."""
    try:
        tools = [tool.model_dump(exclude={"method", "handler"}, exclude_unset=True) for tool in scenario.tools.values()]
    except Raised as error:
        raise Unplayable(error.findings) from None
    for keys in _SAVINGS:
        functions = [tool | {"parameters": _without(keys, tool["parameters"])} for tool in tools]
        if functions and len(to_json(functions)) <= limits.TOOL_LIST_CHARS:
            return [{"type": "function", "function": function} for function in functions]
    cause = f"Its tools take over {limits.TOOL_LIST_CHARS:,} characters to list." if tools else "It has no tools."
    raise Unplayable([scenario.finding("module", cause)])


def _without(keys: tuple[str, ...], schema: Any) -> Any:
    if not keys or not isinstance(schema, dict):
        return schema
    kept = {key: _without(keys, value) if key == "items" else value for key, value in schema.items() if key not in keys}
    if isinstance(properties := kept.get("properties"), dict):
        kept["properties"] = {name: _without(keys, inner) for name, inner in properties.items()}
    return kept


def outline(info: ScenarioInfo) -> Outline:
    scenario, packed = _load(info)
    return Outline(
        tables=scenario.columns(),
        tools=marshal.loads(packed),
        writers={name for name, tool in scenario.tools.items() if tool.method != "GET"},
        requests={family: scenario.parts["tasks"][int(family.removeprefix("task_"))] for family in info.families},
    )
