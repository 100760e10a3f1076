"""BART checkpoints to CTranslate2."""

from pathlib import Path

from models.checkpoint import REMEDY, Checkpoint
from models.convert.ct2 import token_at, tokens_by_id
from models.convert.fairseq_layers import POSITION_OFFSET, build_layers
from models.errors import ModelError
from models.families import FAMILIES

VERSION = 1


def convert(source: Path, target: Path, quantization: str | None = "int8") -> None:
    checkpoint = Checkpoint(source)
    tokens = _vocabulary(checkpoint)
    builder = build_layers(
        checkpoint, quantization, default_activation="gelu", scale_embedding=False, pre_norm=False
    )
    rows = checkpoint.size("max_position_embeddings") + POSITION_OFFSET
    for side, stack in builder.stacks.items():
        name = f"model.{side}.embed_positions.weight"
        table = checkpoint.take(name, rows, checkpoint.size("d_model"))
        stack.position_encodings.encodings = table[POSITION_OFFSET:]
    # Not a trained weight but a buffer of zeros, which bart-large-cnn leaves out.
    if "final_logits_bias" in checkpoint:
        bias = checkpoint.take("final_logits_bias", 1, len(tokens))[0]
        if bias.any():
            builder.spec.decoder.projection.bias = bias
    start = token_at(tokens, checkpoint, "decoder_start_token_id", default=2)
    builder.spec.config.decoder_start_token = start
    builder.save(target, tokens, FAMILIES["bart"].files)


def _vocabulary(checkpoint: Checkpoint) -> list[str]:
    tokenizer = checkpoint.read_json("tokenizer.json")
    try:
        added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
        tokens = tokens_by_id(tokenizer["model"]["vocab"] | added, "tokenizer.json")
    except (KeyError, TypeError) as error:
        raise ModelError("The model's tokenizer.json is not BART's.", REMEDY) from error
    size = checkpoint.size("vocab_size")
    # The summarisers have no row for <mask>, their tokenizer's last token.
    return tokens[:size] + [f"<unused_{index}>" for index in range(len(tokens), size)]
