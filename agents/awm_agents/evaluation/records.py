"""What a run stores: its settings in `run.json`, and a line of `episodes.jsonl` for each episode."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from awm_agents.client import Usage

FORMAT = 1


class Stored(BaseModel):
    # Fields that a later release adds within one format are passed over.
    model_config = ConfigDict(frozen=True, extra="ignore")


class Grade(Stored):
    """An episode's verdict. `failure` may also be `cut_off` or `context_overflow`, which only the harness sees."""

    model_config = ConfigDict(extra="allow")

    success: bool
    progress: float
    reason: str
    failure: str


class Judged(Stored):
    """A judgement, or in `error` why there is none. `tries` counts the replies that couldn't be read."""

    label: str | None = None
    reward: float | None = None
    reasoning: str = ""
    tokens: Usage = Usage()
    error: str | None = None
    tries: int = 0


class Record(Stored):
    """One episode. If it was lost to the infrastructure, `error` says how, and it has no verdict.

    `task_id` is empty when a fault in the world kept the task from being drawn.
    """

    format: int = FORMAT
    task_id: str
    task_index: int
    attempt: int
    world: str = ""
    family: str = ""
    category: str = ""
    difficulty: str = ""
    solution_length: int = 0
    verdict: Grade | None = None
    reward: float | None = None
    error: str | None = None
    judgement: Judged | None = None
    turns: int = 0
    cut_off_turns: list[int] = []
    tokens: Usage = Usage()
    messages: list[dict[str, Any]] = []
    changes: list[dict[str, Any]] = []
    expected_changes: list[dict[str, Any]] = []
    solution: list[str] = []

    @property
    def slot(self) -> tuple[int, int]:
        return self.task_index, self.attempt

    @property
    def success(self) -> bool:
        return self.verdict is not None and self.verdict.success
