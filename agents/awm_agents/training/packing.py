"""Rows of tokens, packed as a tree so that what they have in common is run once.

All rollouts of a task begin with one prompt, and many go on to make the same call and read the same result.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np


@dataclass(frozen=True)
class Row:
    """A context and its replies. `targets` are the places in `ids` of the sampled tokens, and `logprobs` theirs."""

    ids: list[int]
    targets: list[int]
    logprobs: list[float]
    advantage: float = 0.0


@dataclass
class Pack:
    """Distinct tokens in one line, cut into spans. A token sees its span's ancestors, and its span up to itself.

    `predictors` has, for each target of each row in turn, the place in the line of the token before it.
    """

    ids: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    spans: list[int] = field(default_factory=list)
    ancestors: list[tuple[int, ...]] = field(default_factory=list)
    predictors: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)


def common_length(first: Sequence[int], second: Sequence[int]) -> int:
    length = min(len(first), len(second))
    differ = np.flatnonzero(np.not_equal(first[:length], second[:length]))
    return int(differ[0]) if len(differ) else length


def pack(rows: Sequence[Row]) -> Pack:
    """Lay the rows out depth first.

    >>> packed = pack([Row([1, 2, 3], [2], [0.0]), Row([1, 2, 4, 5], [3], [0.0])])
    >>> packed.ids, packed.positions, packed.spans, packed.ancestors, packed.predictors
    ([1, 2, 3, 4, 5], [0, 1, 2, 2, 3], [2, 1, 2], [(), (0,), (0,)], [1, 3])
    """
    packed, places = Pack(), [list[int]() for _ in rows]
    waiting: list[tuple[list[int], int, tuple[int, ...]]] = [(list(range(len(rows))), 0, ())]
    while waiting:
        members, start, ancestors = waiting.pop()
        # In sorted order, the first and the last have no more in common than all of them have.
        first, last = min(rows[n].ids for n in members), max(rows[n].ids for n in members)
        end = common_length(first, last)
        if end > start:
            for n in members:
                places[n] += range(len(packed.ids), len(packed.ids) + end - start)
            packed.ids += first[start:end]
            packed.positions += range(start, end)
            packed.spans.append(end - start)
            packed.ancestors.append(ancestors)
            ancestors = (*ancestors, len(packed.spans) - 1)
        branches: dict[int, list[int]] = {}
        for n in members:
            if len(rows[n].ids) > end:
                branches.setdefault(rows[n].ids[end], []).append(n)
        waiting += [(branch, end, ancestors) for branch in reversed(branches.values())]
    for row, row_places in zip(rows, places, strict=True):
        packed.predictors += [row_places[target - 1] for target in row.targets]
        packed.targets += [row.ids[target] for target in row.targets]
    return packed


def micro_batches(groups: Iterable[Sequence[Row]], tokens: int) -> list[list[Row]]:
    """Split into batches that pack into at most `tokens`. A group stays whole if it fits; a row always does."""
    batches: list[list[Row]] = []
    room = 0
    for group in sorted((sorted(group, key=_ids) for group in groups if group), key=lambda rows: rows[0].ids):
        costs = [_added(batches[-1][-1] if batches else None, group[0]), *(_added(*pair) for pair in pairwise(group))]
        if sum(costs) > room:
            room = -1
        for row, cost in zip(group, costs, strict=True):
            if cost > room:
                batches.append([])
                room, cost = tokens, len(row.ids)
            batches[-1].append(row)
            room -= cost
    return batches


def _ids(row: Row) -> list[int]:
    return row.ids


def _added(before: Row | None, row: Row) -> int:
    return len(row.ids) - (common_length(before.ids, row.ids) if before else 0)
