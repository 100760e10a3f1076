"""CAM++'s torch file becomes safetensors, under upstream's names, and a TFLite graph."""

from itertools import count
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from models.campplus.graph_files import graphs_are_sound, rebuild_graphs
from models.campplus.weights import DILATIONS, EMBEDDING_SIZE, MEL_BINS, WEIGHTS_FILE, Floats
from models.checkpoint import Tensors
from models.torch_file import TorchCheckpoint

__all__ = ["VERSION", "convert", "graphs_are_sound", "rebuild_graphs"]

VERSION = 1
NORM_EPSILON = 1e-5
HEAD_CHANNELS = 32
GROWTH = 32  # channels that each dense layer adds
BOTTLENECK = 128  # also the width of the first block's input


def convert(source: Path, target: Path) -> None:
    """`source` holds the one file, which has matched the catalogue's hash."""
    (file,) = source.iterdir()
    checkpoint = TorchCheckpoint(file)
    layers = _Layers(checkpoint)
    _take_head(layers)
    _take_xvector(layers)
    checkpoint.ignore("*.num_batches_tracked")
    checkpoint.finish()
    target.mkdir(parents=True, exist_ok=True)
    save_file(layers.weights, target / WEIGHTS_FILE)
    rebuild_graphs(target)


class _Layers:
    """Takes layers from the checkpoint. Each becomes a `.weight` and a `.bias`."""

    def __init__(self, checkpoint: Tensors) -> None:
        self.checkpoint = checkpoint
        self.weights: dict[str, Floats] = {}

    def norm(self, name: str, channels: int) -> None:
        self._keep(name, *self._scale_and_shift(f"{name}.batchnorm", channels))

    def convolution(self, name: str, *shape: int, bias: bool = False) -> None:
        take = self.checkpoint.take
        shift = take(f"{name}.bias", shape[0]) if bias else np.zeros(shape[0], np.float32)
        self._keep(name, take(f"{name}.weight", *shape), shift)

    def normed(self, name: str, norm: str, *shape: int, affine: bool = True) -> None:
        """A convolution and the batch norm that follows it."""
        scale, shift = self._scale_and_shift(norm, shape[0], affine)
        self._keep(name, (self.checkpoint.take(f"{name}.weight", *shape).T * scale).T, shift)

    def _scale_and_shift(self, name: str, size: int, affine: bool = True) -> tuple[Floats, Floats]:
        take = self.checkpoint.take
        scale = 1 / np.sqrt(take(f"{name}.running_var", size) + np.float32(NORM_EPSILON))
        shift = -take(f"{name}.running_mean", size) * scale
        if not affine:
            return scale, shift
        weight = take(f"{name}.weight", size)
        return scale * weight, shift * weight + take(f"{name}.bias", size)

    def _keep(self, name: str, weight: Floats, bias: Floats) -> None:
        self.weights |= {f"{name}.weight": np.ascontiguousarray(weight), f"{name}.bias": bias}


def _take_head(layers: _Layers) -> None:
    square = (HEAD_CHANNELS, HEAD_CHANNELS)
    layers.normed("head.conv1", "head.bn1", HEAD_CHANNELS, 1, 3, 3)
    for layer in "head.layer1", "head.layer2":
        layers.normed(f"{layer}.0.shortcut.0", f"{layer}.0.shortcut.1", *square, 1, 1)
        for block in f"{layer}.0", f"{layer}.1":
            layers.normed(f"{block}.conv1", f"{block}.bn1", *square, 3, 3)
            layers.normed(f"{block}.conv2", f"{block}.bn2", *square, 3, 3)
    layers.normed("head.conv2", "head.bn2", *square, 3, 3)


def _take_xvector(layers: _Layers) -> None:
    width = BOTTLENECK
    bands = HEAD_CHANNELS * MEL_BINS // 8  # the head halves the frequencies three times
    layers.normed("xvector.tdnn.linear", "xvector.tdnn.nonlinear.batchnorm", width, bands, 5)
    for block in range(1, len(DILATIONS) + 1):
        for index in count(1):
            layer = f"xvector.block{block}.tdnnd{index}"
            if not layers.checkpoint.has_any(f"{layer}."):
                break
            _take_dense_layer(layers, layer, width)
            width += GROWTH
        layers.norm(f"xvector.transit{block}.nonlinear", width)
        layers.convolution(f"xvector.transit{block}.linear", width // 2, width, 1)
        width //= 2
    layers.norm("xvector.out_nonlinear", width)
    dense, norm = "xvector.dense.linear", "xvector.dense.nonlinear.batchnorm"
    layers.normed(dense, norm, EMBEDDING_SIZE, 2 * width, 1, affine=False)


def _take_dense_layer(layers: _Layers, layer: str, width: int) -> None:
    layers.norm(f"{layer}.nonlinear1", width)
    layers.normed(f"{layer}.linear1", f"{layer}.nonlinear2.batchnorm", BOTTLENECK, width, 1)
    layers.convolution(f"{layer}.cam_layer.linear_local", GROWTH, BOTTLENECK, 3)
    layers.convolution(f"{layer}.cam_layer.linear1", BOTTLENECK // 2, BOTTLENECK, 1, bias=True)
    layers.convolution(f"{layer}.cam_layer.linear2", GROWTH, BOTTLENECK // 2, 1, bias=True)
