"""What a run is to make, and the limits that it works under."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from awm_generators.scenarios.scenario import Scenario

EMBEDDER = "Xenova/all-MiniLM-L6-v2"


@dataclass(frozen=True)
class Plan:
    """Another plan is another run. Either `scenarios` are given, or `count` are invented."""

    model: str
    scenarios: tuple[Scenario, ...] = ()
    count: int = 0
    categories: tuple[str, ...] = ()
    seed: int = 0
    shard: tuple[int, int] = (1, 1)
    single_pass: bool = False
    corpus: bool = False
    sampling: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Limits:
    """These may differ between the sittings of one run."""

    repairs: int = 5
    budget: int | None = None
    concurrency: int = 16
    jobs: int = 1
    avoid: tuple[Path, ...] = ()
    embedder: str = EMBEDDER
