"""A training run's folder: what it was started with, and its checkpoints."""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from awm_agents import jsonl
from awm_agents.evaluation.folder import RunFolder
from awm_agents.training.plans import Plans
from awm_agents.training.recipe import Recipe
from awm_envs import AwmError

FORMAT = 1
LOGS = {"warm_start": "warm_start.jsonl", "grpo": "metrics.jsonl", "evaluation": "evaluations.jsonl"}
STAGES = ("base", "warm_start", "grpo")
# None of these changes what a step learns, rounding aside.
_MAY_CHANGE = (
    *("grpo.steps", "checkpoints.", "evaluation.every", "tasks.corpus"),
    *("model.micro_batch_tokens", "model.gradient_checkpointing", "sampling.tasks_at_once", "sampling.gpu_share"),
)


class Moment(NamedTuple):
    """A stage, and how many of its steps are done."""

    stage: str
    step: int

    @property
    def order(self) -> tuple[int, int]:
        return STAGES.index(self.stage), self.step


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.locked = RunFolder(path).locked
        self.initial = path / "initial"
        self._manifest = path / "training.json"

    def begin(self, recipe: Recipe, plans: Plans) -> Plans:
        """Start a run, or check that it is the one here. Its plans are those of its start, though the corpus grows."""
        if self._manifest.exists():
            for scratch in (*self.path.glob(".*.partial"), *self.path.glob("checkpoints/.*.partial")):
                shutil.rmtree(scratch)
        if self.latest():
            plans = self._resume(recipe)
        elif self._manifest.exists():
            # Nothing was saved, so the recipe is free to change: a mistake in it may be what stopped the run.
            (self.path / LOGS["evaluation"]).unlink(missing_ok=True)
            remove(self.initial)
        elif any(not entry.name.startswith(".") for entry in self.path.iterdir()):
            raise AwmError(f"{self.path} holds other files and no training run. Give --out a new or empty folder.")
        about = {"format": FORMAT, "awm_envs": version("awm-envs")}
        self.write_json(self._manifest.name, {**about, "recipe": recipe.flat(), "plans": plans.model_dump()})
        return plans

    def _resume(self, recipe: Recipe) -> Plans:
        try:
            manifest = dict(json.loads(self._manifest.read_bytes()))
            jsonl.check_format(manifest, FORMAT, str(self._manifest))
            before, plans = manifest["recipe"], Plans.model_validate(manifest["plans"])
        except (ValueError, TypeError, KeyError) as error:
            raise AwmError(f"{self._manifest} is damaged: {str(error).splitlines()[0]}") from None
        for key, value in recipe.flat().items():
            if before.get(key, value) != value and not key.startswith(_MAY_CHANGE):
                raise AwmError(f"{key}: the run in {self.path} has {before[key]!r}, not {value!r}. Give another --out.")
        if (done := self.latest()) and done.order > Moment("grpo", recipe.grpo.steps).order:
            raise AwmError(f"grpo.steps: the run in {self.path} has made {done.step} already.")
        return plans

    def write_json(self, name: str, value: object) -> None:
        with jsonl.replacing(self.path / name) as scratch:
            scratch.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")

    def checkpoint(self, moment: Moment) -> Path:
        return self.path / "checkpoints" / f"{moment.stage}-{moment.step}"

    def checkpoints(self) -> list[Moment]:
        names = (path.name.partition("-") for path in self.path.glob("checkpoints/*"))
        found = [Moment(stage, int(step)) for stage, _, step in names if stage in STAGES and step.isdecimal()]
        return sorted(found, key=lambda moment: moment.order)

    def latest(self) -> Moment | None:
        return next(reversed(self.checkpoints()), None)

    def prune(self, stage: str, keep: int) -> None:
        for moment in [moment for moment in self.checkpoints() if moment.stage == stage][:-keep]:
            remove(self.checkpoint(moment))


def partial(path: Path) -> Path:
    """Where a folder is written until it is whole."""
    return path.with_name(f".{path.name}.partial")


def publish(path: Path) -> None:
    """Give `partial(path)` its name, once all of it is on the disk."""
    for file in filter(Path.is_file, partial(path).rglob("*")):
        with file.open("ab") as opened:
            os.fsync(opened.fileno())
    remove(path)
    partial(path).rename(path)


def remove(path: Path) -> None:
    """Rename it first, so that a kill leaves no half of a folder under a real name."""
    if path.exists():
        shutil.rmtree(path.rename(partial(path.with_name(f"{path.name}.old"))))
