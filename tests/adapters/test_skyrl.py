import json

import pytest

from awm_envs import AwmError
from awm_envs.adapters import TaskList
from tests.adapters.models import said, tokenizer_with, trained_text
from tests.adapters.scripts import IDLE, WORLD, example, next_action, run_worker
from tests.adapters.skyrl_worker import play

pytestmark = pytest.mark.heavy


def saved(tasks, folder):
    from awm_envs.adapters import skyrl

    skyrl.dataset(tasks).to_parquet(folder / "tasks.parquet")
    return folder / "tasks.parquet"


@pytest.mark.parametrize("protocol", ["native", "meta"])
def test_the_solution_earns_one_and_only_its_tokens_are_trained(tmp_path, protocol):
    tasks, tokenizer = TaskList(WORLD, 3, protocol=protocol), tokenizer_with()

    out = play(saved(tasks, tmp_path), lambda transcript, turn: next_action(tasks, transcript, turn))

    assert [sum(rewards) for rewards in out["rewards"]] == [1] * 6
    assert out["rollout_metrics"]["environment/success"] == 1
    for row, (ids, mask) in enumerate(zip(out["response_ids"], out["loss_masks"], strict=True)):
        episode, prompt = tasks.episode(row // 2), tokenizer.decode(out["prompt_token_ids"][row])
        assert trained_text(tokenizer, ids, mask) == said(episode.solution())
        assert all(tool["function"]["name"] in prompt for tool in episode.tools)
        assert episode.step(episode.solution()[0]).observation in tokenizer.decode(ids)


def test_idling_earns_zero(tmp_path):
    out = play(saved(TaskList(WORLD, 2), tmp_path), lambda *_: IDLE)
    assert [sum(rewards) for rewards in out["rewards"]] == [0] * 4


def test_an_endless_caller_stops_at_the_task_lists_limit(tmp_path):
    call = '<tool_call>{"name": "list_tools", "arguments": {}}</tool_call>'
    out = play(saved(TaskList(WORLD, 1, protocol="meta", max_turns=2), tmp_path), lambda *_: call)
    assert (out["rollout_metrics"]["environment/turns"], out["rollout_metrics"]["environment/success"]) == (2, 0)


def test_a_fresh_worker_finds_the_corpus(tmp_path):
    tasks = TaskList(WORLD, 1)
    arguments = (saved(tasks, tmp_path), json.dumps(tasks.episode(0).solution()))
    assert run_worker("skyrl_worker", *arguments).splitlines()[-1] == "[1.0, 1.0]"


def test_a_row_from_elsewhere_is_refused():
    import skyrl_gym

    from awm_envs.adapters import skyrl

    skyrl.register()
    with pytest.raises(AwmError, match="no ticket"):
        skyrl_gym.make("awm", env_config={}, extras={"reward_spec": {}})


def test_the_manuals_example_makes_data_that_skyrl_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example("SkyRL", swap={"3315": "2"}), {})
    assert play(tmp_path / "train.parquet", lambda *_: IDLE)["rollout_metrics"]["environment/turns"] == 1
