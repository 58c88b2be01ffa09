"""One of two processes started by test_runs.py. The second gets one group of rows, and then none."""

import sys

import torch
from torch.distributed.tensor import DTensor

from awm_agents.training.processes import Processes
from tests.training.setups import learner_for, random_groups

CASES = [
    {"model__gradient_checkpointing": True},
    {"model__lora_rank": 4, "model__gradient_checkpointing": True},
    {"model__trained_layers": 1},
    {"model__dtype": "bfloat16"},
    {"model__dtype": "bfloat16", "model__lora_rank": 4},
]


def results(source, keys):
    """The metrics and the last gradient of two updates, and the share of the weights that this process holds."""
    processes, groups, seen = Processes(), random_groups(6), []
    learner = learner_for(source, grpo__kl=0.1, model__micro_batch_tokens=60, **keys)
    updates = [groups[:4], groups[4:]]
    if processes.count > 1:
        updates = [[groups[:3], groups[4:]], [groups[3:4], []]][processes.rank]
    weights = learner.policy.trained

    def record(*_):
        whole = [each.grad.full_tensor() if isinstance(each, DTensor) else each.grad for each in weights]
        seen.append(torch.cat([each.flatten() for each in whole]))

    learner.optimizer.register_step_pre_hook(record)
    metrics = learner.reinforce(updates, 1e-3)
    held = sum((each.to_local() if isinstance(each, DTensor) else each).numel() for each in weights)
    return metrics, torch.cat(seen), held / sum(each.numel() for each in weights)


if __name__ == "__main__":
    processes = Processes()
    with processes.joined():
        found = [results(sys.argv[1], keys) for keys in CASES]
        if processes.is_main:
            torch.save(found, sys.argv[2])
