"""`summary.json`: a pure function of a run's manifest and records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any

from awm_agents.client import Usage
from awm_agents.evaluation.folder import Manifest
from awm_agents.evaluation.records import FORMAT, Record
from awm_agents.evaluation.statistics import pass_all_k, pass_at_k, rate_interval
from awm_agents.judge import REWARDS
from awm_envs.hashing import digest

_LENGTHS = {0: "0", 1: "1", 2: "2", 3: "3", 4: "4-5", 6: "6-9", 10: "10+"}
_NO_SOLUTION = "unknown"
_DIFFICULTIES = ("easy", "normal", "hard")


def length_class(record: Record) -> str:
    if record.verdict and not record.solution:
        return _NO_SOLUTION
    return _LENGTHS[max(least for least in _LENGTHS if least <= record.solution_length)]


def grouped(records: Iterable[Record], key: Callable[[Record], str]) -> dict[str, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[key(record)].append(record)
    return dict(groups)


def graded_by_task(records: Iterable[Record]) -> dict[str, list[Record]]:
    return grouped((record for record in records if record.verdict), lambda record: record.task_id)


def share_passed(attempts: Iterable[Record]) -> float:
    return fmean(record.success for record in attempts)


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 6) if known else None


def _rate(graded: Sequence[Record]) -> dict[str, Any]:
    """Each task weighs the same, however many of its attempts were lost."""
    worlds = grouped(graded, lambda record: record.world).values()
    clusters = [[share_passed(attempts) for attempts in graded_by_task(world).values()] for world in worlds]
    return {
        "success_rate": _mean(share for world in clusters for share in world),
        "interval": [round(end, 6) for end in rate_interval(clusters)] if clusters else None,
        "episodes": len(graded),
        "successes": sum(record.success for record in graded),
        "tasks": sum(map(len, clusters)),
        "worlds": len(clusters),
    }


def _breakdown(graded: Sequence[Record], key: Callable[[Record], str], order: Iterable[str] = ()) -> dict[str, Any]:
    groups = grouped(graded, key)
    return {name: _rate(groups[name]) for name in dict.fromkeys([*order, *sorted(groups)]) if name in groups}


def _curve(graded: Sequence[Record], estimate: Callable[[int, int, int], float]) -> dict[str, float | None]:
    counts = [(len(each), sum(record.success for record in each)) for each in graded_by_task(graded).values()]
    most = max((attempts for attempts, _ in counts), default=0)
    return {str(k): _mean(estimate(n, wins, k) for n, wins in counts if n >= k) for k in range(1, most + 1)}


def _judge(model: str, graded: Sequence[Record]) -> dict[str, Any]:
    judged = [(record, record.judgement) for record in graded if record.judgement]
    labels = Counter(judgement.label for _, judgement in judged)
    return {
        "model": model,
        "mean_reward": _mean(judgement.reward for _, judgement in judged),
        "classes": {label: labels[label] for label in REWARDS},
        "agreement": _mean((each.label == "complete") == record.success for record, each in judged if each.label),
        "errors": sum(judgement.error is not None for _, judgement in judged),
        "waiting": len(graded) - len(judged),
        "tokens": asdict(sum((judgement.tokens for _, judgement in judged), Usage())),
    }


def summarise(manifest: Manifest, records: Sequence[Record]) -> dict[str, Any]:
    graded = [record for record in records if record.verdict]
    verdicts = [record.verdict for record in records if record.verdict]
    planned = len(manifest.plan) * manifest.attempts
    judge = _judge(manifest.judge, graded) if manifest.judge else None
    selection = manifest.plan.selection
    summary = {
        "format": FORMAT,
        **_rate(graded),
        "complete": len(graded) == planned and not (judge and judge["errors"] + judge["waiting"]),
        "planned": planned,
        "lost": len(records) - len(graded),
        "pass_at_k": _curve(graded, pass_at_k),
        "pass_all_k": _curve(graded, pass_all_k),
        "mean_reward": _mean(record.reward for record in graded),
        "mean_progress": _mean(verdict.progress for verdict in verdicts),
        "mean_turns": _mean(record.turns for record in graded),
        "tokens": asdict(sum((record.tokens for record in records), Usage())),
        "by_failure": dict(Counter(verdict.failure for verdict in verdicts if not verdict.success).most_common()),
        "by_category": _breakdown(graded, lambda record: record.category),
        "by_difficulty": _breakdown(graded, lambda record: record.difficulty, _DIFFICULTIES),
        "by_solution_length": _breakdown(graded, length_class, [*_LENGTHS.values(), _NO_SOLUTION]),
        "by_world": _breakdown(graded, lambda record: record.world),
        "lost_causes": dict(Counter(record.error for record in records if not record.verdict).most_common(10)),
        "judge": judge,
        "benchmark": selection.name,
        "tasks_digest": digest(*sorted({record.task_id for record in records}))[:12],
        "settings": manifest.settings,
        "awm_envs": manifest.awm_envs,
    }
    return {**summary, "caveats": [*manifest.caveats, *_caveats(summary, graded)]}


def _caveats(summary: dict[str, Any], graded: Sequence[Record]) -> Iterable[str]:
    if unplayed := summary["planned"] - summary["episodes"] - summary["lost"]:
        yield f"Episodes not played yet: {unplayed:,} of {summary['planned']:,}. The figures cover only the others."
    if summary["lost"]:
        cause = next(iter(summary["lost_causes"]))
        yield f"Episodes lost to the infrastructure, and left out of every rate: {summary['lost']:,}. Mostly: {cause}"
    if cut_off := sum(bool(record.cut_off_turns) for record in graded):
        yield f"Episodes with a reply cut off at the token limit: {cut_off:,}. A higher --max-tokens may help."
    if summary["judge"] and summary["judge"]["errors"]:
        yield f"Episodes that the judge failed on, and left out of its reward: {summary['judge']['errors']:,}."
    if summary["worlds"] == 1:
        yield "All tasks come from one world, so the interval speaks for that world alone."
