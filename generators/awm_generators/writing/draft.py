"""A world file as named parts, so that a reply can replace one part and leave the text of the others alone.

Parts are found by indentation and not by a parser, because a draft must hold broken YAML until it is mended.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from awm_envs.errors import Finding, WorldError
from awm_envs.format.source import Source, parse_yaml

Key = tuple[str, ...]
"""`("about",)` for a top-level key, or `("tools", "top_up")` for an entry of a section."""

_HEAD = ("format", "name", "version", "category", "about", "me", "today", "policy")
WORLD_KEYS = (*_HEAD, "tables", "views", "setup", "invariants", "tools", "tasks")
SECTIONS = ("policy", "requests", "tables", "views", "invariants", "tools", "tasks")
KEYS = (*_HEAD, "requests", *WORLD_KEYS[len(_HEAD) :])
TABLE_ORDER = ("table_order",)

_TOP = re.compile(r"([a-z][a-z0-9_]*) *:(?:\s+(.*))?")
_ENTRY = re.compile(r"""(?!- )("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s#].*?) *:(?:\s.*)?""")
_NULL = re.compile(r".*?:\s+(?:null|~)\s*(?:#.*)?")


def split(text: str) -> dict[Key, str]:
    """The parts of YAML text, in order, each without its section's indentation. Prose between them is left out."""
    parts: dict[Key, str] = {}
    for name, comments, lines in _groups(text.split("\n"), _TOP):
        found = _entries(name, lines) if name in SECTIONS else {(name,): "\n".join(lines)}
        for key, part in found.items():
            parts.pop(key, None)
            parts[key], comments = "\n".join([*comments, part]), []
    return parts


def _groups(lines: Iterable[str], head: re.Pattern[str]) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each key at the margin, with the comments above it and its own lines."""
    groups: list[tuple[str, list[str], list[str]]] = []
    loose: list[str] = []
    inside = False
    for line in map(str.rstrip, lines):
        if not line or line.startswith("#"):
            loose.append(line)
            continue
        if match := head.fullmatch(line):
            groups.append((match[1], [comment for comment in loose if comment], [line]))
            inside = True
        elif inside and (head is _ENTRY or line.startswith((" ", "\t", "- ", "]", "}"))):
            groups[-1][2].extend([*loose, line])
        else:
            inside = False
        loose = []
    return iter(groups)


def _entries(section: str, lines: list[str]) -> dict[Key, str]:
    body = [line for line in lines[1:] if line.strip() and not line.lstrip().startswith("#")]
    inline = re.sub(r"^#.*", "", lines[0].partition(":")[2].strip())
    if not inline and not body:
        return {}
    if not inline and _ENTRY.fullmatch(body[0].lstrip()):
        margin = re.compile(rf"^[ \t]{{0,{len(body[0]) - len(body[0].lstrip())}}}")
        groups = _groups((margin.sub("", line) for line in lines[1:]), _ENTRY)
        return {(section, _unquote(name)): "\n".join([*comments, *own]) for name, comments, own in groups}
    value = read_part("\n".join(lines))
    if isinstance(value, dict):
        return {(section, name): f"{_json(name)}: {_json(entry)}" for name, entry in value.items()}
    return {} if inline in ("null", "~", "[]") else {(section,): "\n".join(lines)}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _unquote(name: str) -> str:
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] in "\"'" else name


def read_part(part: str) -> Any:
    """The value of one part; None if it isn't valid YAML."""
    try:
        data = parse_yaml(part, "").data
    except WorldError:
        return None
    return next(iter(data.values()), None) if isinstance(data, dict) else None


@dataclass(frozen=True)
class Draft:
    parts: Mapping[Key, str] = field(default_factory=dict)

    def value(self, *key: str) -> Any:
        return read_part(self.parts.get(key, ""))

    def names(self, section: str) -> list[str]:
        return [key[1] for key in self.parts if key[0] == section and len(key) == 2]

    def only(self, names: Iterable[str]) -> "Draft":
        kept = set(names)
        return Draft({key: part for key, part in self.parts.items() if key[0] in kept})

    def given(self, **values: object) -> "Draft":
        """With these top-level keys set, other than those that are empty."""
        return Draft({**self.parts, **{(name,): f"{name}: {value}" for name, value in values.items() if value}})

    def merge(self, patch: Mapping[Key, str]) -> "Draft":
        """With each part of the patch in place of the part of its name, or added, or removed if it is null."""
        parts = dict(self.parts)
        for key, part in patch.items():
            if len(key) == 2:
                parts.pop(key[:1], None)  # a section that couldn't be read as entries
            if _NULL.fullmatch(re.sub(r"(?m)^#.*\n", "", part)):
                parts.pop(key, None)
            else:
                parts[key] = part
        order = [("tables", name) for name in re.findall(r"\w+", parts.pop(TABLE_ORDER, ""))]
        return Draft({key: parts[key] for key in order if key in parts} | parts)

    def _lines(self) -> Iterator[tuple[Key, str]]:
        for name in KEYS:
            parts = {key: part for key, part in self.parts.items() if key[0] == name}
            if parts and name not in _HEAD:
                yield (name,), ""
            if (name,) in parts:
                yield from (((name,), line) for line in parts[name,].split("\n"))
            elif parts:
                yield (name,), f"{name}:"
                yield from ((key, line and f"  {line}") for key, part in parts.items() for line in part.split("\n"))

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for _, line in self._lines())

    def locate(self, finding: Finding) -> tuple[Key, str]:
        """The part that a finding is about, and its line. Broken YAML has no path, so then the line decides."""
        lines = list(self._lines())
        key, line = lines[finding.line - 1] if 0 < finding.line <= len(lines) else ((), "")
        path = tuple(map(str, finding.path))
        if path:
            named = path[:2] if path[0] in SECTIONS else path[:1]
            return named, line.strip() if named == key and len(path) > len(named) else ""
        return key, line.strip()


def as_draft(source: Source) -> Draft:
    """A world that exists. Its text is kept, unless it is laid out in a way that doesn't come apart by indentation."""
    draft = Draft(split(source.text))
    try:
        if parse_yaml(draft.text, "").data == source.data:
            return draft
    except WorldError:
        pass
    return Draft(split("\n".join(f"{name}: {_json(value)}" for name, value in source.data.items())))
