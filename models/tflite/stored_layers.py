"""Layers that find their weights in a model's folder, by upstream's names."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.tflite.graph import Tensor
from models.tflite.layers import Layers
from models.tflite.weights import read_weight, require_weight


class StoredLayers(Layers):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def weight(self, name: str) -> NDArray[Any]:
        return require_weight(self._folder, name)

    def is_int8(self, name: str) -> bool:
        return read_weight(self._folder, f"{name}.weight.scales") is not None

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
