"""Which tasks a run is made of."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import ConfigDict, Field

from awm_agents import jsonl
from awm_agents.evaluation.records import Stored
from awm_envs import AwmError, Task, TaskError, WorldInfo, draw_task, list_worlds, load_task
from awm_envs.errors import suggest
from awm_envs.hashing import Dice, derive_seed

T = TypeVar("T")

_BENCHMARKS = Path(__file__).with_name("benchmarks")  # a file here never changes: another list is another name


class Selection(Stored):
    """A choice of tasks. The same choice on the same corpus gives the same tasks, and a larger one starts with them.

    Tasks are dealt from each world in turn, and within a world from each family in turn. Give their number as
    `tasks`, or as `per_family` to cover every family. `worlds` holds names or ids of worlds or families. Each of
    `difficulties` gets an equal share. `task_ids` lists the tasks outright instead.
    """

    model_config = ConfigDict(extra="forbid")

    tasks: int = Field(default=100, ge=1)
    per_family: int | None = Field(default=None, ge=1)
    namespaces: tuple[str, ...] = ("awm",)
    split: Literal["train", "validation", "test"] | None = None
    categories: tuple[str, ...] = ()
    worlds: tuple[str, ...] = ()
    difficulties: tuple[Literal["easy", "normal", "hard"], ...] = Field(default=("normal",), min_length=1)
    seed: int = 0
    task_ids: tuple[str, ...] = ()
    name: str | None = None

    @classmethod
    def benchmark(cls, name: str) -> "Selection":
        """A named set of tasks from the test split, the same in every release."""
        known = [file.stem for file in _BENCHMARKS.glob("*.jsonl")]
        if name not in known:
            raise AwmError(f"There is no benchmark {name!r}. {suggest(name, sorted(known))}")
        return cls.from_file(_BENCHMARKS / f"{name}.jsonl").model_copy(update={"name": name})

    @classmethod
    def from_file(cls, path: str | Path) -> "Selection":
        """The tasks of a JSON Lines file whose rows have a `task_id`, such as an export or `episodes.jsonl`."""
        ids: dict[str, None] = {}
        for number, row in jsonl.read(Path(path)):
            if not isinstance(row.get("task_id"), str):
                raise AwmError(f'{path}, line {number}: expected a "task_id"')
            ids[row["task_id"]] = None
        ids.pop("", None)
        if not ids:
            raise AwmError(f"{path} lists no tasks")
        return cls(task_ids=tuple(ids))


class Plan(Stored):
    """A selection with the families that it found, so that a run outlives a corpus that grows."""

    selection: Selection
    families: list[list[str]]  # environment ids, a list for each world

    @classmethod
    def of(cls, selection: Selection) -> "Plan":
        if selection.task_ids:
            return cls(selection=selection, families=[])
        chosen = sorted(_families(selection).items(), key=lambda item: derive_seed(selection.seed, item[0]))
        return cls(selection=selection, families=[Dice(selection.seed, world).shuffled(ids) for world, ids in chosen])

    def __len__(self) -> int:
        if self.selection.task_ids:
            return len(self.selection.task_ids)
        if self.selection.per_family:
            return self.selection.per_family * len(self._every_family) * len(self.selection.difficulties)
        return self.selection.tasks

    @cached_property
    def _every_family(self) -> list[tuple[int, int]]:
        longest = max(map(len, self.families))
        return [(world, n) for n in range(longest) for world, ids in enumerate(self.families) if n < len(ids)]

    def task(self, index: int) -> Task:
        """The task at this place. It depends on no other, so a run draws only what it has left to do."""
        if self.selection.task_ids:
            return load_task(self.selection.task_ids[index])
        place, level = divmod(index, len(self.selection.difficulties))
        if self.selection.per_family:
            cycle, place = divmod(place, len(self._every_family))
            world, deal = self._every_family[place]
            deal += cycle * len(self.families[world])
        else:
            deal, world = divmod(place, len(self.families))
        difficulty = self.selection.difficulties[level]
        seed = derive_seed(self.selection.seed, self.families[world][0], deal, difficulty) % 2**31
        failures = []
        for ids in _from(self.families, world):  # not every family offers every difficulty: take the next that does
            for env_id in _from(ids, deal):
                try:
                    return draw_task(env_id, seed, difficulty)
                except TaskError as error:
                    failures.append(error)
        raise failures[0]


def _from(items: Sequence[T], start: int) -> list[T]:
    start %= len(items)
    return [*items[start:], *items[:start]]


def _families(selection: Selection) -> dict[str, list[str]]:
    """The ids of the chosen families, by world."""
    known = list_worlds(namespace=None)
    by_age = sorted(known, key=lambda world: world.version)
    ours = [*{(each.namespace, each.name): each for each in by_age if each.namespace in selection.namespaces}.values()]
    chosen = {} if selection.worlds else {world.id: set(world.families) for world in ours}
    for name in selection.worlds:
        matches = _named(name, ours) or _named(name, known)
        if not matches:
            raise AwmError(f"There is no world or family {name!r}. {suggest(name, _names_like(name, known))}")
        for world_id, families in matches:
            chosen.setdefault(world_id, set()).update(families)
    found = {
        world.id: [world.env_id(family) for family in sorted(chosen[world.id])]
        for world in list_worlds(namespace=None, split=selection.split, categories=selection.categories or None)
        if world.id in chosen
    }
    if not found:
        asked = selection.model_dump(include={"split", "categories", "worlds"}, exclude_defaults=True, mode="json")
        raise AwmError(f"No world of {', '.join(selection.namespaces)} matches {asked}. `awm-envs list` shows them.")
    return found


def _names_like(name: str, worlds: Sequence[WorldInfo]) -> list[str]:
    """The families of the world that `name` begins with, or else every world."""
    stem = re.split(r"[.-]", name.rpartition("/")[2])[0]
    families = [f"{stem}.{family}" for world in worlds if world.name == stem for family in world.families]
    return families if "." in name and families else [world.id if "/" in name else world.name for world in worlds]


def _named(name: str, worlds: Sequence[WorldInfo]) -> list[tuple[str, Sequence[str]]]:
    """Match `BikeShare`, `awm/BikeShare-v0`, or either with `.family` after the name."""
    parts = re.fullmatch(r"(?:(.+)/)?([^./]+?)(?:\.(\w+))?(?:-v(\d+))?", name.strip())
    if parts is None:
        return []
    namespace, world_name, family, version = parts.groups()
    return [
        (world.id, [family] if family else world.families)
        for world in worlds
        if world.name == world_name
        and namespace in (None, world.namespace)
        and version in (None, str(world.version))
        and family in (None, *world.families)
    ]
