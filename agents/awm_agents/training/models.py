"""Load a model and its tokenizer, and refuse those that this trainer would get wrong."""

from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, GenerationConfig

from awm_agents.training import attention
from awm_agents.training.recipe import Recipe
from awm_envs import AwmError

_PROBE_TOKENS = 8


def compute_dtype(recipe: Recipe, device: torch.device) -> torch.dtype:
    if recipe.model.dtype != "auto":
        return getattr(torch, recipe.model.dtype)
    return torch.bfloat16 if device.type == "cuda" and torch.cuda.is_bf16_supported(False) else torch.float32


def emulates_bfloat16(recipe: Recipe, device: torch.device) -> bool:
    """Whether the recipe computes in bfloat16 on a CPU for which torch has no fast kernels of that type."""
    if device.type != "cpu" or recipe.model.dtype != "bfloat16":
        return False
    return not (torch.backends.mkldnn.is_available() and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def load_tokenizer(source: str, context_tokens: int) -> Any:
    """Checks the model's configuration too, since no weights are needed for that."""
    try:
        config, tokenizer = AutoConfig.from_pretrained(source), AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError) as error:
        raise AwmError(f"model.name: can't load {source}: {str(error).splitlines()[0]}") from None
    kinds = set(getattr(config, "layer_types", None) or ()) - {"full_attention"}
    if (getattr(config, "sliding_window", None) or context_tokens) < context_tokens:
        kinds.add("sliding_attention")
    if getattr(config, "attn_logit_softcapping", None):
        kinds.add("capped attention")
    if config.get_text_config() is not config or config.is_encoder_decoder:
        kinds.add("parts other than a text decoder")
    if kinds:
        raise AwmError(f"model.name: {source} has {min(kinds)}. Every layer must attend in full, as Qwen3's do.")
    if (longest := getattr(config, "max_position_embeddings", context_tokens)) < context_tokens:
        raise AwmError(f"episodes.context_tokens: {source} takes {longest:,} tokens at most, not {context_tokens:,}.")
    return tokenizer


def generation_config(source: str) -> Any:
    try:
        return GenerationConfig.from_pretrained(source)
    except OSError:
        return GenerationConfig.from_model_config(AutoConfig.from_pretrained(source))


def load_network(source: str, dtype: torch.dtype | str) -> Any:
    """On the CPU, without dropout. Call it with `layout=`."""
    try:
        network = AutoModelForCausalLM.from_pretrained(source, dtype=dtype, attn_implementation=attention.NAME)
    except (OSError, ValueError, KeyError) as error:
        raise AwmError(f"model.name: can't load {source}: {str(error).splitlines()[0]}") from None
    for module in network.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
    if not _mixes_tokens_only_by_layout(network):
        raise AwmError(f"model.name: {source} has layers that are not plain attention. Qwen3 and Llama models work.")
    return network


@torch.no_grad()
def _mixes_tokens_only_by_layout(network: Any) -> bool:
    """When each token sees only itself, changing the first may change no other's output."""

    def alone(_: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: object) -> torch.Tensor:
        return value.repeat_interleave(query.shape[1] // key.shape[1], dim=1)

    try:
        first, second = (
            network(torch.tensor([[start, *range(_PROBE_TOKENS)]]), layout=alone, use_cache=False).logits[0, 1:].float()
            for start in (1, 2)
        )
    except TypeError:  # it doesn't hand the layout on to its attention
        return False
    return bool(torch.allclose(first, second, atol=1e-2 * float(first.std())))
