"""Stage 1: grow new scenarios from a seed list, balanced over its categories and unlike any that are known."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np

from awm_envs.hashing import Dice
from awm_generators.run.ledger import Ledger
from awm_generators.scenarios.embedding import NEAR_DUPLICATE, Embed, Vectors
from awm_generators.scenarios.scenario import Scenario, camel_case, snake_case
from awm_generators.writing.prompts import Prompts, join
from awm_generators.writing.replies import without_reasoning

STAGE = "scenarios"
_ROUNDS = 5
_PER_REQUEST = 25
_EXAMPLES_PER_REQUEST = 12
_NAMES_PER_CATEGORY = 120


def quotas(categories: Iterable[str], count: int, seed: int, shard: tuple[int, int]) -> Counter[str]:
    """How many scenarios each category gets. Shards share out the categories, so they don't invent the same things."""
    order = Dice("categories", seed).shuffled(sorted(set(categories)))
    ours = order[shard[0] - 1 :: shard[1]]
    return Counter(category for category in islice(cycle(order), count) if category in ours)


@dataclass
class Inventor:
    """`known` are the scenarios to stay away from, beside the seeds. `dropped` counts candidates by why they went."""

    ledger: Ledger
    prompts: Prompts
    seeds: Sequence[Scenario]
    known: Sequence[Scenario]
    load_embedder: Callable[[], Embed]
    seed: int
    kept: list[Scenario] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)

    async def invent(self, wanted: Counter[str]) -> list[Scenario]:
        """As many as are wanted in each category, or fewer if five rounds don't bring them."""
        embed = self.load_embedder()  # before anything is paid for
        vectors: Vectors | None = None
        for number in range(1, _ROUNDS + 1):
            missing = sorted((wanted - Counter(scenario.category for scenario in self.kept)).elements())
            groups = [Counter(missing[at : at + _PER_REQUEST]) for at in range(0, len(missing), _PER_REQUEST)]
            asked = [self._candidates(f"{STAGE}/{number}.{index}", group) for index, group in enumerate(groups, 1)]
            candidates = []
            for outcome in await asyncio.gather(*asked, return_exceptions=True):  # let every request reach its file
                if isinstance(outcome, BaseException):
                    raise outcome
                candidates += outcome
            if candidates:
                if vectors is None:
                    vectors = embed([scenario.text for scenario in self._all()])
                vectors = self._keep(candidates, embed([scenario.text for scenario in candidates]), vectors, wanted)
        return self.kept

    def _all(self) -> list[Scenario]:
        return [*self.seeds, *self.known, *self.kept]

    def _keep(self, candidates: list[Scenario], new: Vectors, vectors: Vectors, wanted: Counter[str]) -> Vectors:
        names = {scenario.name.lower() for scenario in self._all()}
        for candidate, vector in zip(candidates, new, strict=True):
            if candidate.name.lower() in names:
                self.dropped["name taken"] += 1
            elif (vectors @ vector).max() >= NEAR_DUPLICATE:
                self.dropped["near-duplicate"] += 1
            elif sum(scenario.category == candidate.category for scenario in self.kept) >= wanted[candidate.category]:
                self.dropped["spare"] += 1
            else:
                self.kept.append(candidate)
                names.add(candidate.name.lower())
                vectors = np.vstack([vectors, vector])
        return vectors

    async def _candidates(self, key: str, group: Counter[str]) -> list[Scenario]:
        request = join(self._ask_for(key, category, count, len(group)) for category, count in group.items())
        reply = await self.ledger.ask(STAGE, f"{key}/invent", self.prompts["invent"], request)
        lines = without_reasoning(reply.text).split("\n")
        found = [scenario for line in lines[: -1 if reply.cut_off else None] if (scenario := _read(line, group))]
        if not found:
            return []
        numbered = "\n".join(f"{number}: {scenario.text}" for number, scenario in enumerate(found, 1))
        reply = await self.ledger.ask(STAGE, f"{key}/screen", self.prompts["screen"], numbered)
        verdicts = dict(re.findall(r"(?m)^\W*(\d+)\W+(keep|drop)\b", without_reasoning(reply.text).lower()))
        judged = [(scenario, verdicts.get(str(number))) for number, scenario in enumerate(found, 1)]
        self.dropped.update("unsuited" if verdict else "not judged" for _, verdict in judged if verdict != "keep")
        return [scenario for scenario, verdict in judged if verdict == "keep"]

    def _ask_for(self, key: str, category: str, count: int, categories: int) -> str:
        """Ask for some to spare, since a further round costs more than a few lines."""
        shuffled = Dice(self.seed, key, category).shuffled(s for s in self.seeds if s.category == category)
        examples = shuffled[: max(1, _EXAMPLES_PER_REQUEST // categories)]
        taken = dict.fromkeys(s.name for s in self._all() if s.category == category and s.name)
        lines = [f"Write {count + (count + 3) // 4} in the category {category}. Examples:"]
        lines += [f"{scenario.name or 'SomeName'} | {category} | {scenario.text}" for scenario in examples]
        return "\n".join([*lines, f"Taken: {', '.join(list(taken)[-_NAMES_PER_CATEGORY:])}"])


def _read(line: str, categories: Iterable[str]) -> Scenario | None:
    cells = [cell.strip(' *`"') for cell in line.strip().strip("|").split("|")]
    if len(cells) < 3:
        return None
    scenario = Scenario(" ".join(cells[-1].split()), camel_case(cells[-3]), snake_case(cells[-2]))
    fits = scenario.name and scenario.category in categories and 6 <= len(scenario.text.split()) <= 80
    return scenario if fits else None
