"""The Transformer that M2M-100 and BART both inherit from fairseq, with the same tensor names."""

import math

from models.checkpoint import REMEDY, Checkpoint
from models.convert.ct2 import Spec, SpecBuilder
from models.errors import ModelError

POSITION_OFFSET = 2
"""The first token has position 2: fairseq keeps 0 and 1 for padding."""

_EMBEDDING_NAMES = (
    "model.shared.weight",
    "model.encoder.embed_tokens.weight",
    "model.decoder.embed_tokens.weight",
)


def build_layers(
    checkpoint: Checkpoint,
    quantization: str | None,
    *,
    default_activation: str,
    scale_embedding: bool,
    pre_norm: bool,
) -> SpecBuilder:
    """Fill everything but the positions.

    A pre-norm model (M2M-100) normalises each stack's output, a post-norm one (BART) its input.
    """
    size, config = checkpoint.size, checkpoint.config
    width, heads = size("d_model"), size("encoder_attention_heads")
    if heads != size("decoder_attention_heads"):
        raise ModelError("The encoder and decoder differ in their number of heads.", REMEDY)
    builder = SpecBuilder(
        checkpoint,
        quantization,
        layers=(size("encoder_layers"), size("decoder_layers")),
        heads=heads,
        activation=config.get("activation_function", default_activation),
        pre_norm=pre_norm,
        layernorm_embedding=not pre_norm,
    )
    tied = config.get("tie_word_embeddings", True)
    builder.set_embeddings(_EMBEDDING_NAMES, (size("vocab_size"), width), tied=tied)
    scale = math.sqrt(width) if config.get("scale_embedding", scale_embedding) else 1.0
    outer_norm = "layer_norm" if pre_norm else "layernorm_embedding"
    for side, stack in builder.stacks.items():
        stack.scale_embeddings = scale
        _set_norm(checkpoint, getattr(stack, outer_norm), f"model.{side}.{outer_norm}")
        for index, layer in enumerate(stack.layer):
            name = f"model.{side}.layers.{index}"
            _set_attention(builder, layer.self_attention, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                _set_attention(builder, layer.attention, f"{name}.encoder_attn", ("q", "kv"))
            _set_feed_forward(builder, layer.ffn, name, size(f"{side}_ffn_dim"))
    return builder


def _set_attention(
    builder: SpecBuilder, attention: Spec, name: str, joined: tuple[str, ...]
) -> None:
    width = builder.checkpoint.size("d_model")
    for linear, parts in zip(attention.linear, [*joined, ["out"]], strict=True):
        names = [f"{name}.{part}_proj" for part in parts]
        builder.set_linear(linear, names, (width, width), bias=True)
    _set_norm(builder.checkpoint, attention.layer_norm, f"{name}_layer_norm")


def _set_feed_forward(builder: SpecBuilder, ffn: Spec, name: str, inner: int) -> None:
    width = builder.checkpoint.size("d_model")
    builder.set_linear(ffn.linear_0, [f"{name}.fc1"], (inner, width), bias=True)
    builder.set_linear(ffn.linear_1, [f"{name}.fc2"], (width, inner), bias=True)
    _set_norm(builder.checkpoint, ffn.layer_norm, f"{name}.final_layer_norm")


def _set_norm(checkpoint: Checkpoint, norm: Spec, name: str) -> None:
    norm.gamma = checkpoint.take(f"{name}.weight", checkpoint.size("d_model"))
    norm.beta = checkpoint.take(f"{name}.bias", checkpoint.size("d_model"))
