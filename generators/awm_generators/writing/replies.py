"""Find what was asked for in a reply that may also hold reasoning, prose and fences, or be cut off."""

import re
from textwrap import dedent
from typing import NamedTuple

_FENCE = re.compile(r"\s*(?:```+|~~~+)\s*([\w-]*)[^`]*")
_THOUGHT = r"(?:think|thinking|reasoning)"


class Block(NamedTuple):
    """Text that may be YAML. It is `closed` if a fence ends it, which shows that it wasn't cut short."""

    text: str
    fenced: bool
    closed: bool


def without_reasoning(reply: str) -> str:
    """The reply after its reasoning. Some chat templates open the tag themselves, and a cut leaves it unclosed."""
    text = reply.encode(errors="replace").decode().replace("\r\n", "\n").removeprefix("\ufeff")
    return re.split(rf"<{_THOUGHT}>", re.split(rf"</{_THOUGHT}>", text)[-1])[0]


def yaml_blocks(reply: str) -> list[Block]:
    """The reply's fenced YAML, in order; or else the whole reply."""
    text = without_reasoning(reply)
    blocks: list[Block] = []
    lines: list[str] | None = None
    wanted = False
    for line in text.split("\n"):
        fence = _FENCE.fullmatch(line)
        if fence and lines is None:
            lines, wanted = [], fence[1].lower() in ("", "yaml", "yml", "text")
        elif fence and lines is not None:
            blocks += [Block(dedent("\n".join(lines)), fenced=True, closed=True)] * wanted
            lines = None
        elif lines is not None:
            lines.append(line)
    if lines and wanted:
        blocks.append(Block(dedent("\n".join(lines)), fenced=True, closed=False))
    keyed = [block for block in blocks if re.search(r"(?m)^[a-z_]+:", block.text)]
    return keyed or [Block(dedent(text), fenced=False, closed=False)]
