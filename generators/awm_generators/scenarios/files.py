"""Read scenarios from text, CSV, JSON and JSONL files, as editors and spreadsheets save them."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from awm_envs.errors import AwmError
from awm_generators.scenarios.scenario import Scenario, camel_case, snake_case

SEED_LIST = Path(__file__).parent.parent / "scenarios.csv"

_SENTENCE = ("scenario", "scenarios", "description", "about", "text")
_LONGEST = 4000

Row = tuple[str, Mapping[str, Any]]


def read_user_text(path: Path) -> str:
    """A text file in UTF-8, UTF-16 or the Windows code page for western Europe, with any line endings."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise AwmError(f"{path} cannot be read: {error.strerror}.") from None
    for encoding in ("utf-16",) if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r\n?", "\n", text).rstrip("\x1a")
    raise AwmError(f"{path} is not a text file. Save it as plain text or CSV, in UTF-8.")


def read_scenarios(path: Path) -> list[Scenario]:
    """The scenarios of a file, in order, without repeats."""
    text = re.sub(r"(?m)^```\w* *$", "", read_user_text(path))  # a list copied from a chat keeps its fence
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json") or re.match(r'\s*(\{\s*"|\[\s*[{"])', text):
        rows = _json_rows(text, path)
    else:
        rows = _table_rows(text, path, required=suffix in (".csv", ".tsv"))
    scenarios: dict[Scenario, str] = {}
    named: dict[str, str] = {}
    for where, row in rows:
        scenario = _scenario(row, f"{path}, {where}")
        if scenario in scenarios:
            continue
        if scenario.name and named.setdefault(scenario.name.lower(), where) != where:
            raise AwmError(f"{path}, {where}: {named[scenario.name.lower()]} is called {scenario.name} too.")
        scenarios[scenario] = where
    if not scenarios:
        raise AwmError(f"{path} holds no scenario. Give one a line, or a column called scenario.")
    return list(scenarios)


def _scenario(row: Mapping[str, Any], where: str) -> Scenario:
    cells = {key.strip().lower(): value for key, value in row.items() if value is not None}
    text = next((cells[key] for key in _SENTENCE if key in cells), None)
    if not isinstance(text, str) or not text.strip():
        raise AwmError(f"{where}: there is no sentence under `scenario`.")
    if len(text) > _LONGEST:
        raise AwmError(f"{where}: a scenario has at most {_LONGEST:,} characters, and this has {len(text):,}.")
    name, category = camel_case(str(cells.get("name", ""))), snake_case(str(cells.get("category", "")))
    return Scenario(" ".join(text.split()), name, category[:48])


def _json_rows(text: str, path: Path) -> Iterator[Row]:
    """One value a line, an array of them, or indented values one after another."""
    decoder, gap, at = json.JSONDecoder(), re.compile(r"[\s,\ufeff]*"), 0
    while (match := gap.match(text, at)) and (at := match.end()) < len(text):
        line = text.count("\n", 0, at) + 1
        try:
            value, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            raise AwmError(f"{path}, line {line}: this is not JSON ({error}).") from None
        if isinstance(value, dict) and isinstance(value.get("scenarios"), list):
            value = value["scenarios"]
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            where = f"item {number}" if isinstance(value, list) else f"line {line}"
            yield where, item if isinstance(item, dict) else {"scenario": item}


def _table_rows(text: str, path: Path, required: bool) -> Iterator[Row]:
    """The rows under a header, which may follow a title. A file with no header has one scenario a line."""
    lines = text.split("\n")
    for start, line in enumerate(lines[:20]):
        for delimiter in ",;\t|":
            header = [cell.strip(' "\xa0').lower() for cell in line.split(delimiter)]
            if set(header) & set(_SENTENCE) and (required or {"name", "category"} & set(header)):
                yield from _cells("\n".join(lines[start + 1 :]), header, delimiter, start + 1, path)
                return
    if required:
        delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
        yield from _cells(text, ["scenario"], delimiter, 0, path)
        return
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            yield f"line {number}", {"scenario": re.sub(r"^(?:[-*\u2022]|\d+[.)])\s+", "", line)}


def _cells(text: str, header: list[str], delimiter: str, offset: int, path: Path) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            where, cells = f"line {offset + reader.line_num}", [cell.strip() for cell in row]
            if any(cells[len(header) :]):
                mend = f"Quote a sentence that holds `{delimiter}`, and start with a header: name, category, scenario."
                raise AwmError(f"{path}, {where}: expected {len(header)} cells, found {len(cells)}. {mend}")
            if any(cells) and [cell.lower() for cell in cells] != header and not cells[0].startswith("#"):
                yield where, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise AwmError(f"{path}, line {offset + reader.line_num}: this is not valid CSV ({error}).") from None
