"""Whisper as TFLite graphs. Activations are [windows, 1 or heads, positions, features]."""

from pathlib import Path

import numpy as np

from models.tflite.graph import Tensor
from models.tflite.stored_layers import StoredLayers
from models.whisper.config import AUDIO_CONSTANTS, WhisperConfig


class WhisperLayers(StoredLayers):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.config = WhisperConfig.load(folder)
        self.int8 = self.is_int8("decoder.embed_tokens")

    def query(self, x: Tensor, attention: str, heads: int) -> Tensor:
        return self.dense(x, f"{attention}.q_proj", (self.config.width // heads) ** -0.5)

    def feed_forward(self, x: Tensor, layer: str) -> Tensor:
        inner = self.gelu(self.dense(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.add(x, self.dense(inner, f"{layer}.fc2"))

    def to_heads(self, x: Tensor) -> Tensor:
        return self.join(self.split(x, 3, self.config.decoder_heads), 1)

    def from_heads(self, x: Tensor) -> Tensor:
        return self.join(self.split(x, 1, self.config.decoder_heads), 3)


def build_encoder(graph: WhisperLayers) -> None:
    """Log-mel features and their rows of the position table give the encoded audio."""
    x = graph.add(_convolutions(graph, 1), graph.input("positions", 1, 1, 1, graph.config.width))
    graph.output("encoded", _encoder_layers(graph, x, range(graph.config.encoder_layers), None))


def build_gpu_encoder(graph: WhisperLayers) -> None:
    """A GPU cannot resize a graph, so `mask` hides what lies beyond a shorter window."""
    length, layers = graph.config.audio_positions, range(graph.config.encoder_layers)
    positions = graph.weight("encoder.embed_positions.weight")[None, None]
    x = graph.add(_convolutions(graph, length), graph.constant(positions))
    graph.output("encoded", _encoder_layers(graph, x, layers, graph.input("mask", 1, 1, 1, length)))


def build_encoder_stage(graph: WhisperLayers, layers: range) -> None:
    """`log_sizes` makes a position draw as much attention as all those that it stands for."""
    x = graph.input("before", 1, 1, 1, graph.config.width)
    log_sizes = graph.input("log_sizes", 1, 1, 1, 1)
    graph.output("after", _encoder_layers(graph, x, layers, log_sizes))


def _convolutions(graph: WhisperLayers, length: int) -> Tensor:
    x = graph.input("features", 1, 1, 2 * length, graph.config.mel_bins)
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        weight, bias = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        x = graph.gelu(graph.convolve(x, weight, bias, stride))
    return x


def _encoder_layers(graph: WhisperLayers, x: Tensor, layers: range, bias: Tensor | None) -> Tensor:
    for index in layers:
        layer = f"encoder.layers.{index}"
        attention, heads = f"{layer}.self_attn", graph.config.encoder_heads
        normal = graph.norm(x, f"{attention}_layer_norm")
        queries = graph.split(graph.query(normal, attention, heads), 3, heads)
        keys = graph.split(graph.dense(normal, f"{attention}.k_proj"), 3, heads)
        values = graph.split(graph.dense(normal, f"{attention}.v_proj"), 3, heads)
        mixed = []
        # Head by head, only one square of scores is in memory at a time.
        for q, k, v in zip(queries, keys, values, strict=True):
            scores = graph.matmul(q, k, transpose_right=True)
            scores = scores if bias is None else graph.add(scores, bias)
            mixed.append(graph.matmul(graph.softmax(scores), v))
        x = graph.add(x, graph.dense(graph.join(mixed, 3), f"{attention}.out_proj"))
        x = graph.feed_forward(x, layer)
    return graph.norm(x, "encoder.layer_norm") if layers.stop == graph.config.encoder_layers else x


def build_cross(graph: WhisperLayers) -> None:
    """Encoded audio gives the constants of every decoder layer's attention graph.

    Keys and values are centred and scaled for each feature, to make the most of int8. The keys'
    centre makes no difference to a softmax.
    """
    encoded = graph.input("encoded", 1, 1, 1, graph.config.width)
    for index in range(graph.config.decoder_layers):
        constants = {}
        for part, projection in ("key", "k_proj"), ("value", "v_proj"):
            name = f"decoder.layers.{index}.encoder_attn.{projection}"
            projected = graph.dense(encoded, name)
            constants[f"{part}_centre"] = centre = graph.mean(projected, 2)
            scaled, factors = graph.normalise_for_int8(graph.subtract(projected, centre), axis=2)
            constants[f"{part}_factors"] = factors
            cache = graph.to_heads(scaled)
            constants[f"{part}s"] = graph.to_int8(cache) if graph.int8 else cache
        for name in AUDIO_CONSTANTS:
            graph.output(f"{name}.{index}", constants[name])


def build_attention(graph: WhisperLayers, positions: int) -> None:
    """A layer's attention to a window. The last constants are blanks for `AUDIO_CONSTANTS`."""
    heads = graph.config.decoder_heads
    size = graph.config.width // heads
    query = graph.input("query", 1, heads, 1, size)
    mask = graph.input("mask", 1, 1, 1, positions)
    cache = np.zeros((1, heads, positions, size), np.int8 if graph.int8 else np.float32)
    features = np.zeros((1, heads, 1, size), np.float32)
    keys, values, key_factors, value_factors, value_centre = (
        graph.constant(blank) for blank in (cache, cache, features, features, features)
    )
    scores = graph.matmul(graph.multiply(query, key_factors), keys, transpose_right=True)
    probabilities = graph.softmax(graph.add(scores, mask))
    mixed = graph.matmul(probabilities, values)
    graph.output("heard", graph.add(graph.multiply(mixed, value_factors), value_centre))
    graph.output("probabilities", probabilities)


def build_decoder(graph: WhisperLayers, index: int) -> None:
    """The decoder from one attention to the audio up to the next, for any windows and tokens.

    `mask` is additive over the cache's slots followed by the new tokens, so the same graph takes a
    prompt, one token, or beams that share a cache.
    """
    config = graph.config
    heads, size = config.decoder_heads, config.width // config.decoder_heads
    is_last = index == config.decoder_layers
    if not is_last:
        # The caches come first, so that resizing the inputs after them leaves them where they are.
        keys, values = (graph.input(name, 1, heads, 1, size) for name in ("keys", "values"))
        mask = graph.input("mask", 1, 1, 1, 2)
    x = graph.input("before", 1, 1, 1, config.width)
    if index:
        layer = f"decoder.layers.{index - 1}"
        heard = graph.from_heads(graph.input("heard", 1, heads, 1, size))
        x = graph.add(x, graph.dense(heard, f"{layer}.encoder_attn.out_proj"))
        x = graph.feed_forward(x, layer)
    if is_last:
        graph.output("hidden", graph.norm(x, "decoder.layer_norm"))
        return

    attention = f"decoder.layers.{index}.self_attn"
    normal = graph.norm(x, f"{attention}_layer_norm")
    query = graph.to_heads(graph.query(normal, attention, heads))
    new_keys = graph.to_heads(graph.dense(normal, f"{attention}.k_proj"))
    new_values = graph.to_heads(graph.dense(normal, f"{attention}.v_proj"))
    scores = graph.matmul(query, graph.join([keys, new_keys], 2), transpose_right=True)
    probabilities = graph.softmax(graph.add(scores, mask))
    mixed = graph.from_heads(graph.matmul(probabilities, graph.join([values, new_values], 2)))
    x = graph.add(x, graph.dense(mixed, f"{attention}.out_proj"))

    attention = f"decoder.layers.{index}.encoder_attn"
    normal = graph.norm(x, f"{attention}_layer_norm")
    graph.output("query", graph.to_heads(graph.query(normal, attention, heads)))
    graph.output("after", x)
    graph.output("new_keys", new_keys)
    graph.output("new_values", new_values)


def build_logits(graph: WhisperLayers) -> None:
    """Apart from the decoder, so that a prompt's tokens and finished rows are not projected."""
    hidden = graph.input("hidden", 1, graph.config.width)
    graph.output("logits", graph.dense(hidden, "decoder.embed_tokens"))


def build_graph(folder: Path, name: str) -> bytes:
    graph = WhisperLayers(folder)
    match name.split("."):
        case ["encoder"]:
            build_encoder(graph)
        case ["gpu"]:
            build_gpu_encoder(graph)
        case ["encoder", "convolutions"]:
            graph.output("after", _convolutions(graph, 1))
        case ["encoder", _]:
            build_encoder_stage(graph, graph.config.encoder_stages[name])
        case ["cross"]:
            build_cross(graph)
        case ["attention", positions]:
            build_attention(graph, int(positions))
        case ["decoder", index]:
            build_decoder(graph, int(index))
        case ["logits"]:
            build_logits(graph)
        case _:
            raise ValueError(f"no graph is called {name}")
    return graph.to_bytes()
