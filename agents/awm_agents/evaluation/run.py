"""An evaluation from start to end, and from wherever it was stopped."""

import asyncio
import inspect
import json
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from awm_agents.agent import Action, Agent, Rules, Turn
from awm_agents.client import Client, Pending
from awm_agents.concurrency import Job, Progress, run_all, run_to_end
from awm_agents.evaluation.folder import Manifest, RunFolder
from awm_agents.evaluation.judging import judge_all
from awm_agents.evaluation.play import play
from awm_agents.evaluation.records import Record
from awm_agents.evaluation.report import write_results
from awm_agents.evaluation.selection import Plan, Selection
from awm_agents.model_agent import ModelAgent
from awm_envs import AwmError, Task, TaskError, WorldError

# A run stops once this many tasks in a row are lost: soon if nothing has ever worked, later if something has.
_LOST_AT_THE_START = 3
_LOST_LATER = 25


def evaluate(
    agent: Agent,
    out: str | Path,
    selection: Selection | None = None,
    *,
    attempts: int = 1,
    rules: Rules | None = None,
    judge: Client | None = None,
    concurrency: int = 16,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Play each task `attempts` times, write the run to the folder `out`, and return its summary.

    Called again on the same folder, it plays only the episodes that have no verdict yet. `summary["complete"]` is
    false while any are lost or wait for a batch. Raises `AwmError` when no episode can go on.
    """
    if attempts < 1 or concurrency < 1:
        raise AwmError("attempts and concurrency must be at least 1")
    wanted = Manifest(
        awm_envs=version("awm-envs"),
        agent=_settings_of(agent),
        rules=rules or Rules(),
        attempts=attempts,
        judge=judge.model if judge else None,
        plan=Plan.of(selection or Selection()),
    )
    folder = RunFolder(out)
    with folder.locked():
        run = _Run(folder, wanted, progress or (lambda *_: None))
        try:
            run_to_end(run.finish(agent, judge, concurrency))
        finally:
            summary = run.save(getattr(agent, "caveats", []))
    return summary


def _settings_of(agent: Agent) -> dict[str, Any]:
    name = getattr(agent, "__name__", type(agent).__name__)
    settings = getattr(agent, "settings", None)
    return {"agent": name, **(json.loads(json.dumps(settings, default=str)) if isinstance(settings, dict) else {})}


def _resumed(earlier: Manifest, wanted: Manifest, kept: list[Record], folder: Path) -> Manifest:
    """The earlier run's manifest, grown to the size now wanted. Anything else that differs would mix two runs."""
    old, new = earlier.settings, wanted.settings
    before, now = earlier.plan.selection, wanted.plan.selection
    free = ("attempts", "judge") if not any(record.judgement for record in kept) else ("attempts",)
    differences = [
        f"{name} was {json.dumps(old.get(name))}, now {json.dumps(new.get(name))}"
        for name in {**old, **new}
        if old.get(name) != new.get(name) and name not in free
    ]
    if before.task_ids != now.task_ids[: len(before.task_ids)] or bool(before.per_family) != bool(now.per_family):
        differences.append("the tasks are chosen another way")
    plan = Plan(selection=now, families=earlier.plan.families)
    if not differences and any(each.task_index >= len(plan) or each.attempt >= wanted.attempts for each in kept):
        differences.append(f"it has {len(earlier.plan)} tasks with {earlier.attempts} attempts, and can't shrink")
    if earlier.regraded:
        differences.append("it is a regraded copy")
    if differences:
        raise AwmError(
            f"{folder} holds another run: {'; '.join(differences)}. Repeat its settings, or use a new folder."
        )
    return wanted.model_copy(update={"plan": plan, "caveats": earlier.caveats})


class _Run:
    def __init__(self, folder: RunFolder, wanted: Manifest, progress: Progress) -> None:
        found = folder.records()
        kept = [record for record in found if record.verdict]
        if kept:
            wanted = _resumed(RunFolder.existing(folder.path).manifest(), wanted, kept, folder.path)
        elif folder.started and (earlier := folder.manifest()).plan.selection == wanted.plan.selection:
            wanted = wanted.model_copy(update={"plan": earlier.plan})  # a batch may be out for these very tasks
        self._folder, self._manifest, self._progress = folder, wanted, progress
        self._records = {record.slot: record for record in kept}
        self._lost_before = {record.task_index for record in found if not record.verdict}
        self._lost_in_a_row: set[int] = set()
        self._ever_worked = bool(kept)
        self._through, self._passed = len(kept), sum(record.success for record in kept)
        folder.save_manifest(wanted)
        if len(kept) < len(found):
            folder.save_records(kept)

    async def finish(self, agent: Agent, judge: Client | None, concurrency: int) -> None:
        async with AsyncExitStack() as stack:
            if isinstance(agent, ModelAgent):
                await stack.enter_async_context(agent.client)
            await run_all(self._episodes(stack.enter_context(_unblocked(agent, concurrency))), concurrency)
        if judge:
            await judge_all(judge, self._records, concurrency, self._progress)

    async def _episodes(self, agent: Agent) -> AsyncIterator[Job]:
        plan = self._manifest.plan
        self._report()
        # What was lost before goes last, so that it can't keep the run from the rest.
        for index in sorted(range(len(plan)), key=self._lost_before.__contains__):
            attempts = [n for n in range(self._manifest.attempts) if (index, n) not in self._records]
            if not attempts:
                continue
            try:
                task = await asyncio.to_thread(plan.task, index)  # loading a world would stall the requests in flight
            except (TaskError, WorldError) as error:  # one stale id or one faulty world must not hold up the rest
                if isinstance(error, TaskError) and not plan.selection.task_ids:
                    raise
                task_id = plan.selection.task_ids[index] if plan.selection.task_ids else ""
                for attempt in attempts:
                    self._keep(Record(task_id=task_id, task_index=index, attempt=attempt, error=str(error)))
                continue
            for attempt in attempts:
                yield self._play(agent, task, index, attempt)

    async def _play(self, agent: Agent, task: Task, index: int, attempt: int) -> None:
        try:
            record = await play(agent, task, self._manifest.rules, index, attempt)
        except Pending:
            self._through += 1
            self._ever_worked = True
            self._lost_in_a_row.clear()
            self._report()
            return
        self._keep(record)
        if record.verdict:
            self._ever_worked = True
            self._lost_in_a_row.clear()
            return
        self._lost_in_a_row.add(index)
        if len(self._lost_in_a_row) >= (_LOST_LATER if self._ever_worked else _LOST_AT_THE_START):
            raise AwmError(f"Stopped, as {len(self._lost_in_a_row)} tasks in a row were lost: {record.error}")

    def _keep(self, record: Record) -> None:
        self._folder.append(record)
        self._records[record.slot] = record
        self._through += 1
        self._passed += record.success
        self._report()

    def _report(self) -> None:
        total = len(self._manifest.plan) * self._manifest.attempts
        self._progress(f"Playing, {self._passed:,} passed", self._through, total)

    def save(self, caveats: list[str]) -> dict[str, Any]:
        manifest = self._manifest.model_copy(update={"caveats": tuple(sorted({*self._manifest.caveats, *caveats}))})
        records = [self._records[slot] for slot in sorted(self._records)]
        self._folder.save_manifest(manifest)
        self._folder.save_records(records)
        return write_results(self._folder, manifest, records)


@contextmanager
def _unblocked(agent: Agent, concurrency: int) -> Iterator[Agent]:
    """An async agent as it is, and a blocking one in threads."""
    if inspect.iscoroutinefunction(agent) or inspect.iscoroutinefunction(type(agent).__call__):
        yield agent
        return
    threads = ThreadPoolExecutor(concurrency, "agent")

    async def in_thread(turn: Turn) -> Action:
        action = await asyncio.get_running_loop().run_in_executor(threads, agent, turn)
        return await action if inspect.isawaitable(action) else action

    try:
        yield in_thread
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
