"""The JSON files that a corpus keeps beside its worlds. Each carries the version of its format."""

import json
from pathlib import Path
from typing import Any

from awm_envs.errors import AwmError

FORMAT = 1
INDEX, POOLS, SUITES = "index.json", "pools.json", "suites.json"


def read_stored(path: Path, key: str) -> dict[str, Any]:
    """The content of a corpus file, which must have `key`."""
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise AwmError(f"{path} cannot be read: {error}. Restore it, or delete it and run `awm-envs build`.") from None
    if not isinstance(data, dict) or not isinstance(data.get(key), dict) or "format" not in data:
        raise AwmError(f"{path} was not written by `awm-envs build`. Move it out of the corpus.")
    if data["format"] != FORMAT:
        raise AwmError(f"{path} has format {data['format']}, and this release reads {FORMAT}. Upgrade awm-envs.")
    return data


def write_stored(path: Path, key: str, entries: dict[str, Any], **facts: Any) -> None:
    """Write whole or not at all, an entry to a line, so that a diff shows which entries changed."""
    head = json.dumps({"format": FORMAT, **facts}, ensure_ascii=False)[:-1]
    lines = ",\n".join(json.dumps({name: entry}, ensure_ascii=False)[1:-1] for name, entry in entries.items())
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text(f'{head}, "{key}": {{\n{lines}\n}}}}\n', encoding="utf-8", newline="\n")
    draft.replace(path)
