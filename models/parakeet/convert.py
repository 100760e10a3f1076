"""Parakeet TDT checkpoints become int8 weights, under transformers' names, and TFLite graphs."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from models.checkpoint import REMEDY, Checkpoint, missing_setting
from models.errors import ModelError
from models.messages import Message
from models.parakeet.config import MOST_POSITIONS, SUBSAMPLING, ParakeetConfig
from models.parakeet.graph_files import graphs_are_sound, rebuild_graphs
from models.tflite.weights import TOKENIZER_FILE, WEIGHTS_FILE, quantise_rows

__all__ = ["VERSION", "convert", "graphs_are_sound", "rebuild_graphs"]

VERSION = 1
NORM_EPSILON = 1e-5
# Settings that no tensor's shape would give away, and the values that the graphs are built for.
ASSUMED = {
    "hidden_act": "silu",
    "scale_input": False,
    "subsampling_conv_stride": 2,
    "subsampling_factor": SUBSAMPLING,
}

Floats = NDArray[np.float32]


def convert(source: Path, target: Path, *, quantise: bool = True) -> None:
    """Convert the checkpoint in `source`. Unquantised weights serve comparisons with upstream."""
    checkpoint = Checkpoint(source)
    tokenizer = checkpoint.require_file(TOKENIZER_FILE)
    layers = _Layers(checkpoint, quantise)
    try:
        config, encoder = _read_config(checkpoint.config), checkpoint.config["encoder_config"]
        _take_subsampling(layers, config, encoder["subsampling_conv_channels"])
        for index in range(config.layers):
            _take_block(layers, f"encoder.layers.{index}", config, encoder)
    except KeyError as error:
        raise missing_setting(error) from error
    _take_decoder(layers, config)
    checkpoint.ignore("*.num_batches_tracked")
    checkpoint.finish()

    target.mkdir(parents=True, exist_ok=True)
    save_file(layers.weights, target / WEIGHTS_FILE)
    layers.weights.clear()
    shutil.copyfile(tokenizer, target / TOKENIZER_FILE)
    config.save(target)
    rebuild_graphs(target)


def _read_config(config: dict[str, Any]) -> ParakeetConfig:
    encoder = config["encoder_config"]
    for key, value in ASSUMED.items():
        if encoder[key] != value:
            raise ModelError(
                Message("The model's config.json gives no usable {key}.", key=key), REMEDY
            )
    return ParakeetConfig(
        mel_bins=encoder["num_mel_bins"],
        width=encoder["hidden_size"],
        layers=encoder["num_hidden_layers"],
        heads=encoder["num_attention_heads"],
        decoder_width=config["decoder_hidden_size"],
        decoder_layers=config["num_decoder_layers"],
        vocabulary_size=config["vocab_size"],
        blank=config["blank_token_id"],
        durations=config["durations"],
        most_symbols=config["max_symbols_per_step"],
    )


class _Layers:
    """Takes layers from the checkpoint, and keeps them as they will be stored."""

    def __init__(self, checkpoint: Checkpoint, quantise: bool) -> None:
        self.take = checkpoint.take
        self.weights: dict[str, NDArray[Any]] = {}
        self._quantise = quantise

    def floats(self, name: str, *shape: int) -> None:
        self.weights[f"{name}.weight"] = self.take(f"{name}.weight", *shape)
        self.weights[f"{name}.bias"] = self.take(f"{name}.bias", shape[0])

    def dense(self, name: str, *shape: int, bias: bool = False) -> None:
        self.keep(name, self.take(f"{name}.weight", *shape).reshape(shape[:2]))
        if bias:
            self.weights[f"{name}.bias"] = self.take(f"{name}.bias", shape[0])

    def keep(self, name: str, matrix: Floats) -> None:
        key, matrix = f"{name}.weight", np.ascontiguousarray(matrix)
        self.weights[key] = matrix
        if self._quantise:
            self.weights[key], self.weights[f"{key}.scales"] = quantise_rows(matrix)


def _take_subsampling(layers: _Layers, config: ParakeetConfig, channels: int) -> None:
    name = "encoder.subsampling"
    for index in 0, 2, 5:
        layers.floats(f"{name}.layers.{index}", channels, 1, 3, 3)
    for index in 3, 6:
        layers.floats(f"{name}.layers.{index}", channels, channels, 1, 1)
    bands = config.mel_bins // SUBSAMPLING
    matrix = layers.take(f"{name}.linear.weight", config.width, channels * bands)
    # TFLite has the channels last.
    by_band = matrix.reshape(-1, channels, bands).transpose(0, 2, 1).reshape(matrix.shape)
    layers.weights[f"{name}.linear.weight"] = by_band
    layers.weights[f"{name}.linear.bias"] = layers.take(f"{name}.linear.bias", config.width)


def _take_block(layers: _Layers, block: str, config: ParakeetConfig, sizes: dict[str, int]) -> None:
    width, inner = config.width, sizes["intermediate_size"]
    for norm in "feed_forward1", "self_att", "conv", "feed_forward2", "out":
        layers.floats(f"{block}.norm_{norm}", width)
    for half in "feed_forward1", "feed_forward2":
        layers.dense(f"{block}.{half}.linear1", inner, width)
        layers.dense(f"{block}.{half}.linear2", width, inner)

    attention = f"{block}.self_attn"
    for projection in "qkvo":
        layers.dense(f"{attention}.{projection}_proj", width, width)
    for name in f"{attention}.bias_u", f"{attention}.bias_v":
        layers.weights[name] = layers.take(name, config.heads, width // config.heads)
    keys = layers.take(f"{attention}.relative_k_proj.weight", width, width) @ _distances(width).T
    # What all distances share makes no difference to a softmax, and would waste int8's range.
    layers.keep(f"{attention}.relative_keys", keys - keys.mean(axis=1, keepdims=True))

    conv = f"{block}.conv"
    layers.dense(f"{conv}.pointwise_conv1", 2 * width, width, 1)
    layers.dense(f"{conv}.pointwise_conv2", width, width, 1)
    kernel = layers.take(f"{conv}.depthwise_conv.weight", width, 1, sizes["conv_kernel_size"])
    weight, bias, mean, variance = (
        layers.take(f"{conv}.norm.{part}", width)
        for part in ("weight", "bias", "running_mean", "running_var")
    )
    scale = weight / np.sqrt(variance + np.float32(NORM_EPSILON))
    layers.weights[f"{conv}.depthwise_conv.weight"] = kernel * scale[:, None, None]
    layers.weights[f"{conv}.depthwise_conv.bias"] = bias - mean * scale


def _distances(width: int) -> Floats:
    """Sinusoids [2 * MOST_POSITIONS, width] of how far a key lies before its query, falling."""
    frequencies = 10000.0 ** -(np.arange(0, width, 2) / width)
    angles = np.arange(MOST_POSITIONS, -MOST_POSITIONS, -1)[:, None] * frequencies
    return np.stack([np.sin(angles), np.cos(angles)], axis=2).reshape(-1, width).astype(np.float32)


def _take_decoder(layers: _Layers, config: ParakeetConfig) -> None:
    width = config.decoder_width
    layers.dense("encoder_projector", width, config.width, bias=True)
    layers.dense("decoder.embedding", config.vocabulary_size, width)
    for index in range(config.decoder_layers):
        for part in f"ih_l{index}", f"hh_l{index}":
            name = f"decoder.lstm.{part}"
            layers.keep(name, layers.take(f"decoder.lstm.weight_{part}", 4 * width, width))
            layers.weights[f"{name}.bias"] = layers.take(f"decoder.lstm.bias_{part}", 4 * width)
    layers.dense("decoder.decoder_projector", width, width, bias=True)
    layers.dense("joint.head", config.vocabulary_size + len(config.durations), width, bias=True)
