"""The worlds that this process knows, by id, and the tasks that ids and seeds stand for."""

import logging
import os
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import index as as_index
from pathlib import Path
from typing import TYPE_CHECKING

from awm_envs.corpus.index import (
    SPLITS,
    HostedInfo,
    WorldInfo,
    describe,
    is_hosted,
    load_file,
    read_index,
    scan,
    to_infos,
)
from awm_envs.corpus.stored import SUITES, read_stored
from awm_envs.errors import AwmError, TaskError, Unplayable, suggest
from awm_envs.hashing import derive_seed

if TYPE_CHECKING:
    from awm_envs.compiler.world import World
    from awm_envs.tasks.difficulty import Difficulty
    from awm_envs.tasks.task import Task

SHIPPED = "awm"
_ENV_ID = re.compile(r"([\w-]+)/(\w+)(?:\.(\w+))?-v([0-9]{1,4})")

_worlds: dict[str, WorldInfo] = {}


def add(infos: Sequence[WorldInfo]) -> list[WorldInfo]:
    """Make one folder's worlds known, in place of those that it gave before, which are returned."""
    for info in infos:
        if (other := _worlds.get(info.id)) and other.folder != info.folder:
            raise AwmError(f"{info.id} is registered already, from {other.folder}. Use another namespace.")
    home = infos[0].namespace, infos[0].folder
    old = [_worlds.pop(key) for key, info in list(_worlds.items()) if (info.namespace, info.folder) == home]
    _worlds.update({info.id: info for info in infos})
    return old


def read_corpus(folder: str | os.PathLike[str], namespace: str) -> list[WorldInfo]:
    if not isinstance(namespace, str) or not re.fullmatch(r"[A-Za-z][\w-]*", namespace, re.ASCII):
        raise AwmError(f"A namespace is letters, digits, - and _, and starts with a letter, unlike {namespace!r}.")
    if namespace == SHIPPED:
        raise AwmError(f"The namespace {SHIPPED} belongs to the shipped corpus. Choose another.")
    path = Path(folder).expanduser().resolve()
    if is_hosted(path):
        from awm_envs.awm1k import corpus

        return corpus.read_corpus(path, namespace)
    return to_infos(namespace, path, scan(path, read_index(path)))


def add_file(path: Path, namespace: str) -> WorldInfo:
    """Make one world known without the rest of its folder."""
    infos = to_infos(namespace, path.parent, {path.name: describe(load_file(path), path)})
    add(infos)
    return infos[0]


def folders(namespace: str) -> list[Path]:
    return list(dict.fromkeys(info.folder for info in _worlds.values() if info.namespace == namespace))


def list_worlds(
    *,
    namespace: str | None = SHIPPED,
    split: str | None = None,
    categories: str | Iterable[str] | None = None,
    worlds: str | Iterable[str] | None = None,
) -> list[WorldInfo]:
    """The registered worlds that pass every filter given, sorted by id.

    Args:
        namespace: The corpus to look in; None for all.
        split: `"train"`, `"validation"` or `"test"`.
        categories: Category names.
        worlds: Names such as `"BikeShare"`, or ids.

    >>> list_worlds(worlds=["BikeShare"])[0].id
    'awm/BikeShare-v0'
    """
    found = [info for _, info in sorted(_worlds.items()) if namespace in (None, info.namespace)]
    if not found:
        raise TaskError(f"No corpus is registered as {namespace}. Call register_corpus first.")
    return _filter(found, split, categories, worlds)


def _filter(
    found: list[WorldInfo],
    split: str | None,
    categories: str | Iterable[str] | None,
    worlds: str | Iterable[str] | None,
) -> list[WorldInfo]:
    if split not in (None, *SPLITS):
        raise TaskError(f"There is no split {split!r}. {suggest(str(split), SPLITS)}")
    wanted = _known("category", categories, sorted(info.category for info in found))
    named = _known("world", worlds, [name for info in found for name in (info.name, info.id)])
    return [
        info
        for info in found
        if (split is None or info.split == split)
        and (wanted is None or info.category in wanted)
        and (named is None or info.name in named or info.id in named)
    ]


def _known(kind: str, given: str | Iterable[str] | None, known: list[str]) -> set[str] | None:
    if given is None:
        return None
    names = {given} if isinstance(given, str) else set(given)
    if unknown := names.difference(known):
        name = min(map(str, unknown))
        alike = (each for each in known if ("/" in each) == ("/" in name))  # ids for an id, and names for a name
        raise TaskError(f"There is no {kind} {name!r}. {suggest(name, alike, 50 if kind == 'category' else 12)}")
    return names


