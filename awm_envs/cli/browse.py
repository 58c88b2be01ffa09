"""`awm-envs list` and `awm-envs show`."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from awm_envs.cli.options import CorpusDirs, DifficultyName, Seed, Target, register_dirs, resolve_task
from awm_envs.cli.terminal import plain, say
from awm_envs.corpus import catalog
from awm_envs.corpus.index import HostedInfo, WorldInfo
from awm_envs.episodes.episode import Episode

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def list_worlds(
    search: Annotated[
        list[str] | None, typer.Argument(help="Starts of words to find in names, descriptions and families.")
    ] = None,
    category: Annotated[list[str] | None, typer.Option(help="Only this category; may be repeated.")] = None,
    split: Annotated[str | None, typer.Option(help="train, validation or test.")] = None,
    as_json: AsJson = False,
    corpus_dir: CorpusDirs = None,
) -> None:
    """List the shipped worlds, or those of --corpus-dir."""
    namespaces = register_dirs(corpus_dir) or [catalog.SHIPPED]
    starts = [
        re.compile(rf"(?:(?<![a-zA-Z])|(?=[A-Z]))(?i:{re.escape(word)})") for word in " ".join(search or ()).split()
    ]
    found = [
        info
        for info in catalog.list_worlds(namespace=None, split=split, categories=category or None)
        if info.namespace in namespaces
        and all(start.search(" ".join([info.id, info.category, info.about, *info.families])) for start in starts)
    ]
    if as_json:
        print(json.dumps([_summary(info) for info in found], indent=1))
        return
    width = max((len(info.id) for info in found), default=0)
    for info in found:
        print(plain(f"{info.id:<{width}}  {info.category:<14} {info.split:<10}  {info.about}"))
    families = sum(len(info.families) for info in found)
    print(f"{len(found):,} world{'s' * (len(found) != 1)}, {families:,} task families.")


def _summary(info: WorldInfo) -> dict[str, Any]:
    keys = ("id", "name", "version", "category", "split", "about", "tables", "tools", "families")
    return {key: getattr(info, key) for key in keys}


def show(
    target: Target,
    seed: Seed = 0,
    difficulty: DifficultyName = "normal",
    as_json: AsJson = False,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Show a world's policy, tables, tools and families, and one of its tasks with the solution."""
    task = resolve_task(target, seed, difficulty, corpus_dir)
    info, episode = catalog.world_info(task.world_id), Episode(task)
    if isinstance(info, HostedInfo):
        _show_hosted(info, episode, as_json)
        return
    world = task.world
    tables = {name: {column: spec.type for column, spec in table.specs.items()} for name, table in world.tables.items()}
    if as_json:
        example = {"id": task.id, "system": episode.system, "request": task.request, "solution": episode.solution()}
        whole = {"policy": world.policy, "tables": tables, "tools": list(world.schemas.values()), "task": example}
        print(json.dumps(_summary(info) | whole, indent=1))
        return
    say(info.id, f"({info.category}, {info.split}) {info.about}")
    state = episode.state()
    sections = {
        "Policy": world.policy,
        "Tables": {name: f"{len(state[name])} rows: {', '.join(columns)}" for name, columns in tables.items()},
        "Tools": {f"{name}({', '.join(tool.args)})": tool.description for name, tool in world.tools.items()},
        "Families": {name: _ask(family.asks[0].parts) for name, family in world.families.items()},
        "A task": {"Id": task.id, "User": task.request},
    }
    _print_sections(sections)
    for action in episode.solution():
        say("Agent", action, "cyan")


def _show_hosted(info: HostedInfo, episode: Episode, as_json: bool) -> None:
    outline, task = info.outline(), episode.task
    tables = {name: {column[0]: column[1] for column in columns} for name, columns in outline.tables.items()}
    if as_json:
        example = {"id": task.id, "system": episode.system, "request": task.request, "solution": None}
        print(
            json.dumps(
                _summary(info) | {"policy": {}, "tables": tables, "tools": outline.tools, "task": example}, indent=1
            )
        )
        return
    say(info.id, f"({info.category}, {info.split}) {info.about}")
    state, functions = episode.state(), [tool["function"] for tool in outline.tools]
    _print_sections(
        {
            "Tables": {name: f"{len(state[name])} rows: {', '.join(columns)}" for name, columns in tables.items()},
            "Tools": {f"{f['name']}({', '.join(f['parameters']['properties'])})": f["description"] for f in functions},
            "Families": outline.requests,
            "A task": {"Id": task.id, "User": task.request, "Solution": "There is none; a verifier grades it."},
        }
    )


def _print_sections(sections: Mapping[str, Mapping[str, str]]) -> None:
    for title, entries in sections.items():
        print()
        say(title, style="bold underline")
        for name, text in entries.items():
            say(name, text, "cyan")


def _ask(parts: tuple[Any, ...]) -> str:
    return "".join(part if isinstance(part, str) else f"${'.'.join(part.parts)}" for part in parts)
