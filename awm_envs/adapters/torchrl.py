"""TorchRL: an environment that plays a task list. For one world, TorchRL's own `GymEnv(id)` needs no adapter."""

from typing import Any

import gymnasium as gym
from torchrl.envs import GymWrapper

from awm_envs import Episode, PromptInObservation, limits
from awm_envs.adapters.tasks import TaskList
from awm_envs.gym.spaces import AnyText

__all__ = ["make_env"]


def make_env(tasks: TaskList) -> GymWrapper:
    """Each reset takes the next task, so copies that are reset together get the same one."""
    return GymWrapper(PromptInObservation(_TaskListEnv(tasks)))


class _TaskListEnv(gym.Env[str, str]):
    def __init__(self, tasks: TaskList) -> None:
        self.observation_space = self.action_space = AnyText(limits.OBSERVATION_CHARS)
        self._tasks = tasks
        self._next = 0
        self._episode: Episode | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        # TorchRL seeds by a reset that it throws away, with another seed for each copy: that only rewinds the list.
        index = self._next if seed is None else 0
        self._next = (index + 1) % len(self._tasks) if seed is None else 0
        self._episode = episode = self._tasks.episode(index)
        return episode.request, {"system": episode.system, "tools": episode.tools, "task_id": episode.task.id}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if self._episode is None:
            raise gym.error.ResetNeeded("Call reset first.")
        step = self._episode.step(action)
        info = {"verdict": step.verdict.to_dict()} if step.verdict else {}
        return step.observation, step.reward, step.terminated, step.truncated, info
