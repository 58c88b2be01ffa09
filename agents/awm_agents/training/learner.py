"""Optimizer steps on groups of rows. The gradient is the same however the rows fall into batches and processes."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor
from torch.distributed import checkpoint
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_state_dict, set_state_dict

from awm_agents.training.loss import Tokens, grpo_loss
from awm_agents.training.packing import Row, micro_batches
from awm_agents.training.policy import Policy
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_envs import AwmError

Groups = Sequence[Sequence[Row]]
Batch = list[Row]
Loss = Callable[[int], tuple[Tensor, dict[str, Tensor]]]

_MAX_GRADIENT_NORM = 1.0
_TRAINED_ONLY = StateDictOptions(ignore_frozen_params=True, strict=False)
# Sharded processes must all run each pass, so one that is out of rows runs this, and it counts for nothing.
_FILLER = [Row([0, 0], [1], [0.0])]


class Learner:
    """A policy that starts as `source`, and its optimizer. With `anchored`, `source` is also the KL's reference."""

    def __init__(self, source: str, recipe: Recipe, processes: Processes, *, anchored: bool = False) -> None:
        self.policy = Policy(source, recipe, processes)
        self._recipe, self._processes, self._anchored = recipe, processes, anchored
        copied = anchored and not recipe.model.lora_rank
        self._reference = Policy(source, recipe, processes, frozen=True) if copied else None
        self.optimizer = torch.optim.AdamW(self.policy.trained, weight_decay=0.0, fused=True)

    def imitate(self, groups: Groups, learning_rate: float) -> dict[str, float]:
        """One step towards the rows' targets."""
        batches = self._batches(groups)
        return self._step(batches, lambda n: (-self.policy.logprobs(batches[n]).sum(), {}), learning_rate)

    def reinforce(self, updates: Sequence[Groups], learning_rate: float) -> dict[str, float]:
        """One GRPO step for each of `updates`, which hold this process's groups. Returns the mean diagnostics."""
        temperature = self._recipe.sampling.temperature
        split = [self._batches(groups) for groups in updates]
        with torch.no_grad():
            # The first update is made by the old policy itself, so it needs no pass of its own.
            old = [[self.policy.logprobs(batch, temperature) for batch in batches] for batches in split[1:]]
        results = [
            self._step(batches, self._grpo_loss(batches, before), learning_rate)
            for batches, before in zip(split, [None, *old], strict=False)
        ]
        return {name: fmean(result[name] for result in results) for name in (results[0] if results else ())}

    def _grpo_loss(self, batches: list[Batch], old: list[Tensor] | None) -> Loss:
        temperature, device = self._recipe.sampling.temperature, self._processes.device

        def loss(n: int) -> tuple[Tensor, dict[str, Tensor]]:
            rows, reference = batches[n], None
            if self._anchored:
                start = nullcontext(self._reference) if self._reference else self.policy.without_adapter()
                with torch.no_grad(), start as policy:
                    reference = policy.logprobs(rows, temperature)
            logprobs = self.policy.logprobs(rows, temperature)
            row = torch.tensor([number for number, each in enumerate(rows) for _ in each.targets], device=device)
            advantage = torch.tensor([each.advantage for each in rows], device=device)[row]
            sampler = torch.tensor([value for each in rows for value in each.logprobs], device=device)
            tokens = Tokens(row, advantage, sampler, old[n] if old else logprobs.detach(), reference)
            return grpo_loss(logprobs, tokens, self._recipe.grpo)

        return loss

    def _batches(self, groups: Groups) -> list[Batch]:
        batches = micro_batches(groups, self._recipe.model.micro_batch_tokens)
        return batches + [_FILLER] * (max(self._processes.gather([len(batches)])) - len(batches))

    def _step(self, batches: list[Batch], loss: Loss, learning_rate: float) -> dict[str, float]:
        mine = sum(len(row.targets) for batch in batches if batch is not _FILLER for row in batch)
        tokens, sums = sum(self._processes.gather([mine])), Counter[str]()
        for n, batch in enumerate(batches):
            total, diagnostics = loss(n)
            # FSDP averages the processes' gradients, and we want their sum.
            (total * (0 if batch is _FILLER else self._processes.count / tokens)).backward()
            if batch is not _FILLER:
                sums.update({name: value.item() for name, value in {"loss": total, **diagnostics}.items()})
        norm = torch.nn.utils.clip_grad_norm_(self.policy.trained, _MAX_GRADIENT_NORM).item()
        if not math.isfinite(norm):
            raise AwmError("The gradient is not finite. The checkpoints are intact; try a lower learning_rate.")
        self.optimizer.param_groups[0]["lr"] = learning_rate
        self.optimizer.step()
        self.optimizer.zero_grad()
        parts = self._processes.gather([sums])
        means = {name: sum(part[name] for part in parts) / tokens for name in sorted(set().union(*parts))}
        return {**means, "gradient_norm": norm}

    def save(self, folder: Path) -> None:
        """The trained weights at full precision and the optimizer, for any number of processes to load."""
        checkpoint.save(self._state(), checkpoint_id=folder, no_dist=self._processes.count == 1)

    def load(self, folder: Path) -> None:
        state = self._state()
        try:
            checkpoint.load(state, checkpoint_id=folder, no_dist=self._processes.count == 1)
        except checkpoint.CheckpointException:
            raise AwmError(f"{folder.parent} is damaged. Delete it to go on from the checkpoint before.") from None
        weights, moments = state["weights"], state["optimizer"]
        set_state_dict(
            self.policy.network,
            self.optimizer,
            model_state_dict=weights,
            optim_state_dict=moments,
            options=_TRAINED_ONLY,
        )

    def _state(self) -> dict[str, object]:
        weights, moments = get_state_dict(self.policy.network, self.optimizer, options=_TRAINED_ONLY)
        return {"weights": weights, "optimizer": moments}
