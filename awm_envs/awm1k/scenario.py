"""One scenario's records, and everything that is asked of a worker about it."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from awm_envs.awm1k.pool import pool_for
from awm_envs.awm1k.process import Died, Hung, Process
from awm_envs.awm1k.records import Place, Verifier, read_parts
from awm_envs.awm1k.settings import Settings
from awm_envs.errors import Finding, TaskError, WorkerError, WorldError
from awm_envs.hashing import derive_seed, digest

T = TypeVar("T")
Rows = dict[str, list[dict[str, Any]]]
_LOADING_FACTOR = 6  # on the time that one call may take


class Parameters(BaseModel):
    type: Literal["object"]
    properties: dict[str, dict[str, Any]]
    required: list[str] = []
    additionalProperties: bool = False


class Tool(BaseModel):
    name: str
    description: str
    parameters: Parameters
    method: str
    handler: str


class Outcome(NamedTuple):
    """`value` is a call's result, or else words for the agent. `detail` explains a crash, and is not for the agent."""

    kind: Literal["ok", "invalid", "refused", "crashed"]
    value: Any
    detail: str


class Raised(WorldError):
    """The scenario's own code raised an exception, so asking again would give the same."""


_ANY: TypeAdapter[Any] = TypeAdapter(Any)
_OUTCOME, _TOOLS, _ROWS = TypeAdapter(Outcome), TypeAdapter(list[Tool]), TypeAdapter(Rows)
_CHANGES, _FAILURES = TypeAdapter(list[dict[str, Any]]), TypeAdapter(list[tuple[str, str, str]])
_COLUMNS = TypeAdapter(dict[str, list[tuple[str, str, bool, str | None]]])


class Scenario:
    """A `state` is opaque: what a worker returned after an episode's last call, or empty at its start."""

    def __init__(self, folder: Path, places: dict[str, Place], settings: Settings, expected: str = "") -> None:
        self.folder, self.places, self.settings = folder, places, settings
        self.parts = read_parts(folder, places) or {}
        self.content_hash = digest(settings.now, json.dumps(self.parts))[:12]
        if not self.parts or expected not in ("", self.content_hash):
            raise TaskError(f"The files in {folder} have changed since it was registered. Register it again.")

    def finding(self, part: str, cause: str, mend: str = "") -> Finding:
        place = self.places[part]
        return Finding(str(self.folder / place.file), place.line, cause, mend)

    def verifier(self, kind: str, number: int) -> Verifier | None:
        return self.parts.get(f"{kind} {number}")

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in self._ask(_TOOLS, "module", "The module", "tools")[0]}

    def parse(self) -> None:
        """Raise unless the module is Python. It isn't run."""
        self._ask(_ANY, "module", "The module", "parse", code=self.parts["module"])

    def failed_statements(self) -> list[tuple[str, str, str]]:
        """Each as `table` or `insert`, the statement and the cause."""
        return self._ask(_FAILURES, "inserts", "Seeding", "seed", **self._sql)[0]

    def call(
        self, state: bytes, name: str, arguments: dict[str, Any], seed: int = 0, earlier: int = 0
    ) -> tuple[Outcome, bytes]:
        """`earlier` counts the episode's successful calls so far."""
        given = {"name": name, "arguments": arguments, "chance": derive_seed(seed, earlier), "earlier": earlier}
        return self._ask(_OUTCOME, "module", f"The tool {name}", "call", state, **given)

    def verify(self, state: bytes, kind: str, number: int, answer: str) -> Any:
        code, function, _ = self.parts[part := f"{kind} {number}"]
        given = {"code": code, "function": function, "answer": answer}
        return self._ask(_ANY, part, f"The {kind} verifier of task_{number}", "verify", state, **given)[0]

    def passes(self, state: bytes, number: int, answer: str) -> bool:
        """What the code verifier says. Raises `Raised` if it says neither of the two things that it may."""
        said = self.verify(state, "code", number, answer)
        result = str(said.get("result")).lower() if isinstance(said, dict) else ""
        if result not in ("complete", "others"):
            cause = f"The code verifier of task_{number} returned {said!r:.80}, which is no result."
            raise Raised([self.finding(f"code {number}", cause)])
        return result == "complete"

    def rows(self, state: bytes) -> Rows:
        return self._ask(_ROWS, "tables", "Reading the tables", "rows", state)[0]

    def changes(self, state: bytes) -> list[dict[str, Any]]:
        return self._ask(_CHANGES, "tables", "Reading the tables", "changes", state)[0] if state else []

    def columns(self) -> dict[str, list[tuple[str, str, bool, str | None]]]:
        return self._ask(_COLUMNS, "tables", "Reading the tables", "columns")[0]

    @property
    def _sql(self) -> dict[str, Any]:
        return {"tables": self.parts["tables"], "inserts": self.parts["inserts"]}

    def _ask(
        self, shape: TypeAdapter[T], part: str, what: str, verb: str, state: bytes = b"", /, **given: Any
    ) -> tuple[T, bytes]:
        pool, fresh = pool_for(self.folder, self.settings), False
        while True:
            with pool.worker(self.content_hash, fresh=fresh) as worker:
                used = bool(worker.seeded)
                try:
                    self._prepare(worker, needs_module=verb in ("tools", "call"))
                    value, after = self._request(worker, part, what, verb, given, state)
                    return shape.validate_python(value), after
                except ValidationError:
                    worker.close()
                    raise WorkerError([self.finding(part, f"{what} sent a reply that can't be read.")]) from None
                except WorkerError as error:
                    # What ended a used worker may be earlier work, such as a leak, so a new one gets the last word.
                    if not used or isinstance(error.__cause__, Hung):
                        raise
            fresh = True

    def _prepare(self, worker: Process, needs_module: bool) -> None:
        key = self.content_hash
        if key not in worker.seeded:
            self._request(worker, "inserts", "Seeding", "seed", self._sql)
            worker.seeded.add(key)
        if needs_module and key not in worker.loaded:
            self._request(worker, "module", "Loading the module", "load", {"code": self.parts["module"]})
            worker.loaded.add(key)

    def _request(
        self, worker: Process, part: str, what: str, verb: str, given: dict[str, Any], state: bytes = b""
    ) -> tuple[Any, bytes]:
        seconds = self.settings.seconds * (1 if verb in ("call", "verify") else _LOADING_FACTOR)
        try:
            reply, state = worker.ask(verb, self.content_hash, given, state, seconds)
        except Died as death:
            raise WorkerError([self.finding(part, f"{what} {death}.")]) from death
        if "fault" in reply:
            raise Raised([self.finding(part, f"{what} raised {reply['fault']!s:.500}.")])
        return reply.get("value"), state
