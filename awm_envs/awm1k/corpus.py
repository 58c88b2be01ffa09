"""Scenarios as the catalogue's worlds."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from awm_envs.awm1k.index import read_index, summary
from awm_envs.awm1k.records import Place
from awm_envs.awm1k.settings import Settings, read_settings
from awm_envs.corpus.index import HostedInfo, Outline, WorldInfo
from awm_envs.errors import AwmError, Finding

if TYPE_CHECKING:
    from awm_envs.tasks.difficulty import Difficulty
    from awm_envs.tasks.task import Task

CATEGORY = "awm1k"


@dataclass(frozen=True)
class ScenarioInfo(HostedInfo):
    settings: Settings = field(repr=False)
    entry: dict[str, Any] = field(compare=False, repr=False)

    def draw(self, family: str | None, seed: int, difficulty: "Difficulty") -> "Task":
        from awm_envs.awm1k.task import draw

        return draw(self, family, seed, difficulty)

    def outline(self) -> Outline:
        from awm_envs.awm1k.task import outline

        return outline(self)


def places_of(entry: dict[str, Any]) -> dict[str, Place]:
    return {part: Place(*place) for part, place in entry["places"].items()}


def read_corpus(folder: Path, namespace: str) -> list[WorldInfo]:
    settings = read_settings()
    index = read_index(folder, settings)
    wanted = ("sound", "idle") if settings.idle_tasks else ("sound",)
    infos: list[WorldInfo] = []
    for name, entry in index["worlds"].items():
        if families := tuple(f"task_{number}" for number, status in enumerate(entry["tasks"]) if status in wanted):
            facts = {key: entry[key] for key in ("about", "tables", "tools", "digest")}
            where = {"folder": folder, "file": entry["places"]["module"][0]}
            infos.append(
                ScenarioInfo(
                    namespace, name, 0, CATEGORY, families=families, settings=settings, entry=entry, **facts, **where
                )
            )
    if not infos:
        first = "".join(f"\n{Finding(*finding[:3])}" for finding in index["findings"][:3])
        raise AwmError(f"{folder} has no task to play. {summary(index)} `awm-envs check` lists every cause.{first}")
    return infos
