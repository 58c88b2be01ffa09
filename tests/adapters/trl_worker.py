"""One of two training processes, started by test_trl.py. It is given only a saved data set and a list of replies."""

import json
import os
import sys
from pathlib import Path


def script(trainer, reply_to):
    """Replace the model's sampling, and nothing else, with `reply_to(transcript, turn)`."""
    import torch

    from tests.adapters.models import sampled

    tokenizer = trainer.processing_class

    def generate(input_ids, **_):
        texts = tokenizer.batch_decode(input_ids)
        replies = [reply_to(text, text.count("<|im_start|>assistant") - 1) for text in texts]
        rows = [torch.tensor(sampled(tokenizer, reply)) for reply in replies]
        padded = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=tokenizer.pad_token_id)
        return torch.cat([input_ids, padded], dim=1)

    trainer.model.generate = generate


def make_trainer(model, data, folder, **settings):
    from trl import GRPOConfig, GRPOTrainer

    from awm_envs.adapters import trl

    defaults = {"num_generations": 2, "per_device_train_batch_size": 2, "max_completion_length": 6000, "max_steps": 1}
    quiet = {"report_to": "none", "save_strategy": "no", "logging_steps": 1, "disable_tqdm": True}
    cpu = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False}
    args = GRPOConfig(str(folder), **defaults | quiet | cpu | settings)
    return GRPOTrainer(str(model), trl.reward, args, train_dataset=data, rollout_func=trl.rollout)


if __name__ == "__main__":
    from datasets import load_from_disk

    model, folder = map(Path, sys.argv[1:])
    rank = int(os.environ["RANK"])
    actions = json.loads((folder / "actions.json").read_text())[rank]
    trainer = make_trainer(model, load_from_disk(folder / "data"), folder, per_device_train_batch_size=1)
    rounds = []
    script(trainer, lambda _, turn: rounds.append(turn) or actions[turn])
    trainer.train()
    (folder / f"{rank}.json").write_text(json.dumps({**trainer.state.log_history[0], "rounds": len(rounds)}))
