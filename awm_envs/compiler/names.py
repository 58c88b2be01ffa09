"""`$names` in SQL, messages and requests, resolved against what is in scope."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from awm_envs.errors import suggest
from awm_envs.format.source import Place
from awm_envs.format.specs import Spec, SpecError

T = TypeVar("T")
C = TypeVar("C")

_PATH = r"[a-z_]\w*(?:\.[a-z_]\w*)*"
_SQL_TOKEN = re.compile(
    rf"""'[^']*'|(?P<comment>--[^\n]*|/\*.*?\*/)|\$(?P<path>{_PATH})"""
    r"""|(?P<word>\w+|"[^"]*"|`[^`]*`|\[[^\]]*\])|(?P<open>\()|(?P<close>\))|(?P<stray>[;?:@$#'"`\[]|/\*)""",
    re.DOTALL,
)
_MENTION = re.compile(rf"\$(?:\{{({_PATH})\}}|({_PATH}))")
_VERBS = ("select", "values", "insert", "replace", "update", "delete")


@dataclass(frozen=True, slots=True)
class Path:
    """`$trip.bike.code`: start from the variable `root`, then read column `index` of a row of `table` at each step."""

    parts: tuple[str, ...]
    root: str
    steps: tuple[tuple[str, int], ...]
    spec: Spec | None


@dataclass(frozen=True, slots=True)
class Sql:
    """One statement, with a numbered parameter for each of its `paths`."""

    text: str
    paths: tuple[Path, ...]
    words: frozenset[str]
    place: Place


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | Path, ...]
    place: Place

    @property
    def paths(self) -> list[Path]:
        return [part for part in self.parts if isinstance(part, Path)]


def parsed(parser: Callable[[C], T], clause: C, place: Place) -> T:
    """Run one of the format's parsers, and give its complaint a place."""
    try:
        return parser(clause)
    except SpecError as error:
        raise place.error(*error.args) from None


@dataclass(frozen=True)
class Scope:
    """The variables that can be named, and each table's columns, `id` first."""

    tables: Mapping[str, Mapping[str, Spec]]
    variables: Mapping[str, Spec | None] = field(default_factory=dict)

    def plus(self, variables: Mapping[str, Spec | None]) -> "Scope":
        return Scope(self.tables, {**self.variables, **variables})

    def path(self, dotted: str, place: Place) -> Path:
        path, rest = self._follow(dotted, place)
        if rest:
            raise place.error(f"${'.'.join(path.parts)} is not a row, so it has no `{rest[1:]}`.")
        return path

    def _follow(self, dotted: str, place: Place) -> tuple[Path, str]:
        """The longest start of `dotted` that names a value, and the text that is left."""
        parts = dotted.split(".")
        root = _resolve(parts[0], self.variables, len(parts) > 1)
        if root is None:
            raise place.error(f"${parts[0]} is not known here.", suggest(parts[0], self.variables))
        spec, steps, used = self.variables[root], [], 1
        while used < len(parts) and spec and spec.target and not spec.many:
            table, part = spec.target, parts[used]
            columns = self.tables[table]
            used += 1
            column = _resolve(part, columns, used < len(parts))
            if column is None:
                raise place.error(f"In ${dotted}, {table} has no column `{part}`.", suggest(part, columns))
            if column != "id":
                steps.append((table, list(columns).index(column)))
            spec = columns[column]
        return Path(tuple(parts[:used]), root, tuple(steps), spec), "".join(f".{part}" for part in parts[used:])

    def template(self, text: str, place: Place) -> Template:
        parts: list[str | Path] = []
        end = 0
        for match in _MENTION.finditer(text):
            path, rest = self._follow(match[1] or match[2], place)
            parts += [text[end : match.start()], path, rest]
            end = match.end()
        return Template(tuple(filter(None, [*parts, text[end:]])), place)

    def expression(self, text: str, place: Place) -> Sql:
        return self.sql(text, place, "expression")

    def sql(
        self,
        text: str,
        place: Place,
        kind: Literal["expression", "select", "write"],
        spell: Callable[[Path], str] | None = None,
    ) -> Sql:
        """Turn `$names` into parameters, or into what `spell` gives where SQLite takes no parameters."""
        paths: dict[str, Path] = {}
        words: set[str] = set()
        outer: list[str] = []
        depth = 0

        def replace(match: re.Match[str]) -> str:
            nonlocal depth
            match match.lastgroup:
                case "word":
                    words.add(word := match[0].strip('"`[]').lower())
                    if depth == 0:
                        outer.append(word)
                case "path":
                    path = self.path(match["path"], place)
                    if spell:
                        return spell(path)
                    paths.setdefault(match["path"], path)
                    mark = f"?{list(paths).index(match['path']) + 1}"
                    return f"(select value from json_each({mark}))" if path.spec and path.spec.many else mark
                case "open" | "close":
                    depth += 1 if match[0] == "(" else -1
                    if depth < 0:
                        raise place.error("The SQL closes a bracket that it never opened.")
                case "comment":
                    return " "
                case "stray":
                    mend = "Write one statement, close each quote, and name values as $name."
                    raise place.error(f"The SQL holds a stray `{match[0]}`.", mend)
            return match[0]

        body = _SQL_TOKEN.sub(replace, text.strip().removesuffix(";"))
        if depth:
            raise place.error("The SQL leaves a bracket open.", "Inside { }, quote a value that holds a comma.")
        if kind == "expression":
            body = f"select ({body})"
        else:
            _check_verb(outer, kind, place)
        return Sql(body, tuple(paths.values()), frozenset(words | ({"order by"} if "order" in outer else set())), place)


def _resolve(name: str, known: Mapping[str, Spec | None], dotted: bool) -> str | None:
    """`bike` stands for the ref `bike_id`, unless something is called `bike` itself."""
    ref = known.get(f"{name}_id")
    if ref and ref.target and (dotted or name not in known):
        return f"{name}_id"
    return name if name in known else None


def _check_verb(outer: list[str], kind: str, place: Place) -> None:
    verb = outer[0] if outer else ""
    if verb == "with":
        verb = next((word for word in outer if word in _VERBS), verb)
    if verb not in (_VERBS[:2] if kind == "select" else _VERBS[2:]):
        wanted = "SELECT" if kind == "select" else "INSERT, UPDATE or DELETE"
        raise place.error(f"Only {wanted} is allowed here, not `{verb.upper()}`.")
