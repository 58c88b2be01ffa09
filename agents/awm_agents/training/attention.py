"""Attention over tokens that form a tree, plugged into any transformers model whose layers attend in full.

The model is given one line of tokens with their positions, and `layout=`, which says what each token sees.
Everything else in a transformer treats tokens one by one, so it needs no change.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from awm_agents.training.packing import Pack

NAME = "awm_tree"
_BLOCK = 160

Layout = Callable[[int, Tensor, Tensor, Tensor, float | None], Tensor]
"""From a layer's number, its queries, keys and values as [1, heads, tokens, width], and its scale, to its output."""


def _attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, *_: Any, layout: Layout, **settings: Any
) -> tuple[Tensor, None]:
    output = layout(module.layer_idx, query.to(value.dtype), key.to(value.dtype), value, settings.get("scaling"))
    return output.transpose(1, 2), None


AttentionInterface.register(NAME, _attention)


def attend_causally(query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
    """For queries that belong to the last of the keys."""
    if _lacks_kernel(query):
        return _attend_in_blocks(query, key, value, scale)
    if query.shape[2] == key.shape[2]:
        return scaled_dot_product_attention(query, key, value, is_causal=True, scale=scale, enable_gqa=True)
    mask = causal_lower_right(query.shape[2], key.shape[2])
    return scaled_dot_product_attention(query, key, value, mask, scale=scale, enable_gqa=True)


def attend_masked(query: Tensor, key: Tensor, value: Tensor, bias: Tensor, scale: float | None) -> Tensor:
    """`bias` has a row for each query: 0 for the keys that it sees, and minus infinity for the others."""
    # Heads that share keys are stacked as further queries, so that the keys are read once.
    stacked, bias = query.reshape(1, key.shape[1], -1, key.shape[3]), bias.repeat(query.shape[1] // key.shape[1], 1)
    if not _lacks_kernel(query):
        return scaled_dot_product_attention(stacked, key, value, bias, scale=scale).reshape_as(query)
    scores = torch.baddbmm(bias, stacked[0] * (scale or key.shape[3] ** -0.5), key[0].mT)
    return (scores.softmax(-1) @ value[0]).reshape_as(query)


def _attend_in_blocks(query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
    outputs, end = [], key.shape[2] - query.shape[2]
    for block in query.split(_BLOCK, dim=2):
        size, end = block.shape[2], end + block.shape[2]
        future = block.new_full((size, end), -torch.inf).triu(end - size + 1)
        outputs.append(attend_masked(block, key[:, :, :end], value[:, :, :end], future, scale))
    return torch.cat(outputs, dim=2)


def _lacks_kernel(query: Tensor) -> bool:
    """Without AMX, torch's fused CPU kernel gains nothing from bfloat16, and plain products take half its time."""
    return bool(query.device.type == "cpu" and query.dtype == torch.bfloat16)


def packed_layout(packed: Pack) -> Layout:
    def layout(_: int, query: Tensor, key: Tensor, value: Tensor, scale: float | None) -> Tensor:
        queries, keys, values = (tensor.split(packed.spans, dim=2) for tensor in (query, key, value))
        outputs = []
        for span, ancestors in enumerate(packed.ancestors):
            seen = [torch.cat([parts[n] for n in (*ancestors, span)], dim=2) for parts in (keys, values)]
            outputs.append(attend_causally(queries[span], seen[0], seen[1], scale))
        return torch.cat(outputs, dim=2)

    return layout
