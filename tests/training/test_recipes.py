import re
import subprocess
import sys

import pytest

from awm_agents.training.plans import Plans
from awm_agents.training.recipe import read_recipe
from awm_envs import AwmError, list_worlds
from tests.training.setups import RECIPES, ROOT, SMOKE, recipe_with

LEAST = '[model]\nname = "any"\n[grpo]\nsteps = 1\n'


@pytest.mark.parametrize("path", sorted(RECIPES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_shipped_recipe_is_valid_and_finds_its_worlds(path):
    assert Plans.of(read_recipe(path)).grpo.task(0).request


@pytest.mark.parametrize("size", ["4b", "8b", "14b"])
def test_the_papers_recipes_have_its_settings(size):
    keys = read_recipe(RECIPES / f"paper-qwen3-{size}.toml").flat()
    grpo = {"steps": 96, "tasks": 64, "rollouts": 16, "tasks_per_update": 16, "learning_rate": 7e-7, "kl": 0.001}
    grpo |= {"clip_high": 0.28, "ratio": "sequence", "advantage": "grpo"}
    episodes = {"reward": "paper", "protocol": "meta", "require_think": True, "history_turns": 3, "max_turns": 20}
    episodes |= {"turn_tokens": 2048, "context_tokens": 32000}
    assert keys["model.name"] == f"Qwen/Qwen3-{size.upper()}"
    assert {key: keys[f"grpo.{key}"] for key in grpo} == grpo
    assert {key: keys[f"episodes.{key}"] for key in episodes} == episodes


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("grpo.learning_rat=1", "grpo.learning_rat: there is no such key. Did you mean grpo.learning_rate?"),
        ("grpo.temperature=1", "grpo.temperature: there is no such key. Did you mean sampling.temperature?"),
        ("gpro.steps=1", "gpro: there is no such key. Did you mean grpo?"),
        ("grpo.rollouts=1", "grpo.rollouts: it should be greater than or equal to 2, not 1."),
        ("grpo.learning_rate=nan", "grpo.learning_rate: it should be a finite number"),
        ("grpo.steps=true", "grpo.steps: it should be a valid integer, not True."),
        ("grpo.advantage=loop", "grpo.advantage: it should be 'grpo', 'mean' or 'leave_one_out', not 'loop'."),
        ("grpo.tasks_per_update=999", "grpo.tasks_per_update: it can't be more than grpo.tasks"),
        ("episodes.require_think=true", "episodes.require_think: it is a format rule"),
        ("episodes.context_tokens=5", "episodes.turn_tokens: it must be less than episodes.context_tokens"),
        ("format=2", "format: it should be 1, not 2."),
        ("grpo.steps", "--set takes section.key=value"),
        ("grpo.steps.more=1", "--set takes section.key=value"),
        ('tasks.worlds=["Greenhose"]', "tasks.worlds: There is no world or family 'Greenhose'"),
        ("tasks.corpus=nowhere", "tasks.corpus: "),
        ("evaluation.held_out=4", "evaluation.split (evaluation.held_out = 0 skips it): No world"),
    ],
)
def test_a_wrong_recipe_is_refused_by_its_key(override, message):
    with pytest.raises(AwmError, match=re.escape(message)):
        Plans.of(read_recipe(SMOKE, [override]))


def test_a_world_that_is_trained_on_is_not_held_out():
    with pytest.raises(AwmError, match=r"evaluation\.worlds: recipe/Greenhouse is trained on"):
        Plans.of(recipe_with(evaluation__held_out=4, evaluation__worlds=["Greenhouse.ask_soil"]))


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"[model", "not valid TOML"), (LEAST.encode("utf-16"), "not UTF-8"), (b"", "model: this is required")],
)
def test_an_unreadable_file_is_explained(tmp_path, content, message):
    (path := tmp_path / "recipe.toml").write_bytes(content)
    with pytest.raises(AwmError, match=message):
        read_recipe(path)


def test_by_default_training_and_evaluation_keep_to_their_splits(tmp_path):
    (path := tmp_path / "recipe.toml").write_bytes(LEAST.replace("\n", "\r\n").encode("utf-8-sig"))
    plans = Plans.of(read_recipe(path, ["evaluation.new_draws=3"]))
    splits = {world.env_id(family): world.split for world in list_worlds() for family in world.families}
    assert {splits[id_] for ids in plans.grpo.families for id_ in ids} == {"train"}
    assert {splits[id_] for ids in plans.evaluation["held_out"].families for id_ in ids} == {"validation"}
    assert len({plan.selection.seed for plan in (plans.warm_start, plans.grpo, *plans.evaluation.values())}) == 4


def test_the_command_refuses_a_wrong_recipe_before_it_loads_torch_or_writes(tmp_path):
    program = "import sys; sys.modules['torch'] = None; from awm_envs.cli.main import main; main()"
    arguments = ["train", SMOKE, "--out", tmp_path / "run", "--set", "grpo.kll=1"]
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        f"Error: {SMOKE}: grpo.kll: there is no such key. Did you mean grpo.kl?\n",
    )
    assert not (tmp_path / "run").exists()


def test_the_manual_explains_every_key():
    manual = (ROOT / "docs" / "training-recipes.md").read_text()
    assert [key for key in recipe_with().flat() if f"`{key}`" not in manual] == []
