"""Gather the episodes of one GRPO step, replacing the groups that have nothing to teach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from awm_agents.evaluation.selection import Plan
from awm_agents.training.advantages import advantages, has_signal
from awm_agents.training.packing import Row
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_agents.training.rollouts import Group, Player
from awm_agents.training.sampling import Sampler
from awm_envs import AwmError


@dataclass(frozen=True)
class Batch:
    """`groups` is all that any process played. `updates` has this process's groups of rows for each optimizer step."""

    groups: list[Group]
    updates: list[list[list[Row]]]


def collect(player: Player, sampler: Sampler, plan: Plan, first: int, recipe: Recipe, processes: Processes) -> Batch:
    """Play the plan's tasks from `first` on, until enough groups have rewards that differ or the refills run out."""
    settings, temperatures = recipe.grpo, [recipe.sampling.temperature] * recipe.grpo.rollouts
    groups: list[Group] = []
    kept: list[int] = []
    rows: dict[int, list[Row]] = {}
    for _ in range(1 + settings.refills):
        start, played = first + len(groups), []
        indices = processes.mine(range(start, start + settings.tasks - len(kept)))
        for group, episodes in player.play(sampler, plan, indices, temperatures):
            played.append(group)
            if has_signal(group.rewards):
                scored = zip(episodes, group.rewards, advantages(group.rewards, settings.advantage), strict=True)
                rows[group.index] = [
                    replace(row, advantage=advantage)
                    for episode, reward, advantage in scored
                    if reward is not None
                    for row in episode
                ]
        groups += sorted(processes.gather(played), key=lambda group: group.index)
        kept = [group.index for group in groups if has_signal(group.rewards)]
    size = settings.tasks_per_update or settings.tasks
    updates = [[rows[index] for index in kept[n : n + size] if index in rows] for n in range(0, len(kept), size)]
    return Batch(groups, updates)


def describe(groups: Sequence[Group]) -> dict[str, float]:
    """A step's metrics, over every episode played, whether it was trained on or not."""
    results = [result for group in groups for result in group.results]
    graded = [result for result in results if result.reward is not None]
    if not graded:
        raise AwmError("No episode of this step was graded: raise episodes.context_tokens, or mend the faulty worlds.")
    even = [group for group in groups if set(group.rewards) - {None} and not has_signal(group.rewards)]
    passed = sum(any(result.success for result in group.results) for group in even)
    tokens = sum(result.tokens for result in graded)
    return {
        "reward": fmean(result.reward or 0 for result in graded),
        "success": fmean(result.success for result in graded),
        "turns": fmean(result.turns for result in graded),
        "sampled_tokens": tokens / len(graded),
        "entropy": sum(result.surprise for result in graded) / tokens,
        "format_errors": fmean(result.failure == "format_error" for result in graded),
        "out_of_tokens": fmean(result.failure == "out_of_tokens" for result in graded),
        "episodes": len(graded),
        "crashed": len(results) - len(graded),
        "tasks": len(groups),
        "tasks_trained": sum(has_signal(group.rewards) for group in groups),
        "tasks_all_pass": passed,
        "tasks_all_fail": len(even) - passed,
        "tasks_skipped": sum(not group.results for group in groups),
    }
