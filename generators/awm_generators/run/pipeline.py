"""Run a plan. Every sitting starts from the top, and what was answered or decided before costs nothing."""

import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from awm_agents.client import Client, ContextOverflow, Pending, RequestFailed
from awm_agents.concurrency import Job, Progress, run_all
from awm_envs.corpus.index import read_index, scan, world_files
from awm_envs.errors import AwmError, suggest
from awm_envs.gate.corpus import Likeness
from awm_envs.hashing import digest
from awm_generators.corpus.admission import update_index
from awm_generators.corpus.cards import card_of, read_cards
from awm_generators.corpus.origins import Origin, hashes, read_origins, record_origins
from awm_generators.run.folder import RunFolder, write_text
from awm_generators.run.ledger import BudgetSpent, Ledger, count_tokens
from awm_generators.run.plan import Limits, Plan
from awm_generators.run.report import Fate, Status, summarize
from awm_generators.scenarios.embedding import load_embedder
from awm_generators.scenarios.files import SEED_LIST, read_scenarios
from awm_generators.scenarios.invent import Inventor, quotas
from awm_generators.scenarios.scenario import Scenario, snake_case
from awm_generators.writing.gating import Gate, GateCrashed, compile_for, workers
from awm_generators.writing.prompts import prompt_digest, read_prompts, system_message
from awm_generators.writing.stages import Desk, Writer


