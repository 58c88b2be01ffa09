"""A language model as an agent."""

import json
import logging
from collections.abc import Mapping
from typing import Any, Literal

from awm_agents.agent import Turn
from awm_agents.client import ChatRequest, Client, Completion, LocalClient
from awm_agents.transcript import sendable, spelled_out, window
from awm_envs import AwmError

log = logging.getLogger(__name__)

# Characters to a token: about what prose takes, and far more than any rendering of a JSON schema manages.
_PROSE_PER_TOKEN = 4
_SCHEMA_PER_TOKEN = 12


class ModelAgent:
    """Asks `client` for each turn.

    `tool_format` is `"native"`, which sends the tools in the request, or `"text"`, which puts them in the system
    prompt and reads `<tool_call>` tags. By default it is native, except for a local model whose chat template knows
    no tools. `history` shows the model only that many past turns. `extra` goes into each request's body.
    """

    def __init__(
        self,
        client: Client,
        *,
        tool_format: Literal["native", "text"] | None = None,
        history: int | None = None,
        temperature: float | None = None,
        max_tokens: int | None = 4096,
        extra: Mapping[str, Any] | None = None,
    ) -> None:
        takes_tools = not isinstance(client, LocalClient) or client.knows_tools
        if tool_format not in (None, "native", "text"):
            raise AwmError(f'tool_format is "native" or "text", not {tool_format!r}')
        if tool_format == "native" and not takes_tools:
            raise AwmError(f"The chat template of {client.model} can't show tools. Use the text format.")
        if history is not None and history < 1:
            raise AwmError("history must be at least 1 turn, or the model would never see a result")
        self.client = client
        self._native = tool_format != "text" and takes_tools
        self._history, self._temperature, self._max_tokens = history, temperature, max_tokens
        self._extra = dict(extra or {})
        self._tools_dropped: bool | None = None

    @property
    def settings(self) -> dict[str, Any]:
        """What decides this agent's behaviour, for the record of a run."""
        return {
            "agent": "local" if isinstance(self.client, LocalClient) else "model",
            "model": self.client.model,
            "tool_format": "native" if self._native else "text",
            "history": self._history,
            "temperature": self._temperature,
            "max_tokens": self._max_tokens,
            "extra": self._extra,
        }

    @property
    def caveats(self) -> list[str]:
        """What a reader of the results should know about how the requests were served."""
        refused = self.client.refused
        renamed = {"max_completion_tokens"} if "max_completion_tokens" in refused else {"max_tokens"}
        caveats = [f"The model refused {name}, so it ran with its own default." for name in sorted(refused - renamed)]
        return [*caveats, _TOOLS_DROPPED] if self._tools_dropped else caveats

    async def __call__(self, turn: Turn) -> Completion:
        messages = turn.messages
        if self._history:
            messages = window(messages, self._history, keep_list_tools=turn.rules.protocol == "meta")
        messages = [sendable(message) for message in messages]
        if not self._native:
            messages[0] = {"role": "system", "content": spelled_out(messages[0]["content"], turn.tools)}
        tools = turn.tools if self._native else ()
        key = f"{turn.episode_key}-{turn.number}"
        reply = await self.client.complete(
            ChatRequest(key, messages, tools, self._temperature, self._max_tokens, self._extra)
        )
        if reply.tool_calls:
            self._tools_dropped = False
        elif self._native and self._tools_dropped is None and turn.number == 0:
            self._check_that_tools_arrived(turn, reply)
        return reply

    def _check_that_tools_arrived(self, turn: Turn, reply: Completion) -> None:
        """llama.cpp drops the tools without a word when the chat template has no place for them."""
        prose, schemas = sum(len(message["content"]) for message in turn.messages), len(json.dumps(turn.tools))
        least = prose / _PROSE_PER_TOKEN + schemas / _SCHEMA_PER_TOKEN
        self._tools_dropped = schemas > prose and 0 < reply.usage.prompt_tokens < least  # few tools hide in the noise
        if self._tools_dropped:
            log.warning(_TOOLS_DROPPED)


_TOOLS_DROPPED = (
    "The server counted too few prompt tokens to have shown the model its tools. "
    "If its chat template knows no tools, use --tool-format text."
)
