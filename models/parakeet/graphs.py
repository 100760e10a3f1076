"""Parakeet as TFLite graphs. Activations are [1, 1 or heads, positions, features]."""

from pathlib import Path

import numpy as np

from models.parakeet.config import (
    BLOCKS_IN_GRAPH,
    GPU_POSITIONS,
    MOST_POSITIONS,
    SUBSAMPLING,
    ParakeetConfig,
)
from models.tflite.graph import Tensor
from models.tflite.stored_layers import StoredLayers


def build_subsampling(graph: StoredLayers, config: ParakeetConfig) -> None:
    """Log-mel features [1, columns, mel bins, 1] give the first block's input."""

    def weights(index: int, *order: int) -> tuple[np.ndarray, np.ndarray]:
        name = f"encoder.subsampling.layers.{index}"
        return graph.weight(f"{name}.weight").transpose(order), graph.weight(f"{name}.bias")

    x = graph.pad(graph.input("features", 1, SUBSAMPLING, config.mel_bins, 1), 0, 1, 1, 0)
    x = graph.convolve_2d(x, *weights(0, 0, 2, 3, 1), (2, 2), relu=True)
    for index in 2, 5:
        kernel, bias = weights(index, 1, 2, 3, 0)
        x = graph.convolve_depthwise(x, kernel[0], bias, stride=2)
        x = graph.convolve_2d(x, *weights(index + 1, 0, 2, 3, 1), relu=True)
    *_, bands, channels = graph.shape(x)
    x = graph.reshape(x, 1, 1, -1, bands * channels)
    graph.output("after", graph.dense(x, "encoder.subsampling.linear"))


class Blocks:
    """Conformer blocks for any number of positions, as many as `distances` is wide and high."""

    def __init__(self, graph: StoredLayers, config: ParakeetConfig, positions: int = 1) -> None:
        self._graph, self._config = graph, config
        self._before = graph.input("before", 1, 1, positions, config.width)
        self._add_inputs()

    def build(self, first: int, count: int) -> None:
        graph, x = self._graph, self._before
        stop = min(first + count, self._config.layers)
        for block in (f"encoder.layers.{index}" for index in range(first, stop)):
            x = graph.add(x, self._feed_forward(x, block, "feed_forward1"))
            x = graph.add(x, self._attention(graph.norm(x, f"{block}.norm_self_att"), block))
            x = graph.add(x, self._convolution(graph.norm(x, f"{block}.norm_conv"), block))
            x = graph.add(x, self._feed_forward(x, block, "feed_forward2"))
            x = graph.norm(x, f"{block}.norm_out")
        is_last = stop == self._config.layers
        graph.output("after", graph.dense(x, "encoder_projector") if is_last else x)

    def _add_inputs(self) -> None:
        self._distances = self._graph.input("distances", 1, 1, dtype="int32")

    def _by_position(self, query: Tensor, name: str) -> Tensor:
        """Each query's scores for all distances, and of those the ones at which there is a key."""
        graph, (keys, scales) = self._graph, self._relative_keys(name)
        if scales is not None:
            query = graph.multiply(query, graph.constant(scales[:, :, None]))
        scores = graph.matmul(query, graph.constant(keys))
        return graph.gather(graph.reshape(scores, 1, self._config.heads, -1), 2, self._distances)

    def _relative_keys(self, name: str) -> tuple[np.ndarray, np.ndarray | None]:
        """Keys [1, heads, size, distances], and their rows' scales if they are int8."""
        graph, heads = self._graph, self._config.heads
        keys = graph.weight(f"{name}.weight").reshape(1, heads, -1, 2 * MOST_POSITIONS)
        if not graph.is_int8(name):
            return keys, None
        return keys, graph.weight(f"{name}.weight.scales").reshape(1, heads, -1)

    def _without_padding(self, x: Tensor) -> Tensor:
        return x

    def _feed_forward(self, x: Tensor, block: str, half: str) -> Tensor:
        graph = self._graph
        inner = graph.dense(graph.norm(x, f"{block}.norm_{half}"), f"{block}.{half}.linear1")
        return graph.dense(graph.silu(inner), f"{block}.{half}.linear2", 0.5)

    def _attention(self, x: Tensor, block: str) -> Tensor:
        graph, name, heads = self._graph, f"{block}.self_attn", self._config.heads
        size = self._config.width // heads
        scale = np.float32(size**-0.5)

        def projected(part: str, factor: float = 1.0) -> Tensor:
            whole = graph.dense(x, f"{name}.{part}_proj", factor)
            return graph.transpose(graph.reshape(whole, 1, -1, heads, size), (0, 2, 1, 3))

        query = projected("q", float(scale))
        content, position = (
            graph.add(query, graph.constant(graph.weight(f"{name}.{bias}")[None, :, None] * scale))
            for bias in ("bias_u", "bias_v")
        )
        scores = graph.add(
            graph.matmul(content, projected("k"), transpose_right=True),
            self._by_position(position, f"{name}.relative_keys"),
        )
        mixed = graph.transpose(graph.matmul(graph.softmax(scores), projected("v")), (0, 2, 1, 3))
        return graph.dense(graph.reshape(mixed, 1, 1, -1, heads * size), f"{name}.o_proj")

    def _convolution(self, x: Tensor, block: str) -> Tensor:
        graph, name = self._graph, f"{block}.conv"
        values, gates = graph.split(graph.dense(x, f"{name}.pointwise_conv1"), 3, 2)
        x = self._without_padding(graph.multiply(values, graph.sigmoid(gates)))
        kernel = graph.weight(f"{name}.depthwise_conv.weight").transpose(1, 2, 0)
        x = graph.convolve_depthwise(x, kernel, graph.weight(f"{name}.depthwise_conv.bias"))
        return graph.dense(graph.silu(x), f"{name}.pointwise_conv2")


