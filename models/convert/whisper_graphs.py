"""Whisper as four TFLite graphs. Activations are [windows, 1 or heads, positions, features]."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.convert.whisper_config import WhisperConfig, read_weight, require_weight
from models.tflite.graph import Tensor
from models.tflite.layers import Layers


class WhisperLayers(Layers):
    """Layers that find their weights by upstream's names."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.config = WhisperConfig.load(folder)
        self._folder = folder

    def weight(self, name: str) -> NDArray[Any]:
        return require_weight(self._folder, name)

    def norm(self, x: Tensor, name: str) -> Tensor:
        return self.layer_norm(x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def dense(self, x: Tensor, name: str, factor: float = 1.0) -> Tensor:
        matrix = self.weight(f"{name}.weight")
        scales = read_weight(self._folder, f"{name}.weight.scales")
        bias = read_weight(self._folder, f"{name}.bias")
        if scales is None:
            weight = self.constant(matrix * np.float32(factor), name=name)
        else:
            weight = self.constant(matrix, scales * np.float32(factor), name=name)
        return self.linear(x, weight, None if bias is None else bias * np.float32(factor))

    def query(self, x: Tensor, attention: str, heads: int) -> Tensor:
        return self.dense(x, f"{attention}.q_proj", (self.config.width // heads) ** -0.5)

    def feed_forward(self, x: Tensor, layer: str) -> Tensor:
        inner = self.gelu(self.dense(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.add(x, self.dense(inner, f"{layer}.fc2"))

    def to_heads(self, x: Tensor) -> Tensor:
        return self.join(self.split(x, 3, self.config.decoder_heads), 1)

    def keys_and_values(self, x: Tensor, attention: str) -> tuple[Tensor, Tensor]:
        """Keys [.., heads, positions, size] and values [.., heads, size, positions]."""
        keys = self.to_heads(self.dense(x, f"{attention}.k_proj"))
        return keys, self.transpose(self.to_heads(self.dense(x, f"{attention}.v_proj")))

    def attend(
        self, x: Tensor, attention: str, keys: Tensor, values: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The decoder's attention: its result and its probabilities."""
        heads = self.config.decoder_heads
        # The caches stand on the left because BATCH_MATMUL repacks its right operand every call.
        queries = self.to_heads(self.query(x, attention, heads))
        scores = self.transpose(self.matmul(keys, queries, transpose_right=True))
        probabilities = self.softmax(self.add(scores, mask))
        mixed = self.transpose(self.matmul(values, probabilities, transpose_right=True))
        merged = self.join(self.split(mixed, 1, heads), 3)
        return self.dense(merged, f"{attention}.out_proj"), probabilities


def build_encoder(graph: WhisperLayers) -> None:
    """Log-mel features and their rows of the position table give the encoded audio."""
    config = graph.config
    x = graph.input("features", 1, 1, 2, config.mel_bins)
    positions = graph.input("positions", 1, 1, 1, config.width)
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        weight, bias = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        x = graph.gelu(graph.convolve(x, weight, bias, stride))
    x = graph.add(x, positions)
    for index in range(config.encoder_layers):
        layer = f"encoder.layers.{index}"
        attention, heads = f"{layer}.self_attn", config.encoder_heads
        normal = graph.norm(x, f"{attention}_layer_norm")
        queries = graph.split(graph.query(normal, attention, heads), 3, heads)
        keys = graph.split(graph.dense(normal, f"{attention}.k_proj"), 3, heads)
        values = graph.split(graph.dense(normal, f"{attention}.v_proj"), 3, heads)
        # Head by head, only one square of scores is in memory at a time.
        mixed = [
            graph.matmul(graph.softmax(graph.matmul(q, k, transpose_right=True)), v)
            for q, k, v in zip(queries, keys, values, strict=True)
        ]
        x = graph.add(x, graph.dense(graph.join(mixed, 3), f"{attention}.out_proj"))
        x = graph.feed_forward(x, layer)
    graph.output("encoded", graph.norm(x, "encoder.layer_norm"))


def build_cross(graph: WhisperLayers) -> None:
    """Encoded audio gives every decoder layer's cross-attention keys and values."""
    encoded = graph.input("encoded", 1, 1, 1, graph.config.width)
    for index in range(graph.config.decoder_layers):
        keys, values = graph.keys_and_values(encoded, f"decoder.layers.{index}.encoder_attn")
        graph.output(f"audio_keys.{index}", keys)
        graph.output(f"audio_values.{index}", values)


def build_decoder(graph: WhisperLayers) -> None:
    """One step, for any number of windows and of tokens in each.

    `text_mask` is additive over the cache's slots followed by the new tokens, so the same graph
    takes a prompt, one token, or beams that share a cache.
    """
    config = graph.config
    heads, layers = config.decoder_heads, range(config.decoder_layers)
    size = config.width // heads
    # The caches come first, so that resizing the inputs after them leaves them where they are.
    caches = {
        (kind, index): (
            graph.input(f"{kind}_keys.{index}", 1, heads, 1, size),
            graph.input(f"{kind}_values.{index}", 1, heads, size, 1),
        )
        for kind in ("audio", "text")
        for index in layers
    }
    x = graph.input("embedded", 1, 1, 1, config.width)
    text_mask = graph.input("text_mask", 1, 1, 1, 2)
    audio_mask = graph.input("audio_mask", 1, 1, 1, 1)
    aligned = []
    for index in layers:
        layer = f"decoder.layers.{index}"
        normal = graph.norm(x, f"{layer}.self_attn_layer_norm")
        new_keys, new_values = graph.keys_and_values(normal, f"{layer}.self_attn")
        graph.output(f"new_keys.{index}", new_keys)
        graph.output(f"new_values.{index}", new_values)
        keys, values = caches["text", index]
        keys, values = graph.join([keys, new_keys], 2), graph.join([values, new_values], 3)
        x = graph.add(x, graph.attend(normal, f"{layer}.self_attn", keys, values, text_mask)[0])

        normal = graph.norm(x, f"{layer}.encoder_attn_layer_norm")
        keys, values = caches["audio", index]
        heard, probabilities = graph.attend(
            normal, f"{layer}.encoder_attn", keys, values, audio_mask
        )
        x = graph.feed_forward(graph.add(x, heard), layer)
        aligned += [
            graph.slice(probabilities, 1, head, 1)
            for aligned_layer, head in config.alignment_heads
            if aligned_layer == index
        ]
    graph.output("hidden", graph.norm(x, "decoder.layer_norm"))
    graph.output("alignment", graph.mean(graph.join(aligned, 1), 1))


def build_logits(graph: WhisperLayers) -> None:
    """Apart from the decoder, so that a prompt's tokens and finished rows are not projected."""
    hidden = graph.input("hidden", 1, graph.config.width)
    graph.output("logits", graph.dense(hidden, "decoder.embed_tokens"))


BUILDERS: dict[str, Callable[[WhisperLayers], None]] = {
    "encoder": build_encoder,
    "cross": build_cross,
    "decoder": build_decoder,
    "logits": build_logits,
}


def build_graph(folder: Path, name: str) -> bytes:
    graph = WhisperLayers(folder)
    BUILDERS[name](graph)
    return graph.to_bytes()
