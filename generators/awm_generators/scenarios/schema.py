"""The structure of a user's database, from SQL or a SQLite file. Rows and comments never leave this module."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import apsw

from awm_envs import limits
from awm_envs.errors import AwmError
from awm_generators.scenarios.files import read_user_text
from awm_generators.scenarios.scenario import snake_case

_SQLITE = b"SQLite format 3\0"
_DEFINITIONS = """
    select sql from sqlite_schema where sql is not null and type in ('table', 'index')
    and tbl_name in (select name from pragma_table_list where type = 'table')
"""
_TOKENS = r"""
    (?P<skip> \s+ | --[^\n]* | /\*.*?(?:\*/|\Z) | ^\\[^\n]* {comment}
        | ^COPY\s[^;]*\bFROM\s+stdin\b[^;]*;.*?(?:^\\\.$|\Z) | \$(?P<tag>\w*)\$.*?(?:\$(?P=tag)\$|\Z) )
    | \bE'(?:[^'\\]|\\.|'')*+'? | {strings} | `[^`]*` | \[[^\]\[\n']+\] | \w+ | .
"""
_STANDARD = _TOKENS.format(comment="", strings=r"""'(?:[^']|'')*+'? | "[^"]*"?""")
_MYSQL = _TOKENS.format(comment=r"| \#[^\n]*", strings=r"""'(?:[^'\\]|\\.|'')*+'? | "(?:[^"\\]|\\.)*+"?""")
_STARTS = frozenset({";", "create", "alter", "insert", "go", "exec", "lock", "values", "select", "merge"})
_NAME = r"""(?:"[^"]+"|`[^`]+`|\[[^\]]+\]|'[^']+'|\w+)"""
_TABLE = re.compile(rf"(?i)create (?:or replace |unlogged )?table (?:if not exists )?(?:{_NAME}\.)*({_NAME}) ?\(")
_RULE = re.compile(r"(?i)create unique .*index |create type .* as enum|alter table .* add ")


class Schema(NamedTuple):
    sql: str
    tables: tuple[str, ...]


def read_schema(path: Path) -> Schema:
    """The tables, keys and checks of a SQLite file, or of DDL or a dump in any common dialect."""
    kept, tables = [], []
    for statement in _statements(_sqlite_ddl(path) or read_user_text(path)):
        if table := _TABLE.match(statement):
            if (name := snake_case(table[1])).startswith("sqlite_"):
                continue
            tables.append(name)
        if table or _RULE.match(statement):
            kept.append(f"{statement};")
    if not tables:
        raise AwmError(f"{path} defines no table. Give SQL with CREATE TABLE statements, or a SQLite file.")
    if len(tables) > limits.TABLES:
        raise AwmError(f"{path} has {len(tables)} tables, and a world at most {limits.TABLES}. Give the DDL of fewer.")
    return Schema("\n".join(kept), tuple(dict.fromkeys(filter(None, tables))))


def _sqlite_ddl(path: Path) -> str:
    """Nothing unless it is a SQLite file."""
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) != _SQLITE:
                return ""
        with closing(apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READONLY)) as database:
            return "".join(f"{sql}\n;" for (sql,) in database.execute(_DEFINITIONS)) or ";"
    except (OSError, apsw.Error) as error:
        raise AwmError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None


def _statements(text: str) -> Iterator[str]:
    """Each CREATE and ALTER on one line. A CREATE TABLE ends with its columns, so that no `AS VALUES` can follow."""
    mysql = re.search(r"(?i)\bengine ?=|-- (?:mysql|mariadb) dump|insert into `", text)
    words: list[str] = []
    depth = 0
    for match in re.finditer(_MYSQL if mysql else _STANDARD, text, re.VERBOSE | re.DOTALL | re.MULTILINE | re.I):
        token = " " if match["skip"] else match[0]
        if token == ";" or (depth == 0 and token.lower() in _STARTS):
            yield "".join(words).strip()
            words, depth = [token] * (token.lower() in ("create", "alter")), 0
        elif words and (token != " " or words[-1] != " "):
            words.append(token)
            depth += (token == "(") - (token == ")")
            if token == ")" and depth == 0 and _TABLE.match("".join(words)):
                yield "".join(words)
                words = []
    yield "".join(words).strip()
