"""The prompt files. Every request about a world has the same system message, so that a server can cache it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from awm_envs.hashing import digest

Prompts = Mapping[str, str]

_FOLDER = Path(__file__).parent.parent / "prompts"


def read_prompts() -> dict[str, str]:
    """This release's prompts, by the stem of their file."""
    prompts = {path.stem: path.read_text(encoding="utf-8").strip() for path in sorted(_FOLDER.glob("*.md"))}
    if prompts["format"].endswith("/format.md"):  # Git without symbolic links checks out a link as its target's path
        prompts["format"] = (_FOLDER / prompts["format"]).read_text(encoding="utf-8").strip()
    return prompts


def join(texts: Iterable[str]) -> str:
    return "\n\n".join(text.strip() for text in texts if text)


def system_message(prompts: Prompts) -> str:
    return join([prompts["format"], prompts["standard"]])


def prompt_digest(system: str) -> str:
    return digest(system)[:12]
