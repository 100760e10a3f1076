"""CAM++ up to its statistics pooling. Activations are [1, time, frequency or 1, channels]."""

from itertools import count
from pathlib import Path

from models.campplus.weights import DILATIONS, MEL_BINS, MOST_FRAMES, STRIDE, Floats, read_weights
from models.tflite.graph import Tensor
from models.tflite.layers import Layers

TIME, CHANNELS = 1, 3  # axes


class CamLayers(Layers):
    """Layers that find their weights by upstream's names."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.weights = read_weights(folder)

    def norm_relu(self, x: Tensor, name: str) -> Tensor:
        scaled = self.multiply(x, self.constant(self.weights[f"{name}.weight"]))
        return self.add(scaled, self.constant(self.weights[f"{name}.bias"]), relu=True)

    def conv1d(self, x: Tensor, name: str, relu: bool = False, dilation: int = 1) -> Tensor:
        kernel = self.weights[f"{name}.weight"].transpose(0, 2, 1)[:, :, None]
        return self.convolve_2d(x, kernel, self._bias(name), relu=relu, dilation=dilation)

    def conv2d(self, x: Tensor, name: str, relu: bool = False, stride: int = 1) -> Tensor:
        """The stride is over frequency, which upstream puts before time."""
        kernel = self.weights[f"{name}.weight"].transpose(0, 3, 2, 1)
        if stride == 1:
            return self.convolve_2d(x, kernel, self._bias(name), relu=relu)
        # With a stride, TFLite's own padding would be one-sided, and torch's is not.
        margin = kernel.shape[1] // 2
        x = self.pad(x, 0, margin, margin, 0) if margin else x
        return self.convolve_2d(x, kernel, self._bias(name), (1, stride), relu=relu)

    def tdnn(self, x: Tensor, name: str) -> Tensor:
        """Upstream flattens channels and frequencies. A kernel over all frequencies is the same."""
        weight = self.weights[f"{name}.weight"]
        out, _, length = weight.shape
        kernel = weight.reshape(out, self.shape(x)[CHANNELS], -1, length).transpose(0, 3, 2, 1)
        x = self.pad(x, 0, length // 2, 0, 0)
        return self.convolve_2d(x, kernel, self._bias(name), (STRIDE, 1), relu=True)

    def _bias(self, name: str) -> Floats:
        return self.weights[f"{name}.bias"]


def build_graph(folder: Path) -> bytes:
    """`features` [1, frames, mel bins, 1] give `activations` [1, frames / 2, 1, channels]."""
    graph = CamLayers(folder)
    x = _head(graph, graph.input("features", 1, MOST_FRAMES, MEL_BINS, 1))
    x = graph.tdnn(x, "xvector.tdnn.linear")
    for block, dilation in enumerate(DILATIONS, 1):
        for index in count(1):
            layer = f"xvector.block{block}.tdnnd{index}"
            if f"{layer}.linear1.weight" not in graph.weights:
                break
            x = graph.join([x, _dense_layer(graph, x, layer, dilation)], CHANNELS)
        transit = f"xvector.transit{block}"
        x = graph.conv1d(graph.norm_relu(x, f"{transit}.nonlinear"), f"{transit}.linear")
    graph.output("activations", graph.norm_relu(x, "xvector.out_nonlinear"))
    return graph.to_bytes()


def _head(graph: CamLayers, x: Tensor) -> Tensor:
    x = graph.conv2d(x, "head.conv1", relu=True)
    for layer in "head.layer1", "head.layer2":
        for block, stride in (f"{layer}.0", 2), (f"{layer}.1", 1):
            inner = graph.conv2d(x, f"{block}.conv1", relu=True, stride=stride)
            if stride > 1:
                x = graph.conv2d(x, f"{block}.shortcut.0", stride=stride)
            x = graph.add(x, graph.conv2d(inner, f"{block}.conv2"), relu=True)
    return graph.conv2d(x, "head.conv2", relu=True, stride=2)


def _dense_layer(graph: CamLayers, x: Tensor, layer: str, dilation: int) -> Tensor:
    x = graph.conv1d(graph.norm_relu(x, f"{layer}.nonlinear1"), f"{layer}.linear1", relu=True)
    cam = f"{layer}.cam_layer"
    # The context is the mean of the whole plus that of the segment, and here they are the same.
    mean = graph.mean(x, TIME)
    context = graph.conv1d(graph.add(mean, mean), f"{cam}.linear1", relu=True)
    mask = graph.sigmoid(graph.conv1d(context, f"{cam}.linear2"))
    return graph.multiply(graph.conv1d(x, f"{cam}.linear_local", dilation=dilation), mask)
