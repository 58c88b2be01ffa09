"""What admission needs to know of each world of a corpus, cached so that a large corpus isn't compiled again."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from awm_envs.compiler.world import World
from awm_envs.corpus.index import file_digest, load_file, world_files
from awm_envs.errors import WorldError
from awm_envs.gate import corpus as standard
from awm_envs.hashing import digest
from awm_generators.corpus.origins import hashes
from awm_generators.run.folder import write_text
from awm_generators.scenarios.scenario import snake_case

_CACHE = ".awm_cache"
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Card(NamedTuple):
    """`place` is where the world goes in a corpus, and `shapes` are digests of its business tools' SQL."""

    name: str
    version: int
    place: str
    source_hash: str
    tools: frozenset[str]
    shapes: frozenset[str]

    @property
    def key(self) -> str:
        return f"{self.name}-v{self.version}"

    @property
    def likeness(self) -> standard.Likeness:
        return standard.Likeness(self.name, self.name, self.version, self.tools, self.shapes)


def card_of(world: World) -> Card:
    # The format allows no name or category that could lead out of the corpus.
    stem = snake_case(world.name) + (f"_v{world.version}" if world.version else "")
    folder, stem = (name + "_" * bool(_RESERVED_ON_WINDOWS.fullmatch(name)) for name in (world.category, stem))
    alike = standard.likeness(world)
    shapes = frozenset(digest(shape)[:12] for shape in alike.shapes)
    return Card(world.name, world.version, f"{folder}/{stem}.yaml", hashes(world)["source_hash"], alike.tools, shapes)


def read_cards(folders: Iterable[Path], home: Path) -> dict[Path, Card]:
    """A card for each world that compiles; reporting the others is the job of `check`. The cache lies in `home`."""
    cache = home / _CACHE / "cards.json"
    stamp = f"{version('awm-envs')}-{file_digest(Path(standard.__file__))}"
    known, cards, used = _read(cache, stamp), {}, {}
    for path in (path for folder in folders for path in world_files(folder)):
        with suppress(WorldError):
            key = file_digest(path)
            cards[path] = used[key] = known.get(key) or card_of(load_file(path))
    if used.keys() - known.keys():
        write_text(cache.with_name(".gitignore"), "*\n")
        write_text(cache, json.dumps({stamp: used}, default=sorted))
    return cards


def _read(cache: Path, stamp: str) -> dict[str, Card]:
    try:
        rows: dict[str, Any] = json.loads(cache.read_bytes())[stamp]
        return {key: Card._make([*row[:-2], *map(frozenset, row[-2:])]) for key, row in rows.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
