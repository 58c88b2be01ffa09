"""What an agent is: a callable that is shown a turn and returns an action."""

import importlib
import inspect
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from awm_agents.client import Completion
from awm_envs import AwmError, Episode, Task
from awm_envs.episodes.episode import check_settings


@dataclass(frozen=True)
class Rules:
    """The settings of each episode in a run, as `Episode` takes them."""

    protocol: str = "native"
    reward: str = "binary"
    max_turns: int | None = None
    require_think: bool = False

    def __post_init__(self) -> None:
        try:
            check_settings(**vars(self))
        except ValueError as error:
            raise AwmError(str(error)) from None

    def start(self, task: Task) -> Episode:
        return Episode(task, **vars(self))


@dataclass(frozen=True)
class Turn:
    """What an agent sees before it acts.

    `messages` is the whole episode so far as OpenAI chat messages: the system prompt, the request, then the agent's
    own replies and their results. `tools` holds OpenAI function schemas. `number` counts from 0. `episode_key` is
    the same on each turn of one episode, and on every run, and gives nothing away about the task.
    """

    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]]
    number: int
    episode_key: str
    task_id: str
    rules: Rules


Action: TypeAlias = str | dict[str, Any] | Completion
"""Whatever `Episode.step` takes, or a `Completion`, whose tokens are then counted."""

Agent: TypeAlias = Callable[[Turn], Action | Awaitable[Action]]
"""It plays many episodes at once: as coroutines if it is async, else in threads."""


def load_agent(reference: str) -> Agent:
    """Import `module:object`, looking in the working folder too. A class is called once, with no arguments."""
    module, _, name = reference.rpartition(":")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        found: Any = importlib.import_module(module)
        for part in name.split("."):
            found = getattr(found, part)
        made: Any = found() if inspect.isclass(found) else found
    except Exception as error:
        raise AwmError(f"Can't load the agent {reference}: {type(error).__name__}: {error}") from error
    agent: Agent = made
    if not callable(made):
        raise AwmError(f"The agent {reference} can't be called. Give a function, or an object with __call__(turn).")
    return agent
