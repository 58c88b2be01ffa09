"""Samplers: token ids in, token ids and their log-probabilities out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from awm_agents.training.recipe import Recipe

if TYPE_CHECKING:
    import torch


@dataclass(frozen=True)
class Request:
    """Requests of one `group` begin alike. A temperature of 0 takes the likeliest token."""

    group: int
    context: list[int]
    max_tokens: int
    temperature: float
    seed: int


@dataclass(frozen=True)
class Reply:
    """`ids` ends in a stop token unless `max_tokens` cut it off. `logprobs` count the temperature."""

    ids: list[int]
    logprobs: list[float]


class Sampler(Protocol):
    """It keeps a copy of the weights, so a process samples at its own pace even when training is sharded."""

    def wake(self, weights: Iterable[tuple[str, "torch.Tensor"]]) -> None:
        """Take these weights, all of them, and forget what the earlier ones computed."""

    def generate(self, requests: Sequence[Request]) -> list[Reply]: ...

    def sleep(self) -> None:
        """Give memory back for training. `wake` must come before the next `generate`."""


def open_sampler(source: str, recipe: Recipe, stops: Sequence[int], device: "torch.device") -> Sampler:
    """The recipe's sampler, asleep."""
    if recipe.sampling.engine == "vllm":
        from awm_agents.training.sampling.with_vllm import VllmSampler

        return VllmSampler(source, recipe, stops, device)
    from awm_agents.training.sampling.with_transformers import TransformersSampler

    return TransformersSampler(source, recipe, stops, device)
