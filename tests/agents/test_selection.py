from collections import Counter

import pytest

from awm_agents import Selection
from awm_agents.evaluation.selection import Plan
from awm_envs import AwmError, list_worlds, load_task, register_corpus
from awm_envs.hashing import digest
from tests.agents.scripted_model import WORLDS, lending


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """Renamed copies of the test world."""
    folder = tmp_path_factory.mktemp("many")
    text = (WORLDS / "lending.yaml").read_text()
    for number in range(3):
        (folder / f"lending{number}.yaml").write_text(text.replace("name: Lending", f"name: Lending{number}", 1))
    register_corpus(folder, namespace="many")
    return {"namespaces": ("many",)}


def tasks(selection):
    plan = Plan.of(selection)
    return [plan.task(index) for index in range(len(plan))]


def ids(selection):
    return [task.id for task in tasks(selection)]


def test_a_larger_selection_starts_with_the_smaller_and_another_seed_shares_nothing():
    assert ids(lending(6))[:3] == ids(lending(3))
    assert len({*ids(lending(6)), *ids(lending(6, seed=1))}) == 12


def test_worlds_families_and_difficulties_get_equal_shares(many):
    chosen = tasks(Selection(tasks=8, worlds=("Lending1", "many/Lending2-v0"), difficulties=("easy", "normal"), **many))
    assert set(Counter((task.world_id, str(task.difficulty)) for task in chosen).values()) == {2}
    assert len({(task.world_id, task.family) for task in chosen if str(task.difficulty) == "normal"}) == 4


def test_one_family_can_be_named():
    family = tasks(lending(1))[0].family
    assert {task.family for task in tasks(Selection(tasks=3, worlds=(f"test/Lending.{family}",)))} == {family}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"worlds": ("test/Lendng-v0",)}, "Did you mean test/Lending-v0"),
        ({"worlds": ("test/Lending.nothing",)}, "no world or family"),
        ({"categories": ("zzz",)}, "no category 'zzz'"),
        ({"namespaces": ("nobody",)}, "No world of nobody"),
    ],
)
def test_a_choice_that_matches_nothing_says_so(choices, cause):
    with pytest.raises(AwmError, match=cause):
        Plan.of(Selection(**choices))


def test_the_benchmark_is_frozen_and_covers_the_test_split_as_it_is():
    benchmark = Selection.benchmark("standard-v1")
    assert (benchmark.name, digest(*benchmark.task_ids)[:12]) == ("standard-v1", "084b5f74bd64")
    assert Counter(task_id.split(":")[1] for task_id in benchmark.task_ids) == {"easy": 200, "normal": 200, "hard": 200}
    normal = {task_id.partition(".")[0]: task_id for task_id in benchmark.task_ids if ":normal:" in task_id}
    worlds = {load_task(task_id).world_id for task_id in normal.values()}  # an edited world's ids are refused
    assert len(worlds) == 56
    assert worlds <= {world.id for world in list_worlds(split="test")}
    with pytest.raises(AwmError, match="Did you mean standard-v1"):
        Selection.benchmark("standard")
