"""A scenario, and the names that are made from what people and models type."""

import re
import unicodedata
from dataclasses import dataclass

_LONGEST_NAME = 44  # the format allows 48, which leaves room for a number that tells namesakes apart


@dataclass(frozen=True)
class Scenario:
    """What a world is written from. The model chooses a `name` or `category` that is left empty.

    `schema` is the structure of the user's database and `tables` its tables. `base` is the text of a world that is to
    get `families` more task families.
    """

    text: str
    name: str = ""
    category: str = ""
    schema: str = ""
    tables: tuple[str, ...] = ()
    base: str = ""
    families: int = 0


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", re.sub("['\u2019]", "", text))
    return re.findall(r"[A-Za-z0-9]+", "".join(char for char in plain if not unicodedata.combining(char)))


def camel_case(text: str) -> str:
    """A valid name for a world, or nothing."""
    name = "".join(word[0].upper() + word[1:] for word in _words(text)).lstrip("0123456789")
    return (name[:1].upper() + name[1:])[:_LONGEST_NAME]


def snake_case(text: str) -> str:
    """A valid name for a category or a file, or nothing."""
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return "_".join(_words(spaced)).lower().lstrip("0123456789_")
