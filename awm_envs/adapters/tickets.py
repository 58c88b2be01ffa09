"""What a row of a data set holds, so that any worker process can start its episode."""

import json
import threading
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from awm_envs import AwmError, Episode, TaskError, load_task, register_corpus
from awm_envs.corpus import catalog
from awm_envs.tasks.task import TaskId

_registering = threading.Lock()


def find_world(world_id: str, folder: str | None) -> None:
    """Register a user's corpus from `folder`, unless this process knows the world already."""
    with _registering:
        try:
            catalog.world_info(world_id)
        except TaskError:
            if folder is None:
                raise
            if not Path(folder).is_dir():
                raise TaskError(
                    f"{world_id} comes from {folder}, which this machine doesn't have. Put the corpus there, or call "
                    "register_corpus in each worker."
                ) from None
            register_corpus(folder, world_id.partition("/")[0])


def explain(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())


class Settings(BaseModel):
    """`Episode`'s keyword arguments."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    max_turns: int | None
    reward: str
    protocol: str
    require_think: bool


class Ticket(BaseModel):
    """It is stored as one JSON string, which passes through Arrow, Parquet and every trainer's batching unchanged."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    task: str
    folder: str | None
    settings: Settings

    @property
    def namespace(self) -> str:
        return TaskId.parse(self.task).namespace

    def dump(self) -> str:
        return self.model_dump_json()

    @classmethod
    def load(cls, text: object) -> Self:
        if not isinstance(text, str):
            raise AwmError("This row has no ticket, so it names no task. Make the rows with the adapter's dataset().")
        try:
            fields = json.loads(text)
            if isinstance(fields, dict) and fields.get("format") != 1:
                raise AwmError(
                    f"A ticket has format {fields.get('format')}, and this release reads 1. Upgrade awm-envs."
                )
            return cls.model_validate(fields)
        except ValueError as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise AwmError(f"A row's ticket is damaged ({cause}). Make the data set again.") from None

    def open(self) -> Episode:
        find_world(TaskId.parse(self.task).world_id, self.folder)
        return Episode(load_task(self.task), **self.settings.model_dump())
