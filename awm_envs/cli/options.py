"""Options that several subcommands share."""

import re
from pathlib import Path
from typing import Annotated

import typer

from awm_envs.corpus import catalog
from awm_envs.gym.registration import register_corpus
from awm_envs.tasks.task import Task

CorpusDirs = Annotated[
    list[str] | None,
    typer.Option(
        "--corpus-dir", metavar="[NAMESPACE=]FOLDER", help="Register a folder of worlds, by default as `mine`."
    ),
]
Target = Annotated[str, typer.Argument(help="A world's name, an environment id, a task id, or a world file.")]
Seed = Annotated[int, typer.Option(min=0, help="Which task to draw.")]
DifficultyName = Annotated[str, typer.Option("--difficulty", help="easy, normal or hard.")]


def register_dirs(corpus_dirs: list[str] | None) -> list[str]:
    """Register each `--corpus-dir`, and return their namespaces."""
    namespaces = []
    for entry in corpus_dirs or ():
        named = None if Path(entry).exists() else re.fullmatch(r"([\w-]+)=(.+)", entry)
        namespace, folder = named.groups() if named else ("mine", entry)
        register_corpus(folder, namespace)
        namespaces.append(namespace)
    return list(dict.fromkeys(namespaces))


def resolve_env_id(target: str, namespaces: list[str]) -> str:
    """The id that a user means by `BikeShare`, `BikeShare.dispute_fare`, a full id or the path of a world file."""
    if Path(target).suffix.lower() in (".yaml", ".yml"):
        return catalog.add_file(Path(target), "file").id
    namespace, _, rest = target.rpartition("/")
    name, dash, version = rest.partition("-v")
    world, _, family = name.partition(".")
    if world == "Suite":
        return f"{namespace or [*namespaces, catalog.SHIPPED][0]}/Suite-v{version or 0}"
    found = catalog.list_worlds(namespace=namespace or None, worlds=world)
    info = max(found, key=lambda info: (info.namespace in namespaces, info.version))
    return f"{info.namespace}/{name}-v{version}" if dash else info.env_id(family)


def resolve_task(target: str, seed: int, difficulty: str, corpus_dirs: list[str] | None) -> Task:
    namespaces = register_dirs(corpus_dirs)
    if target.count(":") == 3:
        return catalog.load_task(target)
    return catalog.draw_task(resolve_env_id(target, namespaces), seed, difficulty)
