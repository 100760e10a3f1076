"""What the text converters share: filling a CTranslate2 specification and saving it."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from models.checkpoint import REMEDY, Checkpoint
from models.errors import ModelError
from models.messages import Message

Spec = Any
"""A part of CTranslate2's untyped model specification."""

_ACTIVATIONS = {
    "relu": "RELU",
    "gelu": "GELU",
    "gelu_new": "GELUTanh",
    "gelu_fast": "GELUTanh",
    "gelu_pytorch_tanh": "GELUTanh",
    "silu": "SWISH",
    "swish": "SWISH",
}


class SpecBuilder:
    """A Transformer being filled from a checkpoint.

    Each matrix is quantised as soon as it is read, so that only one is ever held in float32.
    """

    def __init__(
        self,
        checkpoint: Checkpoint,
        quantization: str | None,
        layers: tuple[int, int],
        heads: int,
        activation: str,
        **architecture: bool,
    ) -> None:
        from ctranslate2 import specs

        if activation not in _ACTIVATIONS:
            raise ModelError(
                Message(
                    "The activation function {activation!r} is not supported.",
                    activation=activation,
                ),
                REMEDY,
            )
        self.checkpoint = checkpoint
        self.spec = specs.TransformerSpec.from_config(
            layers, heads, activation=specs.Activation[_ACTIVATIONS[activation]], **architecture
        )
        self.stacks: dict[str, Spec] = {"encoder": self.spec.encoder, "decoder": self.spec.decoder}
        self._quantization = quantization

    def set_linear(
        self, linear: Spec, names: Sequence[str], shape: tuple[int, int], *, bias: bool
    ) -> None:
        """Fill one layer from the named ones, each [out, in], joined along their outputs."""
        take = self.checkpoint.take
        linear.weight = np.concatenate([take(f"{name}.weight", *shape) for name in names])
        if bias:
            linear.bias = np.concatenate([take(f"{name}.bias", shape[0]) for name in names])
        self._quantise(linear)

    def set_embeddings(self, names: Sequence[str], shape: tuple[int, int], *, tied: bool) -> None:
        """Fill both embeddings and the projection. `names` are the spellings of the embedding."""
        decoder, encoder = self.spec.decoder, self.spec.encoder
        spellings = [*names, "lm_head.weight"] if tied else names
        stored = next((name for name in spellings if name in self.checkpoint), names[0])
        decoder.embeddings.weight = self.checkpoint.take(stored, *shape)
        self.checkpoint.ignore(*spellings)
        self._quantise(decoder.embeddings)
        # Saved as aliases of the decoder's embedding, whose scales they then share.
        encoder.embeddings[0].weight = decoder.embeddings.weight
        if tied:
            decoder.projection.weight = decoder.embeddings.weight
        else:
            decoder.projection.weight = self.checkpoint.take("lm_head.weight", *shape)
            self._quantise(decoder.projection)

    def save(self, target: Path, vocabulary: list[str], tokenizer_files: Sequence[str]) -> None:
        self.checkpoint.finish()
        self.spec.register_source_vocabulary(vocabulary)
        self.spec.register_target_vocabulary(vocabulary)
        self.spec.validate()
        self.spec.optimize()
        target.mkdir(parents=True, exist_ok=True)
        self.spec.save(str(target))
        source = self.checkpoint.folder
        shutil.copyfile(source / "config.json", target / "checkpoint_config.json")
        for name in tokenizer_files:
            shutil.copyfile(source / name, target / name)

    def _quantise(self, layer: Spec) -> None:
        layer.validate()
        layer.optimize(self._quantization)


def tokens_by_id(ids: dict[str, Any], file_name: str) -> list[str]:
    """Turn a token-to-id table into a list. A gap would shift every later token by one."""
    if set(map(str, ids.values())) != set(map(str, range(len(ids)))):
        raise ModelError(
            Message("The ids in {file_name} do not run from 0 without gaps.", file_name=file_name),
            REMEDY,
        )
    return sorted(ids, key=lambda token: int(ids[token]))


def token_at(vocabulary: list[str], checkpoint: Checkpoint, key: str, default: int) -> str:
    """The token whose id the checkpoint's configuration gives under `key`."""
    index = checkpoint.config.get(key)
    index = default if index is None else index
    if not isinstance(index, int) or not 0 <= index < len(vocabulary):
        raise ModelError(Message("The model's {key} is not in its vocabulary.", key=key), REMEDY)
    return vocabulary[index]
