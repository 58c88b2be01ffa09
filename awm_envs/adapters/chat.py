"""An episode as chat messages, for libraries that pass plain text between model and environment."""

import json
from collections.abc import Iterable

from awm_envs import Episode, Step

Message = dict[str, str]


def opening(episode: Episode, *, spell_out_tools: bool) -> list[Message]:
    """The system message and the request. Spell out the tools unless the chat template will show them."""
    system = episode.system
    if spell_out_tools:
        tools = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in episode.tools)
        system = f"{system}\n\n<tools>\n{tools}\n</tools>"
    return [{"role": "system", "content": system}, {"role": "user", "content": episode.request}]


def feedback(step: Step, *, tool_role: bool, markers: Iterable[str] = ("<|",)) -> list[Message]:
    """What the model is told after a step: a tool message for each call, or one user message.

    A model can store a chat marker in a row and read it back, which would forge a turn. Results are JSON, so a
    `\\u` escape takes each of `markers` away from the tokenizer and leaves the value as it is.
    """
    role, texts = ("tool", step.results) if tool_role and step.results else ("user", (step.observation,))
    for marker in markers:
        if any(marker in text for text in texts):
            texts = tuple(text.replace(marker, f"\\u{ord(marker[0]):04x}{marker[1:]}") for text in texts)
    return [{"role": role, "content": text} for text in texts]
