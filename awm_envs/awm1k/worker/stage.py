"""What all scenarios in a worker share: the database files, and the event loop that runs their handlers."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import anyio.to_thread
import sqlalchemy
import sqlalchemy.orm

from .databases import schema_version
from .files import WRITE_AHEAD, DatabaseFile, VerifierFile
from .repeatable import open_frozen

_create_engine = sqlalchemy.create_engine


class Stage:
    """Every module's engine opens `live`, whatever it asks for. `engines` are those of the module that ran last."""

    def __init__(self) -> None:
        self.live, self.initial, self.final = (
            DatabaseFile("live.db"),
            VerifierFile("initial.db"),
            VerifierFile("final.db"),
        )
        self._scratch = Path.cwd()
        self.engines: list[Any] = []
        self._image: bytes | None = None
        self._others: list[sqlite3.Connection] = []
        self._loop = asyncio.new_event_loop()
        os.environ["DATABASE_PATH"] = self._url = f"sqlite:///{self.live.path}"
        vars(sqlalchemy)["create_engine"] = vars(sqlalchemy.engine)["create_engine"] = self._engine
        vars(sqlite3)["connect"] = vars(sqlite3.dbapi2)["connect"] = self._connect
        vars(anyio.to_thread)["run_sync"] = _run_here  # a worker can start no thread

    def _engine(self, *_: Any, **options: Any) -> Any:
        kept = {key: value for key, value in options.items() if "pool" not in key}
        kept |= {"poolclass": sqlalchemy.QueuePool, "max_overflow": -1, "creator": self._connect_live}
        self.engines.append(engine := _create_engine(self._url, **kept))
        return engine

    def _connect_live(self) -> sqlite3.Connection:
        connection = self.live.connect(timeout=0)  # nothing else runs, so a lock would never be released
        connection.executescript("pragma synchronous = off; pragma journal_mode = memory")
        return connection

    def _connect(self, database: Any, *arguments: Any, uri: bool = False, **options: Any) -> Any:
        if not (arguments or options) and (loan := self.initial.lend(database, uri) or self.final.lend(database, uri)):
            return loan
        self._others.append(connection := open_frozen(database, *arguments, uri=uri, **options))
        return connection

    def enter(self, engines: list[Any], image: bytes, schema: object) -> None:
        if engines is self.engines and image == self._image:
            return
        if not self.live.keeps(schema):
            self.clear()
        self.live.put(image, schema)
        self.engines, self._image = engines, image

    def leave(self) -> bytes:
        """What has been committed. Whatever a handler left open is closed."""
        version = schema_version(self._image or b"")
        if any(engine.pool.checkedout() for engine in self.engines):
            self.clear()
        self._image = image = self.live.get()
        if image[18:19] == WRITE_AHEAD:  # closing folds a write-ahead log into the file
            self.clear()
            return self.live.get()
        if schema_version(image) != version:
            self.clear()
        return image

    def clear(self) -> None:
        self._image = None
        with suppress(Exception):
            sqlalchemy.orm.close_all_sessions()
        for engine in self.engines:
            engine.dispose()
        self.live.close()

    def sweep(self) -> None:
        """After each request: no connection and no file of a stranger's making is left for the next."""
        self.initial.take_back()
        self.final.take_back()
        while self._others:
            self._others.pop().close()
        for name in set(os.listdir(self._scratch)) - {"live.db", "initial.db", "final.db"}:  # noqa: PTH208
            if (path := self._scratch / name).is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def run(self, work: Any) -> Any:
        try:
            return self._loop.run_until_complete(work)
        finally:
            if strays := asyncio.all_tasks(self._loop):  # they would otherwise go on in another episode
                for task in strays:
                    task.cancel()
                self._loop.run_until_complete(asyncio.wait(strays))


async def _run_here(function: Callable[..., Any], *arguments: Any, **_: Any) -> Any:
    return function(*arguments)
