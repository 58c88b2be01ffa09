"""Databases as the bytes of their files: the seed, an episode's difference from it, and their rows."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

Pages = tuple[int, dict[int, bytes]]
"""A file's size, and by offset the pages in which it differs from the seed."""

_PAGE = 1024
_Rows = dict[str, dict[Any, dict[str, Any]]]


def build(tables: list[list[str]], inserts: list[str]) -> tuple[bytes, list[tuple[str, str, str]]]:
    """The seed, and the statements that failed as kind, statement and cause. A table ends at its first failure."""
    failures = []
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.execute(f"pragma page_size = {_PAGE}")
        connection.execute("pragma user_version = 0")  # a database with no page can't be serialized
        for statements in tables:
            try:
                for statement in statements:
                    connection.execute(statement)
            except (sqlite3.Error, ValueError) as error:
                failures.append(("table", statement, str(error)))
        connection.execute("pragma foreign_keys = on")
        for statement in inserts:
            try:
                connection.execute(statement)
            except (sqlite3.Error, ValueError) as error:
                failures.append(("insert", statement, str(error)))
        connection.commit()
        return stamped(connection.serialize(), 0), failures


def stamped(image: bytes, counter: int) -> bytes:
    """With another change counter, in both places where the header has it."""
    stamp, view = counter.to_bytes(4), memoryview(image)
    return b"".join((view[:24], stamp, view[28:92], stamp, view[96:]))


def schema_version(image: bytes) -> bytes:
    return image[40:44]


def difference(seed: bytes, image: bytes) -> Pages:
    pages = range(0, len(image), _PAGE)
    return len(image), {at: page for at in pages if not seed.startswith(page := image[at : at + _PAGE], at)}


def patched(seed: bytes, pages: Pages) -> bytes:
    image = bytearray(seed[: pages[0]].ljust(pages[0], b"\0"))
    for at, page in pages[1].items():
        image[at : at + _PAGE] = page
    return bytes(image)


@contextmanager
def _reading(image: bytes) -> Iterator[sqlite3.Connection]:
    Path("rows.db").write_bytes(image)
    with closing(sqlite3.connect("rows.db")) as connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        yield connection


def rows(image: bytes) -> _Rows:
    """Each table's rows by rowid, or by primary key where it has none."""
    with _reading(image) as connection:
        listed = "select name from sqlite_master where type = 'table' and name not like 'sqlite!_%' escape '!'"
        return {name: _table(connection, name) for (name,) in connection.execute(listed).fetchall()}


def _table(connection: sqlite3.Connection, name: str) -> dict[Any, dict[str, Any]]:
    try:
        cursor = connection.execute(f"select _rowid_, * from {_quoted(name)} order by 1")
    except sqlite3.OperationalError:
        keys = connection.execute("select name from pragma_table_info(?) where pk order by pk", [name])
        key = " || ', ' || ".join(f"quote({_quoted(column)})" for (column,) in keys)
        cursor = connection.execute(f"select {key}, * from {_quoted(name)}")
    columns = [column[0] for column in cursor.description[1:]]
    return {row[0]: dict(zip(columns, map(_plain, row[1:]), strict=True)) for row in cursor}


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def _plain(cell: Any) -> Any:
    return cell.hex() if isinstance(cell, bytes) else cell


def changes(seed: bytes, image: bytes) -> list[dict[str, Any]]:
    before, after = rows(seed), rows(image)
    return [
        {"table": table, "id": key, "before": old.get(key), "after": new.get(key)}
        for table in before | after
        for old, new in [(before.get(table, {}), after.get(table, {}))]
        for key in old | new
        if old.get(key) != new.get(key)
    ]


def columns(image: bytes) -> dict[str, list[tuple[str, str, bool, str | None]]]:
    """Each table's columns: name, type, whether it may be null, and the table that it refers to."""
    query = """select c.name, lower(c.type), not (c."notnull" or c.pk),
        (select "table" from pragma_foreign_key_list(?1) where "from" = c.name) from pragma_table_info(?1) c"""
    names = list(rows(image))
    with _reading(image) as connection:
        return {name: connection.execute(query, [name]).fetchall() for name in names}
