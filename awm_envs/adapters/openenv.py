"""OpenEnv: a server of task lists, for OpenEnv's WebSocket clients and its task API."""

import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any
from uuid import uuid4

from fastapi.responses import JSONResponse
from openenv.core import env_server
from pydantic import Field

from awm_envs import AwmError, Episode, TaskError
from awm_envs.adapters.tasks import TaskList

__all__ = ["create_app"]


def create_app(splits: TaskList | Mapping[str, TaskList], *, max_sessions: int = 1024) -> Any:
    """A FastAPI app that serves one list as the split `train`, or several by name; the first is the default."""
    named = {"train": splits} if isinstance(splits, TaskList) else dict(splits)
    if not named:
        raise AwmError("There is nothing to serve: give create_app at least one TaskList.")
    app = env_server.create_app(
        partial(EpisodeEnvironment, named),
        EpisodeAction,
        EpisodeObservation,
        env_name="awm",
        max_concurrent_envs=max_sessions,
    )
    # OpenEnv reports errors on a WebSocket, but its HTTP routes would answer with a bare 500.
    app.add_exception_handler(AwmError, lambda _, error: JSONResponse({"detail": str(error)}, status_code=400))
    return app


class EpisodeAction(env_server.Action):
    message: str | dict[str, Any] = Field(
        description='The model\'s raw text, a {"name", "arguments"} call, or an OpenAI assistant message.'
    )


class EpisodeObservation(env_server.Observation):
    text: str = Field(description="The user's request after a reset; after a step, what the tools returned.")
    results: list[str] = Field(default=[], description="The result of each call as JSON text, in order.")
    system: str | None = Field(default=None, description="After a reset: the system message.")
    tools: list[dict[str, Any]] | None = Field(default=None, description="After a reset: OpenAI function schemas.")
    task_id: str = Field(description="Names the task in any process.")
    truncated: bool = Field(default=False, description="Whether the episode ended by running out of turns.")
    verdict: dict[str, Any] | None = Field(default=None, description="At the end: how the episode was graded.")


class EpisodeEnvironment(env_server.Environment):
    """One connection's episodes. Clients choose among the listed tasks, and never see the database or a solution."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, splits: Mapping[str, TaskList]) -> None:
        super().__init__()
        self._splits = splits
        self._episode: Episode | None = None
        self._episode_id: str | None = None

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        split: str | None = None,
        index: int | None = None,
        **unknown: Any,
    ) -> EpisodeObservation:
        """Start task `index` of `split`. Without an index the seed picks the task, and without either, chance."""
        if unknown:
            raise AwmError(f"reset takes split, index, seed and episode_id, not {', '.join(sorted(unknown))}.")
        tasks = self._tasks(split)
        for name, value in (("index", index), ("seed", seed)):
            if value is not None and type(value) is not int:
                raise AwmError(f"{name} must be a whole number, not {value!r}.")
        if index is None:
            index = secrets.randbelow(len(tasks)) if seed is None else seed % len(tasks)
        self._episode = episode = tasks.episode(index)
        self._episode_id = episode_id or uuid4().hex
        return EpisodeObservation(
            text=episode.request, system=episode.system, tools=episode.tools, task_id=episode.task.id
        )

    def step(self, action: EpisodeAction, timeout_s: float | None = None, **_: Any) -> EpisodeObservation:
        if self._episode is None:
            raise AwmError("Call reset first, on the same WebSocket connection. OpenEnv's HTTP routes keep no episode.")
        step = self._episode.step(action.message)
        return EpisodeObservation(
            text=step.observation,
            results=list(step.results),
            task_id=self._episode.task.id,
            truncated=step.truncated,
            verdict=step.verdict.to_dict() if step.verdict else None,
            reward=step.reward,
            done=self._episode.done,
        )

    @property
    def state(self) -> env_server.State:
        return env_server.State(episode_id=self._episode_id, step_count=self._episode.turns if self._episode else 0)

    def list_splits(self) -> list[str]:
        return list(self._splits)

    def num_tasks(self, split: str) -> int:
        return len(self._tasks(split))

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        task = self._tasks(split)[index]
        return {"split": split, "index": index, "id": task.id, "world": task.world_id, "request": task.request}

    def get_task_range(self, split: str, start: int | None = None, stop: int | None = None) -> list[dict[str, Any]]:
        return [self.get_task(split, index) for index in range(self.num_tasks(split))[start:stop]]

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        """The first hundred, as the task API allows: each task has to be drawn. `get_task_range` gives the rest."""
        return self.get_task_range(split, 0, 100)

    def _tasks(self, split: str | None) -> TaskList:
        if split is None:
            return next(iter(self._splits.values()))
        if split not in self._splits:
            raise TaskError(f"There is no split {split!r}. This server has: {', '.join(self._splits)}.")
        return self._splits[split]
