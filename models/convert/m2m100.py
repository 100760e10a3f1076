"""M2M-100 and SMALL-100 checkpoints to CTranslate2. The two differ only in how they are asked."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.checkpoint import REMEDY, Checkpoint
from models.convert.ct2 import token_at, tokens_by_id
from models.convert.fairseq_layers import POSITION_OFFSET, build_layers
from models.convert.shortlist import write_shortlist
from models.errors import ModelError
from models.families import FAMILIES
from models.messages import Message

VERSION = 1

# No file of the checkpoint lists these: their tokens follow vocab.json's, in this order.
LANGUAGES = """
af am ar ast az ba be bg bn br bs ca ceb cs cy da de el en es et fa ff fi fr fy ga gd gl gu ha he hi
hr ht hu hy id ig ilo is it ja jv ka kk km kn ko lb lg ln lo lt lv mg mk ml mn mr ms my ne nl no ns
oc or pa pl ps pt ro ru sd si sk sl so sq sr ss su sv sw ta th tl tn tr uk ur uz vi wo xh yi yo zh
zu
""".split()  # noqa: SIM905


def convert(source: Path, target: Path, quantization: str | None = "int8") -> None:
    checkpoint = Checkpoint(source)
    tokens = vocabulary(checkpoint.read_json("vocab.json"), checkpoint.size("vocab_size"))
    builder = build_layers(
        checkpoint, quantization, default_activation="relu", scale_embedding=True, pre_norm=True
    )
    # Left unset, CTranslate2 would silently use a table of its own, which starts at 1.
    positions = _sinusoids(checkpoint.size("max_position_embeddings"), checkpoint.size("d_model"))
    for stack in builder.stacks.values():
        stack.position_encodings.encodings = positions
    checkpoint.ignore("model.*.embed_positions.weights")
    start = token_at(tokens, checkpoint, "decoder_start_token_id", default=2)
    builder.spec.config.decoder_start_token = start
    builder.save(target, tokens, FAMILIES["m2m100"].files)
    write_shortlist(target, tokens)


def vocabulary(pieces: dict[str, int], size: int) -> list[str]:
    """The model's `size` tokens: vocab.json's, the languages, then fairseq's filler words."""
    tokens = tokens_by_id(pieces, "vocab.json") + [f"__{code}__" for code in LANGUAGES]
    if len(tokens) > size:
        raise ModelError(
            Message(
                "vocab.json and the {languages} languages make {tokens} tokens, but the model has "
                "{size}.",
                languages=len(LANGUAGES),
                tokens=len(tokens),
                size=size,
            ),
            REMEDY,
        )
    return tokens + [f"madeupword{index}" for index in range(size - len(tokens))]


def _sinusoids(positions: int, width: int) -> NDArray[np.float32]:
    """[positions, width]: each row is its sines, then its cosines."""
    half = width // 2
    rates = np.exp(np.arange(half) * -math.log(10000) / (half - 1))
    angles = np.outer(np.arange(positions) + POSITION_OFFSET, rates)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)
