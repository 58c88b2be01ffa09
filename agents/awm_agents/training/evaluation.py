"""Evaluate the policy in the sampler: once greedily, and a few times as in training."""

from statistics import fmean
from typing import Any

from awm_agents.evaluation.selection import Plan
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_agents.training.rollouts import Player
from awm_agents.training.sampling import Sampler
from awm_envs import AwmError


def evaluate(
    player: Player, sampler: Sampler, plan: Plan, recipe: Recipe, processes: Processes
) -> list[dict[str, Any]]:
    """A score for each task. The tasks and the random streams are the same every time, so that gains are paired."""
    temperatures = [0.0] + [recipe.sampling.temperature] * recipe.evaluation.samples
    played = [group for group, _ in player.play(sampler, plan, processes.mine(range(len(plan))), temperatures)]
    scores = [
        {
            "task_id": group.task_id,
            "world": group.world_id,
            "greedy": float(group.results[0].success),
            "sampled": fmean(result.success for result in group.results[1:]),
        }
        for group in sorted(processes.gather(played), key=lambda group: group.index)
        if group.results and None not in group.rewards
    ]
    if not scores:
        raise AwmError("No task of an evaluation was graded: raise episodes.context_tokens, or mend the faulty worlds.")
    return scores
