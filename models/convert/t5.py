"""T5 checkpoints, the original and the gated 1.1 kind, to CTranslate2."""

from pathlib import Path

import numpy as np

from models.checkpoint import REMEDY, Checkpoint
from models.convert.ct2 import Spec, SpecBuilder, token_at
from models.errors import ModelError
from models.families import FAMILIES

VERSION = 1

_EMBEDDING_NAMES = ("shared.weight", "encoder.embed_tokens.weight", "decoder.embed_tokens.weight")
_SENTINELS = 100


def convert(source: Path, target: Path, quantization: str | None = "int8") -> None:
    checkpoint = Checkpoint(source)
    size, config = checkpoint.size, checkpoint.config
    tokens = _vocabulary(checkpoint)
    feed_forward = str(config.get("feed_forward_proj", "relu"))
    activation = "gelu_new" if feed_forward == "gated-gelu" else feed_forward.removeprefix("gated-")
    builder = SpecBuilder(
        checkpoint,
        quantization,
        layers=(size("num_layers"), size("num_decoder_layers", size("num_layers"))),
        heads=size("num_heads"),
        activation=activation,
        pre_norm=True,
        ffn_glu=feed_forward.startswith("gated-"),
        relative_attention_bias=True,
        rms_norm=True,
    )
    # transformers 5 calls every T5 tied, and records the difference as scale_decoder_outputs.
    called_tied = config.get("tie_word_embeddings", True)
    scaled = config.get("scale_decoder_outputs", called_tied)
    tied = called_tied and (scaled or "lm_head.weight" not in checkpoint)
    builder.set_embeddings(_EMBEDDING_NAMES, (len(tokens), size("d_model")), tied=tied)
    if scaled:
        builder.spec.decoder.scale_outputs = size("d_model") ** -0.5
    for side, stack in builder.stacks.items():
        _set_stack(builder, stack, side)
    # Early checkpoints store a position bias for cross-attention, which T5 never had.
    checkpoint.ignore("decoder.block.0.layer.1.EncDecAttention.relative_attention_bias.weight")

    start = token_at(tokens, checkpoint, "decoder_start_token_id", default=0)
    builder.spec.config.bos_token = builder.spec.config.decoder_start_token = start
    builder.spec.config.layer_norm_epsilon = config.get("layer_norm_epsilon", 1e-6)
    builder.save(target, tokens, FAMILIES["t5"].files)


def _vocabulary(checkpoint: Checkpoint) -> list[str]:
    """SentencePiece's pieces, the sentinels counting down, then names for the unused rows."""
    from sentencepiece import SentencePieceProcessor

    try:
        model = (checkpoint.folder / "spiece.model").read_bytes()
        pieces = SentencePieceProcessor(model_proto=model)
    except (OSError, RuntimeError) as error:
        raise ModelError("The model's spiece.model cannot be read.", REMEDY) from error
    tokens = [pieces.id_to_piece(index) for index in range(pieces.get_piece_size())]
    spare = checkpoint.size("vocab_size") - len(tokens)
    if spare < 0:
        raise ModelError("spiece.model has more pieces than the model has tokens.", REMEDY)
    tokens += [f"<extra_id_{index}>" for index in reversed(range(min(spare, _SENTINELS)))]
    return tokens + [f"<extra_id_{index}>" for index in range(_SENTINELS, spare)]


def _set_stack(builder: SpecBuilder, stack: Spec, side: str) -> None:
    checkpoint, size = builder.checkpoint, builder.checkpoint.size
    stack.scale_embeddings = False
    stack.layer_norm.gamma = checkpoint.take(f"{side}.final_layer_norm.weight", size("d_model"))
    # The first layer's position bias serves them all.
    position_bias = checkpoint.take(
        f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight",
        size("relative_attention_num_buckets", 32),
        size("num_heads"),
    )
    max_distance = np.int32(size("relative_attention_max_distance", 128))
    for index, layer in enumerate(stack.layer):
        block = f"{side}.block.{index}.layer"
        layer.self_attention.relative_attention_bias = position_bias
        layer.self_attention.relative_attention_max_distance = max_distance
        _set_attention(builder, layer.self_attention, f"{block}.0.SelfAttention", ("qkv",))
        sublayers = [layer.self_attention, layer.ffn]
        if side == "decoder":
            _set_attention(builder, layer.attention, f"{block}.1.EncDecAttention", ("q", "kv"))
            sublayers.insert(1, layer.attention)
        _set_feed_forward(builder, layer.ffn, f"{block}.{len(sublayers) - 1}.DenseReluDense")
        for number, sublayer in enumerate(sublayers):
            name = f"{block}.{number}.layer_norm.weight"
            sublayer.layer_norm.gamma = checkpoint.take(name, size("d_model"))


def _set_attention(
    builder: SpecBuilder, attention: Spec, name: str, joined: tuple[str, ...]
) -> None:
    size = builder.checkpoint.size
    width, inner = size("d_model"), size("num_heads") * size("d_kv")
    attention.queries_scale = 1.0
    for linear, parts in zip(attention.linear[:-1], joined, strict=True):
        builder.set_linear(linear, [f"{name}.{part}" for part in parts], (inner, width), bias=False)
    builder.set_linear(attention.linear[-1], [f"{name}.o"], (width, inner), bias=False)


def _set_feed_forward(builder: SpecBuilder, ffn: Spec, name: str) -> None:
    width, inner = builder.checkpoint.size("d_model"), builder.checkpoint.size("d_ff")
    if hasattr(ffn, "linear_0_noact"):
        builder.set_linear(ffn.linear_0, [f"{name}.wi_0"], (inner, width), bias=False)
        builder.set_linear(ffn.linear_0_noact, [f"{name}.wi_1"], (inner, width), bias=False)
    else:
        builder.set_linear(ffn.linear_0, [f"{name}.wi"], (inner, width), bias=False)
    builder.set_linear(ffn.linear_1, [f"{name}.wo"], (width, inner), bias=False)
