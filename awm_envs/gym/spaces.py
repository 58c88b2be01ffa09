"""A text space that holds any string, and that vector environments can keep in shared memory."""

import ctypes
import multiprocessing
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

_HEADER = 4


class AnyText(Text):
    """Every string of up to `max_length` characters. Samples are short and alphanumeric.

    `Text` lists its characters: all of Unicode takes over a second to list, and its shared memory loses the rest.
    """

    def __init__(self, max_length: int, *, seed: int | None = None) -> None:
        super().__init__(max_length, min_length=0, seed=seed)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if mask is None and probability is None:
            mask = int(self.np_random.integers(1, min(self.max_length, 32) + 1)), None
        return super().sample(mask, probability)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"AnyText({self.max_length})"


def _slot(space: AnyText) -> int:
    return _HEADER + 4 * space.max_length


class _SharedTexts(Sequence[str]):
    """A live view: a vector environment reads its buffer once, and then hands out a deep copy of that at each step."""

    def __init__(self, memory: Any, count: int, slot: int) -> None:
        self.memory, self.count_, self.slot = memory, count, slot

    def __len__(self) -> int:
        return self.count_

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        start = range(self.count_)[index] * self.slot + _HEADER
        size = int.from_bytes(self.memory[start - _HEADER : start], "little")
        return self.memory[start : start + size].decode(errors="surrogatepass")

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


@create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: ModuleType = multiprocessing) -> Any:
    return ctx.Array(ctypes.c_char, n * _slot(space), lock=False)


@read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory, n, _slot(space))


@write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: Any, shared_memory: Any) -> None:
    if not space.contains(value):
        raise ValueError(f"An observation must be text of at most {space.max_length} characters.")
    data = value.encode(errors="surrogatepass")
    start = index * _slot(space)
    shared_memory[start : start + _HEADER + len(data)] = len(data).to_bytes(_HEADER, "little") + data
