"""Success rates of an evaluation, and the paired gain of one evaluation over another."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any

from awm_agents.evaluation.statistics import Clusters, difference_interval, rate_interval

DECODINGS = ("greedy", "sampled")
Scores = Sequence[Mapping[str, Any]]
"""For each task: its `task_id`, its `world`, and its share of successes under each decoding."""


def rates(name: str, scores: Scores) -> dict[str, Any]:
    """Each decoding's success on the set `name`, as a `value` and a 95% `interval`."""
    return {decoding: _estimate(name, scores, decoding, rate_interval) for decoding in DECODINGS}


def gains(name: str, before: Scores, after: Scores) -> dict[str, Any]:
    """The same for the change in success, task by task."""
    earlier = {score["task_id"]: score for score in before}
    changes = [
        {**score, **{decoding: score[decoding] - earlier[score["task_id"]][decoding] for decoding in DECODINGS}}
        for score in after
        if score["task_id"] in earlier
    ]
    return {decoding: _estimate(name, changes, decoding, difference_interval) for decoding in DECODINGS}


def _estimate(
    name: str, scores: Scores, decoding: str, interval: Callable[[Clusters], tuple[float, float]]
) -> dict[str, Any]:
    # New draws speak for the training families, which are fixed. Held-out worlds stand for worlds at large.
    clusters: dict[str, list[float]] = {}
    for score in scores:
        clusters.setdefault(score["world"] if name == "held_out" else "", []).append(score[decoding])
    return {"value": fmean(score[decoding] for score in scores), "interval": interval(list(clusters.values()))}


def summarize(evaluations: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """For each set, the last evaluation of each stage, with its gain over the stage before."""
    last = {(row["set"], row["stage"]): row for row in evaluations}
    summary: dict[str, dict[str, Any]] = {}
    for (name, stage), row in last.items():
        stages = summary.setdefault(name, {})
        entry = {"step": row["step"], "tasks": len(row["scores"]), "success": rates(name, row["scores"])}
        if stages:
            entry["gain"] = gains(name, last[name, list(stages)[-1]]["scores"], row["scores"])
        stages[stage] = entry
    return summary
