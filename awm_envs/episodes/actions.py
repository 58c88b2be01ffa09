"""Read an action, whatever its form, into tool calls or a final message. Nothing here raises."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from awm_envs import limits
from awm_envs.database.arguments import describe
from awm_envs.tasks.reference import Call

_TAG = re.compile(r"<(/?)(think|tool_call|answer|decline)>")
_DECODER = json.JSONDecoder(strict=False)
_FENCE = re.compile(r"\s*(?:```(?:json)?\s*)?")
_CALL_FORM = 'Write <tool_call>{"name": "...", "arguments": {...}}</tool_call>.'


class Action(NamedTuple):
    """`text` is what is left outside reasoning and calls; `thought` says whether there was any reasoning."""

    calls: tuple[Call, ...] = ()
    text: str = ""
    thought: bool = False
    error: str | None = None
    answers: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()


class _Unreadable(Exception):
    pass


def parse_action(action: object) -> Action:
    """Read a model's raw text, a `{"name", "arguments"}` dict or an OpenAI assistant message.

    >>> parse_action('<think>Hm.</think><tool_call>{"name": "get_rider"}</tool_call>').calls
    (Call(name='get_rider', arguments={}),)
    """
    try:
        parsed = _from_text(action) if isinstance(action, str) else _from_message(action)
    except _Unreadable as error:
        return Action(error=str(error))
    if len(parsed.calls) > limits.CALLS_PER_ACTION:
        return Action(error=f"One message may hold {limits.CALLS_PER_ACTION} calls, not {len(parsed.calls)}.")
    return parsed


def decode_arguments(arguments: Any) -> Any:
    """Arguments as an object, where they came as JSON text. What can't be read is left for the tool to refuse."""
    if type(arguments) is dict:
        return arguments
    if arguments is None or (isinstance(arguments, str) and not arguments.strip()):
        return {}
    if isinstance(arguments, str) and len(arguments) <= limits.ACTION_CHARS:
        try:
            return _DECODER.decode(arguments)
        except (ValueError, RecursionError):
            pass
    return arguments


def _call(data: Any) -> Call:
    if isinstance(data, dict) and isinstance(data.get("function"), dict):
        data = data["function"]
    if not isinstance(data, dict) or not isinstance(data.get("name"), str):
        raise _Unreadable(f"A call is a JSON object with a name. {_CALL_FORM}")
    if "arguments" not in data and data.keys() - {"name", "id", "type"}:
        raise _Unreadable(f"A call's values go under the key arguments. {_CALL_FORM}")
    return Call(data["name"], decode_arguments(data.get("arguments")))


def _from_message(message: object) -> Action:
    if not isinstance(message, dict | type) and hasattr(message, "model_dump"):
        message = message.model_dump()  # the OpenAI SDK's own message type
    if not isinstance(message, dict):
        raise _Unreadable(f"An action is text, a call or an assistant message, not {describe(message)}.")
    if not message.keys() & {"role", "content", "tool_calls"}:
        return Action(calls=(_call(message),))
    content, calls = (message.get(key) for key in ("content", "tool_calls"))
    if isinstance(content, list):
        texts = (part.get("text") if isinstance(part, dict) else part for part in content)
        content = "".join(text for text in texts if isinstance(text, str))
    if not isinstance(content, str | None) or not isinstance(calls, list | tuple | None):
        raise _Unreadable("A message's content is text, and its tool_calls are a list.")
    reasoning = (message.get(key) for key in ("reasoning_content", "reasoning"))
    thought = any(isinstance(text, str) and text.strip() for text in reasoning)
    if not calls:
        parsed = _from_text(content or "")
        return parsed._replace(thought=parsed.thought or thought)
    try:
        beside = _from_text(content or "")
    except _Unreadable:
        beside = Action()  # beside native calls, the text is only a remark
    return Action(tuple(map(_call, calls[: 2 * limits.CALLS_PER_ACTION])), beside.text, beside.thought or thought)


def _from_text(text: str) -> Action:
    if len(text) > limits.ACTION_CHARS:
        raise _Unreadable(f"A message may hold {limits.ACTION_CHARS:,} characters, not {len(text):,}.")
    if text.startswith("<tool_call>{") and text.endswith("}</tool_call>") and text.count("<") == 2:
        with suppress(ValueError, RecursionError):  # the usual action, read without scanning for tags
            return Action((_call(_DECODER.decode(text[11:-12])),))
    # Some chat templates open <think> themselves, so that the model's text holds only its end.
    head, end, tail = text.partition("</think>")
    if end and "<think>" not in head and not _is_quoted(head):
        return (rest := _scan(tail))._replace(thought=rest.thought or bool(head.strip()))
    return _scan(text)


def _is_quoted(head: str) -> bool:
    """Whether what follows `head` is inside a string of a call's JSON."""
    _, opened, call = head.rpartition("<tool_call>")
    return bool(opened) and call.lstrip().startswith("{") and re.sub(r"\\.", "", call).count('"') % 2 == 1


def _scan(text: str) -> Action:
    calls, prose, at, thought = [], [], 0, False
    values: dict[str, list[str]] = {"answer": [], "decline": [], "think": []}
    while tag := _TAG.search(text, at):
        prose.append(text[at : tag.start()])
        name, close = tag[2], f"</{tag[2]}>"
        if tag[1]:
            raise _Unreadable(f"{close} has no <{name}> before it.")
        if name == "tool_call":
            data, at = _json_at(text, tag.end())
            calls.append(_call(data))
            if not text.startswith(close, at):
                raise _Unreadable(f"<tool_call> is not closed after its one JSON object. {_CALL_FORM}")
            at += len(close)
            continue
        end = text.find(close, tag.end())
        if end < 0:
            raise _Unreadable(f"<{name}> is not closed.")
        values[name].append(inner := text[tag.end() : end].strip())
        at = end + len(close)
        if name == "think":
            thought = thought or bool(inner)
        else:
            prose.append(text[tag.start() : at])
    declines = [key for keys in values["decline"] for key in re.findall(r"\w+", keys.lower()) or [""]]
    answers = tuple(dict.fromkeys(values["answer"]))
    return Action(tuple(calls), "".join([*prose, text[at:]]).strip(), thought, None, answers, tuple(declines))


def _json_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value at `start`, bare or in a code fence, and where the text goes on."""
    try:
        data, end = _DECODER.raw_decode(text, _past_fence(text, start))
    except (ValueError, RecursionError) as error:
        problem = error.msg if isinstance(error, json.JSONDecodeError) else "it is too deep or too large"
        raise _Unreadable(f"The call is not valid JSON: {problem}. {_CALL_FORM}") from None
    return data, _past_fence(text, end)


def _past_fence(text: str, at: int) -> int:
    match = _FENCE.match(text, at)
    return match.end() if match else at
