"""Two runs, task by task."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

from awm_agents.evaluation.folder import RunFolder
from awm_agents.evaluation.records import FORMAT, Record
from awm_agents.evaluation.statistics import difference_interval
from awm_agents.evaluation.summary import graded_by_task, share_passed
from awm_envs import AwmError


def compare(a: str | Path, b: str | Path) -> dict[str, Any]:
    """How much better run `b` does than run `a`, on the tasks that both have graded.

    `difference` is b's success rate less a's, and `interval` its 95% interval, paired by task and clustered by
    world. `changed` lists the tasks on which they differ, b's worst first.
    """
    first, second = RunFolder.existing(a), RunFolder.existing(b)
    left, right = graded_by_task(first.records()), graded_by_task(second.records())
    shared = [task_id for task_id in left if task_id in right]
    if not shared:
        raise AwmError(
            f"{first.path} and {second.path} have no graded task in common. "
            f"To play the first run's tasks, give eval --task-list {first.path / 'episodes.jsonl'}."
        )
    rates = {task_id: (share_passed(left[task_id]), share_passed(right[task_id])) for task_id in shared}
    gains = {task_id: after - before for task_id, (before, after) in rates.items()}
    worlds = defaultdict(list)
    for task_id, gain in gains.items():
        worlds[left[task_id][0].world].append(gain)
    old, new = first.manifest().settings, second.manifest().settings
    return {
        "format": FORMAT,
        "tasks": len(shared),
        "worlds": len(worlds),
        "only_a": len(left) - len(shared),
        "only_b": len(right) - len(shared),
        "success_rate_a": fmean(before for before, _ in rates.values()),
        "success_rate_b": fmean(after for _, after in rates.values()),
        "difference": fmean(gains.values()),
        "interval": list(difference_interval(list(worlds.values()))),
        "better": sum(gain > 0 for gain in gains.values()),
        "worse": sum(gain < 0 for gain in gains.values()),
        "settings": {name: [old.get(name), new.get(name)] for name in old | new if old.get(name) != new.get(name)},
        "changed": [
            {
                "task_id": task_id,
                "a": rates[task_id][0],
                "b": rates[task_id][1],
                "failure": _usual_failure(left[task_id] if gains[task_id] > 0 else right[task_id]),
            }
            for task_id in sorted(shared, key=gains.__getitem__)
            if gains[task_id]
        ],
    }


def _usual_failure(attempts: list[Record]) -> str:
    kinds = Counter(record.verdict.failure for record in attempts if record.verdict and not record.success)
    return kinds.most_common(1)[0][0]
