"""An episode as text that is safe to print."""

import re
from collections.abc import Sequence

from awm_envs.episodes.actions import parse_action
from awm_envs.episodes.episode import Episode

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    r"""Text with whatever a terminal would obey written out instead.

    >>> print(plain("red\x1b[31m"))
    red\x1b[31m
    """
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def transcript(episode: Episode, turns: Sequence[tuple[object, str]]) -> list[str]:
    """The request, a block for each action and its observation, and the verdict once there is one."""
    blocks = [f"User: {episode.request}"]
    for action, observation in turns:
        blocks.append(f"Agent: {_spell(action)}" + (f"\nResult: {observation}" if observation else ""))
    if verdict := episode.verdict:
        blocks.append(f"Verdict: {'success' if verdict.success else 'failure'}. {verdict.reason}")
    return [plain(block) for block in blocks]


def _spell(action: object) -> str:
    if isinstance(action, str):
        return action
    try:
        parsed = parse_action(action)
        return " ".join([parsed.text, *(f"{name}({arguments})" for name, arguments in parsed.calls)]).strip()
    except (RecursionError, ValueError):
        return "(too large to show)"
