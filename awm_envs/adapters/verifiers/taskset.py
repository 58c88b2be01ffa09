"""A `TaskList` as a verifiers task set, chosen through `--env.taskset.*`."""

from collections.abc import Iterator
from typing import Literal

import verifiers.v1 as vf

from awm_envs import AwmError, list_worlds
from awm_envs.adapters.tasks import TaskList, with_tickets
from awm_envs.adapters.tickets import Ticket
from awm_envs.cli.options import register_dirs


class EpisodeTasksetConfig(vf.TasksetConfig):
    envs: list[str] = []  # noqa: RUF012 (pydantic copies defaults)
    """Ids of worlds or families. By default, every world of the corpus."""
    corpus_dir: str | None = None
    """FOLDER or NAMESPACE=FOLDER: a corpus of your own, in place of the shipped one."""
    split: Literal["train", "validation", "test"] | None = None
    """Only the worlds of this split."""
    size: int = 1000
    """How many tasks there are."""
    seed: int = 0
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    reward: Literal["binary", "progress", "paper"] = "binary"
    protocol: Literal["native", "meta"] = "native"
    max_turns: int | None = None
    require_think: bool = False


class EpisodeData(vf.TaskData):
    ticket: str


class EpisodeTask(vf.Task[EpisodeData]):
    @property
    def key(self) -> str:
        """The default would hash the ticket, and so change when a corpus moves."""
        return str(self.data.id)

    @vf.reward
    async def episode(self, trace: vf.Trace) -> float:
        if trace.num_turns and "reward" not in trace.info:
            raise AwmError("This harness never played the episode. Leave --env.agent.harness.id unset.")
        return float(trace.info.get("reward", 0))

    async def validate(self, runtime: vf.Runtime) -> bool:
        """Whether the reference solution earns 1, for `vf-validate`."""
        episode = Ticket.load(self.data.ticket).open()
        return [episode.step(action).reward for action in episode.solution()][-1] == 1


class EpisodeTaskset(vf.Taskset[EpisodeTask, EpisodeTasksetConfig]):
    def load(self) -> Iterator[EpisodeTask]:
        config = self.config
        if config.envs and config.split:
            raise AwmError("Give --env.taskset.envs or --env.taskset.split, not both.")
        namespace = register_dirs([config.corpus_dir])[0] if config.corpus_dir else "awm"
        tasks = TaskList(
            config.envs or list_worlds(namespace=namespace, split=config.split),
            **config.model_dump(
                include={"size", "seed", "difficulty", "reward", "protocol", "max_turns", "require_think"}
            ),
        )
        for task, ticket in with_tickets(tasks):
            data = EpisodeData(
                id=task.id,
                name=f"{task.world_id} {task.family}",
                prompt=task.request,
                system_prompt=ticket.open().system,
                ticket=ticket.dump(),
            )
            yield EpisodeTask(data, config.task)
