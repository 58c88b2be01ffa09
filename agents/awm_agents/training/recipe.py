"""A recipe: all that decides a training run, read from TOML and checked before any model loads."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from awm_agents.agent import Rules
from awm_envs import AwmError
from awm_envs.errors import suggest

Positive = Annotated[int, Field(ge=1)]
Count = Annotated[int, Field(ge=0)]
Amount = Annotated[float, Field(gt=0)]
Split = Literal["train", "validation", "test"]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class Model(Section):
    name: Annotated[str, Field(min_length=1)]
    dtype: Literal["auto", "float32", "bfloat16"] = "auto"
    lora_rank: Count = 0
    trained_layers: Positive | None = None
    gradient_checkpointing: bool = False
    micro_batch_tokens: Positive = 8192


class Tasks(Section):
    corpus: str | None = None
    worlds: list[str] = []
    categories: list[str] = []
    difficulties: Annotated[list[Literal["easy", "normal", "hard"]], Field(min_length=1)] = ["normal"]


class Episodes(Section):
    reward: Literal["binary", "progress", "paper"] = "binary"
    protocol: Literal["native", "meta"] = "native"
    require_think: bool = False
    max_turns: Positive | None = None
    history_turns: Positive | None = None
    turn_tokens: Positive = 2048
    context_tokens: Positive = 32000
    template: dict[str, str | bool | int] = {}

    @property
    def rules(self) -> Rules:
        return Rules(self.protocol, self.reward, self.max_turns, self.require_think)


class Sampling(Section):
    engine: Literal["transformers", "vllm"] = "transformers"
    temperature: Amount = 1.0
    tasks_at_once: Positive = 16
    gpu_share: Annotated[float, Field(gt=0, lt=1)] = 0.5


class WarmStart(Section):
    steps: Count = 0
    tasks: Positive = 8
    learning_rate: Amount = 1e-5


class Grpo(Section):
    steps: Count
    tasks: Positive = 64
    rollouts: Annotated[int, Field(ge=2)] = 16
    refills: Count = 2
    tasks_per_update: Positive | None = None
    learning_rate: Amount = 1e-6
    warmup_steps: Count = 0
    advantage: Literal["grpo", "mean", "leave_one_out"] = "grpo"
    ratio: Literal["token", "sequence"] = "token"
    clip_low: Annotated[float, Field(gt=0, lt=1)] = 0.2
    clip_high: Amount = 0.28
    kl: Annotated[float, Field(ge=0)] = 0.0
    sampler_ratio_cap: Annotated[float, Field(ge=1)] = 2.0


class Evaluation(Section):
    held_out: Count = 128
    new_draws: Count = 0
    worlds: list[str] = []
    split: Literal["validation", "test"] = "validation"
    samples: Positive = 4
    every: Positive | None = None


class Checkpoints(Section):
    every: Positive = 10
    keep: Positive = 2


class Recipe(Section):
    format: Literal[1] = 1
    seed: int = 0
    model: Model
    tasks: Tasks = Tasks()
    episodes: Episodes = Episodes()
    sampling: Sampling = Sampling()
    warm_start: WarmStart = WarmStart()
    grpo: Grpo
    evaluation: Evaluation = Evaluation()
    checkpoints: Checkpoints = Checkpoints()

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.episodes.require_think and self.episodes.reward != "paper":
            raise ValueError('episodes.require_think: it is a format rule of reward = "paper"; set that too')
        if self.episodes.turn_tokens >= self.episodes.context_tokens:
            raise ValueError("episodes.turn_tokens: it must be less than episodes.context_tokens")
        if (self.grpo.tasks_per_update or 0) > self.grpo.tasks:
            raise ValueError(f"grpo.tasks_per_update: it can't be more than grpo.tasks, which is {self.grpo.tasks}")
        if not (self.warm_start.steps or self.grpo.steps):
            raise ValueError("grpo.steps: it is 0 and so is warm_start.steps, which leaves nothing to train")
        return self

    def flat(self) -> dict[str, Any]:
        """Each value under its dotted key."""
        flat: dict[str, Any] = {}
        for name, value in self.model_dump().items():
            flat |= {f"{name}.{key}": each for key, each in value.items()} if isinstance(value, dict) else {name: value}
        return flat


def read_recipe(path: Path, overrides: Sequence[str] = ()) -> Recipe:
    """The recipe in a file, with each `section.key=value` of `overrides` laid over it."""
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise AwmError(f"{path} is not UTF-8, which TOML requires. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise AwmError(f"{path} is not valid TOML: {error}") from None
    if isinstance(tasks := data.get("tasks"), dict) and isinstance(tasks.get("corpus"), str):
        tasks["corpus"] = str(path.parent / Path(tasks["corpus"]).expanduser())
    for override in overrides:
        _lay_over(data, override)
    try:
        return Recipe.model_validate(data)
    except ValidationError as error:
        raise AwmError("\n".join(f"{path}: {_explain(fault)}" for fault in error.errors())) from None


def _lay_over(data: dict[str, Any], override: str) -> None:
    key, equals, text = (part.strip() for part in override.partition("="))
    *sections, name = key.split(".")
    for section in sections:
        data = data.setdefault(section, {}) if isinstance(data, dict) else data
    if not equals or not isinstance(data, dict):
        raise AwmError(f"--set takes section.key=value, such as grpo.steps=10, not {override!r}.")
    try:
        data[name] = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        data[name] = text  # a shell has taken the quotes off


def _explain(fault: Any) -> str:
    key = ".".join(map(str, fault["loc"]))
    if fault["type"] == "value_error":
        return f"{fault['ctx']['error']}."
    if fault["type"] == "missing":
        return f"{key}: this is required."
    if fault["type"] != "extra_forbidden":
        return f"{key}: {fault['msg'].replace('Input', 'it', 1)}, not {fault['input']!r}."
    *section, name = fault["loc"]
    keys = Recipe(model=Model(name="any"), grpo=Grpo(steps=1)).flat()
    elsewhere = [each for each in keys if each.endswith(f".{name}")]
    beside = [each for each in keys if each.startswith(f"{section[0]}.")] if section else Recipe.model_fields
    hint = f"Did you mean {' or '.join(elsewhere)}?" if elsewhere else suggest(key, beside)
    return f"{key}: there is no such key. {hint}"
