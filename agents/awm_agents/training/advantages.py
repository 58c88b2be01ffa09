"""How much better each rollout did than the others of its task."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Literal

_EPSILON = 1e-4


def has_signal(rewards: Sequence[float | None]) -> bool:
    """Whether the rewards differ. None stands for an episode that crashed."""
    return len({reward for reward in rewards if reward is not None}) > 1


def advantages(rewards: Sequence[float | None], kind: Literal["grpo", "mean", "leave_one_out"]) -> list[float]:
    """One for each reward. A crashed episode gets 0 and is no part of the baseline.

    >>> advantages([1, 0, None], "mean"), advantages([1, 0, None], "leave_one_out")
    ([0.5, -0.5, 0.0], [1.0, -1.0, 0.0])
    """
    graded = [reward for reward in rewards if reward is not None]
    if not has_signal(graded):
        return [0.0] * len(rewards)
    mean, count = fmean(graded), len(graded)
    scale = {"grpo": 1 / (stdev(graded) + _EPSILON), "mean": 1.0, "leave_one_out": count / (count - 1)}[kind]
    return [0.0 if reward is None else (reward - mean) * scale for reward in rewards]
