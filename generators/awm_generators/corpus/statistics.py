"""A corpus in figures: how large its worlds are, how varied, and where they came from."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from awm_agents.concurrency import Progress
from awm_envs import Episode, WorldInfo
from awm_envs.corpus.index import load_file
from awm_envs.errors import TaskError
from awm_envs.tasks.difficulty import Difficulty
from awm_envs.tasks.draw import draw
from awm_generators.corpus.cards import Card, card_of
from awm_generators.corpus.origins import read_origins
from awm_generators.scenarios.embedding import NEAR_DUPLICATE, Embed
from awm_generators.writing.gating import workers

FORMAT = 1
LONG = 8
"""A family is long if its reference solutions average this many calls, or more."""

_WORLDS_PER_WORKER = 8  # fewer are measured sooner than a process starts


class _Sample(NamedTuple):
    """One world's measurements. `calls` has, for each family, the length of the solution of each task drawn."""

    card: Card
    sizes: dict[str, list[float]]
    calls: list[list[int]]


def measure(
    infos: Sequence[WorldInfo], draws: int, embed: Embed | None, progress: Progress, jobs: int = 1
) -> dict[str, Any]:
    """Rows and calls are measured on `draws` normal tasks of each family. Of a world's versions, the newest counts."""
    newest = {(info.namespace, info.name): info for info in sorted(infos, key=lambda info: info.version)}
    worlds = sorted(newest.values(), key=lambda info: info.id)
    sizes: dict[str, list[float]] = defaultdict(list)
    families: list[list[int]] = []
    cards, origins, origins_in = {}, Counter[str](), cache(read_origins)
    with workers(min(jobs, len(worlds) // _WORLDS_PER_WORKER)) as pool:
        for info, sample in zip(worlds, pool.map(partial(_sample, draws=draws), worlds), strict=True):
            cards[info.id] = sample.card
            families += sample.calls
            for name, values in sample.sizes.items():
                sizes[name] += values
            if origin := origins_in(info.folder).get(sample.card.key):
                origins.update([origin.method, *["mended"] * bool(origin.mends)])
                origins["changed_off_the_record"] += origin.latest.source_hash != sample.card.source_hash
            else:
                origins["unrecorded"] += 1
            progress("Measuring", len(cards), len(worlds))
    means = [fmean(calls) for calls in families if calls]
    long = sum(mean >= LONG for mean in means)
    return {
        "format": FORMAT,
        "worlds": len(worlds),
        "tasks_drawn": sum(map(len, families)),
        "families_not_drawn": len(families) - len(means),
        "sizes": {name: _spread(values) for name, values in sizes.items() if values},
        "long_families": {"calls": LONG, "count": long, "share": long / len(means) if means else 0.0},
        "categories": dict(Counter(info.category for info in worlds).most_common()),
        "diversity": {
            "tool_names": _overlap({key: card.tools for key, card in cards.items()}),
            "business_sql": _overlap({key: card.shapes for key, card in cards.items()}),
            "descriptions": _similarity(worlds, embed) if embed and len(worlds) > 1 else None,
        },
        "origins": dict((+origins).most_common()),
    }


def _sample(info: WorldInfo, draws: int) -> _Sample:
    world, normal = load_file(info.path), Difficulty.of("normal")
    calls: dict[str, list[int]] = {family: [] for family in world.families}
    rows = {}
    for seed in range(draws):
        for family, lengths in calls.items():
            try:
                task = draw(world, info.namespace, family, normal, seed)
            except TaskError:  # a world that never met the gate; its family is counted as not drawn
                continue
            lengths.append(len(task.calls))
            if seed not in rows:  # families share a seed's database, unless it gives them no task
                rows[seed] = sum(map(len, Episode(task).state().values()))
    sizes: dict[str, list[float]] = {
        "tables": [len(world.tables)],
        "rows": [fmean(rows.values())] if rows else [],
        "tools": [len(world.tools)],
        "business_tools": [sum(not tool.verb for tool in world.tools.values())],
        "families": [len(world.families)],
        "calls_per_task": [length for lengths in calls.values() for length in lengths],
    }
    return _Sample(card_of(world), sizes, list(calls.values()))


def _spread(values: Sequence[float]) -> dict[str, float]:
    median, p90 = np.percentile(values, [50, 90])
    ends = {"min": min(values), "max": max(values), "total": round(sum(values))}
    return {"mean": fmean(values), "median": float(median), "p90": float(p90), **ends}


def _overlap(sets: dict[str, frozenset[str]]) -> dict[str, Any]:
    """How many are distinct, and the pair that shares most, as a share of the smaller: the gate's measure."""
    filled = [(name, items) for name, items in sets.items() if items]
    pairs = ((len(a & b) / min(len(a), len(b)), one, other) for (one, a), (other, b) in combinations(filled, 2))
    share, *pair = max(pairs, key=lambda found: found[0], default=(0.0,))
    distinct = len(frozenset[str]().union(*sets.values()))
    return {"total": sum(map(len, sets.values())), "distinct": distinct, "most_shared": share, "pair": pair}


def _similarity(worlds: Sequence[WorldInfo], embed: Embed) -> dict[str, Any]:
    vectors = embed([info.about for info in worlds])
    firsts, seconds = np.triu_indices(len(worlds), 1)
    cosines = (vectors @ vectors.T)[firsts, seconds]
    closest = int(cosines.argmax())
    return {
        "mean_cosine": float(cosines.mean()),
        "highest_cosine": float(cosines[closest]),
        "pair": [worlds[firsts[closest]].id, worlds[seconds[closest]].id],
        "near_duplicates": int((cosines >= NEAR_DUPLICATE).sum()),
    }
