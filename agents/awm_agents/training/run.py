"""What the stages of a run share: its sampler, its logs and its checkpoints."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from awm_agents.training.evaluation import evaluate
from awm_agents.training.folder import FORMAT, LOGS, Folder, Moment, partial, publish
from awm_agents.training.learner import Learner
from awm_agents.training.logs import Logs
from awm_agents.training.models import generation_config, load_tokenizer
from awm_agents.training.plans import Plans
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_agents.training.rollouts import Player
from awm_agents.training.sampling import Sampler, open_sampler
from awm_agents.training.scores import rates, summarize

Report = Callable[[str, dict[str, Any]], None]
"""It is told each row that is logged, and its kind: warm_start, grpo or evaluation."""


class Run:
    """Every process makes one and calls it alike. Only the main one writes."""

    def __init__(
        self, source: str, recipe: Recipe, plans: Plans, folder: Folder, processes: Processes, report: Report
    ) -> None:
        self.recipe, self.plans, self.folder, self.processes, self._report = recipe, plans, folder, processes, report
        self._tokenizer = load_tokenizer(source, recipe.episodes.context_tokens)
        self.player = Player(recipe, self._tokenizer, generation_config(source).eos_token_id)
        self.resumed = processes.on_main(folder.latest) or Moment("base", 0)
        self._logs = Logs(folder, self.resumed) if processes.is_main else None
        self._sampler = open_sampler(source, recipe, self.player.stops, processes.device)
        self._clocks = time.perf_counter(), time.process_time()

    def learner(self, source: str, stage: str) -> tuple[Learner, int]:
        """A learner that starts as `source`, moved on to its stage's checkpoint, and the steps done by then."""
        learner = Learner(source, self.recipe, self.processes, anchored=stage == "grpo" and self.recipe.grpo.kl > 0)
        if self.resumed.stage != stage:
            return learner, 0
        learner.load(self.folder.checkpoint(self.resumed) / "trainer")
        return learner, self.resumed.step

    def logged(self, kind: str) -> list[dict[str, Any]]:
        return self.processes.on_main(lambda: self._logs.rows[kind] if self._logs else [])

    @contextmanager
    def sampling(self, learner: Learner) -> Iterator[Sampler]:
        self._sampler.wake(learner.policy.weights())
        yield self._sampler
        self._sampler.sleep()

    def log(self, kind: str, moment: Moment, values: dict[str, Any]) -> None:
        """Each row gets the time since the last, so their sum is the run's."""
        (wall, cpu), self._clocks = self._clocks, (time.perf_counter(), time.process_time())
        times = {"seconds": round(self._clocks[0] - wall, 3), "cpu_seconds": round(self._clocks[1] - cpu, 3)}
        if self._logs:
            self._report(kind, self._logs.add(kind, moment, values | times))

    def evaluate(self, learner: Learner, moment: Moment, *, held_out_only: bool = False) -> None:
        """Evaluate on the sets that have no result for this moment yet."""
        done = {row["set"] for row in self.logged("evaluation") if (row["stage"], row["step"]) == moment}
        for name, plan in self.plans.evaluation.items():
            if name not in done and (name == "held_out" or not held_out_only):
                with self.sampling(learner) as sampler:
                    scores = evaluate(self.player, sampler, plan, self.recipe, self.processes)
                self.log("evaluation", moment, {"set": name, **rates(name, scores), "scores": scores})

    def save(self, learner: Learner, moment: Moment, *, keep: int) -> None:
        path = self.folder.checkpoint(moment)
        learner.policy.export(partial(path), self._tokenizer)
        learner.save(partial(path) / "trainer")

        def finish() -> None:
            publish(path)
            self.folder.prune(moment.stage, keep)
            if self._logs:
                self._logs.flush()

        self.processes.on_main(finish)

    def finish(self, learner: Learner) -> dict[str, Any]:
        """Write the final model and the summary."""
        learner.policy.export(partial(self.folder.path / "model"), self._tokenizer)
        rows = [row for kind in LOGS for row in self.logged(kind)]
        times = {name: round(sum(row[name] for row in rows)) for name in ("seconds", "cpu_seconds")}
        summary = {"format": FORMAT, **times, "evaluation": summarize(self.logged("evaluation"))}
        if self._logs:
            publish(self.folder.path / "model")
            self.folder.write_json("summary.json", summary)
            self._logs.close()
        return summary
