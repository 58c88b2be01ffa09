"""The network under training: whole or LoRA, on one device or sharded over several."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import DTensor
from torch.utils.checkpoint import checkpoint
from transformers import AutoModelForCausalLM

from awm_agents.training.attention import packed_layout
from awm_agents.training.models import compute_dtype, generation_config, load_network
from awm_agents.training.packing import Row, pack
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe
from awm_envs.hashing import derive_seed

_ADAPTER = "default"
_LOGIT_ROWS = 1024


class Policy:
    """Trained weights are float32, since bfloat16 would round small steps away. `frozen` is for a reference."""

    def __init__(self, source: str, recipe: Recipe, processes: Processes, *, frozen: bool = False) -> None:
        self.processes = processes
        self.dtype = compute_dtype(recipe, processes.device)
        self._source = source
        self.network = load_network(source, "auto").requires_grad_(not frozen)
        if recipe.model.lora_rank and not frozen:
            from peft import LoraConfig, inject_adapter_in_model

            torch.manual_seed(derive_seed(recipe.seed, "lora"))
            rank = recipe.model.lora_rank
            inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"), self.network)
        self._layers = [m for m in self.network.modules() if type(m).__name__ in self.network._no_split_modules]
        if recipe.model.trained_layers:
            top = {
                id(weight) for layer in self._layers[-recipe.model.trained_layers :] for weight in layer.parameters()
            }
            for weight in self.network.parameters():
                weight.requires_grad_(weight.requires_grad and id(weight) in top)
        if recipe.model.gradient_checkpointing and not frozen:
            self.network.gradient_checkpointing_enable({"use_reentrant": False})
        self._place()
        self.network.train(not frozen)
        self._adapted = {name: each for name, each in self.network.named_modules() if hasattr(each, "lora_A")}

    def _place(self) -> None:
        """Layer by layer, so that no process ever holds the whole model in float32."""
        device, count = self.processes.device, self.processes.count
        mesh = init_device_mesh(device.type, (count,)) if count > 1 else None
        precision = MixedPrecisionPolicy(self.dtype, torch.float32, cast_forward_inputs=False)
        for module in (*self._layers, self.network):
            for weight in module.parameters():
                if not isinstance(weight, DTensor):
                    weight.data = weight.data.to(device, torch.float32 if weight.requires_grad else self.dtype)
            if mesh:
                fully_shard(module, mesh=mesh, mp_policy=precision, reshard_after_forward=True)
        self.network.to(device)

    @property
    def trained(self) -> list[Tensor]:
        return [weight for weight in self.network.parameters() if weight.requires_grad]

    def logprobs(self, rows: Sequence[Row], temperature: float = 1.0) -> Tensor:
        """Of each target of each row, in one line. Logits are made only where there is a target."""
        packed, device = pack(rows), self.processes.device
        places, which = torch.tensor(packed.predictors, device=device).unique(return_inverse=True)
        with torch.autocast(device.type, self.dtype, enabled=self.dtype != torch.float32):
            logits = self.network(
                torch.tensor([packed.ids], device=device),
                position_ids=torch.tensor([packed.positions], device=device),
                layout=packed_layout(packed),
                logits_to_keep=places,
                use_cache=False,
            ).logits[0]
        # In pieces, and again on the way back: all the logits in float32 would outweigh the model.
        totals = [checkpoint(_log_total, part, temperature, use_reentrant=False) for part in logits.split(_LOGIT_ROWS)]
        chosen = logits[which, torch.tensor(packed.targets, device=device)].float() / temperature
        return chosen - torch.cat(totals)[which]

    @contextmanager
    def without_adapter(self) -> Iterator["Policy"]:
        """Under LoRA, the policy as it started, at no cost in memory."""
        for module in self._adapted.values():
            module.set_scale(_ADAPTER, 0)
        try:
            yield self
        finally:
            for module in self._adapted.values():
                module.set_scale(_ADAPTER, 1)

    @torch.no_grad()
    def weights(self) -> Iterator[tuple[str, Tensor]]:
        """Each whole weight under its published name, LoRA merged in. All processes must read to the end."""
        for name, weight in self.network.named_parameters():
            if ".lora_" in name:
                continue
            whole = _whole(weight)
            if name.endswith(".base_layer.weight"):
                module = self._adapted[name.removesuffix(".base_layer.weight")]
                change = _whole(module.lora_B[_ADAPTER].weight) @ _whole(module.lora_A[_ADAPTER].weight)
                whole = whole + module.scaling[_ADAPTER] * (change.T if module.fan_in_fan_out else change)
                if self.dtype == torch.bfloat16:
                    whole = _round_at_random(whole, derive_seed(name))
            yield name.replace(".base_layer.", "."), whole.to(self.dtype)

    def export(self, folder: Path, tokenizer: Any) -> None:
        """Write a plain Hugging Face model."""
        state = {name: weight.cpu() for name, weight in self.weights() if self.processes.is_main}

        def write() -> None:
            with torch.device("meta"):
                shell = AutoModelForCausalLM.from_config(deepcopy(self.network.config), dtype=self.dtype)
            shell.generation_config = generation_config(self._source)
            shell.save_pretrained(folder, state_dict=state)
            tokenizer.save_pretrained(folder)

        self.processes.on_main(write)


def _log_total(logits: Tensor, temperature: float) -> Tensor:
    return (logits.float() / temperature).logsumexp(-1)


def _round_at_random(weight: Tensor, seed: int) -> Tensor:
    """To bfloat16 without bias. Rounding to the nearest would undo most of a small change to a bfloat16 weight."""
    dice = torch.Generator(weight.device).manual_seed(seed)
    noise = torch.randint(1 << 16, weight.shape, generator=dice, device=weight.device, dtype=torch.int32)
    return ((weight.float().view(torch.int32) + noise) & -(1 << 16)).view(torch.float32).bfloat16()


def _whole(weight: Tensor) -> Tensor:
    return weight.full_tensor() if isinstance(weight, DTensor) else weight.detach()
