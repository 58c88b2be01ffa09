"""verl's own config, data loader and rollout workers around a scripted server. Nothing here starts Ray."""

import asyncio
import json
import sys
from collections import defaultdict

from tests.adapters.models import sampled


def paper_config(model, *overrides):
    from hydra import compose, initialize_config_module

    with initialize_config_module("awm_envs.adapters.verl", version_base=None):
        return compose("paper", [f"actor_rollout_ref.model.path={model}", *overrides])


class ScriptedEngine:
    """Stands where vLLM would. `reply_to(transcript, turn)` is the model; the weights are one step newer each turn."""

    def __init__(self, model, reply_to, stop_reason="completed"):
        from transformers import AutoTokenizer

        self.tokenizer, self.reply_to, self.stop_reason = AutoTokenizer.from_pretrained(model), reply_to, stop_reason
        self.contexts = defaultdict(list)

    async def generate(self, request_id, *, prompt_ids, sampling_params):
        from verl.workers.rollout.replica import TokenOutput

        turn = len(self.contexts[request_id])
        self.contexts[request_id].append(prompt_ids)
        ids = sampled(self.tokenizer, self.reply_to(self.tokenizer.decode(prompt_ids), turn))
        ids = ids[: sampling_params["max_tokens"]]
        return TokenOutput(
            token_ids=ids,
            log_probs=[-0.5] * len(ids) if sampling_params["logprobs"] else None,
            stop_reason=self.stop_reason,
            extra_fields={"min_global_steps": turn, "max_global_steps": turn},
        )


def load_rows(config, parquet, tokenizer):
    from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn

    rows = RLHFDataset(str(parquet), tokenizer, config.data)
    return collate_fn([rows[index] for index in range(len(rows))])


def play(config, parquet, engine):
    """Through the worker that returns a padded batch."""
    from verl import DataProto
    from verl.experimental.agent_loop import AgentLoopWorker

    batch = DataProto.from_single_dict(load_rows(config, parquet, engine.tokenizer))

    async def run():
        return await AgentLoopWorker(config, engine).generate_sequences(
            batch.repeat(config.actor_rollout_ref.rollout.n)
        )

    return asyncio.run(run())


def play_v1(config, parquet, engine, monkeypatch):
    """Through the V1 trainer's worker, taken out of its Ray actor. Returns what it puts on its queue, by key."""
    import numpy as np
    from verl.trainer.ppo.v1 import agent_loop_tq
    from verl.utils import tensordict_utils

    queued, status = {}, {}

    async def put_status(key, partition_id, tag):
        status[key] = tag["status"]

    async def put_samples(keys, fields, tags, partition_id):
        for n, key in enumerate(keys):
            queued[key] = {name: fields[name][n] for name in ("prompts", "responses", "response_mask", "rm_scores")}
            queued[key]["tag"] = tags[n]

    # The queue itself lives in Ray actors.
    monkeypatch.setattr(agent_loop_tq.tq, "init", lambda: None)
    monkeypatch.setattr(agent_loop_tq.tq, "async_kv_put", put_status)
    monkeypatch.setattr(agent_loop_tq.tq, "async_kv_batch_put", put_samples)
    rows = load_rows(config, parquet, engine.tokenizer)
    rows["uid"] = np.array([f"task{index}" for index in rows["index"]], dtype=object)
    batch = tensordict_utils.get_tensordict(rows)
    tensordict_utils.assign_non_tensor_data(batch, "global_steps", 0)

    async def run():
        worker = agent_loop_tq.AgentLoopWorkerTQ.__ray_actor_class__(config, engine)
        await worker.generate_sequences(batch)
        await asyncio.gather(*worker.background_tasks)

    asyncio.run(run())
    assert set(status.values()) == {"finished"}
    return queued


if __name__ == "__main__":
    from omegaconf import OmegaConf

    config, parquet, actions = OmegaConf.load(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
    assert "awm_envs" not in sys.modules, "the config alone has to bring the adapter in"
    engine = ScriptedEngine(config.actor_rollout_ref.model.path, lambda _, turn: actions[turn])
    print(play(config, parquet, engine).batch["rm_scores"].sum(dim=1).tolist())
