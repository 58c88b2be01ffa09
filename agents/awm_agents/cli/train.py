"""`awm-envs train` and `awm-envs check-sampler`."""

import os
import sys
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from awm_agents.cli.display import say
from awm_envs import AwmError

if TYPE_CHECKING:
    from awm_agents.training.plans import Plans
    from awm_agents.training.recipe import Recipe

RecipeFile = Annotated[
    Path, typer.Argument(metavar="RECIPE", help="A TOML file, such as agents/recipes/smoke.toml.", dir_okay=False)
]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a key, as grpo.steps=10. Repeatable.")
]


def train(
    recipe_file: RecipeFile,
    out: Annotated[Path, typer.Option(help="The run's folder. If the run is there already, it goes on.")],
    overrides: Overrides = None,
) -> None:
    """Train a model with multi-turn GRPO."""
    recipe, plans = _prepare(recipe_file, overrides)

    import torch

    from awm_agents.training import loop, models
    from awm_agents.training.processes import Processes

    processes = Processes()
    if processes.is_main:
        print(f"Training {recipe.model.name} on {processes.count} x {processes.device.type}.", file=sys.stderr)
        if models.emulates_bfloat16(recipe, processes.device):
            print("This CPU has no bfloat16. It is many times faster with --set model.dtype=float32.", file=sys.stderr)
    try:
        with processes.joined():
            summary = loop.train(recipe, plans, out, processes, lambda kind, row: _show_progress(recipe, kind, row))
    except torch.OutOfMemoryError as error:
        keys = "model.micro_batch_tokens, sampling.tasks_at_once or sampling.gpu_share"
        raise AwmError(f"{error}\nLower {keys}, or set model.gradient_checkpointing, and run it again.") from None
    if processes.is_main:
        for name, stages in summary["evaluation"].items():
            for stage, entry in stages.items():
                gain = f"; gain {_rates(entry['gain'], '+.1%')}" if "gain" in entry else ""
                say(f"{name:<10} {stage:<11}{_rates(entry['success'])}{gain}")
        say(f"The model is in {out / 'model'}, and its curves in {out / 'curve.png'}.")


def check_sampler(recipe_file: RecipeFile, overrides: Overrides = None) -> None:
    """Check on this machine that a recipe's sampler agrees with the trainer, before and after a weight sync."""
    recipe, plans = _prepare(recipe_file, overrides)

    from awm_agents.training.processes import Processes
    from awm_agents.training.sampling.check import check

    processes = Processes()
    with processes.joined():
        findings = check(recipe, plans.grpo, processes)
    for passed, text in findings if processes.is_main else ():
        say(f"{'ok' if passed else 'FAILED':<7}{text}")
    if not all(passed for passed, _ in findings):
        raise typer.Exit(1)


def _prepare(path: Path, overrides: list[str] | None) -> tuple["Recipe", "Plans"]:
    """All that can be checked without loading torch."""
    from awm_agents.training.plans import Plans
    from awm_agents.training.recipe import read_recipe

    recipe = read_recipe(path, overrides or ())
    plans = Plans.of(recipe)
    extras = dict.fromkeys(("torch", "transformers", "accelerate", "peft", "tensorboard", "matplotlib"), "train")
    for package, extra in (extras | ({"vllm": "vllm"} if recipe.sampling.engine == "vllm" else {})).items():
        if find_spec(package) is None:
            raise AwmError(f"This recipe needs {package}: install awm-envs with the extra [{extra}].")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    warnings.filterwarnings("ignore", "torch.distributed is disabled")

    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    return recipe, plans


def _rates(decodings: dict[str, Any], form: str = ".1%") -> str:
    def shown(rate: dict[str, Any]) -> str:
        low, high = rate["interval"]
        return f"{rate['value']:{form}} ({low:{form}} to {high:{form}})"

    return ", ".join(f"{name} {shown(decodings[name])}" for name in ("greedy", "sampled"))


def _show_progress(recipe: "Recipe", kind: str, row: dict[str, Any]) -> None:
    if kind == "evaluation":
        text = f"{row['stage']} {row['step']}, {row['set']}: {_rates(row)}"
    elif kind == "warm_start":
        text = f"warm_start {row['step']}/{recipe.warm_start.steps}: loss {row['loss']:.3f}"
    else:
        tasks = "{tasks_trained} trained, {tasks_all_pass} all passed, {tasks_all_fail} all failed".format(**row)
        text = f"grpo {row['step']}/{recipe.grpo.steps}: reward {row['reward']:.3f}; tasks: {tasks}"
    print(f"{text} [{row['seconds']:.1f} s]", file=sys.stderr, flush=True)
