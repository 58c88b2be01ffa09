"""The parser for value specs: `[list] TYPE [source] [flags] [if SQL] [-- description]`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from awm_envs import limits
from awm_envs.errors import suggest

NUMBERS = ("int", "money", "real")
MOMENTS = ("date", "datetime")
TEXTS = ("text", "note")
TYPES = (*NUMBERS, "bool", *MOMENTS, "enum", *TEXTS, "ref")

_FLAGS = ("unique", "optional", "hidden")
_NUMBER = r"-?\d{1,13}(?:\.\d{1,6})?"
_RANGE = re.compile(rf"({_NUMBER}) ?\.\. ?({_NUMBER})(?: step ({_NUMBER}))?", re.ASCII)
# Quoted SQL is skipped. Prose may hold an "if" too, so in patterns it must be followed by the look of SQL.
_IF_AFTER_SQL = re.compile(r"'[^']*'|(?P<at>(?:^| )if )")
_IF_AFTER_PROSE = re.compile(r"(?P<at>(?:^| )if )(?=(?:not )?(?:[$(]|exists\b|\w+\()|\d+$)")
_DESCRIPTION = re.compile(r"(?<!\w)'[^']*'|(?P<at> -- )")
_SPACING = re.compile(r"((?<!\w)'[^'\n]*')|\s+")
_PIECE = re.compile(r"\\(?P<escaped>.)|\{(?P<pool>[a-z][a-z0-9_]*)\}|(?P<digits>#+)|(?P<capitals>\^+)|[^\\{#^]+|.")


class SpecError(ValueError):
    """A spec or clause that cannot be read; the arguments are the cause and a likely mend."""


class Piece(NamedTuple):
    """A run of a text pattern: fixed text, a pool's name, or as many digits or capitals as `text` is long."""

    kind: Literal["fixed", "pool", "digits", "capitals"]
    text: str


@dataclass(frozen=True)
class Spec:
    """A column, an argument or a pick. `where`, `computed` and `condition` are SQL."""

    type: str
    many: bool = False
    low: float | None = None
    high: float | None = None
    step: float | None = None
    decimals: int = 0
    chance: float = 0.5
    choices: tuple[str, ...] = ()
    patterns: tuple[tuple[Piece, ...], ...] = ()
    weights: tuple[int, ...] = ()
    target: str = ""
    where: str = ""
    computed: str = ""
    condition: str = ""
    unique: bool = False
    optional: bool = False
    hidden: bool = False
    description: str = ""


@lru_cache(maxsize=1024)
def parse_spec(text: str) -> Spec:
    """Read a value spec.

    >>> spec = parse_spec("int 5..100 step 5 optional if $kind = 'ebike'")
    >>> spec.low, spec.high, spec.step, spec.optional, spec.condition
    (5.0, 100.0, 5.0, True, "$kind = 'ebike'")
    """
    text, description = _cut(squeeze(text), _DESCRIPTION)
    many = text.startswith("list ")
    kind, _, rest = text.removeprefix("list ").partition(" ")
    if kind not in TYPES:
        raise SpecError(f"`{kind}` is not a type.", suggest(kind, TYPES))
    fields: dict[str, Any] = {"many": many, "description": description, "decimals": 2 if kind == "money" else 0}
    rest = _take_flags(rest, fields)
    rest, fields["condition"] = _cut(rest, _IF_AFTER_PROSE if kind in TEXTS and rest[:1] != "=" else _IF_AFTER_SQL)
    rest = _take_flags(rest, fields)
    if kind == "ref":
        fields["target"], _, rest = rest.partition(" ")
        if not fields["target"]:
            raise SpecError("`ref` names no table.", "Write `ref TABLE`.")
    if (
        computed := re.fullmatch(r"((?:[^=]* )?)= (.+)", rest)
        if kind != "ref" or not rest.startswith("where ")
        else None
    ):
        before = _take_flags(computed[1].strip(), fields)
        if kind in TEXTS and before:
            computed = None
        else:
            rest, fields["computed"] = before, computed[2]
    return Spec(kind, **fields | _source(kind, rest))


