"""The compiled world: frozen values that the runtime executes."""

import ast
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from awm_envs.compiler.names import Sql, Template
from awm_envs.format.clauses import AnswerType, Count
from awm_envs.format.source import Place
from awm_envs.format.specs import Spec

USER_ID = 1

Row = tuple[Any, ...]
Pools = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Field:
    """A column, an argument or a pick. `candidates` selects the ids that a `ref ... where` allows."""

    name: str
    spec: Spec
    place: Place
    computed: Sql | None = None
    condition: Sql | None = None
    candidates: Sql | None = None


@dataclass(frozen=True, eq=False)
class Table:
    """A table. `mine` and `visible` are SQL conditions on its rows; a stored row is `(id, *columns)`."""

    name: str
    singular: str
    about: str
    columns: Mapping[str, Field]
    count: Count
    literal_rows: tuple[Row, ...]
    fixed: bool
    keys: tuple[str, ...]
    owner: str | None
    mine: str
    visible: str
    place: Place

    @cached_property
    def specs(self) -> dict[str, Spec]:
        return {"id": Spec("int")} | {name: column.spec for name, column in self.columns.items()}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.specs)

    @cached_property
    def insert(self) -> str:
        return f'insert into "{self.name}" values ({", ".join("?" * len(self.names))})'

    @cached_property
    def fetch(self) -> str:
        return f'select * from "{self.name}" where id = ?'

    @cached_property
    def fetch_visible(self) -> str:
        return f"{self.fetch} and {self.visible}"

    @cached_property
    def _flags(self) -> list[str]:
        return [name for name, spec in self.specs.items() if spec.type == "bool"]

    @cached_property
    def settling(self) -> list[tuple[int, Spec]]:
        """The columns whose form SQLite's own conversions don't fix."""
        kinds = ("money", "real", "date", "datetime")
        return [(index, spec) for index, spec in enumerate(self.specs.values()) if spec.type in kinds]

    @cached_property
    def hidden(self) -> list[str]:
        return [name for name, spec in self.specs.items() if spec.hidden]

    def present(self, row: Row, *, hidden: bool = False) -> dict[str, Any]:
        """A stored row as JSON shows it, without its hidden columns unless they are asked for."""
        shown = dict(zip(self.names, row))  # noqa: B905 (strict=True doubles the cost of a row)
        for name in self._flags:
            if shown[name] is not None:
                shown[name] = bool(shown[name])
        if not hidden:
            for name in self.hidden:
                del shown[name]
        return shown


@dataclass(frozen=True, eq=False)
class Tool:
    """A business tool (`verb` is empty) or a derived one, whose `subject` is the variable that names its row."""

    name: str
    description: str
    args: Mapping[str, Field]
    place: Place
    verb: str = ""
    table: str = ""
    subject: str = ""
    lets: tuple[tuple[str, Sql], ...] = ()
    requires: tuple[tuple[Template, Sql], ...] = ()
    breaks: tuple[tuple[str, Sql], ...] = ()
    statements: tuple[Sql, ...] = ()
    returns: Sql | None = None

    @cached_property
    def required(self) -> list[str]:
        return [name for name, arg in self.args.items() if not arg.spec.optional]


@dataclass(frozen=True, eq=False)
class Program:
    """One solution of a family, checked to stay inside the subset. `names` are all that it calls or reads."""

    text: str
    names: frozenset[str]
    place: Place

    @cached_property
    def tree(self) -> ast.Module:
        """Parsed again on first use: the trees of unused families would be most of what the garbage collector scans."""
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(self.text)


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    asks: tuple[Template, ...]
    picks: Mapping[str, Field]
    programs: tuple[Program, ...]
    answer: AnswerType | None
    ignore: frozenset[tuple[str, str]]
    ordered: bool
    place: Place

    @property
    def answers(self) -> bool:
        return "answer" in self.programs[0].names

    @property
    def declines(self) -> bool:
        return "decline" in self.programs[0].names


@dataclass(frozen=True, eq=False, repr=False)
class World:
    """A world ready to run. `pools` holds just the value pools that it draws from."""

    name: str
    version: int
    category: str
    about: str
    me: str
    season: tuple[date, int]
    policy: Mapping[str, str]
    tables: Mapping[str, Table]
    views: Mapping[str, Sql]
    setup: tuple[Sql, ...]
    invariants: Mapping[str, Sql]
    tools: Mapping[str, Tool]
    schemas: Mapping[str, dict[str, Any]]
    families: Mapping[str, Family]
    pools: Pools
    content_hash: str
    place: Place
    memo: dict[str, Any] = field(default_factory=dict)
    """What later steps work out once for a world; kept here so that it goes when the world does."""

    @property
    def key(self) -> str:
        return f"{self.name}-v{self.version}"

    def derived(self, verb: str, table: str) -> Tool | None:
        return next((tool for tool in self.tools.values() if tool.table == table and tool.verb == verb), None)

    def __repr__(self) -> str:
        return f"<World {self.key}>"

    def __reduce__(self) -> tuple[Any, ...]:
        from awm_envs.compiler.compile import compile_text

        return compile_text, (self.place.source.text, self.place.source.file, self.pools)
