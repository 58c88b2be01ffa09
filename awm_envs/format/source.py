"""Read YAML into plain strings, lists and dicts, and remember the line of each."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from awm_envs import limits
from awm_envs.errors import Finding, WorldError

Keys = tuple[str | int, ...]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SLIPS = {
    "\t": "Indent with spaces, not tabs.",
    "```": "Remove the Markdown fence.",
    "\xa0": "Replace the no-break space with a plain one.",
}
_QUOTE = "Put the whole value in double quotes when it holds `: ` or ` #`, or starts with a quote, `{` or `[`."


@dataclass(eq=False)
class Source:
    """A world file as read. `doubts` are findings that only the gate reports."""

    file: str
    text: str
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)
    doubts: list[Finding] = field(default_factory=list)


@dataclass(frozen=True)
class Place:
    """A place in a world file. `place / "tools" / name` goes deeper."""

    source: Source
    keys: Keys = ()
    offset: int = 0

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.source, (*self.keys, key))

    def down(self, lines: int) -> "Place":
        return Place(self.source, self.keys, lines)

    def finding(self, cause: str, mend: str = "") -> Finding:
        known = self.keys
        while known and known not in self.source.lines:
            known = known[:-1]
        where = ".".join(str(key)[:48] for key in self.keys)
        line = self.source.lines.get(known, 1) + self.offset
        return Finding(self.source.file, line, f"{where}: {cause}" if where else cause, mend, self.keys)

    def error(self, cause: str, mend: str = "") -> WorldError:
        return WorldError([self.finding(cause, mend)])


class Findings(list[Finding]):
    """Gathers the faults of independent parts, so that one pass reports them all."""

    @contextmanager
    def gather(self) -> Iterator[None]:
        try:
            yield
        except WorldError as error:
            self.extend(error.findings)

    def raise_any(self) -> None:
        if self:
            raise WorldError(dict.fromkeys(self))


def read_text(path: Path) -> str:
    """The text of a world file in UTF-8, or in UTF-16 as some Windows editors save it."""
    try:
        with path.open("rb") as file:
            raw = file.read(2 * limits.FILE_BYTES + 4)
    except OSError as error:
        raise WorldError([Finding(str(path), 1, f"The file cannot be read: {error.strerror}.")]) from None
    _check_size(len(raw) // 2, str(path))
    try:
        return raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise WorldError([Finding(str(path), line, "The file is not UTF-8 text.", "Save it as UTF-8.")]) from None


def _check_size(size: int, file: str) -> None:
    if size > limits.FILE_BYTES:
        raise WorldError([Finding(file, 1, f"The file is larger than {limits.FILE_BYTES:,} bytes.")])


def parse_yaml(text: str, file: str) -> Source:
    """Parse one YAML document. Scalars stay strings, except that a bare `null` is None."""
    raw = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace")
    _check_size(len(raw), file)
    source = Source(file, raw.decode())
    try:
        source.data = _Builder(source).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        line = min(mark.line + 1, source.text.count("\n") + 1) if mark else 1
        mend = next((mend for sign, mend in _SLIPS.items() if sign in source.text.split("\n")[line - 1]), _QUOTE)
        raise WorldError([Finding(file, line, f"This is not valid YAML: {error.problem}.", mend)]) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise WorldError([Finding(file, line, "The file holds a control character.", "Remove it.")]) from None
    return source


class _Builder:
    """Builds values from parser events, which lets it count aliases at their expanded size."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.rows = source.text.split("\n")
        self.events: Iterator[Any] = yaml.parse(source.text, Loader=_Loader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def document(self) -> Any:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise Place(self.source).error("The file is empty.")
        data = self.value(next(self.events), ())
        next(self.events)
        if not isinstance(event := next(self.events), yaml.StreamEndEvent):
            raise self.error(event, "The file holds a second YAML document.", "Keep one world in a file.")
        return data

    def error(self, event: Any, cause: str, mend: str = "") -> WorldError:
        return WorldError([Finding(self.source.file, event.start_mark.line + 1, cause, mend)])

    def value(self, event: Any, keys: Keys) -> Any:
        if len(keys) > limits.YAML_DEPTH:
            raise self.error(event, f"Values nest more than {limits.YAML_DEPTH} deep.")
        self.source.lines.setdefault(keys, event.start_mark.line + 1)
        start, result = self.size, None
        self.size += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"The alias *{event.anchor} has no finished anchor before it.", _QUOTE)
            result, size = self.anchors[event.anchor or ""]
            self.size += size
        elif event.tag:
            raise self.error(event, f"YAML tags such as {event.tag} are not part of the format.", _QUOTE)
        elif isinstance(event, yaml.ScalarEvent):
            result = self.scalar(event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            result = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                result.append(self.value(item, (*keys, len(result))))
        else:
            result = self.mapping(keys)
        if self.size > limits.YAML_NODES:
            raise self.error(event, f"With its aliases expanded, the file holds over {limits.YAML_NODES:,} values.")
        if event.anchor:
            self.anchors[event.anchor] = result, self.size - start
        return result

    def mapping(self, keys: Keys) -> dict[str, Any]:
        result: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.error(key, "A key must be plain text.", _QUOTE)
            inner = (*keys, key.value)
            if key.value in result:
                first = self.source.lines[inner]
                raise self.error(key, f"Duplicate key `{key.value}`, first on line {first}.", "Rename or remove one.")
            self.source.lines[inner] = key.start_mark.line + 1  # type: ignore[union-attr]
            result[key.value] = self.value(next(self.events), inner)
        return result

    def scalar(self, event: Any, keys: Keys) -> str | None:
        text: str = event.value
        self.size += len(text) // 16
        if event.style in ("|", ">"):
            self.source.lines[keys] = event.start_mark.line + 2
        if event.style:
            if "\0" in text:
                raise self.error(event, "A value holds a NUL character.", "Remove it.")
            return text
        end = event.end_mark
        rest = self.rows[end.line][end.column :] if end.line < len(self.rows) else ""
        if rest.startswith(" #") and rest[2:3].strip():
            self.source.doubts.append(
                Place(self.source, keys).finding(f"YAML drops `{rest[1:]}` as a comment.", _QUOTE)
            )
        return None if text in ("null", "") else text
