"""A BERT's layers as torch's own, each of which runs in one native call.

A layer of `transformers` makes some thirty calls, and has to win the interpreter back after each. Under load that
waiting takes longer than the arithmetic.
"""

from typing import Any

import torch
from torch import nn
from transformers.modeling_outputs import BaseModelOutputWithPastAndCrossAttentions
from transformers.models.bert.modeling_bert import BertModel


def _native(layer: Any, config: Any) -> nn.TransformerEncoderLayer:
    sizes = config.hidden_size, config.num_attention_heads, config.intermediate_size
    native = nn.TransformerEncoderLayer(*sizes, activation="gelu", batch_first=True, device="meta")
    attention, inputs = native.self_attn, [getattr(layer.attention.self, part) for part in ("query", "key", "value")]
    attention.in_proj_weight = nn.Parameter(torch.cat([one.weight for one in inputs]))
    attention.in_proj_bias = nn.Parameter(torch.cat([one.bias for one in inputs]))
    attention.out_proj, native.norm1 = layer.attention.output.dense, layer.attention.output.LayerNorm
    native.linear1, native.linear2, native.norm2 = layer.intermediate.dense, layer.output.dense, layer.output.LayerNorm
    return native


class _Layers(nn.Module):  # type: ignore[misc]
    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.layers = nn.ModuleList(_native(layer, bert.config) for layer in bert.encoder.layer)

    def forward(self, states: Any, attention_mask: Any = None, **_: Any) -> Any:
        padding = None if attention_mask is None else ~attention_mask[:, 0, 0]
        for layer in self.layers:
            states = layer(states, src_key_padding_mask=padding)
        return BaseModelOutputWithPastAndCrossAttentions(last_hidden_state=states)


def fuse(model: Any) -> None:
    """For answering only. A model of another kind is left as it is."""
    for bert in [part for part in model.modules() if isinstance(part, BertModel)]:
        if bert.config.hidden_act == "gelu" and bert.config._attn_implementation == "sdpa":
            bert.encoder = _Layers(bert).eval().requires_grad_(False)
