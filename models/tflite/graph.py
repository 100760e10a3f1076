"""A TFLite graph under construction: tensors, built-in operators and the file they make."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import NDArray

from models.tflite.constants import ALIGNMENT, aligned, laid_out

TENSOR_TYPES = {
    "float32": schema.TensorType.FLOAT32,
    "int32": schema.TensorType.INT32,
    "int8": schema.TensorType.INT8,
}

Tensor = int
Shape = tuple[int, ...]


class Graph:
    """Shapes given here are only the initial ones: the interpreter may resize every input."""

    def __init__(self) -> None:
        self._tensors: list[Any] = []
        self._operators: list[Any] = []
        self._codes: list[int] = []
        self._constants: list[NDArray[Any]] = []
        self._matrices: set[int] = set()  # of the constants, those with a name
        self._inputs: list[Tensor] = []
        self._outputs: list[Tensor] = []

    def shape(self, tensor: Tensor) -> Shape:
        return tuple(self._tensors[tensor].shape)

    def input(self, name: str, *shape: int, dtype: str = "float32") -> Tensor:
        self._inputs.append(self._add_tensor(shape, dtype, name))
        return self._inputs[-1]

    def output(self, name: str, tensor: Tensor) -> None:
        self._tensors[tensor].name = name
        self._outputs.append(tensor)

    def constant(
        self, values: NDArray[Any], row_scales: NDArray[np.float32] | None = None, name: str = ""
    ) -> Tensor:
        """A constant. With `row_scales` it is int8, symmetric, with one scale for each row."""
        index = self._add_tensor(values.shape, values.dtype.name, name)
        self._constants.append(np.ascontiguousarray(values))
        tensor = self._tensors[index]
        tensor.buffer = len(self._constants)  # buffer 0 means "no data"
        if name:
            self._matrices.add(len(self._constants) - 1)
        if row_scales is not None:
            tensor.quantization = _symmetric(row_scales)
        return index

    def integers(self, *values: int) -> Tensor:
        return self.constant(np.array(values, np.int32))

    def apply(
        self,
        operator: str,
        inputs: Sequence[Tensor],
        shape: Shape,
        options: Any = None,
        dtype: str = "float32",
    ) -> Tensor:
        """Add a built-in operator with one output of the given shape."""
        code = getattr(schema.BuiltinOperator, operator)
        if code not in self._codes:
            self._codes.append(code)
        result = self._add_tensor(shape, dtype, "")
        node = schema.OperatorT(self._codes.index(code), list(inputs), [result])
        if options is not None:
            node.builtinOptionsType = getattr(
                schema.BuiltinOptions, type(options).__name__.removesuffix("T")
            )
            node.builtinOptions = options
        self._operators.append(node)
        return result

    def to_bytes(self) -> bytes:
        """The .tflite file. Constants follow the flatbuffer, which is slow to pack them itself."""
        # Offsets have a fixed width, so a first pass with any of them gives the header's length.
        start = aligned(len(self._header(ALIGNMENT)))
        constants = laid_out(self._constants[index] for index in self._order())
        return b"".join([self._header(start).ljust(start, b"\0"), *constants])

    def _order(self) -> list[int]:
        """Matrices first: XNNPACK copies them, and reading the rest must not map their pages."""
        return sorted(range(len(self._constants)), key=lambda index: index not in self._matrices)

    def _add_tensor(self, shape: Shape, dtype: str, name: str) -> Tensor:
        self._tensors.append(schema.TensorT(list(shape), TENSOR_TYPES[dtype], name=name or None))
        if dtype == "int8":
            self._tensors[-1].quantization = _symmetric(np.ones(1, np.float32))
        return len(self._tensors) - 1

    def _header(self, offset: int) -> bytes:
        buffers = [schema.BufferT()] * (len(self._constants) + 1)
        for index in self._order():
            size = self._constants[index].nbytes
            buffers[index + 1] = schema.BufferT(offset=offset, size=size)
            offset += aligned(size)
        model = schema.ModelT(
            version=3,
            operatorCodes=[
                schema.OperatorCodeT(deprecatedBuiltinCode=min(code, 127), builtinCode=code)
                for code in self._codes
            ],
            subgraphs=[
                schema.SubGraphT(self._tensors, self._inputs, self._outputs, self._operators)
            ],
            buffers=buffers,
        )
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
        return bytes(builder.Output())


def _symmetric(scales: NDArray[np.float32]) -> Any:
    return schema.QuantizationParametersT(scale=scales, zeroPoint=np.zeros(len(scales), np.int64))
