import pytest

from awm_agents.training.scores import gains, rates, summarize


def scores(values, worlds=4):
    return [
        {"task_id": str(n), "world": f"w{n * worlds // len(values)}", "greedy": value, "sampled": value / 2}
        for n, value in enumerate(values)
    ]


def width(rate):
    return rate["interval"][1] - rate["interval"][0]


def test_held_out_worlds_count_as_clusters_and_new_draws_do_not():
    by_world = scores([1] * 40 + [0] * 40)
    assert rates("held_out", by_world)["greedy"]["value"] == rates("new_draws", by_world)["greedy"]["value"] == 0.5
    assert width(rates("held_out", by_world)["greedy"]) > 3 * width(rates("new_draws", by_world)["greedy"])


def test_a_gain_is_paired_by_task():
    before, after = scores([1] * 40 + [0] * 40), scores([1] * 48 + [0] * 32)
    gain = gains("new_draws", before[::-1], after)
    assert (gain["greedy"]["value"], gain["sampled"]["value"]) == pytest.approx((0.1, 0.05))
    assert 0 < gain["greedy"]["interval"][0] < 0.1
    assert width(gain["greedy"]) < width(rates("new_draws", after)["greedy"])


def test_the_summary_sets_each_stages_last_evaluation_against_the_stage_before():
    moments = [("base", 0, 0), ("warm_start", 5, 2), ("grpo", 10, 3), ("grpo", 20, 7)]
    rows = [
        {"set": "new_draws", "stage": stage, "step": step, "scores": scores([1] * wins + [0] * (10 - wins))}
        for stage, step, wins in moments
    ]
    stages = summarize(rows)["new_draws"]
    assert "gain" not in stages["base"]
    assert (stages["grpo"]["step"], stages["grpo"]["gain"]["greedy"]["value"]) == (20, 0.5)
