from functools import partial

import pytest

from awm_envs import Episode, draw_task
from awm_envs.adapters import TaskList
from tests.adapters.scripts import IDLE, WORLD, example

pytestmark = pytest.mark.heavy


def policy(*actions):
    """Says each of `actions` in turn: a text, or a list with a text for each copy."""
    script = iter(actions)

    def act(tensordict):
        tensordict["action"] = next(script)
        return tensordict

    return act


def test_gym_env_plays_a_world_as_it_is():
    from torchrl.envs import GymEnv

    env, solution = GymEnv(WORLD), Episode(draw_task(WORLD, 3)).solution()
    solved = env.rollout(50, policy(*solution), auto_reset=False, tensordict=env.reset(seed=3))
    assert solved["next", "reward"].flatten().tolist() == [0] * (len(solution) - 1) + [1]
    assert env.rollout(50, policy(IDLE))["next", "reward"].tolist() == [[0]]


def test_a_task_list_is_played_in_order_with_its_prompt_and_settings():
    from torchrl.envs import check_env_specs

    from awm_envs.adapters import torchrl

    tasks = TaskList(WORLD, 2, protocol="meta", reward="paper")
    env = torchrl.make_env(tasks)
    check_env_specs(env)
    env.set_seed(0)

    for index in (0, 1, 0):
        episode = tasks.episode(index)
        played = env.rollout(50, policy(*episode.solution()))
        assert played["next", "reward"].sum() == 1
        assert all(part in played[0]["observation"] for part in (episode.system, "call_tool", episode.request))
    assert env.rollout(50, policy("<tool_call>{"))["next", "reward"].tolist() == [[-1]]


def test_fresh_workers_find_the_corpus_and_form_a_group():
    from torchrl.envs import ParallelEnv

    from awm_envs.adapters import torchrl

    tasks = TaskList(WORLD, 2)
    group = ParallelEnv(2, partial(torchrl.make_env, tasks), mp_start_method="spawn", use_buffers=False)
    try:
        for index in range(2):
            solution = tasks.episode(index).solution()
            played = group.rollout(50, policy(*([action, action] for action in solution)))
            assert played["next", "reward"].sum(dim=1).tolist() == [[1], [1]]
        assert group.rollout(50, policy([IDLE, IDLE]))["next", "reward"].sum() == 0
    finally:
        group.close()


def test_the_manuals_example_steps_a_group():
    exec(example("TorchRL"), names := {})
    assert len(set(names["step"]["observation"])) == 1
    assert names["step"]["next", "done"].all()
