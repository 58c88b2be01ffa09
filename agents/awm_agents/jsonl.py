"""JSON Lines files that survive a kill at any moment."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pydantic_core

from awm_envs.errors import AwmError

_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff")


def encode(row: Any) -> bytes:
    """One line of UTF-8. Half of a surrogate pair, which a model can emit, is kept as its JSON escape."""
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def compact(value: Any) -> bytes:
    """JSON several times sooner than `encode`, for what no person reads: each request repeats all the tools."""
    try:
        return pydantic_core.to_json(value)
    except pydantic_core.PydanticSerializationError:
        return encode(value)


def _lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        if file.peek(2)[:2] in _BYTE_ORDER_MARKS:  # PowerShell's `>` writes UTF-16
            yield from file.read().decode("utf-16").encode().splitlines(keepends=True)
        else:
            for chunk in file:
                yield from chunk.splitlines(keepends=True)


def read(path: Path, *, torn_end: bool = False) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each object with its line number. `torn_end` forgives a last line that a kill cut short."""
    for number, line in enumerate(_lines(path), 1):
        try:
            text = line.decode("utf-8-sig").strip()
            if not text:
                continue
            row = json.loads(text)
        except (ValueError, RecursionError) as error:
            if torn_end and not line.endswith(b"\n"):
                return
            raise AwmError(f"{path}, line {number}: expected one JSON object a line, in UTF-8 ({error})") from None
        if not isinstance(row, dict):
            raise AwmError(f"{path}, line {number}: expected a JSON object, found {text[:40]}")
        yield number, row


def check_format(row: dict[str, Any], known: int, where: str) -> None:
    """Refuse a row that a later release wrote, or that isn't ours."""
    found = row.get("format")
    if not isinstance(found, int):
        raise AwmError(f'{where}: no "format" number, so awm-envs did not write this')
    if found > known:
        raise AwmError(f"{where}: format {found} is newer than this awm-envs reads ({known}). Upgrade awm-envs.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch path that replaces `path` once written, so that a reader sees the old file or the new."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield scratch
        with scratch.open("ab") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write(path: Path, rows: Iterable[Any]) -> None:
    """Replace the file in one step."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.writelines(map(encode, rows))


class Journal:
    """A file that only grows. Each row is with the operating system by the time `append` returns."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._mended = False

    def rows(self) -> Iterator[tuple[int, dict[str, Any]]]:
        return read(self.path, torn_end=True) if self.path.exists() else iter(())

    def append(self, row: Any) -> None:
        if not self._mended:
            self._mend()
        with self.path.open("ab") as file:
            file.write(encode(row))

    def _mend(self) -> None:
        """Make the file end in a whole line of UTF-8, whatever a kill or an editor left."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and self.path.stat().st_size:
            with self.path.open("rb") as file:
                start = file.read(2)
                file.seek(-1, os.SEEK_END)
                whole = file.read() == b"\n" and start not in _BYTE_ORDER_MARKS
            if not whole:
                write(self.path, (row for _, row in self.rows()))
        self._mended = True
