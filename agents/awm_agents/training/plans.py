"""Which tasks a recipe trains and evaluates on."""

from typing import Any

from awm_agents.evaluation.records import Stored
from awm_agents.evaluation.selection import Plan, Selection
from awm_agents.training.recipe import Recipe
from awm_envs import AwmError, register_corpus
from awm_envs.hashing import derive_seed

_NAMESPACE = "recipe"


class Plans(Stored):
    """Each has a seed of its own, so none repeats another's draws. Those for training go on without end."""

    warm_start: Plan
    grpo: Plan
    evaluation: dict[str, Plan]

    @classmethod
    def of(cls, recipe: Recipe) -> "Plans":
        """Registers the recipe's corpus, and raises if its choice of worlds is unknown, empty or not held out."""
        tasks, evaluation = recipe.tasks, recipe.evaluation
        if tasks.corpus:
            try:
                register_corpus(tasks.corpus, _NAMESPACE)
            except AwmError as error:
                raise AwmError(f"tasks.corpus: {error}") from None

        def plan(purpose: str, key: str, **choice: Any) -> Plan:
            choice |= {"seed": derive_seed(recipe.seed, purpose), "difficulties": tasks.difficulties}
            try:
                found = Plan.of(Selection(namespaces=(_NAMESPACE if tasks.corpus else "awm",), **choice))
                found.task(0)
            except AwmError as error:
                raise AwmError(f"{key}: {error}") from None
            return found

        trained = {"worlds": tasks.worlds, "categories": tasks.categories, "split": None if tasks.worlds else "train"}
        key = " or ".join(f"tasks.{name}" for name in ("worlds", "categories") if trained[name]) or "tasks"
        grpo, sets = plan("grpo", key, **trained), {}
        if recipe.warm_start.steps and not grpo.task(0).has_solution:
            raise AwmError("warm_start.steps: this corpus has no reference solutions to imitate. Set it to 0.")
        if evaluation.new_draws:
            sets["new_draws"] = plan("new_draws", key, tasks=evaluation.new_draws, **trained)
        if evaluation.held_out:
            named: dict[str, Any] = {"worlds": evaluation.worlds} if evaluation.worlds else {"split": evaluation.split}
            where = "evaluation.worlds" if evaluation.worlds else "evaluation.split (evaluation.held_out = 0 skips it)"
            sets["held_out"] = plan("held_out", where, tasks=evaluation.held_out, **named)
            if both := _worlds(sets["held_out"]) & _worlds(grpo):
                raise AwmError(f"evaluation.worlds: {min(both)} is trained on, so it isn't held out. Name others.")
        return cls(warm_start=plan("warm_start", key, **trained), grpo=grpo, evaluation=sets)


def _worlds(plan: Plan) -> set[str]:
    return {ids[0].partition(".")[0] for ids in plan.families}
