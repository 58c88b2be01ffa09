"""Recipes, rows and a scripted sampler for the trainer's tests."""

import json
from pathlib import Path
from random import Random

from awm_agents.training.packing import Row
from awm_agents.training.recipe import read_recipe
from awm_agents.training.sampling import Reply

ROOT = Path(__file__).parents[2]
RECIPES = ROOT / "agents" / "recipes"
SMOKE = RECIPES / "smoke.toml"


def overrides(**keys):
    """`grpo__steps=3` stands for `--set grpo.steps=3`."""
    return [f"{key.replace('__', '.')}={json.dumps(value)}" for key, value in keys.items()]


def recipe_with(**keys):
    return read_recipe(SMOKE, overrides(**keys))


def random_groups(count, seed=0):
    """Groups of four rows that share a prompt. Two share their first reply too, and one is another's beginning."""
    rng, groups = Random(seed), []

    def tokens(low, high):
        return [rng.randrange(2, 200) for _ in range(rng.randint(low, high))]

    for _ in range(count):
        prompt, call, result = tokens(20, 30), tokens(3, 6), tokens(4, 8)
        endings = [[call, result, tokens(2, 5)], [call, result, tokens(2, 5)], [call], [tokens(1, 9)]]
        rows = []
        for parts in endings:
            ids, targets = list(prompt), []
            for n, part in enumerate(parts):
                targets += range(len(ids), len(ids) + len(part)) if n % 2 == 0 else []
                ids += part
            rows.append(Row(ids, targets, [rng.uniform(-9, -6) for _ in targets], rng.uniform(-1, 1)))
        groups.append(rows)
    return groups


def plain_logprobs(network, row, temperature=1.0):
    """One row through transformers' own attention, with every logit made."""
    import torch

    logprobs = (network(torch.tensor([row.ids])).logits[0].float() / temperature).log_softmax(-1)
    return torch.stack([logprobs[target - 1, row.ids[target]] for target in row.targets])


def learner_for(source, **keys):
    from awm_agents.training.learner import Learner
    from awm_agents.training.processes import Processes

    recipe = recipe_with(**keys)
    return Learner(source, recipe, Processes(), anchored=recipe.grpo.kl > 0)


def gradients(learner, groups):
    """The gradient that one GRPO update hands to the optimizer, as one vector."""
    import torch

    seen = []
    weights = learner.policy.trained
    hook = learner.optimizer.register_step_pre_hook(lambda *_: seen.extend(w.grad.flatten().clone() for w in weights))
    learner.reinforce([groups], 0.0)
    hook.remove()
    return torch.cat(seen)


class Scripted:
    """A sampler whose replies are `script(task's index, rollout's number, turn)`: text, or token ids."""

    def __init__(self, tokenizer, script):
        self.tokenizer, self.script, self.requests, self.replies = tokenizer, script, [], []
        self._keys = {}

    def follow(self, player):
        """Learn which episode each request is of, which a real sampler has no need to know."""
        make = player._request

        def request(index, number, rollout, temperature):
            made = make(index, number, rollout, temperature)
            self._keys[id(made)] = index, number, rollout.episode.turns
            return made

        player._request = request
        return self

    def generate(self, requests):
        replies = []
        for request in requests:
            said = self.script(*self._keys[id(request)])
            ids = said if isinstance(said, list) else [*self.tokenizer.encode(said), self.tokenizer.eos_token_id]
            replies.append(Reply(ids[: request.max_tokens], [-1.0] * len(ids[: request.max_tokens])))
        self.requests.append(list(requests))
        self.replies.append(replies)
        return replies
