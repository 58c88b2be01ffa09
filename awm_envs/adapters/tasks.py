"""Which tasks a run trains on, and how their episodes are set up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from awm_envs import Difficulty, Episode, Task, TaskError, WorldInfo, draw_task
from awm_envs.adapters.tickets import Settings, Ticket, find_world
from awm_envs.corpus import catalog
from awm_envs.episodes.episode import check_settings
from awm_envs.errors import suggest
from awm_envs.hashing import derive_seed


class _Source(NamedTuple):
    """A world or a family, and the folder of a user's corpus."""

    env_id: str
    world_id: str
    folder: str | None


class TaskList:
    """`size` tasks, spread evenly over `envs`: Gymnasium ids, or what `list_worlds` returns.

    The settings are those of `gymnasium.make`. The same arguments give the same tasks anywhere, and a longer list
    begins with the shorter one. A task is drawn when it is asked for. A pickled list finds a user's corpus by itself.

    >>> tasks = TaskList("awm/BikeShare-v0", 100, reward="progress")
    >>> len(tasks), tasks[0].world_id, tasks.episode(0).step("Done.").reward
    (100, 'awm/BikeShare-v0', 0.0)
    """

    def __init__(
        self,
        envs: str | WorldInfo | Iterable[str | WorldInfo],
        size: int,
        *,
        seed: int = 0,
        difficulty: str | Difficulty = "normal",
        max_turns: int | None = None,
        reward: str = "binary",
        protocol: str = "native",
        require_think: bool = False,
    ) -> None:
        check_settings(max_turns, reward, protocol, require_think)
        if type(size) is not int or size < 1:
            raise ValueError(f"size must be a whole number of 1 or more, not {size!r}.")
        if type(seed) is not int:
            raise ValueError(f"seed must be a whole number, not {seed!r}.")
        sources = {each for env in ([envs] if isinstance(envs, str | WorldInfo) else envs) for each in _sources(env)}
        if not sources:
            raise TaskError("A TaskList needs at least one world. Does any world of the corpus fit your filters?")
        # Shuffled, so that a list with fewer tasks than worlds doesn't favour the start of the alphabet.
        self._sources = sorted(sources, key=lambda source: derive_seed("order", seed, source.env_id))
        self._size, self._seed, self._difficulty = size, seed, Difficulty.of(difficulty)
        self._settings = Settings(max_turns=max_turns, reward=reward, protocol=protocol, require_think=require_think)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Task:
        if not -self._size <= index < self._size:
            raise IndexError(f"There is no task {index} in a list of {self._size}.")
        lap, place = divmod(index % self._size, len(self._sources))
        source = self._sources[place]
        find_world(source.world_id, source.folder)
        return draw_task(source.env_id, derive_seed("list", self._seed, source.env_id, lap), self._difficulty)

    def __iter__(self) -> Iterator[Task]:
        return (self[index] for index in range(self._size))

    def episode(self, index: int) -> Episode:
        """A new attempt at a task, with the list's settings."""
        return Episode(self[index], **self._settings.model_dump())


def with_tickets(tasks: TaskList) -> Iterator[tuple[Task, Ticket]]:
    folders = {source.world_id: source.folder for source in tasks._sources}
    for task in tasks:
        yield task, Ticket(task=task.id, folder=folders[task.world_id], settings=tasks._settings)


def _sources(env: str | WorldInfo) -> Iterator[_Source]:
    namespace, name, family, version = catalog.parse_env_id(env.id if isinstance(env, WorldInfo) else env)
    worlds = (
        catalog.suite(namespace, version) if name == "Suite" else [catalog.world_info(f"{namespace}/{name}-v{version}")]
    )
    for info in worlds:
        if family and family not in info.families:
            raise TaskError(f"{info.name} has no family {family}. {suggest(family, info.families)}")
        yield _Source(info.env_id(family), info.id, None if namespace == catalog.SHIPPED else str(info.folder))
