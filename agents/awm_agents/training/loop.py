"""The training loop: a warm start on reference solutions, then GRPO.

A step depends only on the recipe, the weights, the optimizer and how many tasks came before it. So a run that goes
on from a checkpoint ends as it would have anyway.
"""

import gc
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from awm_agents.training.batches import collect, describe
from awm_agents.training.folder import Folder, Moment
from awm_agents.training.learner import Learner
from awm_agents.training.plans import Plans
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_agents.training.run import Report, Run
from awm_agents.training.tiny import TINY, make_tiny_model
from awm_envs import AwmError


def train(recipe: Recipe, plans: Plans, out: Path, processes: Processes, report: Report) -> dict[str, Any]:
    """Start the run in `out`, or go on with it, and return its summary."""
    folder = Folder(out)
    with ExitStack() as stack:
        processes.on_main(lambda: stack.enter_context(folder.locked()))
        plans = processes.on_main(lambda: folder.begin(recipe, plans))
        source = recipe.model.name
        if source == TINY:
            source = processes.on_main(lambda: make_tiny_model(recipe, plans.warm_start, folder.initial))
        run = Run(source, recipe, plans, folder, processes, report)
        if recipe.warm_start.steps:
            source = warm_start(run, source)
            gc.collect()  # its optimizer has to go before the next is made
        return run.finish(grpo(run, source))


def warm_start(run: Run, source: str) -> str:
    """Imitate reference solutions, and return the folder of the model that results."""
    settings, checkpoints = run.recipe.warm_start, run.recipe.checkpoints
    last = Moment("warm_start", settings.steps)
    if run.resumed.order < last.order:
        learner, done = run.learner(source, "warm_start")
        if not done:
            run.evaluate(learner, Moment("base", 0))
        for step in range(done + 1, settings.steps + 1):
            indices = run.processes.mine(range((step - 1) * settings.tasks, step * settings.tasks))
            groups = [run.player.demonstrate(run.plans.warm_start, index) for index in indices]
            tasks = sum(run.processes.gather([sum(map(bool, groups))]))
            if not tasks:
                raise AwmError("episodes.context_tokens, episodes.max_turns: no reference solution of this step fits.")
            # Up over the first tenth of the steps, then down towards zero.
            rate = settings.learning_rate * min(1, 10 * step / settings.steps, 1.1 - step / settings.steps)
            moment = Moment("warm_start", step)
            run.log("warm_start", moment, {**learner.imitate(groups, rate), "learning_rate": rate, "tasks": tasks})
            if step % checkpoints.every == 0 or moment == last:
                run.save(learner, moment, keep=1 if moment == last else checkpoints.keep)
    return str(run.folder.checkpoint(last))


def grpo(run: Run, source: str) -> Learner:
    recipe, settings = run.recipe, run.recipe.grpo
    start = Moment("warm_start", recipe.warm_start.steps) if recipe.warm_start.steps else Moment("base", 0)
    learner, done = run.learner(source, "grpo")
    if not done:
        run.evaluate(learner, start)
    next_task = sum(row["tasks"] for row in run.logged("grpo"))

    for step in range(done + 1, settings.steps + 1):
        with run.sampling(learner) as sampler:
            batch = collect(run.player, sampler, run.plans.grpo, next_task, recipe, run.processes)
        next_task += len(batch.groups)

        rate = settings.learning_rate * min(1, step / (settings.warmup_steps + 1))
        diagnostics = learner.reinforce(batch.updates, rate)

        moment = Moment("grpo", step)
        metrics = {**describe(batch.groups), **diagnostics, "updates": len(batch.updates), "learning_rate": rate}
        run.log("grpo", moment, metrics)
        if recipe.evaluation.every and step % recipe.evaluation.every == 0:
            run.evaluate(learner, moment, held_out_only=True)
        if step % recipe.checkpoints.every == 0 or step == settings.steps:
            run.save(learner, moment, keep=recipe.checkpoints.keep)

    if settings.steps:
        run.evaluate(learner, Moment("grpo", settings.steps))
    return learner
