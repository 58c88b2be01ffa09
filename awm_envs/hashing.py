"""Seeds, digests and random choices that are the same in every process and Python version."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    return sha256("\x1f".join(map(str, parts)).encode(errors="replace")).hexdigest()


def derive_seed(*parts: object) -> int:
    """A 48-bit seed, which JSON and JavaScript hold exactly. Neighbouring inputs give unrelated seeds."""
    return int(digest(*parts)[:12], 16)


class Dice:
    """Random choices built on `random()` alone, the one method whose stream Python promises to keep."""

    def __init__(self, *parts: object) -> None:
        self.random = Random(derive_seed(*parts)).random

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
