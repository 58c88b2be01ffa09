"""Reading what OpenAI-compatible servers really send."""

import json
import re
from dataclasses import dataclass
from typing import Any

from awm_agents.client.chat import Completion, ToolCall, Usage
from awm_agents.client.errors import ContextOverflow, EndpointError, RequestFailed
from awm_envs.errors import AwmError

_OVERFLOW = re.compile(
    r"context[_ ]length|context (size|window)|exceed_context|maximum model length|max_model_len"
    r"|(prompt|input) is too long|too many (input )?tokens|`inputs` tokens \+|max_tokens must be at least 1, got -",
    re.IGNORECASE,
)
_REFUSED = re.compile(
    r"unsupported|not support|not permitted|not allowed|unrecognized|unknown (field|param)|deprecated|only the default",
    re.IGNORECASE,
)
_DISPENSABLE = ("max_completion_tokens", "max_tokens", "temperature", "top_p", "seed")


def _text(content: Any, kind: str = "text") -> str:
    """Content is a string, null, or a list of typed parts."""
    if isinstance(content, list):
        return "".join(_text(part.get(kind)) for part in content if isinstance(part, dict))
    return content if isinstance(content, str) and kind == "text" else ""


def _tool_call(call: dict[str, Any], index: int) -> ToolCall:
    function = call.get("function") or call
    arguments = function.get("arguments")
    if arguments is None or arguments == "":
        arguments = "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return ToolCall(str(call.get("id") or f"call{index:05}"), str(function.get("name") or ""), text)


def read_completion(body: Any) -> Completion | None:
    """The first choice of a response, or None when the body holds no finished completion."""
    try:
        choice = body["choices"][0]
        message, usage = choice["message"], body.get("usage") or {}
        if choice.get("finish_reason") in ("error", "abort"):
            return None
        if choice.get("finish_reason") == "content_filter":
            raise RequestFailed("the provider's content filter withheld the reply")
        content = message.get("content")
        return Completion(
            text=_text(content) or _text(message.get("refusal")),
            tool_calls=tuple(_tool_call(call, index) for index, call in enumerate(message.get("tool_calls") or ())),
            reasoning=_text(message.get("reasoning_content") or message.get("reasoning")) or _text(content, "thinking"),
            cut_off=choice.get("finish_reason") == "length",
            usage=Usage(int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)),
        )
    except (LookupError, TypeError, AttributeError, ValueError):
        return None


@dataclass(frozen=True)
class Fault:
    """A response that holds no completion."""

    status: int
    message: str

    @classmethod
    def read(cls, status: int, body: Any) -> "Fault":
        detail = (body.get("error") or body) if isinstance(body, dict) else body
        if isinstance(detail, dict) and detail.get("message"):
            code = detail.get("code")
            if status == 200 and isinstance(code, int):  # gateways pass an upstream failure on inside a 200
                status = code
            label = code if isinstance(code, str) else detail.get("type")
            detail = f"{detail['message']} ({label})" if label else detail["message"]
        text = detail if isinstance(detail, str) else json.dumps(detail)
        return cls(status, " ".join(text.split())[:600])

    def __str__(self) -> str:
        return f"not a chat completion: {self.message}" if self.status == 200 else f"HTTP {self.status}: {self.message}"

    def final_error(self, where: str) -> AwmError | None:
        """The error to raise, or None when another try may succeed."""
        if self.status in (401, 403):
            return EndpointError(f"{where} refused the key ({self}). Check OPENAI_API_KEY.")
        if self.status in (404, 405) or 300 <= self.status < 400:
            advice = "Check the model's name, and the base URL, which usually ends in /v1."
            return EndpointError(f"{where} has no such model or path ({self}). {advice}")
        if self.status == 402 or "insufficient_quota" in self.message:
            return EndpointError(f"{where} says that the account has no credit left ({self}).")
        if self.status in (408, 409, 425, 429):
            return None
        if self.status != 200 and _OVERFLOW.search(self.message):
            return ContextOverflow(f"the prompt doesn't fit the model's context ({self})")
        if 400 <= self.status < 500:
            return RequestFailed(f"{where} refused the request ({self})")
        return None

    def refused_parameter(self, sent: dict[str, Any]) -> str | None:
        """The sampling parameter of `sent` that the model won't take, if that is the complaint."""
        if self.status not in (400, 422) or not _REFUSED.search(self.message):
            return None
        return next((name for name in _DISPENSABLE if name in sent and re.search(rf"\b{name}\b", self.message)), None)


def without(body: dict[str, Any], refused: set[str]) -> dict[str, Any]:
    """The body less the refused parameters. A refused `max_tokens` goes under its newer name first."""
    if "max_tokens" in refused and "max_tokens" in body:
        body = {"max_completion_tokens": body["max_tokens"], **body}
    return {name: value for name, value in body.items() if name not in refused}
