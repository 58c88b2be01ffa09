import itertools
import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from awm_envs import AwmError
from awm_envs.adapters import TaskList
from tests.adapters.models import said, sampled, trained_text
from tests.adapters.scripts import IDLE, WORLD, example, next_action, run_worker
from tests.adapters.trl_worker import make_trainer, script

pytestmark = pytest.mark.heavy


def trainer_for(tasks, model, folder, **settings):
    from awm_envs.adapters import trl

    return make_trainer(model, trl.dataset(tasks), folder, **settings)


@pytest.mark.parametrize("protocol", ["native", "meta"])
def test_the_solution_earns_one_and_idling_zero(model_dir, tmp_path, protocol):
    tasks = TaskList(WORLD, 2, difficulty="easy", protocol=protocol)
    trainer = trainer_for(tasks, model_dir, tmp_path, per_device_eval_batch_size=2)

    script(trainer, lambda transcript, turn: next_action(tasks, transcript, turn))
    trainer.evaluate(trainer.train_dataset)
    script(trainer, lambda *_: IDLE)
    trainer.evaluate(trainer.train_dataset)

    scores = [(log["eval_reward"], log["eval_episode/success"]) for log in trainer.state.log_history]
    assert scores == [(1, 1), (0, 0)]


def test_a_group_shares_its_task_and_the_loss_covers_only_replies(model_dir, tmp_path):
    tasks = TaskList(WORLD, 2, difficulty="easy", protocol="meta")
    trainer = trainer_for(tasks, model_dir, tmp_path, per_device_train_batch_size=4)
    tokenizer, tries = trainer.processing_class, itertools.cycle([True, False])
    script(trainer, lambda text, turn: next_action(tasks, text, turn) if turn or next(tries) else IDLE)

    batch = trainer._generate_and_score_completions(next(iter(trainer.get_train_dataloader())))

    prompts = tokenizer.batch_decode(batch["prompt_ids"])
    assert prompts[0] == prompts[1] != prompts[2] == prompts[3]
    assert batch["advantages"].sign().tolist() == [1, -1, 1, -1]
    masks = batch["completion_mask"] * batch["tool_mask"]
    texts = {trained_text(tokenizer, ids, mask) for ids, mask in zip(batch["completion_ids"], masks, strict=True)}
    assert texts == {said(tasks.episode(0).solution()), said(tasks.episode(1).solution()), said([IDLE])}


def teach_both(model_dir, tasks, folder):
    """Fit the model to the solution and to idling alike, so that it samples each about half the time."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from awm_envs.adapters.tokens import ChatTemplate, Rollout

    tokenizer, model = AutoTokenizer.from_pretrained(model_dir), AutoModelForCausalLM.from_pretrained(model_dir)
    lessons = []
    for actions in (tasks.episode(0).solution(), [IDLE]):
        rollout = Rollout(tasks.episode(0), ChatTemplate(tokenizer), max_tokens=6000)
        for action in actions:
            rollout.add(sampled(tokenizer, action))
        places = len(rollout.prompt) + torch.tensor(rollout.samples[0].mask).nonzero()[:, 0]
        lessons.append((torch.tensor([rollout.prompt + rollout.samples[0].ids]), places))

    optimizer = torch.optim.Adam(model.parameters(), lr=5e-3, betas=(0.9, 0.95))
    for _ in range(400):
        optimizer.zero_grad()
        loss = sum(
            torch.nn.functional.cross_entropy(model(ids, logits_to_keep=at - 1).logits[0], ids[0, at], reduction="sum")
            for ids, at in lessons
        )
        if loss < 1.6:  # An even split between the two costs 2 ln 2, or 1.39.
            break
        loss.backward()
        optimizer.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def test_real_grpo_steps_on_a_models_own_samples_raise_its_reward(model_dir, tmp_path):
    tasks = TaskList(WORLD, 1, difficulty="easy")
    model = teach_both(model_dir, tasks, tmp_path / "taught")
    settings = {"num_generations": 8, "per_device_train_batch_size": 8, "max_completion_length": 1000}
    trainer = trainer_for(tasks, model, tmp_path, max_steps=6, learning_rate=1e-3, **settings)

    trainer.train()

    steps = trainer.state.log_history[:-1]
    print([(step["reward"], step["grad_norm"]) for step in steps])
    assert 0 < steps[0]["reward"] < 1
    assert steps[0]["grad_norm"] > 0
    assert (steps[-2]["reward"] + steps[-1]["reward"]) / 2 > steps[0]["reward"]


def test_two_fresh_processes_find_the_corpus_and_stay_in_step(model_dir, tmp_path):
    from awm_envs.adapters import trl

    tasks = TaskList(WORLD, 1, difficulty="easy")
    solution = tasks.episode(0).solution()
    trl.dataset(tasks).save_to_disk(tmp_path / "data")
    (tmp_path / "actions.json").write_text(json.dumps([solution, [IDLE]]))
    with socket.create_server(("127.0.0.1", 0)) as free:
        group = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1]), "GLOO_SOCKET_IFNAME": "lo"}

    def train(rank):
        place = {"RANK": rank, "LOCAL_RANK": rank, "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
        run_worker("trl_worker", model_dir, tmp_path, env=os.environ | group | place)
        return json.loads((tmp_path / f"{rank}.json").read_text())

    with ThreadPoolExecutor() as pool:
        for log in pool.map(train, "01"):
            assert (log["reward"], log["rounds"]) == (0.5, len(solution))
            assert log["grad_norm"] > 0


def test_a_data_set_from_elsewhere_is_refused(model_dir, tmp_path):
    from datasets import Dataset

    with pytest.raises(AwmError, match="no ticket"):
        make_trainer(model_dir, Dataset.from_list([{"prompt": "Hello"}]), tmp_path).train()


def test_forgetting_the_rollout_function_is_named(model_dir, tmp_path):
    trainer = trainer_for(TaskList(WORLD, 1), model_dir, tmp_path, max_completion_length=2)
    trainer.rollout_func = None
    with pytest.raises(AwmError, match="rollout_func"):
        trainer.train()


def test_the_manuals_example_trains(model_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    small = "max_completion_length=8, max_steps=1, logging_steps=1, use_cpu=True, bf16=False"
    swap = {
        "Qwen/Qwen3-4B": str(model_dir),
        "max_completion_length=8192": small,
        "num_generations=8": "num_generations=2, per_device_train_batch_size=2",
        "3315": "2",
    }
    exec(example("TRL", swap=swap), names := {})
    assert names["trainer"].state.log_history[0]["episode/turns"] == 1
