"""A run's folder on disk."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from awm_agents import jsonl
from awm_agents.agent import Rules
from awm_agents.evaluation.records import FORMAT, Record, Stored
from awm_agents.evaluation.selection import Plan
from awm_envs import AwmError

S = TypeVar("S", bound=Stored)


class Manifest(Stored):
    """`run.json`: all that decides a run's results. It holds no address and no key."""

    format: int = FORMAT
    awm_envs: str
    agent: dict[str, Any]
    rules: Rules
    attempts: int
    judge: str | None = None
    regraded: bool = False
    caveats: tuple[str, ...] = ()
    plan: Plan

    @property
    def settings(self) -> dict[str, Any]:
        """The settings under one roof, as JSON holds them."""
        selection = self.plan.selection.model_dump(exclude={"tasks", "per_family", "name", "task_ids"})
        chosen = {"benchmark": self.plan.selection.name, **(selection if self.plan.families else {})}
        flat = {**self.agent, **vars(self.rules), **chosen, "attempts": self.attempts, "judge": self.judge}
        return dict(json.loads(json.dumps(flat)))


def _validated(kind: type[S], row: dict[str, Any], where: str) -> S:
    jsonl.check_format(row, FORMAT, where)
    try:
        return kind.model_validate(row)
    except ValidationError as error:
        first = error.errors()[0]
        raise AwmError(f"{where}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._manifest = self.path / "run.json"
        self._episodes = jsonl.Journal(self.path / "episodes.jsonl")

    @classmethod
    def existing(cls, path: str | Path) -> "RunFolder":
        """The run in this folder, or the one that this file belongs to."""
        folder = cls(Path(path).parent if Path(path).is_file() else path)
        if not folder.started:
            raise AwmError(f"{folder.path} holds no run.json. Give a folder that `awm-envs eval --out` wrote.")
        return folder

    @property
    def started(self) -> bool:
        return self._manifest.exists()

    def manifest(self) -> Manifest:
        try:
            row = dict(json.loads(self._manifest.read_bytes()))
        except (ValueError, TypeError) as error:
            raise AwmError(f"{self._manifest} is not a JSON object ({error})") from None
        return _validated(Manifest, row, str(self._manifest))

    def records(self) -> list[Record]:
        """In the order of the plan. Where an episode was lost and played again, the later line counts."""
        rows = self._episodes.rows()
        found = (_validated(Record, row, f"{self._episodes.path}, line {number}") for number, row in rows)
        return sorted({record.slot: record for record in found}.values(), key=lambda record: record.slot)

    def append(self, record: Record) -> None:
        self._episodes.append(record.model_dump())

    def save_records(self, records: Iterable[Record]) -> None:
        jsonl.write(self._episodes.path, (record.model_dump() for record in records))

    def save_manifest(self, manifest: Manifest) -> None:
        self.save_text(self._manifest.name, json.dumps(manifest.model_dump(), indent=2) + "\n")

    def save_text(self, name: str, text: str) -> None:
        with jsonl.replacing(self.path / name) as scratch:
            scratch.write_text(text, encoding="utf-8")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep a second process out. The system frees the lock when its holder dies."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock = (self.path / ".lock").open("w")
        except OSError as error:
            raise AwmError(f"Can't write to the folder {self.path}: {error.strerror}") from None
        with lock:
            try:
                _lock(lock.fileno())
            except (BlockingIOError, PermissionError):
                raise AwmError(f"Another process is writing to {self.path}. Wait for it, or stop it.") from None
            except OSError:
                pass  # some cluster file systems have no locks, and a run there is still worth having
            for scratch in self.path.glob(".*.*.tmp"):
                if scratch.name[1:].startswith(("episodes.jsonl.", "run.json.", "summary.json.", "report.html.")):
                    scratch.unlink()
            yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
