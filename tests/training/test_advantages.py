from statistics import fmean, stdev

import pytest

from awm_agents.training.advantages import advantages, has_signal

KINDS = ["grpo", "mean", "leave_one_out"]
REWARDS = [1.0, 0.1, 0.0, -1.0, 1.0]


def test_grpo_standardises_within_the_group():
    found = advantages(REWARDS, "grpo")
    assert (fmean(found), stdev(found)) == pytest.approx((0, 1), abs=1e-3)
    assert sorted(range(5), key=found.__getitem__) == sorted(range(5), key=REWARDS.__getitem__)


def test_mean_only_keeps_the_rewards_scale():
    assert advantages(REWARDS, "mean") == pytest.approx([reward - 0.22 for reward in REWARDS])


def test_leave_one_out_compares_each_with_the_mean_of_the_others():
    others = [fmean(REWARDS[:n] + REWARDS[n + 1 :]) for n in range(5)]
    assert advantages(REWARDS, "leave_one_out") == pytest.approx([r - b for r, b in zip(REWARDS, others, strict=True)])


@pytest.mark.parametrize("kind", KINDS)
def test_a_crash_leaves_its_siblings_advantages_unchanged(kind):
    assert advantages([None, *REWARDS], kind) == [0.0, *advantages(REWARDS, kind)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rewards", [[0.1] * 3, [1.0, None], [None, None], []])
def test_equal_rewards_carry_no_signal(rewards, kind):
    assert not has_signal(rewards)
    assert advantages(rewards, kind) == [0.0] * len(rewards)
