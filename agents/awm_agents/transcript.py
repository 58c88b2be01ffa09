"""An episode as OpenAI chat messages: how it grows, and how it is shown to a model."""

import json
from collections.abc import Sequence
from typing import Any

from awm_agents.agent import Action
from awm_agents.client import Completion
from awm_agents.client.chat import Message
from awm_agents.client.wire import read_completion
from awm_envs import Step
from awm_envs.adapters.chat import feedback
from awm_envs.episodes.actions import parse_action


def as_completion(action: Action) -> Completion:
    """Any form of action as a model's reply. Raises `TypeError` on what is no action at all."""
    if isinstance(action, Completion):
        return action
    if isinstance(action, str):
        return Completion(action)
    if hasattr(action, "model_dump"):  # a message object from OpenAI's SDK
        action = action.model_dump()
    if isinstance(action, dict):
        is_call = "name" in action and "role" not in action
        message = {"tool_calls": [action]} if is_call else action
        if {"content", "tool_calls"} & message.keys() and (
            reply := read_completion({"choices": [{"message": message}]})
        ):
            return reply
    raise TypeError(f"an agent returns text, a call or an assistant message, not {action!r:.80}")


def results_of(reply: Message, step: Step) -> list[Message]:
    """The messages that answer a reply: one for each native call, or a user message for text."""
    calls = reply.get("tool_calls")
    if not calls:
        return [*feedback(step, tool_role=False)]
    texts = [message["content"] for message in feedback(step, tool_role=True)]
    if len(texts) != len(calls):  # the action was refused whole, yet servers want an answer to each call
        texts = [step.observation] * len(calls)
    return [
        {"role": "tool", "tool_call_id": call["id"], "content": text} for call, text in zip(calls, texts, strict=True)
    ]


def spelled_out(system: str, tools: Sequence[dict[str, Any]]) -> str:
    """The system prompt with the tools in it, as the RL adapters and `export` write it."""
    lines = [json.dumps(tool["function"], ensure_ascii=False) for tool in tools]
    return "\n".join([system, "", "<tools>", *lines, "</tools>"])


def window(messages: Sequence[Message], turns: int, *, keep_list_tools: bool) -> list[Message]:
    """The paper's history window: the prompts, the `list_tools` exchange and the last `turns` turns."""
    groups: list[list[Message]] = [[]]
    for message in messages:
        if message["role"] == "assistant":
            groups.append([])
        groups[-1].append(message)
    kept = {0, *range(max(0, len(groups) - turns), len(groups))}
    if keep_list_tools:
        kept.add(next((n for n, group in enumerate(groups) if n and _lists_tools(group[0])), 0))
    return [message for n in sorted(kept) for message in groups[n]]


def _lists_tools(reply: Message) -> bool:
    return any(call.name == "list_tools" for call in parse_action(reply).calls)


def sendable(message: Message) -> Message:
    """A past message as servers accept it back: without separate reasoning, and with arguments that are JSON."""
    if message["role"] != "assistant":
        return message
    clean = {"role": "assistant", "content": message["content"]}
    if calls := message.get("tool_calls"):
        clean["tool_calls"] = [call if _is_object(call["function"]["arguments"]) else _wrapped(call) for call in calls]
    return clean


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def _wrapped(call: dict[str, Any]) -> dict[str, Any]:
    arguments = json.dumps({"unreadable": call["function"]["arguments"]})
    return {**call, "function": {**call["function"], "arguments": arguments}}
