"""Database files whose content is swapped under their open connections.

Parsing a schema costs more than most calls, so connections are kept from one episode to the next. SQLite drops its
cached pages when the change counter in a file's header differs, and its parsed schema when the schema's version does.
"""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakSet

from .databases import stamped
from .repeatable import open_frozen

WRITE_AHEAD = b"\2"  # at byte 18 of such a file, whose commits leave its counter alone
_HEADER = 100
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_HARMLESS = {"cursor", "execute", "commit", "rollback", "row_factory"}
_counters = count(1, 65_537)  # far apart, as each commit adds one


class Connection(sqlite3.Connection):
    """It knows its cursors, since an unfinished one would keep SQLite from looking at the header again."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.cursors = WeakSet[sqlite3.Cursor]()

    def cursor(self, *arguments: Any, **options: Any) -> Any:
        self.cursors.add(cursor := super().cursor(*arguments, **options))
        return cursor

    def execute(self, *arguments: Any) -> sqlite3.Cursor:
        cursor: sqlite3.Cursor = self.cursor()
        return cursor.execute(*arguments)

    def settle(self) -> bool:
        """Finish whatever is under way. Returns whether the connection is still open."""
        try:
            while self.cursors:
                self.cursors.pop().close()
            self.rollback()
        except sqlite3.ProgrammingError:
            return False
        return True


class DatabaseFile:
    def __init__(self, name: str) -> None:
        self.path = Path(name).resolve()
        self.connections: list[Connection] = []
        self._header = self._image = b""
        self._holds: tuple[object, int] | None = None

    def keeps(self, schema: object) -> bool:
        """Whether the connections can go on. `schema` names the tables of what comes next, or is None if unknown."""
        with suppress(FileNotFoundError):
            return schema is not None and self._holds == (schema, self.path.stat().st_ino)
        return False

    def put(self, image: bytes, schema: object) -> None:
        if kept := self.keeps(schema):
            self.connections = [connection for connection in self.connections if connection.settle()]
        else:
            self.close()
            self.path.unlink(missing_ok=True)  # ext4 flushes a file that is emptied and written again
        with self.path.open("r+b" if kept else "wb") as file:
            file.write(content := stamped(image, next(_counters) % 2**32))
            file.truncate()
        self._holds = schema, self.path.stat().st_ino
        self._header, self._image = content[:_HEADER], image

    def get(self) -> bytes:
        """The same object as last time, if nothing has been committed since."""
        with self.path.open("rb", buffering=0) as file:
            if (header := file.read(_HEADER)) != self._header or header[18:19] == WRITE_AHEAD:
                self._header, self._image = header, stamped(header + file.read(), 0)
        return self._image

    def connect(self, mode: str = "rw", **options: Any) -> Connection:
        address = f"{self.path.as_uri()}?mode={mode}"
        connection: Connection = open_frozen(address, uri=True, factory=Connection, **options)
        self.connections.append(connection)
        return connection

    def close(self) -> None:
        while self.connections:
            self.connections.pop().close()
        self._holds = None


class VerifierFile(DatabaseFile):
    """Verifiers connect anew for each query. They are lent a kept connection, for as long as they only read."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._modes = {(str(self.path), False): "rw", (f"file:{self.path}?mode=ro", True): "ro"}
        self._spare: dict[str, list[Connection]] = {"ro": [], "rw": []}
        self._lent: list[_Loan] = []
        self.altered = False

    def lend(self, database: object, uri: bool) -> "_Loan | None":
        if not isinstance(database, str) or not (mode := self._modes.get((database, uri))):
            return None
        if not self._spare[mode]:
            self._spare[mode].append(connection := self.connect(mode))
            connection.set_authorizer(self._watch)
        self._lent.append(loan := _Loan(self, self._spare[mode]))
        return loan

    def _watch(self, action: int, first: str | None, *_: Any) -> int:
        self.altered |= action not in _READING and (action, first) != (sqlite3.SQLITE_PRAGMA, "table_info")
        return sqlite3.SQLITE_OK

    def take_back(self) -> None:
        while self._lent:
            self._lent.pop().close()
        if self.altered:
            self.close()

    def close(self) -> None:
        super().close()
        self._spare, self.altered = {"ro": [], "rw": []}, False


class _Loan:
    """Stands in for a connection until it is closed."""

    def __init__(self, file: VerifierFile, spare: list[Connection]) -> None:
        vars(self).update(_file=file, _spare=spare, _held=spare.pop())

    def _use(self, name: str) -> Any:
        if self._held is None:
            raise sqlite3.ProgrammingError("Cannot operate on a closed database.")
        self._file.altered |= name not in _HARMLESS
        return self._held

    def __getattr__(self, name: str) -> Any:
        return getattr(self._use(name), name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._use(name), name, value)

    def __enter__(self) -> "_Loan":
        return self

    def __exit__(self, *failure: Any) -> Any:
        return self._use("commit").__exit__(*failure)

    def close(self) -> None:
        if (held := self._held) is not None:
            vars(self)["_held"] = None
            held.row_factory = None
            self._file.altered |= not held.settle()
            if self._file.altered:
                held.close()
            else:
                self._spare.append(held)
