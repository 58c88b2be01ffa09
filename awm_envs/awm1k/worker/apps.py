"""A scenario's module, loaded once and called over ASGI on whichever episode's database is in place."""

import asyncio
import json
import pickle
import random
import re
import sys
import traceback
from types import ModuleType
from typing import Any

import sqlalchemy

from .databases import schema_version
from .operations import Operation, read_operations
from .stage import Stage

SOURCE = "<record>"  # the file name of a stranger's code, in tracebacks
_NOISE = re.compile(r" at 0x[0-9a-f]+| \[SQL: .*| \(Background on this error.*")  # an address differs by process
_DATA = (bool, int, float, str, bytes, list, tuple, dict, set, type(None))


def explain(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        raise error
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOURCE]
    where = f" (line {lines[-1]} of its code)" if lines else ""
    text = _NOISE.sub("", " ".join(str(error)[:2000].split()))
    return f"{type(error).__name__}: {text[:300]}{where}"


class App:
    """`start` is the database once the module has loaded. Its plain global variables count as an episode's state."""

    def __init__(self, stage: Stage, name: str, code: str, seed: bytes) -> None:
        self._stage, self._engines = stage, list[Any]()
        module = sys.modules[name] = ModuleType(name)
        self._globals = vars(module)
        random.seed(0)
        stage.enter(self._engines, seed, None)
        exec(compile(code, SOURCE, "exec", dont_inherit=True), self._globals)
        self._app = self._globals["app"]
        self._lifespan = self._app.router.lifespan_context(self._app)
        self._shared = stage.run(self._lifespan.__aenter__()) or {}
        self.operations = read_operations(self._app.openapi())
        self.start = stage.leave()
        self._variables = [name for name, value in self._globals.items() if name[:2] != "__" and _is_data(value)]
        self._first = self._saved()

    def handler_of(self, operation: Operation) -> str:
        """Of routes with one method and path, OpenAPI describes the last, and the first one answers."""
        for route in self._app.routes:
            if getattr(route, "path", None) == operation.path and operation.method in getattr(route, "methods", ()):
                return getattr(route, "unique_id", "")
        return ""

    def _saved(self) -> bytes:
        return pickle.dumps({name: self._globals.get(name) for name in self._variables})

    def call(self, name: str, arguments: dict[str, Any], image: bytes, variables: bytes) -> tuple[Any, bytes, bytes]:
        """The outcome as kind, value and detail, then the database and variables that a successful call leaves."""
        operation, stage = self.operations[name], self._stage
        if (wanted := variables or self._first) != self._saved():
            self._globals.update(pickle.loads(wanted))
        stage.enter(self._engines, image, self if schema_version(image) == schema_version(self.start) else None)
        outcome = stage.run(self._respond(operation, arguments))
        if outcome[0] != "ok":
            stage.clear()
            return outcome, image, variables
        saved = self._saved()
        return outcome, stage.leave(), b"" if saved == self._first else saved

    async def _respond(self, operation: Operation, arguments: dict[str, Any]) -> tuple[str, Any, str]:
        if fault := operation.path_fault(arguments):
            return "invalid", fault, ""
        scope, body = operation.request(arguments)
        incoming, sent = [{"type": "http.request", "body": body}], []

        async def receive() -> Any:
            return incoming.pop() if incoming else await asyncio.Future()

        async def send(message: dict[str, Any]) -> None:
            sent.append(message)

        try:
            await self._app(scope | {"state": dict(self._shared)}, receive, send)
            status = sent[0]["status"]
        except BaseException as error:
            told = f"{error.orig}." if isinstance(error, sqlalchemy.exc.IntegrityError) else ""
            return "crashed", told, explain(error)
        text = b"".join(message.get("body", b"") for message in sent).decode(errors="replace")
        try:
            value = json.loads(text or "{}")
        except ValueError:
            value = {"text": text}
        return ("ok", value, "") if status < 300 else _refusal(operation, status, value)


def _is_data(value: Any) -> bool:
    try:
        return isinstance(value, _DATA) and bool(pickle.dumps(value))
    except Exception:
        return False


def _refusal(operation: Operation, status: int, value: Any) -> tuple[str, str, str]:
    detail = value.get("detail", value) if isinstance(value, dict) else value
    if status == 422 and isinstance(detail, list) and all(isinstance(x, dict) and "loc" in x for x in detail):
        faults = "; ".join(f"{'.'.join(map(str, x['loc'][1:] or x['loc']))}: {x.get('msg')}" for x in detail[:5])
        if any(x["loc"][0] == "path" and x["loc"][-1] not in operation.properties for x in detail):
            return "crashed", "", f"an earlier route takes its path, and answers {faults}"
        return "invalid", faults, ""
    text = detail if isinstance(detail, str) else json.dumps(detail)
    return ("crashed", text, f"status {status}: {text}") if status >= 500 else ("refused", text, "")
