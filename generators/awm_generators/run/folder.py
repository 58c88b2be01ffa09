"""What a run keeps so that it can resume and replay. It lies in a hidden folder, where no world is looked for."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from awm_agents import jsonl
from awm_envs.hashing import digest
from awm_generators.run.plan import Plan

FORMAT = 1


def write_text(path: Path, text: str) -> None:
    """Write whole or not at all, with the same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with jsonl.replacing(path) as scratch:
        scratch.write_bytes(text.encode(errors="backslashreplace"))


class Decisions:
    """Whatever a later sitting of a run might decide otherwise.

    Prompts, corpora and the gate change, and replies come in any order. Requests are built from what is kept here, so
    they stay the same and are never paid for twice.
    """

    def __init__(self, path: Path) -> None:
        self._journal = jsonl.Journal(path)
        self._made: dict[tuple[str, str], Any] = {}
        for number, row in self._journal.rows():
            jsonl.check_format(row, FORMAT, f"{path}, line {number}")
            self._made[row["kind"], row["key"]] = row["value"]

    def get(self, kind: str, key: str = "") -> Any:
        return self._made.get((kind, key))

    def all(self, kind: str) -> list[Any]:
        return [value for key, value in self._made.items() if key[0] == kind]

    def keep(self, kind: str, key: str, value: Any) -> Any:
        """Record a decision, and give it back as a later sitting will read it."""
        self._journal.append({"format": FORMAT, "kind": kind, "key": key, "value": value})
        self._made[kind, key] = json.loads(json.dumps(value))
        return self._made[kind, key]


class RunFolder:
    """Named after the plan: the same command finds it again, and another command gets one of its own."""

    def __init__(self, out: Path, plan: Plan) -> None:
        # Without its empty fields, so that a release that adds one still finds the runs of an earlier one.
        stated = asdict(plan, dict_factory=lambda fields: {name: value for name, value in fields if value})
        self.id = digest(json.dumps(stated, sort_keys=True))[:8]
        self.path = out / ".runs" / self.id
        self.replies = self.path / "replies.jsonl"
        self.report = self.path / "report.json"
        self.rejected = self.path / "rejected"
        self.decisions = Decisions(self.path / "decisions.jsonl")
