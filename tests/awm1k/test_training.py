"""The trainer on such a corpus, with its tiny model."""

import pytest

from tests.agents.scripted_model import lines
from tests.awm1k import corpora

pytest.importorskip("torch")
pytestmark = pytest.mark.heavy

RECIPE = """
model = {name = "tiny"}
tasks = {corpus = "corpus", worlds = ["Coin"]}
episodes = {max_turns = 2, turn_tokens = 200}
grpo = {steps = 2, tasks = 4, rollouts = 16, refills = 0}
evaluation = {held_out = 0, new_draws = 2}
"""


def test_grpo_takes_its_rewards_from_the_verifier_and_a_warm_start_is_refused(tmp_path):
    # Random words pass whenever they end in time, so the rewards of a group differ.
    coin = corpora.verifier("coin", 0, corpora.saying("final_answer not in ('', 'Done.')"))
    corpora.write(
        tmp_path / "corpus", corpora.scenario("coin", corpora.probe()["envs"][0]["full_code"], ["Go."], [coin])
    )
    (recipe := tmp_path / "recipe.toml").write_text(f"{RECIPE}warm_start = {{steps = 1}}")
    assert "no reference solutions to imitate" in corpora.run("train", recipe, "--out", tmp_path / "refused").stderr
    recipe.write_text(RECIPE)
    done = corpora.run("train", recipe, "--out", tmp_path / "run")
    assert done.returncode == 0, done.stderr
    steps = lines(tmp_path / "run" / "metrics.jsonl")
    assert [step["crashed"] for step in steps] == [0, 0]
    assert any(0 < step["reward"] < 1 and step["gradient_norm"] > 0 for step in steps)
