from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from awm_agents.evaluation.statistics import difference_interval, pass_all_k, pass_at_k, rate_interval, t_975


@pytest.mark.parametrize(("df", "t"), [(1, 12.706), (2, 4.303), (9, 2.262), (49, 2.010), (1000, 1.962)])
def test_t_matches_the_tables(df, t):
    assert t_975(df) == pytest.approx(t, abs=1e-3)


@pytest.mark.parametrize("successes", range(6))
@pytest.mark.parametrize("k", [1, 2, 5])
def test_pass_rates_equal_the_count_over_every_subset(successes, k):
    subsets = list(combinations([True] * successes + [False] * (5 - successes), k))
    assert pass_at_k(5, successes, k) == pytest.approx(fmean(map(any, subsets)))
    assert pass_all_k(5, successes, k) == pytest.approx(fmean(map(all, subsets)))


def test_independent_tasks_get_wilsons_interval():
    assert rate_interval([[1.0]] * 300 + [[0.0]] * 700) == pytest.approx((0.2724, 0.3291), abs=1e-4)


def test_a_perfect_score_still_has_doubt():
    low, high = rate_interval([[1.0] * 5] * 20)
    assert 0.9 < low < 0.97
    assert high == 1
    assert rate_interval([[0.0]])[1] > 0.9


def coverage(interval, draw, truth, rounds=600):
    return fmean(low <= truth <= high for low, high in (interval(draw()) for _ in range(rounds)))


@pytest.mark.parametrize(("worlds", "a", "b"), [(5, 2, 2), (20, 1, 1), (50, 0.5, 2)])
def test_the_interval_covers_the_truth_when_worlds_differ_and_a_plain_one_does_not(worlds, a, b):
    rng = Random(0)

    def draw():
        rates = [rng.betavariate(a, b) for _ in range(worlds)]
        return [[float(rng.random() < rate) for _ in range(rng.randint(10, 20))] for rate in rates]

    def ignoring_worlds(clusters):
        return rate_interval([[value for world in clusters for value in world]])

    assert 0.93 <= coverage(rate_interval, draw, a / (a + b)) <= 0.995
    assert coverage(ignoring_worlds, draw, a / (a + b)) < 0.8


def test_the_interval_of_a_difference_covers_the_truth():
    rng = Random(0)

    def draw():
        gains = [rng.uniform(-0.3, 0.5) for _ in range(15)]
        return [[(rng.random() < 0.4 + gain) - (rng.random() < 0.4) for _ in range(10)] for gain in gains]

    assert 0.93 <= coverage(difference_interval, draw, 0.1) <= 0.99
    assert difference_interval([[1.0], [1.0]])[0] < 0