def squeeze(text: str) -> str:
    """On one line with single spaces, other than in quoted SQL.

    >>> squeeze(" text =  substr('Al  Bea',   $n) ")
    "text = substr('Al  Bea', $n)"
    """
    return _SPACING.sub(lambda match: match[1] or " ", text).strip()


def _cut(text: str, marker: re.Pattern[str]) -> tuple[str, str]:
    for match in marker.finditer(text):
        if match["at"]:
            return text[: match.start()], text[match.end() :]
    return text, ""


def _take_flags(text: str, fields: dict[str, Any]) -> str:
    words = text.split(" ")
    while words and words[-1] in _FLAGS:
        fields[words.pop()] = True
    return " ".join(words)


def _source(kind: str, text: str) -> dict[str, Any]:
    if kind == "enum":
        return _enum(text)
    if not text:
        return {}
    if kind in TEXTS:
        options, weights = _options(text)
        return {"patterns": tuple(map(_pattern, options)), "weights": weights}
    if kind == "ref":
        if not text.startswith("where "):
            mend = "Write `ref TABLE where SQL` or `ref TABLE = SQL`, with flags such as `optional` last."
            raise SpecError(f"`{text}` cannot follow a ref.", mend)
        return {"where": text.removeprefix("where ")}
    if kind == "bool":
        if not re.fullmatch(r"(100|[0-9]{1,2})%", text):
            raise SpecError(f"`{text}` is not a chance.", "Write `bool 30%`.")
        return {"chance": int(text[:-1]) / 100}
    return _range(kind, text)


def _range(kind: str, text: str) -> dict[str, Any]:
    match = _RANGE.fullmatch(text)
    if not match:
        raise SpecError(f"`{text}` is not a range.", f"Write `{kind} 1..9`, `{kind} 10..90 step 5` or `{kind} = SQL`.")
    low, high, step = float(match[1]), float(match[2]), float(match[3]) if match[3] else None
    written = max(len(number.partition(".")[2]) for number in match.groups(""))
    decimals = {"money": 2, "real": max(written, 1)}.get(kind, 0)
    bound = 100_000 if kind in MOMENTS else limits.NUMBER
    if written > decimals:
        raise SpecError(f"`{text}` has more decimals than {kind} holds.", "Use `real`, or fewer decimals.")
    if not -bound <= low <= high <= bound:
        raise SpecError(f"The range `{text}` is empty or too wide.", f"Put the lower end first, within {bound:,}.")
    if step is not None and step <= 0:
        raise SpecError("A step must be above zero.", "")
    return {"low": low, "high": high, "step": step, "decimals": decimals}


def _enum(text: str) -> dict[str, Any]:
    if not text:
        raise SpecError("`enum` lists no values.", "Write `enum a|b`, or `enum a|b = SQL`.")
    options, weights = _options(text)
    choices = tuple(re.sub(r"\\(.)", r"\1", option) for option in options)
    if len(set(choices)) < len(choices):
        raise SpecError("An enum lists a value twice.", "Give it a weight instead, as in `a*2|b`.")
    return {"choices": choices, "weights": weights}


def _options(text: str) -> tuple[list[str], tuple[int, ...]]:
    options, weights = [], []
    for option in map(str.strip, re.split(r"(?<!\\)\|", text)):
        weighted = re.fullmatch(r"(.*[^\\])\*([0-9]{1,4})", option)
        options.append(weighted[1].strip() if weighted else option)
        weights.append(int(weighted[2]) if weighted else 1)
    if not all(options):
        raise SpecError("One of the alternatives is empty.", "Remove the spare `|`; `optional` gives nulls.")
    return options, tuple(weights)


def _pattern(text: str) -> tuple[Piece, ...]:
    pieces = []
    for match in _PIECE.finditer(text):
        kind = match.lastgroup
        if kind in ("pool", "digits", "capitals"):
            pieces.append(Piece(kind, match[kind]))  # type: ignore[arg-type]
        else:
            pieces.append(Piece("fixed", match["escaped"] or match[0]))
    return tuple(pieces)
