import itertools
import json
import shlex

import pytest
import yaml

from awm_envs import AwmError
from awm_envs.adapters import TaskList
from tests.adapters.models import said, trained_text
from tests.adapters.scripts import IDLE, WORLD, example, next_action, run_python, run_worker
from tests.adapters.verl_worker import ScriptedEngine, paper_config, play, play_v1

pytestmark = pytest.mark.heavy

WHOLE_HISTORY = ("trainer.use_v1=false", "awm.history_turns=null", "actor_rollout_ref.rollout.n=2")


def saved(tasks, folder):
    from awm_envs.adapters import verl

    verl.dataset(tasks).to_parquet(folder / "tasks.parquet")
    return folder / "tasks.parquet"


@pytest.mark.parametrize("protocol", ["native", "meta"])
def test_the_solution_earns_one_and_only_its_tokens_are_trained(model_dir, tmp_path, protocol):
    tasks = TaskList(WORLD, 3, protocol=protocol)
    engine = ScriptedEngine(model_dir, lambda transcript, turn: next_action(tasks, transcript, turn))
    config = paper_config(model_dir, *WHOLE_HISTORY, "data.max_prompt_length=12000")

    out = play(config, saved(tasks, tmp_path), engine)

    assert out.batch["rm_scores"].sum(dim=1).tolist() == [1] * 6
    assert out.non_tensor_batch["success"].tolist() == [1] * 6
    assert out.batch["rollout_log_probs"].equal(-0.5 * out.batch["response_mask"])
    for row, sample in enumerate(out.batch):
        trained = trained_text(engine.tokenizer, sample["responses"], sample["response_mask"])
        assert trained == said(tasks.episode(row // 2).solution())


def test_idling_earns_zero(model_dir, tmp_path):
    config = paper_config(model_dir, *WHOLE_HISTORY, "actor_rollout_ref.rollout.calculate_log_probs=false")
    parquet = saved(TaskList(WORLD, 2, protocol="meta"), tmp_path)
    out = play(config, parquet, ScriptedEngine(model_dir, lambda *_: IDLE))
    assert out.batch["rm_scores"].sum(dim=1).tolist() == [0] * 4
    assert "rollout_log_probs" not in out.batch


def test_the_papers_window_gives_every_sample_of_an_episode_its_advantage(model_dir, tmp_path, monkeypatch):
    import numpy as np
    from torch.nn.utils.rnn import pad_sequence
    from verl import DataProto
    from verl.trainer.ppo.v1.utils import compute_advantage_for_multi_trajectories

    tasks = TaskList(WORLD, 1, protocol="meta", reward="paper", max_turns=20)
    listing, *rest = tasks.episode(0).solution()
    looks = [f"<think>Look {n}.</think>{rest[0]}" for n in range(4)]
    actions, tries = [listing, *looks, *rest], itertools.cycle([True, False])
    engine = ScriptedEngine(model_dir, lambda _, turn: actions[turn] if turn or next(tries) else IDLE)
    config = paper_config(model_dir, "actor_rollout_ref.rollout.n=2")

    queued = play_v1(config, saved(tasks, tmp_path), engine, monkeypatch)

    solved = [sample for sample in queued.values() if sample["rm_scores"].sum() == 1]
    assert (len(solved), len(queued)) == (len(actions) - 4, len(actions) - 3)
    assert "".join(trained_text(engine.tokenizer, s["responses"], s["response_mask"]) for s in solved) == said(actions)
    assert (solved[0]["tag"]["min_global_steps"], solved[0]["tag"]["max_global_steps"]) == (0, len(actions) - 1)
    sixth = engine.tokenizer.decode(max(engine.contexts.values(), key=len)[5])
    assert [action in sixth for action in (listing, *looks)] == [True, False, True, True, True]

    def column(name):
        return pad_sequence([sample[name] for sample in queued.values()], batch_first=True)

    batch = DataProto.from_dict(
        {"token_level_rewards": column("rm_scores"), "response_mask": column("response_mask")},
        {"uid": np.array(["task0"] * len(queued), dtype=object)},
    )
    batch = compute_advantage_for_multi_trajectories(batch, list(queued), config.algorithm.adv_estimator)
    assert (batch.batch["advantages"].sum(dim=1) > 0).equal(column("rm_scores").sum(dim=1) == 1)


def test_a_reply_is_cut_at_the_limit_for_a_turn(model_dir, tmp_path):
    config = paper_config(model_dir, *WHOLE_HISTORY, "awm.turn_tokens=5")
    parquet = saved(TaskList(WORLD, 1, protocol="meta"), tmp_path)
    out = play(config, parquet, ScriptedEngine(model_dir, lambda *_: "On and on. " * 9))
    assert out.batch["response_mask"].sum(dim=1).tolist() == [5, 5]


@pytest.mark.parametrize(
    ("override", "stop_reason", "message"),
    [
        ("data.max_prompt_length=50", "completed", r"has \d+ tokens, but data.max_prompt_length is 50"),
        ("awm.history_turns=3", "completed", "trainer.use_v1=true"),
        ("+awm.histroy_turns=3", "completed", "histroy_turns"),
        ("awm.turn_tokens=0", "completed", "turn_tokens"),
        ("actor_rollout_ref.rollout.enable_rollout_routing_replay=true", "completed", "routed experts"),
        ("awm.turn_tokens=9", "aborted", "aborted"),
    ],
)
def test_a_fault_is_named_and_never_becomes_a_reward(model_dir, tmp_path, override, stop_reason, message):
    parquet = saved(TaskList(WORLD, 1, protocol="meta"), tmp_path)
    engine = ScriptedEngine(model_dir, lambda *_: IDLE, stop_reason)
    with pytest.raises(AwmError, match=message):
        play(paper_config(model_dir, *WHOLE_HISTORY, override), parquet, engine)


def test_a_fresh_worker_finds_the_loop_and_the_corpus(model_dir, tmp_path):
    from omegaconf import OmegaConf

    tasks = TaskList(WORLD, 1, protocol="meta")
    OmegaConf.save(paper_config(model_dir, *WHOLE_HISTORY), tmp_path / "config.yaml")
    arguments = (tmp_path / "config.yaml", saved(tasks, tmp_path), json.dumps(tasks.episode(0).solution()))
    assert run_worker("verl_worker", *arguments).splitlines()[-1] == "[1.0, 1.0]"


def test_the_manuals_example_makes_data_and_a_config_that_verl_accepts(model_dir, tmp_path, monkeypatch):
    from omegaconf import OmegaConf
    from verl.trainer.ppo.utils import need_critic, need_reference_policy
    from verl.utils.config import validate_config

    monkeypatch.chdir(tmp_path)
    exec(example("verl", swap={"3315": "2", "256": "2", 'split="validation"': ""}), {})
    command = example("verl", "bash", swap={"Qwen/Qwen3-8B": str(model_dir), "\\\n": ""})
    # With --cfg, Hydra prints the config and never calls verl's main, which would start Ray.
    printed = run_python(*shlex.split(command)[1:], "--cfg", "job", cwd=tmp_path)
    config = OmegaConf.create(yaml.safe_load(printed))

    assert (need_reference_policy(config), need_critic(config)) == (True, False)
    validate_config(config, use_reference_policy=True, use_critic=False)
    config.actor_rollout_ref.rollout.n = 1
    queued = play_v1(config, config.data.train_files, ScriptedEngine(model_dir, lambda *_: IDLE), monkeypatch)
    assert [sample["rm_scores"].sum() for sample in queued.values()] == [-1, -1]  # The paper's rules want a thought.
