"""The requests that a worker answers. Each method takes a scenario's key, and an episode's state if it needs one."""

import gc
import json
import marshal
import os
import random
import re
import sqlite3
from functools import lru_cache
from inspect import signature
from types import CodeType
from typing import Any

import fastapi  # noqa: F401 (before confinement, so that a missing extra is reported as such)

from . import databases
from .apps import SOURCE, App, explain
from .repeatable import freeze, later
from .stage import Stage


class Host:
    def __init__(self, now: str) -> None:
        freeze(now)
        gc.set_threshold(10_000)
        self._stage = Stage()
        self._seeds: dict[str, bytes] = {}
        self._apps: dict[str, App] = {}
        self._state = b""
        self._last = "", b"", b"", b""  # a scenario and state, and what that unpacks to

    def answer(self, verb: str, key: str, given: dict[str, Any], state: bytes) -> tuple[dict[str, Any], bytes]:
        self._state = state
        try:
            reply = {"value": getattr(self, verb)(key, **given)}
        except BaseException as error:
            reply = {"fault": explain(error)}
            self._stage.clear()
        self._stage.sweep()
        return reply, self._state if verb == "call" else b""

    def _unpacked(self, key: str) -> tuple[bytes, bytes]:
        """The episode's database and its module's variables."""
        if not self._state:
            return self._seeds[key], b""
        if self._last[:2] != (key, self._state):
            pages, variables = marshal.loads(self._state)
            self._last = key, self._state, databases.patched(self._seeds[key], pages), variables
        return self._last[2:]

    def seed(self, key: str, tables: list[list[str]], inserts: list[str]) -> list[tuple[str, str, str]]:
        random.seed(0)
        self._seeds[key], failures = databases.build(tables, inserts)
        return failures

    def parse(self, _key: str, code: str) -> None:
        compile(code, SOURCE, "exec", dont_inherit=True)

    def load(self, key: str, code: str) -> None:
        gc.collect()
        self._apps[key] = App(self._stage, f"scenario_{key}", code, self._seeds[key])
        gc.freeze()  # or each full collection would walk every module that was ever loaded

    def tools(self, key: str) -> list[dict[str, Any]]:
        app = self._apps[key]
        return [
            {"name": name, "description": each.description, "parameters": each.parameters()}
            | {"method": each.method, "handler": app.handler_of(each) or name}
            for name, each in app.operations.items()
        ]

    def call(self, key: str, name: str, arguments: dict[str, Any], chance: int, earlier: int) -> Any:
        app = self._apps[key]
        before = self._unpacked(key) if self._state else (app.start, b"")
        random.seed(chance)
        outcome, image, variables = app.call(name, arguments, *before)
        if earlier and "UNIQUE constraint" in outcome[2]:
            # Some apps make codes of the time, so that on a frozen clock an episode could make only one.
            with later(earlier):
                outcome, image, variables = app.call(name, arguments, *before)
        if (image, variables) != before:
            self._state = marshal.dumps((databases.difference(self._seeds[key], image), variables))
            self._last = key, self._state, image, variables
        return outcome

    def verify(self, key: str, code: str, function: str, answer: str) -> Any:
        seed, image, initial, final = self._seeds[key], self._unpacked(key)[0], self._stage.initial, self._stage.final
        # An episode that made tables of its own could have the schema version of another that made others.
        known = [seed, self._apps[key].start] if key in self._apps else [seed]
        initial.put(seed, key)
        final.put(image, key if databases.schema_version(image) in map(databases.schema_version, known) else None)
        random.seed(0)
        names: dict[str, Any] = {"__name__": "verifier", "sqlite3": sqlite3, "json": json, "os": os, "re": re}
        exec(_compiled(code), names)
        wants_answer = "final_answer" in signature(names[function]).parameters
        result = names[function](
            str(initial.path), str(final.path), **({"final_answer": answer} if wants_answer else {})
        )
        return json.loads(json.dumps(result, default=_as_json, skipkeys=True))

    def rows(self, key: str) -> dict[str, list[dict[str, Any]]]:
        return {table: list(rows.values()) for table, rows in databases.rows(self._unpacked(key)[0]).items()}

    def changes(self, key: str) -> list[dict[str, Any]]:
        return databases.changes(self._seeds[key], self._unpacked(key)[0])

    def columns(self, key: str) -> Any:
        return databases.columns(self._seeds[key])


@lru_cache(maxsize=256)
def _compiled(code: str) -> CodeType:
    return compile(code, SOURCE, "exec", dont_inherit=True)


def _as_json(value: Any) -> Any:
    if isinstance(value, sqlite3.Row):
        return dict(value)
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else str(value)