class Run:
    """One sitting of a run into the corpus `out`. With no `client`, it replays."""

    def __init__(self, plan: Plan, out: Path, client: Client | None, limits: Limits) -> None:
        self.plan, self.out, self.limits = plan, out, limits
        self.folder = RunFolder(out, plan)
        self._decisions = self.folder.decisions
        if client is None and not self._decisions.get("start"):
            raise AwmError(f"{out} has no run to replay with these options. Repeat the run's command, plus --replay.")
        self._ledger = Ledger(self.folder, plan.model, client, limits.budget, **plan.sampling)
        start = self._decisions.get("start") or self._start()
        self._prompts: dict[str, str] = start["prompts"]
        self._known = [Scenario(*row) for row in start["known"]]
        self._taken = {"suite", *(scenario.name.lower() for scenario in (*self._known, *plan.scenarios))}
        self._taken |= {name.lower() for name in self._decisions.all("name")}
        self._origins = read_origins(out)

    def _start(self) -> Any:
        """Fix the prompts and the worlds to stay away from, for as long as the run lasts."""
        known = []
        for folder in (*self.limits.avoid, *[self.out] * bool(world_files(self.out))):
            origins = read_origins(folder)
            for entry in scan(folder, read_index(folder)).values():
                origin = origins.get(f"{entry['name']}-v{entry['version']}")
                known.append([(origin and origin.scenario) or entry["about"], entry["name"], entry["category"]])
        return self._decisions.keep("start", "", {"prompts": read_prompts(), "known": known})

    async def go(self, progress: Progress) -> dict[str, Any]:
        """Get as far as replies and budget allow, and give the report, which is saved too."""
        facts: dict[str, Any] = {"run": self.folder.id, "model": self.plan.model, "stopped": ""}
        fates: list[Fate] = []
        progress("Gathering scenarios", 0, self.plan.count or len(self.plan.scenarios))
        try:
            scenarios, facts["scenarios"] = await (self._invent() if self.plan.count else self._given())
        except (Pending, BudgetSpent, RequestFailed) as error:
            facts["stopped"] = str(error)
        else:
            fates = await self._write_all(scenarios, progress)
        report = summarize(fates, list(self._ledger.replies.values()), **facts)
        write_text(self.folder.report, json.dumps(report, indent=1, ensure_ascii=False) + "\n")
        if report["admitted"]:
            update_index(self.out)
        return report

    async def _given(self) -> tuple[list[Scenario], dict[str, Any]]:
        ours = self.plan.scenarios[self.plan.shard[0] - 1 :: self.plan.shard[1]]
        names, texts = {known.name.lower() for known in self._known}, {known.text for known in self._known}
        new = [s for s in ours if s.base or not (s.name.lower() in names if s.name else s.text in texts)]
        return new, {"wanted": len(ours), "kept": len(new), "dropped": {"has a world already": len(ours) - len(new)}}

    async def _invent(self) -> tuple[list[Scenario], dict[str, Any]]:
        if not (made := self._decisions.get("scenarios")):
            plan, seeds = self.plan, read_scenarios(SEED_LIST)
            categories = sorted({seed.category for seed in seeds})
            for category in set(plan.categories) - set(categories):
                raise AwmError(f"The seed list has no category {category}. {suggest(category, categories)}")
            wanted = quotas(plan.categories or categories, plan.count, plan.seed, plan.shard)
            if not wanted:
                raise AwmError("This shard gets no category to invent in. Use fewer shards, or a higher --count.")
            load = partial(load_embedder, self.limits.embedder)
            inventor = Inventor(self._ledger, self._prompts, seeds, self._known, load, plan.seed)
            kept = [asdict(scenario) for scenario in await inventor.invent(wanted)]
            facts = {"wanted": wanted.total(), "kept": len(kept), "dropped": dict(sorted(inventor.dropped.items()))}
            made = self._decisions.keep("scenarios", "", {"kept": kept, "facts": facts})
        return [Scenario(row["text"], row["name"], row["category"]) for row in made["kept"]], made["facts"]

    async def _write_all(self, scenarios: list[Scenario], progress: Progress) -> list[Fate]:
        fates: dict[str, Fate] = {}
        with workers(min(self.limits.jobs, len(scenarios))) as pool:
            gate = Gate(self.out, self.plan.corpus, self._decisions, pool, self._others())
            desk = Desk(self._ledger, gate, self._prompts, self.limits.repairs, self._claim)
            writers = [Writer(desk, _key(scenario), scenario) for scenario in scenarios]

            async def write(writer: Writer) -> None:
                fates[writer.key] = await self._write(writer)
                admitted = sum(fate.status == "admitted" for fate in fates.values())
                progress(f"{admitted:,} admitted, {self._ledger.spent:,} tokens", len(fates), len(writers))

            async def jobs() -> AsyncIterator[Job]:
                for writer in writers:
                    yield write(writer)

            progress("Writing", 0, len(writers))
            await run_all(jobs(), self.limits.concurrency)
        return [fates[writer.key] for writer in writers]

    def _others(self) -> list[Likeness]:
        folders = (*self.limits.avoid, self.out) if self.plan.corpus else ()
        return [card.likeness for card in read_cards(folders, self.out).values()]

    def _claim(self, key: str, wish: str) -> str:
        if not wish:  # a name that an earlier sitting gave mustn't show in the requests that came before it
            return ""
        name: str = self._decisions.get("name", key) or ""
        if not name:
            options = (f"{wish}{number if number > 1 else ''}" for number in count(1))
            name = self._decisions.keep("name", key, next(free for free in options if free.lower() not in self._taken))
            self._taken.add(name.lower())
        return name

    async def _write(self, writer: Writer) -> Fate:
        status: Status
        try:
            if await writer.write(self.plan.single_pass):
                return self._admit(writer)
            status, faults = "rejected", writer.faults
        except (Pending, BudgetSpent) as error:
            return Fate(writer, "waiting" if isinstance(error, Pending) else "over_budget", str(error))
        except (RequestFailed, GateCrashed) as error:
            status = "rejected" if isinstance(error, ContextOverflow) else "interrupted"
            faults = [str(error), *writer.faults]
        write_text(self.folder.rejected / f"{writer.key}.yaml", writer.text)
        write_text(self.folder.rejected / f"{writer.key}.txt", "".join(f"{fault}\n" for fault in faults))
        return Fate(writer, status, faults[0])

    def _admit(self, writer: Writer) -> Fate:
        scenario, world = writer.scenario, compile_for(writer.text, self.out)
        place = card_of(world).place
        target, recorded = self.out / place, self._origins.get(world.key)
        # A world of this run that has been mended since is left as it is, and so is its record.
        ours = recorded is not None and recorded.run == self.folder.id
        if ours and recorded and recorded.mends:  # a mend may have moved it, too
            return Fate(writer, "admitted", place)
        if target.exists() and not ours and target.read_bytes() != writer.text.encode():
            return Fate(writer, "interrupted", f"it passed, but {target} is in the way")
        if not target.exists():
            write_text(target, writer.text)
        if not (ours and recorded and (recorded.describes(world) or target.read_bytes() != writer.text.encode())):
            origin = Origin(
                method="extended" if scenario.base else "single_pass" if self.plan.single_pass else "staged",
                writer=self.plan.model,
                prompt=prompt_digest(system_message(self._prompts)),
                scenario=scenario.text,
                invented=bool(self.plan.count),
                schema_hash=scenario.schema and digest(scenario.schema)[:12],
                base_hash=scenario.base and compile_for(scenario.base, self.out).content_hash,
                run=self.folder.id,
                repairs=writer.repairs,
                tokens=count_tokens(writer.replies),
                **hashes(world),
            )
            record_origins(self.out, {world.key: origin})
        for suffix in (".yaml", ".txt"):
            (self.folder.rejected / f"{writer.key}{suffix}").unlink(missing_ok=True)
        return Fate(writer, "admitted", place)


def _key(scenario: Scenario) -> str:
    """Names a scenario's requests, and its files if it is rejected."""
    return scenario.name or f"{snake_case(scenario.text)[:32]}_{digest(scenario.text, scenario.category)[:6]}"
