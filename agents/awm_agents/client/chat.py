"""What goes to a model and what comes back."""

import asyncio
import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from awm_agents.client.errors import Pending, RequestFailed
from awm_agents.jsonl import Journal, check_format, compact

Message = dict[str, Any]

_JOURNAL_FORMAT = 1


@dataclass(frozen=True)
class Usage:
    """Tokens, as the server counted them."""

    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.prompt_tokens + other.prompt_tokens, self.completion_tokens + other.completion_tokens)


@dataclass(frozen=True)
class ChatRequest:
    """One chat completion to ask for.

    `key` names the request and must be the same on every run, such as `"BikeShare/repair-2"`. A stored answer is
    used only when the key and the content both match, so two samples of one prompt need two keys.
    `extra` goes into the body as it is: `response_format`, `seed`, `top_p` and the like.
    """

    key: str
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    temperature: float | None = None
    max_tokens: int | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)

    def _content(self) -> dict[str, Any]:
        optional = {"tools": list(self.tools) or None, "temperature": self.temperature, "max_tokens": self.max_tokens}
        given = {name: value for name, value in optional.items() if value is not None}
        return {"messages": list(self.messages), **given, **self.extra}

    @cached_property
    def _content_json(self) -> bytes:
        return compact(self._content())

    def body(self, model: str) -> dict[str, Any]:
        return {"model": model, **self._content()}

    def body_json(self, model: str) -> bytes:
        """The body, encoded once for both the id and the wire: with its tools it is a turn's largest cost."""
        return b'{"model":%b,%b' % (compact(model), self._content_json[1:])

    def id(self, model: str) -> str:
        """The key with a digest of the content: a batch file's `custom_id`."""
        return f"{self.key}#{hashlib.sha256(self.body_json(model)).hexdigest()[:10]}"


@dataclass(frozen=True)
class ToolCall:
    """A native tool call. `arguments` is the model's text, which need not be JSON."""

    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Completion:
    """A model's reply. `text` is never None; `reasoning` is what the server sent apart from it."""

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    cut_off: bool = False
    usage: Usage = Usage()

    def message(self) -> Message:
        """The reply as an OpenAI assistant message, with any reasoning under `reasoning_content`."""
        message: Message = {"role": "assistant", "content": self.text}
        if self.reasoning:
            message["reasoning_content"] = self.reasoning
        if self.tool_calls:
            message["tool_calls"] = [
                {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
                for call in self.tool_calls
            ]
        return message


class Client(ABC):
    """A source of completions, live or through batch files. Use it in `async with`.

    `usage` adds up the tokens of every completion that this object has returned, stored ones included.
    `refused` holds the sampling parameters that the model wouldn't take. With a `journal` file, every completion
    is kept there as it arrives, and never paid for twice.
    """

    def __init__(self, model: str, journal: str | Path | None = None) -> None:
        self.model = model
        self.usage = Usage()
        self.refused: set[str] = set()
        self._journal = Journal(Path(journal)) if journal else None
        self._kept = dict(_recall(self._journal)) if self._journal else {}

    async def complete(self, request: ChatRequest) -> Completion:
        """Raises `Pending` or `RequestFailed` for this request alone, and `EndpointError` when none can succeed."""
        if self._journal is None:
            completion = await self._complete(request)
        elif (request_id := request.id(self.model)) in self._kept:
            completion = self._kept[request_id]
        else:
            completion = self._kept[request_id] = await self._complete(request)
            parts = {"tool_calls": list(map(vars, completion.tool_calls)), "usage": vars(completion.usage)}
            self._journal.append({"format": _JOURNAL_FORMAT, "id": request_id, **vars(completion), **parts})
        self.usage += completion.usage
        return completion

    async def complete_all(self, requests: Iterable[ChatRequest]) -> list[Completion | RequestFailed | Pending]:
        """One outcome for each request, in order. Only `EndpointError` is raised."""

        async def outcome(request: ChatRequest) -> Completion | RequestFailed | Pending:
            try:
                return await self.complete(request)
            except (RequestFailed, Pending) as error:
                return error

        tasks = [asyncio.create_task(outcome(request)) for request in requests]
        try:
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    @abstractmethod
    async def _complete(self, request: ChatRequest) -> Completion: ...

    @abstractmethod
    async def aclose(self) -> None:
        """Close the connections, or write the pending requests."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()


def _recall(journal: Journal) -> Iterator[tuple[str, Completion]]:
    for number, row in journal.rows():
        check_format(row, _JOURNAL_FORMAT, f"{journal.path}, line {number}")
        calls = tuple(ToolCall(**call) for call in row["tool_calls"])
        yield row["id"], Completion(row["text"], calls, row["reasoning"], row["cut_off"], Usage(**row["usage"]))
