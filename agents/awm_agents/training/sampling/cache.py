"""A group's keys and values, kept as a tree: a token that several contexts share has one slot."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from awm_agents.training.attention import Layout, attend_causally, attend_masked
from awm_agents.training.packing import common_length

_PAGE = 128  # stores are whole pages and are read whole, so that few shapes reach the kernels


@dataclass
class Path:
    """Tokens that the model has run, and the slot of each."""

    ids: list[int]
    slots: list[int]


class Cache:
    def __init__(self, device: torch.device) -> None:
        self.paths: list[Path] = []
        self.used = 0
        self._device = device
        self._layers: dict[int, Tensor] = {}  # keys, then values: [2, heads, slots, width]

    def longest_start(self, ids: Sequence[int]) -> Path:
        """As much of `ids` as has been run already."""
        lengths = [common_length(path.ids, ids) for path in self.paths]
        length = max(lengths, default=0)
        return Path(list(ids[:length]), self.paths[lengths.index(length)].slots[:length] if length else [])

    def keep_only(self, contexts: Sequence[Sequence[int]]) -> None:
        """Free the slots of episodes that have ended, and of turns that have left the history window."""
        starts = [self.longest_start(ids) for ids in contexts]
        kept = sorted({slot for path in starts for slot in path.slots})
        moved = {slot: place for place, slot in enumerate(kept)}
        if len(kept) < self.used:
            index = torch.tensor(kept, dtype=torch.long, device=self._device)
            for store in self._layers.values():
                store[:, :, : len(kept)] = store[:, :, index]
        self.paths, self.used = [Path(path.ids, [moved[slot] for slot in path.slots]) for path in starts], len(kept)

    @property
    def size(self) -> int:
        return -(-self.used // _PAGE) * _PAGE

    def take(self, count: int) -> range:
        self.used += count
        return range(self.used - count, self.used)

    def write(self, layer: int, slots: range, key: Tensor, value: Tensor) -> Tensor:
        store = self._layers.get(layer)
        if store is None or store.shape[2] != self.size:
            old, store = store, key.new_zeros(2, key.shape[1], self.size, key.shape[3])
            if old is not None:
                store[:, :, : old.shape[2]] = old[:, :, : self.size]
            self._layers[layer] = store
        store[:1, :, slots.start : slots.stop] = key
        store[1:, :, slots.start : slots.stop] = value
        return store


@dataclass(frozen=True)
class Block:
    """New tokens of one cache. `seen` is the slots of a run of text that ends in them, or a bias with a row each."""

    cache: Cache
    ids: list[int]
    positions: Sequence[int]
    slots: range
    seen: Tensor


def cached_layout(blocks: Sequence[Block]) -> Layout:
    sizes = [len(block.ids) for block in blocks]

    def layout(layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        outputs = []
        for block, queries, *new in zip(blocks, *(each.split(sizes, 2) for each in (query, key, value)), strict=True):
            store = block.cache.write(layer, block.slots, *new)
            if block.seen.ndim == 1:
                keys, values = store.index_select(2, block.seen).split(1)
                outputs.append(attend_causally(queries, keys, values, scale))
            else:
                keys, values = store.split(1)
                outputs.append(attend_masked(queries, keys, values, block.seen, scale))
        return torch.cat(outputs, dim=2)

    return layout
