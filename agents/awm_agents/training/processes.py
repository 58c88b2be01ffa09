"""The processes of a run: one, or one for each device under `accelerate launch` or `torchrun`."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object

from awm_envs import AwmError

T = TypeVar("T")

_PATIENCE = timedelta(hours=2)  # a process may wait this long for another's episodes to end


class Processes:
    def __init__(self) -> None:
        several = int(os.environ.get("WORLD_SIZE", "1")) > 1
        self._state = PartialState(cpu=several and not torch.cuda.is_available(), timeout=_PATIENCE)
        self.count: int = self._state.num_processes
        self.rank: int = self._state.process_index
        self.device = torch.device("cpu") if self._state.device.type == "cpu" else self._state.device

    @property
    def is_main(self) -> bool:
        return self.rank == 0

    def mine(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.rank :: self.count]

    def gather(self, items: Sequence[T]) -> list[T]:
        """Every process's items, in every process. All must call it together."""
        return list(gather_object(list(items)))

    def on_main(self, work: Callable[[], T]) -> T:
        """Have the main process work while the others wait. All get its result, or its error."""
        outcome: list[T | Exception] = []
        if self.is_main:
            try:
                outcome.append(work())
            except (AwmError, OSError) as error:
                outcome.append(error)
        (result,) = self.gather(outcome)
        if isinstance(result, Exception):
            raise result
        return result

    @contextmanager
    def joined(self) -> Iterator[None]:
        yield
        self._state.wait_for_everyone()
        self._state.destroy_process_group()
