"""labels.csv, in which a reviewer says whose fault each failure was. Nothing typed there is ever dropped."""

import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from awm_envs.errors import AwmError, suggest
from awm_generators.run.folder import write_text
from awm_generators.scenarios.files import read_user_text

AGENT_MISTAKE, UNCLEAR_REQUEST, CHECKER_FAULT = LABELS = ("agent_mistake", "unclear_request", "checker_fault")
_COLUMNS = ("episode", "label", "labelled_by", "note", "task_id", "failure")


def update_labels(path: Path, failures: Iterable[Mapping[str, str]]) -> dict[str, dict[str, str]]:
    """Add a row for each failure that has none, and give every row by its episode."""
    rows = _read(path) if path.exists() else {}
    new = {failure["episode"]: dict.fromkeys(_COLUMNS, "") | dict(failure) for failure in failures}
    if not path.exists() or new.keys() - rows.keys():
        rows |= {episode: row for episode, row in new.items() if episode not in rows}
        text = io.StringIO()
        columns = dict.fromkeys([*_COLUMNS, *(column for row in rows.values() for column in row)])
        table = csv.DictWriter(text, list(columns), lineterminator="\n")
        table.writeheader()
        table.writerows(rows.values())
        write_text(path, text.getvalue())
    return rows


def _read(path: Path) -> dict[str, dict[str, str]]:
    text = read_user_text(path)
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.partition("\n")[0].count))
    header = [cell.strip().lower() for cell in next(reader, [])]
    if not {"episode", "label"} <= set(header):
        raise AwmError(f"{path} must start with its header, which has the columns episode and label.")
    rows: dict[str, dict[str, str]] = {}
    for cells in reader:
        where, row = f"{path}, line {reader.line_num}", dict(zip(header, map(str.strip, cells), strict=False))
        if not "".join(cells).strip():
            continue
        if any(cells[len(header) :]):
            raise AwmError(f"{where}: there are more cells than columns. Put a note that holds a comma in quotes.")
        row["label"] = "_".join(row.get("label", "").lower().split())
        if row["label"] not in ("", *LABELS):
            raise AwmError(f"{where}: there is no label {row['label']}. {suggest(row['label'], LABELS)}")
        if rows.setdefault(row.get("episode", ""), row) is not row:
            raise AwmError(f"{where}: the episode {row.get('episode')} has an earlier row too.")
    return rows
