"""The GRPO objective. Each tensor has one entry for each sampled token, so tool output has no way in."""

from typing import NamedTuple

import torch
from torch import Tensor

from awm_agents.training.recipe import Grpo


class Tokens(NamedTuple):
    """What is fixed during an update. `row` numbers each token's sequence; the last three are log-probabilities."""

    row: Tensor
    advantage: Tensor
    sampler: Tensor
    old: Tensor
    reference: Tensor | None


def grpo_loss(logprobs: Tensor, tokens: Tokens, settings: Grpo) -> tuple[Tensor, dict[str, Tensor]]:
    """The loss and its diagnostics, as sums: the caller divides by the sampled tokens of the whole update."""
    log_ratio = logprobs - tokens.old
    if settings.ratio == "sequence":
        lengths = torch.bincount(tokens.row)
        log_ratio = (log_ratio.new_zeros(len(lengths)).index_add(0, tokens.row, log_ratio) / lengths)[tokens.row]
    ratio = log_ratio.exp()
    plain = ratio * tokens.advantage
    clipped = ratio.clamp(1 - settings.clip_low, 1 + settings.clip_high) * tokens.advantage

    # The sampler's kernels and precision differ from ours, so its tokens are slightly off policy from the start.
    gap = tokens.old - tokens.sampler
    loss = -torch.minimum(plain, clipped) * gap.exp().clamp(max=settings.sampler_ratio_cap)

    sums = {"clip_fraction": (clipped < plain).sum(), "ratio": ratio.sum(), "sampler_gap": gap.abs().sum()}
    if tokens.reference is not None:
        distance = tokens.reference - logprobs
        kl = distance.exp() - distance - 1
        loss, sums["kl"] = loss + settings.kl * kl, kl.sum()
    return loss.sum(), sums
