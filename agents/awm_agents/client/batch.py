"""Completions through files in the OpenAI Batch format."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from awm_agents import jsonl
from awm_agents.client.chat import ChatRequest, Client, Completion
from awm_agents.client.errors import EndpointError, Pending
from awm_agents.client.wire import Fault, read_completion, without
from awm_envs.errors import AwmError

# What OpenAI takes in one file.
_MOST_LINES = 50_000
_MOST_BYTES = 190_000_000


class BatchClient(Client):
    """A model that answers between runs, through a folder.

    A request without an answer raises `Pending`, and closing the client writes all of those to `requests.jsonl`
    (then `requests-2.jsonl` and so on, if one file can't hold them). Put the batch's output in the folder as any
    other `*.jsonl` file and run again. Answers are copied to `answered.jsonl`, so the next round may overwrite that
    file. A request that failed for a passing reason is asked again.
    """

    def __init__(self, model: str, folder: str | Path) -> None:
        super().__init__(model)
        self.folder = Path(folder)
        self._pending: dict[str, dict[str, Any]] = {}
        self._answers: dict[str, Any] = {}
        self._faults: dict[str, list[Fault]] = {}
        self.folder.mkdir(parents=True, exist_ok=True)
        self._take_in_answers()

    @property
    def pending(self) -> int:
        """How many requests wait for an answer."""
        return len(self._pending)

    def instructions(self) -> str:
        """What to tell the user when a run stops for answers."""
        requests, results = self.folder / "requests.jsonl", self.folder / "results.jsonl"
        failed = [self._faults[request_id][-1] for request_id in self._pending if request_id in self._faults]
        return (
            (f"Asked again, as the last answer was a fault: {len(failed):,}. One was: {failed[0]}\n" if failed else "")
            + f"Requests waiting in {requests}: {self.pending:,}. Answer them with OpenAI's Batch API or with\n"
            f"  vllm run-batch -i {requests} -o {results} --model {self.model}\n"
            f"and run this command again once the answers are in {results}."
        )

    def _take_in_answers(self) -> None:
        journal = jsonl.Journal(self.folder / "answered.jsonl")
        seen = set()
        for number, row in journal.rows():
            seen.add(_digest(row))
            self._note(row, f"{journal.path}, line {number}")
        for path in sorted(self.folder.glob("*.jsonl")):
            if path == journal.path or path in self._request_files():
                continue
            for number, row in jsonl.read(path):
                is_request = "body" in row and "response" not in row  # a copy that the user kept
                if not is_request and (digest := _digest(row)) not in seen:
                    seen.add(digest)
                    self._note(row, f"{path}, line {number}")
                    journal.append(row)

    def _note(self, row: dict[str, Any], where: str) -> None:
        request_id, response, error = row.get("custom_id"), row.get("response") or {}, row.get("error")
        if not isinstance(request_id, str) or not isinstance(response, dict) or not (response or error):
            raise AwmError(f'{where}: expected {{"custom_id": …, "response": {{"body": <a chat completion>}}}}')
        body, status = response.get("body"), response.get("status_code") or (500 if error else 200)
        if not isinstance(status, int):
            raise AwmError(f"{where}: response.status_code should be a number, not {status!r:.40}")
        failed = error or status != 200
        if not failed and not (isinstance(body, dict) and "choices" in body):
            raise AwmError(f'{where}: response.body should be a chat completion, with "choices": [{{"message": …}}]')
        if failed or not _is_final(body):
            self._faults.setdefault(request_id, []).append(Fault.read(status, body or error))
        else:
            self._answers.setdefault(request_id, body)  # later turns were built on the first answer

    async def _complete(self, request: ChatRequest) -> Completion:
        request_id, body = request.id(self.model), request.body(self.model)
        if completion := read_completion(self._answers.get(request_id)):
            return completion
        for fault in self._faults.get(request_id, ()):
            if name := fault.refused_parameter(without(body, self.refused)) or fault.refused_parameter(body):
                self.refused.add(name)
            elif (error := fault.final_error("the batch service")) and not isinstance(error, EndpointError):
                raise error
        self._pending[request_id] = body
        raise Pending(f"{request.key} waits for an answer in {self.folder}")

    def _request_files(self) -> list[Path]:
        return [self.folder / "requests.jsonl", *filter(_is_numbered, self.folder.glob("requests-*.jsonl"))]

    def _parts(self) -> Iterator[list[bytes]]:
        part: list[bytes] = []
        size = 0
        for request_id, body in sorted(self._pending.items()):
            request = {"custom_id": request_id, "method": "POST", "url": "/v1/chat/completions"}
            line = jsonl.encode({**request, "body": without(body, self.refused)})
            if part and (len(part) == _MOST_LINES or size + len(line) > _MOST_BYTES):
                yield part
                part, size = [], 0
            part.append(line)
            size += len(line)
        if part:
            yield part

    async def __aexit__(self, *exc_info: object) -> None:
        if self._pending or exc_info[0] is None:  # a run that failed before it asked leaves the last round's file
            await self.aclose()

    async def aclose(self) -> None:
        for path in self._request_files():
            path.unlink(missing_ok=True)
        for number, part in enumerate(self._parts(), 1):
            name = "requests.jsonl" if number == 1 else f"requests-{number}.jsonl"
            with jsonl.replacing(self.folder / name) as scratch:
                scratch.write_bytes(b"".join(part))


def _digest(row: dict[str, Any]) -> bytes:
    return hashlib.sha256(json.dumps(row, sort_keys=True).encode()).digest()


def _is_final(body: Any) -> bool:
    try:
        return read_completion(body) is not None
    except AwmError:
        return True


def _is_numbered(path: Path) -> bool:
    """OpenAI's output for requests-2.jsonl may well be saved as requests-2-output.jsonl, and must be left alone."""
    return path.stem.removeprefix("requests-").isdigit()
