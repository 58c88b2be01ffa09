"""`awm-envs play`."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from awm_envs.cli.options import CorpusDirs, DifficultyName, Seed, Target, resolve_task
from awm_envs.cli.terminal import print_changes, print_verdict, say
from awm_envs.database.database import to_json
from awm_envs.episodes.actions import decode_arguments
from awm_envs.episodes.episode import Episode
from awm_envs.errors import AwmError

_HELP = (
    'Type a call as `name {"argument": 1}`. /tools, /changes and /solution show things. Other text ends the episode.'
)


def play(
    target: Target,
    seed: Seed = 0,
    difficulty: DifficultyName = "normal",
    reward: Annotated[str, typer.Option(help="binary, progress or paper.")] = "binary",
    protocol: Annotated[str, typer.Option(help="native or meta.")] = "native",
    corpus_dir: CorpusDirs = None,
) -> None:
    """Play a task by hand, or from standard input with an action on each line."""
    task = resolve_task(target, seed, difficulty, corpus_dir)
    try:
        episode = Episode(task, reward=reward, protocol=protocol)
    except ValueError as error:
        raise AwmError(str(error)) from None
    say("Task", task.id)
    say("System", episode.system, "dim")
    say("User", episode.request, "bold cyan")
    say("Help", _HELP, "dim")
    for line in _lines():
        if line.startswith("/"):
            _show(line, episode)
            continue
        step = episode.step(_action(line, episode))
        for result in step.results:
            say("Result", result, "blue")
        if episode.done:
            print_verdict(episode, step.reward)
            return
    raise AwmError("The input ended before a final message, so there is no verdict.")


def _lines() -> Iterator[str]:
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "").removeprefix("\ufeff").strip()
        except EOFError:
            return
        if line:
            yield line


def _action(line: str, episode: Episode) -> object:
    """A line as an action. A mistyped call must come back as an error, not end the episode as a final message."""
    if line.startswith("{"):
        return message if isinstance(message := decode_arguments(line), dict) else f"<tool_call>{line}</tool_call>"
    name, _, rest = line.partition(" ")
    is_tool = any(tool["function"]["name"] == name for tool in episode.tools)
    if is_tool or (name.isidentifier() and (rest.startswith("{") or ("_" in name and not rest))):
        return {"name": name, "arguments": rest}
    return line


def _show(command: str, episode: Episode) -> None:
    if command == "/tools":
        for tool in (schema["function"] for schema in episode.tools):
            say(tool["name"], f"{tool['description']} {to_json(tool['parameters']['properties'])}")
    elif command == "/changes":
        print_changes(episode)
    elif command == "/solution" and not episode.task.has_solution:
        say("Step", "This task has no reference solution.")
    elif command == "/solution":
        for action in episode.solution():
            say("Step", action)
    else:
        say("Help", _HELP, "dim")
