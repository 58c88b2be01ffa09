"""How each world of a corpus was made, and who has changed it since."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, ValidationError

from awm_envs.compiler.world import World
from awm_envs.corpus.stored import FORMAT, write_stored
from awm_envs.errors import AwmError
from awm_envs.hashing import digest

ORIGINS = "origins.json"


class Revision(BaseModel):
    """One state of a world. `content_hash` is the one in task ids; `source_hash` leaves the value pools out."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    writer: str
    content_hash: str
    source_hash: str
    note: str = ""


class Origin(Revision):
    """A world as it was first admitted. `run`, `repairs` and `tokens` are known only where `generate` made it."""

    method: Literal["staged", "single_pass", "extended", "external"]
    prompt: str = ""
    scenario: str = ""
    invented: bool = False
    schema_hash: str = ""
    base_hash: str = ""
    run: str = ""
    repairs: dict[str, int] = {}
    tokens: dict[str, Any] = {}
    mends: tuple[Revision, ...] = ()

    @property
    def latest(self) -> Revision:
        return self.mends[-1] if self.mends else self

    def describes(self, world: World) -> bool:
        """Whether the world is as this record last saw it."""
        return self.latest.source_hash == hashes(world)["source_hash"]


class Hashes(TypedDict):
    content_hash: str
    source_hash: str


def hashes(world: World) -> Hashes:
    return {"content_hash": world.content_hash, "source_hash": digest(json.dumps(world.place.source.data))[:12]}


def read_origins(folder: Path) -> dict[str, Origin]:
    """The origins of a corpus by `Name-v0`; none if it keeps none."""
    path = folder / ORIGINS
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise AwmError(f"{path} has format {stored['format']}, and this release reads {FORMAT}. Upgrade awm-envs.")
        return {key: Origin.model_validate(entry) for key, entry in stored["origins"].items()}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else repr(error)
        raise AwmError(f"{path} is not a file of origins ({cause}). Restore it, or move it away.") from None


def record_origins(folder: Path, new: Mapping[str, Origin]) -> None:
    with locked(folder):
        origins = sorted({**read_origins(folder), **new}.items())
        entries = {key: {"method": each.method, **each.model_dump(exclude_defaults=True)} for key, each in origins}
        write_stored(folder / ORIGINS, "origins", entries)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Take turns with other processes that write to the corpus, where the system can lock a folder."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
