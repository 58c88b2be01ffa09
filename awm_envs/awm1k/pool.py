"""The few workers of a corpus. They keep no episode, so any can serve any, and losing one loses nothing."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.util import Finalize
from pathlib import Path

from awm_envs.awm1k.process import Process
from awm_envs.awm1k.settings import Settings

_MIB_PER_SCENARIO = 16  # with room to spare; Python can't unload a module, so a full worker is replaced


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._changed = threading.Condition()
        self._idle: list[Process] = []  # the longest idle first
        self._taken = 0
        self.processes: set[Process] = set()
        Finalize(None, self.close, exitpriority=0)  # unlike atexit, it also runs in multiprocessing's children

    @contextmanager
    def worker(self, key: str, *, fresh: bool = False) -> Iterator[Process]:
        """A worker for the caller alone: one that has the scenario if any does, or with `fresh` a new one."""
        with self._changed:
            self._changed.wait_for(lambda: self._taken < self._settings.workers)
            process, retired = self._choose(key, fresh)
            self._taken += 1
        try:
            if retired:
                self._drop(retired)
            if process is None:
                self.processes.add(process := Process(self._settings))
            yield process
        finally:
            if process and not process.alive:
                self._drop(process)
            with self._changed:
                self._idle += [process] if process and process.alive else []
                self._taken -= 1
                self._changed.notify()

    def _choose(self, key: str, fresh: bool) -> tuple[Process | None, Process | None]:
        """An idle worker to use; failing that, the one that a new worker replaces, if there is no room for more."""
        room = self._settings.memory_mib // _MIB_PER_SCENARIO
        if not fresh and (fit := [each for each in self._idle if key in each.seeded or len(each.seeded) < room]):
            self._idle.remove(best := max(fit, key=lambda each: (key in each.loaded, key in each.seeded)))
            return best, None
        return None, self._idle.pop(0) if self._taken + len(self._idle) >= self._settings.workers else None

    def _drop(self, process: Process) -> None:
        self.processes.discard(process)
        process.close()

    def close(self) -> None:
        """End the idle workers. New ones start when they are needed."""
        with self._changed:
            idle, self._idle = self._idle, []
        for process in idle:
            self._drop(process)


_pools: dict[tuple[Path, Settings], Pool] = {}


def pool_for(folder: Path, settings: Settings) -> Pool:
    """Corpora share no worker, since one's code could tamper with the other's."""
    return _pools.get((folder, settings)) or _pools.setdefault((folder, settings), Pool(settings))


def _forget() -> None:
    """A forked process starts workers of its own."""
    for pool in _pools.values():
        for process in pool.processes:
            process.close_pipes()
    _pools.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)
