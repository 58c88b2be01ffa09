"""Rates and intervals for tasks that come in clusters.

Tasks of one world share its tools and its policy, so they tend to pass or fail together, and counting them as
independent would make an interval too narrow. Each function takes one value for each task, grouped by world.
"""

import math
from collections.abc import Sequence
from functools import cache

Clusters = Sequence[Sequence[float]]


def pass_at_k(attempts: int, successes: int, k: int) -> float:
    """The chance that at least one of k attempts succeeds, estimated without bias."""
    return 1 - math.comb(attempts - successes, k) / math.comb(attempts, k)


def pass_all_k(attempts: int, successes: int, k: int) -> float:
    """pass^k: the chance that all of k attempts succeed, estimated without bias."""
    return math.comb(successes, k) / math.comb(attempts, k)


@cache
def t_975(df: int) -> float:
    """The 97.5% point of Student's t, by bisection on its density, integrated over the angle atan(t / √df)."""
    scale = 2 * math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(math.pi)
    low, high, steps = 1.9, 13.0, 200
    for _ in range(24):
        middle = (low + high) / 2
        width = math.atan(middle / math.sqrt(df)) / steps
        inside = scale * width * sum(math.cos((n + 0.5) * width) ** (df - 1) for n in range(steps))
        low, high = (middle, high) if inside < 0.95 else (low, middle)
    return high


def _spread(clusters: Clusters) -> tuple[float, float, int, float]:
    """The mean, its cluster-robust variance, the number of tasks, and t. A lone world's clusters are its tasks."""
    if len(clusters) == 1:
        clusters = [[value] for value in clusters[0]]
    groups, tasks = len(clusters), sum(map(len, clusters))
    mean = sum(map(sum, clusters)) / tasks
    if groups == 1:
        return mean, 0.0, tasks, t_975(1)
    # Each residual is scaled up for its own cluster's pull on the mean (Bell and McCaffrey's correction).
    squares = sum((sum(values) - mean * len(values)) ** 2 / (1 - len(values) / tasks) for values in clusters)
    return mean, squares / tasks**2, tasks, t_975(groups - 1)


def rate_interval(clusters: Clusters) -> tuple[float, float]:
    """A 95% Wilson interval for a mean of values in [0, 1], on the effective number of tasks."""
    rate, variance, tasks, t = _spread(clusters)
    effective = min(tasks, rate * (1 - rate) / variance) if variance > 1e-15 else tasks
    weight = t * t / effective
    centre = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def difference_interval(clusters: Clusters) -> tuple[float, float]:
    """A 95% interval for a mean of paired differences in [-1, 1]."""
    mean, variance, tasks, t = _spread(clusters)
    half = t * math.sqrt(variance + 1 / tasks**2)  # as if one more task had differed, so few tasks prove little
    return max(-1.0, mean - half), min(1.0, mean + half)
