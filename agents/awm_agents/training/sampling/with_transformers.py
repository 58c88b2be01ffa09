"""Sampling with a transformers model, on any device.

Requests whose tokens are the same so far form one branch, which is run once and forks when they draw differently.
Each request has its own random stream, so what it draws doesn't depend on which others are in the batch.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import torch
from torch import Tensor

from awm_agents.training.models import compute_dtype, load_network
from awm_agents.training.recipe import Recipe
from awm_agents.training.sampling import Reply, Request
from awm_agents.training.sampling.cache import Block, Cache, Path, cached_layout
from awm_envs.hashing import Dice


@dataclass
class _Branch:
    """The numbers of the requests that have `path` behind them and `token` to run next."""

    cache: Cache
    path: Path
    sees: Tensor
    token: int
    requests: list[int]


class TransformersSampler:
    def __init__(self, source: str, recipe: Recipe, stops: Sequence[int], device: torch.device) -> None:
        self._network = load_network(source, compute_dtype(recipe, device)).to(device)
        self._device, self._stops, self._pass_tokens = device, set(stops), recipe.model.micro_batch_tokens
        self._caches: dict[int, Cache] = {}

    @torch.no_grad()
    def wake(self, weights: Iterable[tuple[str, Tensor]]) -> None:
        self._caches = {}
        for name, weight in weights:
            self._network.get_parameter(name).copy_(weight)

    def sleep(self) -> None:
        self._caches = {}

    @torch.inference_mode()
    def generate(self, requests: Sequence[Request]) -> list[Reply]:
        replies, dice = [Reply([], []) for _ in requests], [Dice(request.seed) for request in requests]
        branches = self._read(requests)
        while branches:
            forks = []
            for branch, logits in zip(branches, self._advance(branches), strict=True):
                going: dict[int, list[int]] = {}
                chances = [(requests[n].temperature, dice[n].random()) for n in branch.requests]
                for n, (token, logprob) in zip(branch.requests, _draw(logits, chances), strict=True):
                    replies[n].ids.append(token)
                    replies[n].logprobs.append(logprob)
                    if token not in self._stops and len(replies[n].ids) < requests[n].max_tokens:
                        going.setdefault(token, []).append(n)
                if sum(map(len, going.values())) < len(branch.requests):
                    branch.cache.paths.append(branch.path)  # the episode's next turn begins with it
                for token, members in going.items():
                    path = Path([*branch.path.ids], [*branch.path.slots])
                    forks.append(_Branch(branch.cache, path, branch.sees, token, members))
            branches = forks
        return replies

    def _read(self, requests: Sequence[Request]) -> list[_Branch]:
        """Run what is new in each context, but for its last token. The branches come back group by group."""
        groups: dict[int, dict[tuple[int, ...], list[int]]] = {}
        for n, request in enumerate(requests):
            groups.setdefault(request.group, {}).setdefault(tuple(request.context), []).append(n)
        self._caches = {group: self._caches.get(group) or Cache(self._device) for group in groups}
        branches, blocks = [], list[Block]()
        for group, contexts in groups.items():
            cache = self._caches[group]
            cache.keep_only([context[:-1] for context in contexts])
            for (*ids, last), members in contexts.items():
                path = cache.longest_start(ids)
                while new := ids[len(path.ids) : len(path.ids) + self._pass_tokens]:
                    if sum(len(block.ids) for block in blocks) + len(new) > self._pass_tokens:
                        self._run(blocks, logits=1)
                        blocks = []
                    slots, positions = cache.take(len(new)), range(len(path.ids), len(path.ids) + len(new))
                    path = Path(path.ids + new, [*path.slots, *slots])
                    blocks.append(Block(cache, new, positions, slots, torch.tensor(path.slots, device=self._device)))
                cache.paths.append(path)
                sees = torch.zeros(cache.used, dtype=torch.bool)
                sees[path.slots] = True
                branches.append(_Branch(cache, Path([*path.ids], [*path.slots]), sees, last, members))
        if blocks:
            self._run(blocks, logits=1)
        return branches

    def _advance(self, branches: Sequence[_Branch]) -> Tensor:
        """Add each branch's token to its path, and return the logits of what follows."""
        blocks = []
        for cache, found in groupby(branches, key=lambda branch: branch.cache):
            siblings = list(found)
            slots, positions = cache.take(len(siblings)), [len(branch.path.ids) for branch in siblings]
            mask = torch.zeros(len(siblings), cache.size, dtype=torch.bool)
            for branch, slot, sees in zip(siblings, slots, mask, strict=True):
                sees[: len(branch.sees)], sees[slot] = branch.sees, True
                branch.sees = sees
                branch.path.ids.append(branch.token)
                branch.path.slots.append(slot)
            bias = torch.where(mask, 0.0, -torch.inf).to(self._device, self._network.dtype)
            blocks.append(Block(cache, [branch.token for branch in siblings], positions, slots, bias))
        return self._run(blocks, logits=len(branches))

    def _run(self, blocks: Sequence[Block], *, logits: int) -> Tensor:
        return self._network(
            torch.tensor([[token for block in blocks for token in block.ids]], device=self._device),
            position_ids=torch.tensor([[at for block in blocks for at in block.positions]], device=self._device),
            layout=cached_layout(blocks),
            logits_to_keep=logits,
            use_cache=False,
        ).logits[0]


def _draw(logits: Tensor, chances: Sequence[tuple[float, float]]) -> list[tuple[int, float]]:
    """A token and its log-probability for each pair of a temperature and a uniform number."""
    drawn: list[tuple[int, float]] = []
    for temperature, pairs in groupby(chances, key=lambda pair: pair[0]):
        uniform = torch.tensor([pair[1] for pair in pairs], device=logits.device)
        logprobs = (logits.float() / (temperature or 1)).log_softmax(-1)
        if temperature:
            edges = logprobs.exp().cumsum(-1)
            tokens = torch.searchsorted(edges, uniform * edges[-1])
        else:
            tokens = logprobs.argmax().expand(len(uniform))
        drawn += zip(tokens.tolist(), logprobs[tokens].tolist(), strict=True)
    return drawn
