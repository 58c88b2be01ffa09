"""What is known of a world without loading it, and the index that keeps this for a corpus."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from awm_envs.corpus.stored import INDEX, read_stored
from awm_envs.errors import AwmError, Finding, WorldError
from awm_envs.hashing import derive_seed

if TYPE_CHECKING:
    from awm_envs.compiler.world import World
    from awm_envs.tasks.difficulty import Difficulty
    from awm_envs.tasks.task import Task

SPLITS = ("train", "validation", "test")


@dataclass(frozen=True)
class WorldInfo:
    """A registered world. `tables` and `tools` are counts."""

    namespace: str
    name: str
    version: int
    category: str
    about: str
    families: tuple[str, ...]
    tables: int
    tools: int
    folder: Path
    file: str
    digest: str

    @property
    def id(self) -> str:
        return self.env_id()

    @property
    def path(self) -> Path:
        return self.folder / self.file

    @property
    def split(self) -> str:
        """Decided by the name alone (90/5/5), so it holds across versions and as worlds are added."""
        point = derive_seed("holdout", self.name) % 20
        return SPLITS[max(point - 17, 0)]

    def env_id(self, family: str | None = None) -> str:
        """The Gymnasium id of the world, or of one of its families."""
        return f"{self.namespace}/{self.name}{f'.{family}' if family else ''}-v{self.version}"


class Outline(NamedTuple):
    """What a hosted world is made of. A column is its name, type, whether it is optional, and what it refers to."""

    tables: dict[str, list[tuple[str, str, bool, str | None]]]
    tools: list[dict[str, Any]]
    writers: set[str]
    requests: dict[str, str]


class HostedInfo(WorldInfo, ABC):
    """A world that is code in another format, and so draws its own tasks. Its `digest` is their content hash."""

    @abstractmethod
    def draw(self, family: str | None, seed: int, difficulty: "Difficulty") -> "Task": ...

    @abstractmethod
    def outline(self) -> Outline: ...


def is_hosted(folder: Path) -> bool:
    """Whether a folder is in the AgentWorldModel-1K format."""
    return any((folder / f"gen_{name}.jsonl").is_file() for name in ("envs", "db", "tasks"))


def world_files(folder: Path) -> list[Path]:
    """Every YAML file at any depth, other than hidden ones and those in hidden folders."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir())
    return sorted(path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))


def load_file(path: Path) -> "World":
    from awm_envs.compiler.compile import compile_file
    from awm_envs.corpus.pools import pools_for

    return compile_file(path, pools_for(path))


def file_digest(path: Path) -> str:
    try:
        return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:12]
    except OSError as error:
        raise WorldError([Finding(str(path), 1, f"The file cannot be read: {error.strerror}.")]) from None


def describe(world: "World", path: Path) -> dict[str, Any]:
    """A world's entry in the index."""
    return {
        "name": world.name,
        "version": world.version,
        "category": world.category,
        "about": world.about,
        "families": list(world.families),
        "tables": len(world.tables),
        "tools": len(world.tools),
        "digest": file_digest(path),
    }


def read_index(folder: Path) -> dict[str, dict[str, Any]]:
    """The stored entries by file; none for a folder that was never built."""
    entries: dict[str, dict[str, Any]] = (
        read_stored(folder / INDEX, "worlds")["worlds"] if (folder / INDEX).exists() else {}
    )
    return entries


def scan(folder: Path, known: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """An entry for every world file, from `known` where the file hasn't changed since."""
    if not folder.is_dir():
        raise AwmError(f"{folder} is not a folder.")
    entries, files, findings = {}, dict[tuple[str, int], str](), list[Finding]()
    for path in world_files(folder):
        file = path.relative_to(folder).as_posix()
        try:
            fresh = isinstance(known.get(file), dict) and known[file].get("digest") == file_digest(path)
            entry = entries[file] = known[file] if fresh else describe(load_file(path), path)
        except WorldError as error:
            findings += error.findings
            continue
        if (first := files.setdefault((entry["name"], entry["version"]), file)) != file:
            cause = f"{first} is {entry['name']} version {entry['version']} too."
            findings.append(Finding(str(path), 1, cause, "Rename one, or raise its `version`."))
    if findings:
        raise WorldError(findings)
    if not entries:
        raise AwmError(f"{folder} holds no .yaml or .yml file.")
    return entries


def to_infos(namespace: str, folder: Path, entries: dict[str, dict[str, Any]]) -> list[WorldInfo]:
    return [
        WorldInfo(namespace, folder=folder, file=file, **dict[str, Any](entry, families=tuple(entry["families"])))
        for file, entry in entries.items()
    ]
