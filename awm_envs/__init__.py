"""Tool-use environments for reinforcement learning. Importing this registers the `awm/...` Gymnasium ids."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from awm_envs.corpus.catalog import draw_task, list_worlds, load_task
from awm_envs.corpus.index import WorldInfo
from awm_envs.errors import AwmError, EpisodeOver, Finding, NoSolution, TaskError, WorkerError, WorldError
from awm_envs.gym.registration import register_corpus, register_shipped

if TYPE_CHECKING:
    from awm_envs.episodes.episode import Episode, Step
    from awm_envs.grading.verdict import Verdict
    from awm_envs.gym.wrappers import PromptInObservation
    from awm_envs.tasks.difficulty import Difficulty
    from awm_envs.tasks.task import Task

__all__ = [
    "AwmError",
    "Difficulty",
    "Episode",
    "EpisodeOver",
    "Finding",
    "NoSolution",
    "PromptInObservation",
    "Step",
    "Task",
    "TaskError",
    "Verdict",
    "WorkerError",
    "WorldError",
    "WorldInfo",
    "draw_task",
    "list_worlds",
    "load_task",
    "register_corpus",
]

# These bring in the runtime, so they load on first use.
_LAZY = {
    "Difficulty": "tasks.difficulty",
    "Episode": "episodes.episode",
    "PromptInObservation": "gym.wrappers",
    "Step": "episodes.episode",
    "Task": "tasks.task",
    "Verdict": "grading.verdict",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module 'awm_envs' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"awm_envs.{_LAZY[name]}"), name)
        return value


def __dir__() -> list[str]:
    return __all__


register_shipped()
