"""Does a sampler draw from the trainer's policy, and follow when its weights change?"""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from awm_agents.evaluation.selection import Plan
from awm_agents.training.models import generation_config, load_tokenizer
from awm_agents.training.packing import Row, micro_batches
from awm_agents.training.policy import Policy
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_agents.training.rollouts import Player
from awm_agents.training.sampling import open_sampler
from awm_agents.training.tiny import TINY, make_tiny_model
from awm_envs import AwmError

_TASKS, _ROLLOUTS = 2, 4
_SHORT = {"turn_tokens": 48, "max_turns": 2}
_TOLERANCE = {torch.float32: 1e-3, torch.bfloat16: 0.1}
_NOISE = 0.1


@torch.no_grad()
def check(recipe: Recipe, plan: Plan, processes: Processes) -> list[tuple[bool, str]]:
    """Each finding, and whether it is as it should be. Gaps are mean differences of log-probability."""
    recipe = recipe.model_copy(update={"episodes": recipe.episodes.model_copy(update=_SHORT)})
    temperature, source = recipe.sampling.temperature, recipe.model.name
    with TemporaryDirectory() as scratch:
        if source == TINY:
            source = make_tiny_model(recipe, plan, Path(scratch, TINY))
        tokenizer = load_tokenizer(source, recipe.episodes.context_tokens)
        player = Player(recipe, tokenizer, generation_config(source).eos_token_id)
        sampler = open_sampler(source, recipe, player.stops, processes.device)
        policy = Policy(source, recipe, processes)

    def sample() -> list[Row]:
        sampler.wake(policy.weights())
        played = player.play(sampler, plan, range(_TASKS), [temperature] * _ROLLOUTS)
        rows = [row for _, episodes in played for episode in episodes for row in episode]
        sampler.sleep()
        if not rows:
            raise AwmError("episodes.context_tokens: the prompts are longer than this.")
        return rows

    def gap(rows: list[Row]) -> float:
        batches = micro_batches([rows], recipe.model.micro_batch_tokens)
        count = max(processes.gather([len(batches)]))  # sharded processes must make as many passes as each other
        batches += batches[:1] * (count - len(batches))
        ours = torch.cat([policy.logprobs(batch, temperature).cpu() for batch in batches])
        theirs = torch.tensor([value for batch in batches for row in batch for value in row.logprobs])
        return float(max(processes.gather([(ours - theirs).abs().mean().item()])))

    before = sample()
    at_first = gap(before)
    torch.manual_seed(0)
    for weight in policy.trained:
        weight.add_(torch.randn_like(weight) * _NOISE * weight.abs().mean().clamp(min=0.02))
    stale, synced, limit = gap(before), gap(sample()), _TOLERANCE[policy.dtype]
    return [
        (at_first < limit, f"{recipe.sampling.engine} and the trainer differ by {at_first:.2g} (limit {limit})"),
        (stale > 2 * at_first, f"noise on the trainer's weights widens that to {stale:.2g} (at least twice)"),
        (synced < min(limit, stale / 2), f"a weight sync narrows it to {synced:.2g} (half at most, and in the limit)"),
    ]
