"""Turn played episodes into what a reviewer reads, and the reviewer's labels into the audit's figures."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from awm_agents import jsonl
from awm_agents.evaluation import records as stored
from awm_agents.evaluation.records import Record
from awm_agents.evaluation.statistics import rate_interval
from awm_envs.cli.terminal import plain
from awm_envs.errors import AwmError
from awm_envs.hashing import digest
from awm_envs.tasks.task import TaskId
from awm_generators.audit.labels import CHECKER_FAULT, LABELS, UNCLEAR_REQUEST, update_labels
from awm_generators.run.folder import write_text

FORMAT = 1
DISAGREEMENTS, LABELS_FILE, SUMMARY = "disagreements.md", "labels.csv", "audit.json"


def read_episodes(path: Path) -> list[Record]:
    """The records of an episodes.jsonl, or of the one in a folder. One played again stands in for the one lost."""
    file = path / "episodes.jsonl" if path.is_dir() else path
    if not file.is_file():
        raise AwmError(f"There is no {file}. Give what `awm-envs eval` wrote.")
    found: dict[tuple[int, int, str], Record] = {}
    for number, row in jsonl.read(file, torn_end=True):
        jsonl.check_format(row, stored.FORMAT, f"{file}, line {number}")
        try:
            record = Record.model_validate(row)
        except ValidationError as error:
            first = error.errors()[0]
            raise AwmError(f"{file}, line {number}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        found[*record.slot, record.task_id] = record
    return list(found.values())


def episode_id(record: Record) -> str:
    """It follows from the episode's content, so that a label can't pass to another attempt at the task.

    The letter keeps a spreadsheet from reading it as a number.
    """
    return "x" + digest(record.task_id, record.attempt, json.dumps(record.messages, sort_keys=True))[:8]


def review(records: Sequence[Record], out: Path) -> dict[str, Any]:
    """Write the files of an audit, keeping the labels that `out` has, and give its figures."""
    graded = {episode_id(record): record for record in records if record.verdict}
    failed = {key: (record, record.verdict) for key, record in graded.items() if record.verdict and not record.success}
    blank = ({"episode": key, "task_id": r.task_id, "failure": grade.failure} for key, (r, grade) in failed.items())
    rows = update_labels(out / LABELS_FILE, blank)
    labels = Counter(rows[key]["label"] for key in failed)
    unfair = labels[UNCLEAR_REQUEST] + labels[CHECKER_FAULT]
    levels: dict[str, list[Record]] = defaultdict(list)
    for record in graded.values():
        levels[str(TaskId.parse(record.task_id).difficulty)].append(record)
    summary = {
        "format": FORMAT,
        "episodes": len(graded),
        "lost": sum(not record.verdict for record in records),
        "solved": {level: _solved(played) for level, played in levels.items()},
        "disagreements": len(failed),
        "labels": {label: labels[label] for label in LABELS},
        "unlabelled": labels[""],
        "labelled_by": sorted({rows[key].get("labelled_by", "") for key in failed} - {""}),
        # The least that it can be, and the most if every failure without a label turns out to be ours.
        "unfair_share": [unfair / len(graded), (unfair + labels[""]) / len(graded)] if graded else None,
    }
    pages = (line for key, (record, grade) in failed.items() for line in _page(key, record, grade.reason))
    head = f"# Disagreements\n\nLabel each in {LABELS_FILE} as one of: {', '.join(LABELS)}."
    write_text(out / DISAGREEMENTS, plain("\n\n".join([head, *pages])) + "\n")
    write_text(out / SUMMARY, json.dumps(summary, indent=1) + "\n")
    return summary


def _solved(records: list[Record]) -> dict[str, Any]:
    by_world = defaultdict(list)
    for record in records:
        by_world[TaskId.parse(record.task_id).world_id].append(float(record.success))
    solved, interval = sum(record.success for record in records), rate_interval(list(by_world.values()))
    return {"episodes": len(records), "solved": solved, "rate": solved / len(records), "interval": interval}


def _page(key: str, record: Record, reason: str) -> Iterator[str]:
    yield f"## {key}: `{record.task_id}`"
    for title, lines in (
        ("The checker says", [reason]),
        ("What the agent saw and did", map(_message, record.messages)),
        ("What it changed", map(_change, record.changes)),
        ("What the reference changed", map(_change, record.expected_changes)),
        ("The reference solution", record.solution),
    ):
        yield f"{title}:\n\n{_fenced(lines)}"


def _fenced(lines: Iterable[str]) -> str:
    text = "\n".join(lines) or "nothing"
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"


def _message(message: dict[str, Any]) -> str:
    calls = [f"{call['function']['name']}({call['function']['arguments']})" for call in message.get("tool_calls") or ()]
    return f"[{message.get('role')}] " + "\n".join(filter(None, [str(message.get("content") or ""), *calls]))


def _change(change: dict[str, Any]) -> str:
    before, after, row = change["before"], change["after"], f"{change['table']} {change['id']}"
    if before and after:
        return f"{row}: " + ", ".join(f"{k}: {before[k]!r} -> {new!r}" for k, new in after.items() if new != before[k])
    return f"{row} {'added' if after else 'deleted'}: {json.dumps(after or before, ensure_ascii=False)}"