def frozen_suites(folder: Path) -> dict[str, list[str]]:
    """The worlds, as `Name-v0`, of each Suite version that a corpus has frozen."""
    suites: dict[str, list[str]] = (
        read_stored(folder / SUITES, "suites")["suites"] if (folder / SUITES).exists() else {}
    )
    return suites


def suite(
    namespace: str,
    version: int = 0,
    split: str | None = None,
    categories: str | Iterable[str] | None = None,
    worlds: str | Iterable[str] | None = None,
) -> list[WorldInfo]:
    """The worlds of a Suite: its frozen list, or else the newest version of every world."""
    known = list_worlds(namespace=namespace)
    frozen = [key for folder in folders(namespace) for key in frozen_suites(folder).get(str(version), ())]
    if not frozen and version:
        raise TaskError(f"There is no {namespace}/Suite-v{version}.")
    newest = {info.name: info for info in sorted(known, key=lambda info: info.version)}
    members = [world_info(f"{namespace}/{key}") for key in frozen] or newest.values()
    chosen = _filter(sorted(members, key=lambda info: info.id), split, categories, worlds)
    if not chosen:
        raise TaskError(f"No world of {namespace} fits split={split!r}, categories={categories!r}, worlds={worlds!r}.")
    return chosen


def world_info(world_id: str) -> WorldInfo:
    if world_id not in _worlds:
        namespace = world_id.partition("/")[0]
        hint = suggest(world_id, _worlds) if folders(namespace) else f"No corpus is registered as {namespace}."
        raise TaskError(f"There is no world {world_id[:120]}. {hint}")
    return _worlds[world_id]


def load_world(world_id: str) -> "World":
    return _compiled(world_info(world_id))


@lru_cache(maxsize=128)
def _compiled(info: WorldInfo) -> "World":
    return load_file(info.path)


def parse_env_id(env_id: str) -> tuple[str, str, str | None, int]:
    """An id's namespace, world (or `Suite`), family and version."""
    if not isinstance(env_id, str) or not (match := _ENV_ID.fullmatch(env_id)):
        raise TaskError(f"{env_id!r:.120} is not an id such as awm/BikeShare-v0 or awm/BikeShare.dispute_fare-v0.")
    return match[1], match[2], match[3], int(match[4])


def draw_task(env_id: str, seed: int, difficulty: "str | Difficulty" = "normal") -> "Task":
    """The task that `gymnasium.make(env_id, difficulty=difficulty).reset(seed=seed)` gives.

    >>> draw_task("awm/BikeShare.dispute_fare-v0", seed=7).family
    'dispute_fare'
    """
    namespace, name, family, version = parse_env_id(env_id)
    members = suite(namespace, version) if name == "Suite" else [world_info(f"{namespace}/{name}-v{version}")]
    return draw_among(members, family, seed, difficulty)


def draw_among(members: Sequence[WorldInfo], family: str | None, seed: int, difficulty: "str | Difficulty") -> "Task":
    from awm_envs.tasks.difficulty import Difficulty
    from awm_envs.tasks.draw import draw

    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**128:
        raise TaskError(f"A seed is a whole number from 0 to 2**128 - 1, not {seed!r:.60}.")
    seed = as_index(seed)
    info = members[derive_seed("suite", seed) % len(members)] if len(members) > 1 else members[0]
    if isinstance(info, HostedInfo):
        try:
            return info.draw(family, seed, Difficulty.of(difficulty))
        except Unplayable as error:  # no gate has admitted these worlds, so a Suite passes over such a one
            if len(members) == 1:
                raise
            logging.getLogger("awm_envs").warning("Passing over %s. %r", info.id, str(error))
            return draw_among([other for other in members if other is not info], family, seed, difficulty)
    world = _compiled(info)
    if family and family not in world.families:
        raise TaskError(f"{info.name} has no family {family}. {suggest(family, world.families)}")
    return draw(world, info.namespace, family, Difficulty.of(difficulty), seed)


def load_task(task_id: str) -> "Task":
    """The task that an id names, in any process that has its corpus registered.

    >>> task = draw_task("awm/BikeShare-v0", seed=7)
    >>> load_task(task.id).request == task.request
    True
    """
    from awm_envs.tasks.task import TaskId

    key = TaskId.parse(task_id)
    info = world_info(key.world_id)
    current = info.digest if isinstance(info, HostedInfo) else _compiled(info).content_hash
    if current != key.content_hash:
        raise TaskError(
            f"{task_id} was drawn from {info.id} with content {key.content_hash}, but the world or its value pools"
            f" have changed since (now {current}). Draw a new task, or use the corpus as it was."
        )
    return draw_among([info], key.family, key.seed, key.difficulty)
