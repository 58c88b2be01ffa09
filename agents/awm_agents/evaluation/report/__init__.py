"""`summary.json`, and `report.html`: one file that needs no server and no network."""

import base64
import gzip
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from string import Template
from typing import Any

from awm_agents.evaluation.folder import Manifest, RunFolder
from awm_agents.evaluation.records import Record
from awm_agents.evaluation.summary import length_class, summarise

_SCRIPTS = ("dom.js", "plots.js", "episode.js", "page.js")
# Episodes repeat each other's prompts, so they are compressed in packs; a click unpacks only one.
_PACK = 32


def write_results(folder: RunFolder, manifest: Manifest, records: Sequence[Record]) -> dict[str, Any]:
    """Write the summary and the report, and return the summary."""
    summary = summarise(manifest, records)
    folder.save_text("summary.json", json.dumps(summary, indent=2) + "\n")
    folder.save_text("report.html", _render(summary, records))
    return summary


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _row(record: Record) -> dict[str, Any]:
    return {
        "task_id": record.task_id,
        "attempt": record.attempt,
        "outcome": "lost" if record.verdict is None else "passed" if record.success else "failed",
        "failure": record.verdict.failure if record.verdict else "",
        "request": str(record.messages[1].get("content"))[:400] if len(record.messages) > 1 else "",
        "length": length_class(record),
        **record.model_dump(include={"world", "family", "category", "difficulty", "turns"}),
    }


def _pack(records: Sequence[Record]) -> str:
    text = json.dumps([record.model_dump() for record in records])
    return base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode()


def _render(summary: dict[str, Any], records: Sequence[Record]) -> str:
    data = {
        "summary": summary,
        "rows": [_row(record) for record in records],
        "pack_size": _PACK,
        "packs": [_pack(records[start : start + _PACK]) for start in range(0, len(records), _PACK)],
    }
    script = "\n".join(map(_asset, _SCRIPTS))
    return Template(_asset("page.html")).substitute(
        # Without a "<", no text of a model's can end the element that holds the data.
        data=json.dumps(data).replace("<", "\\u003c"),
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
