"""Neural network layers made of the built-in operators that XNNPACK runs.

XNNPACK allows RESHAPE only one free dimension. A graph without `reshape` can be resized in several
at once.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

from models.tflite.graph import Graph, Tensor

Floats = NDArray[np.float32]
NO_TENSOR = -1
MOST_JOINED = 4  # XNNPACK leaves wider concatenations to the slow interpreter


class Layers(Graph):
    def add(self, left: Tensor, right: Tensor, relu: bool = False) -> Tensor:
        return self._broadcast("ADD", left, right, schema.AddOptionsT(_activation(relu)))

    def subtract(self, left: Tensor, right: Tensor) -> Tensor:
        return self._broadcast("SUB", left, right, schema.SubOptionsT())

    def multiply(self, left: Tensor, right: Tensor) -> Tensor:
        return self._broadcast("MUL", left, right, schema.MulOptionsT())

    def gelu(self, x: Tensor) -> Tensor:
        return self.apply("GELU", [x], self.shape(x), schema.GeluOptionsT())

    def sigmoid(self, x: Tensor) -> Tensor:
        return self.apply("LOGISTIC", [x], self.shape(x))

    def silu(self, x: Tensor) -> Tensor:
        return self.multiply(x, self.sigmoid(x))

    def tanh(self, x: Tensor) -> Tensor:
        return self.apply("TANH", [x], self.shape(x))

    def softmax(self, x: Tensor) -> Tensor:
        return self.apply("SOFTMAX", [x], self.shape(x), schema.SoftmaxOptionsT(beta=1.0))

    def mean(self, x: Tensor, axis: int) -> Tensor:
        options = schema.ReducerOptionsT(keepDims=True)
        return self.apply("MEAN", [x, self.integers(axis)], self._resized(x, axis, 1), options)

    def normalise_for_int8(self, x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
        """`x` scaled to reach 127 along the axis, and the factors that undo that."""
        inputs = [self.apply("ABS", [x], self.shape(x)), self.integers(axis)]
        options = schema.ReducerOptionsT(keepDims=True)
        peaks = self.apply("REDUCE_MAX", inputs, self._resized(x, axis, 1), options)
        factors = self.multiply(self.add(peaks, self._scalar(1e-12)), self._scalar(1 / 127))
        return self._broadcast("DIV", x, factors, schema.DivOptionsT()), factors

    def to_int8(self, x: Tensor) -> Tensor:
        return self.apply("QUANTIZE", [x], self.shape(x), dtype="int8")

    def layer_norm(self, x: Tensor, weight: Floats, bias: Floats) -> Tensor:
        last = len(self.shape(x)) - 1
        centred = self.subtract(x, self.mean(x, last))
        variance = self.mean(self.multiply(centred, centred), last)
        variance = self.add(variance, self._scalar(1e-5))
        normal = self.multiply(centred, self.apply("RSQRT", [variance], self.shape(variance)))
        return self.add(self.multiply(normal, self.constant(weight)), self.constant(bias))

    def linear(self, x: Tensor, weight: Tensor, bias: Floats | None) -> Tensor:
        """`weight` is [out, in]. If it is int8, each row of `x` is quantised as it comes."""
        inputs = [x, weight, NO_TENSOR if bias is None else self.constant(bias)]
        options = schema.FullyConnectedOptionsT(keepNumDims=True, asymmetricQuantizeInputs=True)
        shape = self._resized(x, -1, self.shape(weight)[0])
        return self.apply("FULLY_CONNECTED", inputs, shape, options)

    def convolve(self, x: Tensor, weight: Floats, bias: Floats, stride: int) -> Tensor:
        """torch's Conv1d with a padding of 1, on [1, 1, time, in]. `weight` is [out, in, 3]."""
        kernel = weight.transpose(0, 2, 1)[:, None]
        return self.convolve_2d(self.pad(x, 0, 0, 1, 0), kernel, bias, (1, stride))

    def convolve_2d(
        self,
        x: Tensor,
        kernel: Floats,
        bias: Floats,
        strides: tuple[int, int] | None = None,
        *,
        dilation: int = 1,
        relu: bool = False,
    ) -> Tensor:
        """`kernel` is [out, rows, columns, in], and `dilation` is over the rows.

        With `strides`, nothing is padded. Without them, the rows and columns stay as many.
        """
        batch, *sizes, _ = self.shape(x)
        padding = schema.Padding.VALID if strides else schema.Padding.SAME
        down, across = strides or (1, 1)
        if strides:
            spans = (kernel.shape[1] - 1) * dilation + 1, kernel.shape[2]
            sizes = [(sizes[0] - spans[0]) // down + 1, (sizes[1] - spans[1]) // across + 1]
        options = schema.Conv2DOptionsT(
            padding, across, down, _activation(relu), dilationHFactor=dilation
        )
        inputs = [x, self.constant(kernel), self.constant(bias)]
        return self.apply("CONV_2D", inputs, (batch, *sizes, len(kernel)), options)

    def convolve_depthwise(
        self, x: Tensor, kernel: Floats, bias: Floats, stride: int = 1
    ) -> Tensor:
        """`kernel` is [rows, columns, channels], and is centred on each position as in torch."""
        rows, columns, _ = kernel.shape
        batch, *sizes, channels = self.shape(x)
        padding = schema.Padding.SAME
        if stride > 1:  # TFLite's own padding would be one-sided
            x, padding = self.pad(x, 0, rows // 2, columns // 2, 0), schema.Padding.VALID
        options = schema.DepthwiseConv2DOptionsT(padding, stride, stride, depthMultiplier=1)
        inputs = [x, self.constant(kernel[None]), self.constant(bias)]
        shape = (batch, *(-(-size // stride) for size in sizes), channels)
        return self.apply("DEPTHWISE_CONV_2D", inputs, shape, options)

    def pad(self, x: Tensor, *margins: int) -> Tensor:
        """Zeros at both ends of each axis."""
        padding = self.constant(np.array([[margin, margin] for margin in margins], np.int32))
        shape = tuple(n + 2 * margin for n, margin in zip(self.shape(x), margins, strict=True))
        return self.apply("PAD", [x, padding], shape)

    def matmul(self, left: Tensor, right: Tensor, transpose_right: bool = False) -> Tensor:
        shape = self._resized(left, -1, self.shape(right)[-2 if transpose_right else -1])
        options = schema.BatchMatMulOptionsT(adjY=transpose_right)
        return self.apply("BATCH_MATMUL", [left, right], shape, options)

    def transpose(self, x: Tensor, order: Sequence[int] = (0, 1, 3, 2)) -> Tensor:
        shape = tuple(self.shape(x)[axis] for axis in order)
        return self.apply("TRANSPOSE", [x, self.integers(*order)], shape)

    def reshape(self, x: Tensor, *shape: int) -> Tensor:
        """One size may be -1."""
        free = math.prod(self.shape(x)) // abs(math.prod(shape))
        initial = tuple(free if size < 0 else size for size in shape)
        return self.apply("RESHAPE", [x, self.integers(*shape)], initial)

    def gather(self, x: Tensor, axis: int, indices: Tensor) -> Tensor:
        """Not XNNPACK's: the interpreter runs it between two of its partitions."""
        shape = (*self.shape(x)[:axis], *self.shape(indices), *self.shape(x)[axis + 1 :])
        return self.apply("GATHER", [x, indices], shape, schema.GatherOptionsT(axis=axis))

    def slice(self, x: Tensor, axis: int, start: int, size: int) -> Tensor:
        rank = len(self.shape(x))
        starts, sizes = [0] * rank, [-1] * rank
        starts[axis], sizes[axis] = start, size
        inputs = [x, self.integers(*starts), self.integers(*sizes)]
        return self.apply("SLICE", inputs, self._resized(x, axis, size))

    def split(self, x: Tensor, axis: int, parts: int) -> list[Tensor]:
        size = self.shape(x)[axis] // parts
        return [self.slice(x, axis, part * size, size) for part in range(parts)]

    def join(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        if len(parts) == 1:
            return parts[0]
        if len(parts) > MOST_JOINED:
            groups = [parts[at : at + MOST_JOINED] for at in range(0, len(parts), MOST_JOINED)]
            return self.join([self.join(group, axis) for group in groups], axis)
        shape = self._resized(parts[0], axis, sum(self.shape(part)[axis] for part in parts))
        return self.apply("CONCATENATION", parts, shape, schema.ConcatenationOptionsT(axis=axis))

    def _scalar(self, value: float) -> Tensor:
        return self.constant(np.array([value], np.float32))

    def _broadcast(self, operator: str, left: Tensor, right: Tensor, options: Any) -> Tensor:
        shape = np.broadcast_shapes(self.shape(left), self.shape(right))
        return self.apply(operator, [left, right], shape, options)

    def _resized(self, x: Tensor, axis: int, size: int) -> tuple[int, ...]:
        shape = list(self.shape(x))
        shape[axis] = size
        return tuple(shape)


def _activation(relu: bool) -> int:
    return schema.ActivationFunctionType.RELU if relu else schema.ActivationFunctionType.NONE