class GpuBlocks(Blocks):
    """A GPU can neither resize nor gather. `real` is 1 for sound and 0 for padding."""

    def _add_inputs(self) -> None:
        self._real = self._graph.input("real", 1, 1, GPU_POSITIONS, 1)
        self._mask = self._graph.input("mask", 1, 1, 1, GPU_POSITIONS)

    def _by_position(self, query: Tensor, name: str) -> Tensor:
        graph, heads, count = self._graph, self._config.heads, GPU_POSITIONS
        keys, scales = self._relative_keys(name)
        keys = keys[..., MOST_POSITIONS - count : MOST_POSITIONS + count]
        keys = keys if scales is None else keys * scales[..., None]
        flat = graph.reshape(graph.matmul(query, graph.constant(keys)), 1, heads, -1, 1)
        # Read as rows that are one shorter, each query's scores move one further along.
        shifted = graph.slice(flat, 2, count, count * (2 * count - 1))
        scores = graph.slice(graph.reshape(shifted, 1, heads, count, -1), 3, 0, count)
        return graph.add(scores, self._mask)

    def _without_padding(self, x: Tensor) -> Tensor:
        return self._graph.multiply(x, self._real)


def build_prediction(graph: StoredLayers, config: ParakeetConfig) -> None:
    """One step of the LSTM. A `state` is each layer's hidden and cell values, side by side."""
    x = graph.input("embedded", 1, config.decoder_width)
    state = graph.input("state", 1, 2 * config.decoder_layers * config.decoder_width)
    past, following = graph.split(state, 1, 2 * config.decoder_layers), []
    for index, (hidden, cell) in enumerate(zip(past[::2], past[1::2], strict=True)):
        gates = graph.add(
            graph.dense(x, f"decoder.lstm.ih_l{index}"),
            graph.dense(hidden, f"decoder.lstm.hh_l{index}"),
        )
        enter, forget, new, leave = graph.split(gates, 1, 4)
        cell = graph.add(
            graph.multiply(graph.sigmoid(forget), cell),
            graph.multiply(graph.sigmoid(enter), graph.tanh(new)),
        )
        x = graph.multiply(graph.sigmoid(leave), graph.tanh(cell))
        following += [x, cell]
    graph.output("predicted", graph.dense(x, "decoder.decoder_projector"))
    graph.output("following", graph.join(following, 1))


def build_joint(graph: StoredLayers, config: ParakeetConfig) -> None:
    """Logits of the tokens, then of the durations."""
    encoded, predicted = (
        graph.input(name, 1, config.decoder_width) for name in ("encoded", "predicted")
    )
    graph.output("logits", graph.dense(graph.add(encoded, predicted, relu=True), "joint.head"))


def build_graph(folder: Path, name: str) -> bytes:
    graph, config = StoredLayers(folder), ParakeetConfig.load(folder)
    match name.split("."):
        case ["subsampling"]:
            build_subsampling(graph, config)
        case ["blocks", first]:
            Blocks(graph, config).build(int(first), BLOCKS_IN_GRAPH)
        case ["gpu"]:
            GpuBlocks(graph, config, GPU_POSITIONS).build(0, config.layers)
        case ["prediction"]:
            build_prediction(graph, config)
        case ["joint"]:
            build_joint(graph, config)
        case _:
            raise ValueError(f"no graph is called {name}")
    return graph.to_bytes()
