"""Put a draft through as much of the gate as its stage allows."""

import asyncio
import os
from collections.abc import Iterable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread
from typing import Literal

from awm_envs.compiler.compile import compile_text
from awm_envs.compiler.world import World
from awm_envs.corpus.pools import pools_for
from awm_envs.errors import AwmError, Finding, WorldError
from awm_envs.gate import check_world
from awm_envs.gate.corpus import Likeness, check_likeness, check_size
from awm_envs.hashing import digest
from awm_generators.corpus.cards import card_of
from awm_generators.run.folder import Decisions

Depth = Literal["tables", "tools", "tasks"]

_FILE = "world.yaml"
_NOT_WRITTEN_YET = {"tables": ("tools", "policy", "tasks"), "tools": ("tasks",), "tasks": ()}
# A later tool or family may yet make the rows that such a tool needs.
_NEVER_SUCCEEDS = ": No call of "


class GateCrashed(AwmError):
    """A fault of ours, which must neither end a long run nor be charged to the model."""


def workers(jobs: int) -> Executor:
    # Spawned, because forking a process that has threads is unsafe.
    return ProcessPoolExecutor(jobs, get_context("spawn"), _end_with_parent) if jobs > 1 else ThreadPoolExecutor(1)


def _end_with_parent() -> None:
    """A worker of a killed run would otherwise wait for work for ever."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def compile_for(text: str, folder: Path, file: str = _FILE) -> World:
    """The world as it will be in that corpus, whose value pools it draws from."""
    return compile_text(text, file, pools_for(folder / _FILE))


def inspect(text: str, folder: Path, depth: Depth, corpus: bool, file: str = _FILE) -> list[Finding]:
    try:
        world = compile_for(text, folder, file)
    except WorldError as error:
        return list(error.findings)
    findings = check_world(world, tasks=depth == "tasks")
    if depth != "tasks":
        findings = [finding for finding in findings if _NEVER_SUCCEEDS not in finding.cause]
    if corpus:
        findings += [finding for finding in check_size(world) if finding.path[0] not in _NOT_WRITTEN_YET[depth]]
    return findings


def too_alike(ours: Likeness, others: Iterable[Likeness]) -> list[Finding]:
    return [finding for other in others if other.name != ours.name for finding in check_likeness([other, ours])]


class Gate:
    """Checks drafts away from the event loop, each only once. `others` are the worlds that a new one must be unlike."""

    def __init__(
        self, folder: Path, corpus: bool, decisions: Decisions, pool: Executor, others: list[Likeness]
    ) -> None:
        self.corpus = corpus
        self._folder, self._decisions, self._pool, self._others = folder, decisions, pool, others

    async def check(self, text: str, depth: Depth) -> list[Finding]:
        key = digest(depth, text)[:20]
        if (rows := self._decisions.get("findings", key)) is None:
            rows = self._decisions.keep("findings", key, [asdict(finding) for finding in await self._run(text, depth)])
        return [Finding(**{**row, "path": tuple(row["path"])}) for row in rows]

    async def _run(self, text: str, depth: Depth) -> list[Finding]:
        try:
            findings = await asyncio.wrap_future(self._pool.submit(inspect, text, self._folder, depth, self.corpus))
        except Exception as error:
            raise GateCrashed(f"the gate crashed on this draft: {error!r}") from error
        if self.corpus and depth == "tasks" and not findings:
            ours = card_of(compile_for(text, self._folder)).likeness
            findings = too_alike(ours, self._others)
            self._others += [] if findings else [ours]
        return findings
