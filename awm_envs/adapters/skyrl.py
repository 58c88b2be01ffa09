"""SkyRL: an environment for SkyRL-Gym's registry, and the rows that name it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import skyrl_gym
from skyrl_gym.envs.base_text_env import BaseTextEnv, BaseTextEnvStepOutput

from awm_envs.adapters.chat import Message, feedback, opening
from awm_envs.adapters.metrics import episode_metrics
from awm_envs.adapters.tasks import TaskList, with_tickets
from awm_envs.adapters.tickets import Ticket

if TYPE_CHECKING:
    from datasets import Dataset

__all__ = ["dataset", "register"]

_ENV_CLASS = "awm"


def register() -> None:
    """Make the environment known as `awm`, in the process that runs SkyRL's generator. Safe to call again."""
    if _ENV_CLASS not in skyrl_gym.registry:
        skyrl_gym.register(_ENV_CLASS, entry_point=f"{__name__}:{EpisodeEnv.__name__}")


def dataset(tasks: TaskList) -> "Dataset":
    """One row for each task; save it with `to_parquet`. SkyRL repeats a row to make a group."""
    from datasets import Dataset  # SkyRL's trainer brings it; SkyRL-Gym alone doesn't.

    return Dataset.from_list(
        [
            {
                "data_source": ticket.namespace,
                "env_class": _ENV_CLASS,
                # SkyRL shows no tools of its own, and drops rows by the length of this column.
                "prompt": opening(ticket.open(), spell_out_tools=True),
                "task_id": task.id,
                "ticket": ticket.dump(),
            }
            for task, ticket in with_tickets(tasks)
        ]
    )


class EpisodeEnv(BaseTextEnv):
    """One row's episode. The limit on turns is the task list's: SkyRL's default of 1 would fail every task."""

    def __init__(self, env_config: object = None, extras: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self._episode = Ticket.load((extras or {}).get("ticket")).open()
        self.max_turns = self._episode.max_turns

    def init(self, prompt: list[Message]) -> tuple[list[Message], dict[str, Any]]:
        return prompt, {"task_id": self._episode.task.id}

    def step(self, action: str) -> BaseTextEnvStepOutput:
        step = self._episode.step(action)
        self.turns = self._episode.turns
        return BaseTextEnvStepOutput(
            observations=[] if self._episode.done else feedback(step, tool_role=False),
            reward=step.reward,
            done=self._episode.done,
            metadata={"verdict": step.verdict.to_dict()} if step.verdict else {},
        )

    def get_metrics(self) -> dict[str, float]:
        return episode_metrics(self._episode)
