"""The format's JSON Lines files: what each record must hold, and where a scenario's records lie."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from awm_envs.errors import AwmError

MODULES = "gen_envs.jsonl"
_ENTRY_POINT = re.compile(r"^def\s+(verify_\w*)\s*\(([^)]*)", re.MULTILINE)


class Place(NamedTuple):
    file: str
    line: int
    offset: int


class Skipped(NamedTuple):
    """`kind` is `blank`, `unreadable`, `broken` or `duplicate`."""

    file: str
    line: int
    kind: str
    cause: str


class Verifier(NamedTuple):
    code: str
    function: str
    criteria: dict[str, Any]


class _Broken(Exception):
    pass


def scenario_key(name: str) -> str:
    """What the files are joined on.

    >>> scenario_key("DocuSign (E-Signature)")
    'docusign_e_signature'
    """
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")


def _field(record: Any, name: str, kind: type) -> Any:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not kind or value in ("", []):
        raise _Broken(f"its `{name}` is missing, empty or of the wrong type")
    return value


def _statements(value: Any) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [each.strip() for each in values if isinstance(each, str) and each.strip()]


def _about(record: Any) -> tuple[str, Any]:
    return "about", _field(record, "description", str)


def _tasks(record: Any) -> tuple[str, Any]:
    return "tasks", [task.strip() if isinstance(task, str) else "" for task in _field(record, "tasks", list)]


def _tables(record: Any) -> tuple[str, Any]:
    tables = [table for table in _field(_field(record, "db_schema", dict), "tables", list) if isinstance(table, dict)]
    return "tables", [[s for key in ("ddl", "indexes", "examples") for s in _statements(t.get(key))] for t in tables]


def _inserts(record: Any) -> tuple[str, Any]:
    data = record.get("sample_data")
    tables = _field(data, "tables", list) if isinstance(data, dict) else _field(record, "sample_data", list)
    lists = (table.get("insert_statements") if isinstance(table, dict) else table for table in tables)
    return "inserts", [statement for statements in lists for statement in _statements(statements)]


def _module(record: Any) -> tuple[str, Any]:
    return "module", _field(record, "full_code", str)


def _verifier(record: Any) -> tuple[str, Any]:
    number, verification = _field(record, "task_idx", int), _field(record, "verification", dict)
    if not (entry := _ENTRY_POINT.search(code := _field(verification, "code", str))):
        raise _Broken("its code has no function named verify_...")
    is_code = entry[1] == "verify_task_completion" or (entry[1] != "verify_task" and "final_answer" in entry[2])
    criteria = {} if is_code else _criteria(verification.get("raw_response"))
    return f"{'code' if is_code else 'evidence'} {number}", Verifier(code, entry[1], criteria)


def _criteria(response: Any) -> dict[str, Any]:
    try:
        said = json.loads(response) if isinstance(response, str) else response
        return {key: said[key] for key in ("success_criteria", "failure_criteria") if said.get(key)}
    except (ValueError, AttributeError, RecursionError):
        return {}


# Each reader gives the part of a scenario that a record is, and its value.
FILES: dict[str, Callable[[Any], tuple[str, Any]]] = {
    "gen_scenario.jsonl": _about,
    "gen_tasks.jsonl": _tasks,
    "gen_db.jsonl": _tables,
    "gen_sample.jsonl": _inserts,
    MODULES: _module,
    "gen_verifier.jsonl": _verifier,
    "gen_verifier.pure_code.jsonl": _verifier,
}
NEEDED = {"tasks": "gen_tasks.jsonl", "tables": "gen_db.jsonl", "inserts": "gen_sample.jsonl", "module": MODULES}


def _lines(path: Path) -> Iterator[tuple[Place, bytes]]:
    with path.open("rb") as file:
        if file.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff"):
            raise AwmError(f"{path} is UTF-16. Save it as UTF-8.")
        offset = 0
        for number, line in enumerate(file, 1):
            yield Place(path.name, number, offset), line
            offset += len(line)


def locate(folder: Path) -> tuple[dict[str, dict[str, Place]], list[Skipped]]:
    """By scenario, where each of its parts lies; and the lines that were passed over."""
    places: dict[str, dict[str, Place]] = defaultdict(dict)
    skipped = []
    for name in (name for name in FILES if (folder / name).is_file()):
        for place, line in _lines(folder / name):
            try:
                record = json.loads(line.decode("utf-8-sig"))
                key = scenario_key(_field(record, "name" if FILES[name] is _about else "scenario", str))
                if not key:
                    raise _Broken("its scenario's name has no letter from a to z and no digit")
                part, _ = FILES[name](record)
            except _Broken as error:
                skipped.append(Skipped(name, place.line, "broken", str(error)))
            except (ValueError, RecursionError) as error:
                kind, cause = ("unreadable", f"it is not JSON in UTF-8 ({error})") if line.strip() else ("blank", "")
                skipped.append(Skipped(name, place.line, kind, cause))
            else:
                first = places[key].setdefault(part, place)
                if first is not place:
                    places[key][part], loser = (place, first) if part == "module" else (first, place)
                    skipped.append(Skipped(loser.file, loser.line, "duplicate", ""))
    return places, skipped


def read_parts(folder: Path, places: dict[str, Place]) -> dict[str, Any] | None:
    """A scenario's parts, or None if the files no longer have them there."""
    parts = {}
    try:
        for part, place in sorted(places.items()):
            with (folder / place.file).open("rb") as file:
                file.seek(place.offset)
                parts[part] = FILES[place.file](json.loads(file.readline().decode("utf-8-sig")))[1]
    except (_Broken, FileNotFoundError, ValueError, AttributeError):
        return None
    return parts
