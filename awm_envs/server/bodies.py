"""The bodies of requests and replies. Replies are built as plain dicts, for speed; their models are for OpenAPI."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from awm_envs import AwmError, Episode, Verdict, load_task
from awm_envs.episodes.episode import check_settings
from awm_envs.gym.env import WorldEnv
from awm_envs.server.live import LiveEpisode, Turn
from awm_envs.server.replies import Refusal

MAX_TURNS = 10_000
_SETTINGS = {"max_turns", "reward", "protocol", "require_think"}
_DRAW = {"seed", "difficulty", "split", "categories", "worlds"}


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewEpisode(_Request):
    """Give `env_id` or `task_id`. The other fields mean what they do in `gymnasium.make` and `reset`."""

    env_id: str | None = Field(None, max_length=500, examples=["awm/BikeShare-v0"])
    task_id: str | None = Field(None, max_length=500)
    seed: int | None = Field(None, ge=0, lt=2**128, description="A random one by default.")
    difficulty: str | None = Field(None, max_length=100, description="`easy`, `normal` (the default) or `hard`.")
    split: str | None = None
    categories: list[str] | None = None
    worlds: list[str] | None = None
    max_turns: int | None = Field(None, ge=1, le=MAX_TURNS)
    reward: Literal["binary", "progress", "paper"] = "binary"
    protocol: Literal["native", "meta"] = "native"
    require_think: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.env_id is None) == (self.task_id is None):
            raise ValueError("Give either env_id or task_id.")
        if self.task_id is not None and (given := self.model_dump(include=_DRAW, exclude_none=True)):
            raise ValueError(f"A task_id decides the whole task, so leave out {' and '.join(given)}.")
        check_settings(self.max_turns, self.reward, self.protocol, self.require_think)
        return self

    def start(self) -> Episode:
        if self.task_id is not None:
            return Episode(load_task(self.task_id), **self.model_dump(include=_SETTINGS))
        try:
            env = WorldEnv(**self.model_dump(exclude={"seed"}, exclude_none=True))
        except AwmError:
            raise
        except ValueError as error:
            raise Refusal(422, "bad_request", str(error)) from None
        env.reset(seed=self.seed)
        return env.episode


class StepRequest(_Request):
    action: Any = Field(description='A model\'s raw text, `{"name", "arguments"}`, or an OpenAI assistant message.')


class FinalMessage(_Request):
    message: str = Field(description="The final message, with any `<answer>` or `<decline>` tag.")


class StepReply(BaseModel):
    observation: str
    results: list[str] = Field(description="Each call's result as JSON text, in order.")
    reward: float
    terminated: bool
    truncated: bool
    turns: int = Field(description="The turns taken, this one included.")
    verdict: Verdict | None

    @staticmethod
    def of(turn: Turn) -> dict[str, Any]:
        verdict = turn.step.verdict
        return turn.step._asdict() | {"turns": turn.number, "verdict": verdict and verdict.to_dict()}


class EpisodeReply(BaseModel):
    id: str
    task_id: str
    world_id: str
    request: str
    system: str
    tools: list[dict[str, Any]] = Field(description="OpenAI function schemas.")
    max_turns: int
    turns: int
    reward: float = Field(description="0 until the episode is over.")
    verdict: Verdict | None

    @staticmethod
    def of(episode_id: str, live: LiveEpisode) -> dict[str, Any]:
        episode = live.episode
        return {
            "id": episode_id,
            "task_id": episode.task.id,
            "world_id": episode.task.world_id,
            "request": episode.request,
            "system": episode.system,
            "tools": episode.tools,
            "max_turns": episode.max_turns,
            "turns": episode.turns,
            "reward": live.reward,
            "verdict": episode.verdict and episode.verdict.to_dict(),
        }


class Change(BaseModel):
    table: str
    id: int | str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class StateReply(BaseModel):
    tables: dict[str, list[dict[str, Any]]]
    changes: list[Change] = Field(description="Net changes since the episode began.")


class SolutionReply(BaseModel):
    actions: list[str] = Field(description="Actions for this episode's protocol, the final message last.")
    calls: list[dict[str, Any]] = Field(description='The world\'s tools that it calls, as `{"name", "arguments"}`.')


class Status(BaseModel):
    version: str
    episodes: int
    max_episodes: int
    idle_seconds: float
    max_body_bytes: int
    solutions: bool
