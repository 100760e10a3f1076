"""Taking a model's int8 matrices through TensorFlow's converter unchanged.

The converter's own quantisation would round them anew, and the convolutions and position tables
too. So it is given floats, and the int8 rows are put back into the file that it makes.
"""

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tensorflow.lite.python import schema_py_generated as schema
from tensorflow.lite.tools import flatbuffer_utils

ROW_SCALES_VERSION = 12  # of FULLY_CONNECTED: the first with one scale for each row


class Int8Weights:
    def __init__(self) -> None:
        self._originals: dict[bytes, tuple[NDArray[np.int8], NDArray[np.float32]]] = {}

    def widen(self, rows: NDArray[np.int8], scales: NDArray[np.float32]) -> NDArray[np.float32]:
        """The matrix in floats, which `restore` will recognise."""
        matrix = rows * scales[:, None]
        self._originals[_digest(matrix)] = rows, scales
        return matrix

    def restore(self, converted: bytes) -> bytes:
        """The .tflite file with every widened matrix in int8 again."""
        model = flatbuffer_utils.read_model_from_bytearray(converted)
        (code,) = (c for c in model.operatorCodes if _is_fully_connected(c))
        code.version = ROW_SCALES_VERSION
        originals = {
            index: self._originals.get(_digest(buffer.data))
            for index, buffer in enumerate(model.buffers)
            if buffer.data is not None
        }
        for graph in model.subgraphs:
            for operator in graph.operators:
                if model.operatorCodes[operator.opcodeIndex] is not code:
                    continue
                weight = graph.tensors[operator.inputs[1]]
                if (original := originals.get(weight.buffer)) is None:
                    raise ValueError(f"The converter has altered the matrix {weight.name!r}.")
                rows, scales = original
                model.buffers[weight.buffer].data = rows.reshape(-1).view(np.uint8)
                weight.type = schema.TensorType.INT8
                weight.quantization = schema.QuantizationParametersT()
                weight.quantization.scale = scales
                weight.quantization.zeroPoint = np.zeros(len(scales), np.int64)
                operator.builtinOptions.asymmetricQuantizeInputs = True
        _share_equal_buffers(model)
        return bytes(flatbuffer_utils.convert_object_to_bytearray(model))


def _is_fully_connected(code: Any) -> bool:
    return bool(code.builtinCode == schema.BuiltinOperator.FULLY_CONNECTED)


def _share_equal_buffers(model: Any) -> None:
    """The token table is both looked up and multiplied, and is half of a small model."""
    first: dict[bytes, int] = {}
    moved = {}
    for tensor in (tensor for graph in model.subgraphs for tensor in graph.tensors):
        if (data := model.buffers[tensor.buffer].data) is not None:
            moved[tensor.buffer] = first.setdefault(_digest(data), tensor.buffer)
            tensor.buffer = moved[tensor.buffer]
    for old, new in moved.items():
        if old != new:
            model.buffers[old].data = None


def _digest(content: Any) -> bytes:
    return hashlib.sha256(content).digest()
