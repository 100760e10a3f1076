"""Reading a torch file without torch. Only for a file that has matched a catalogue's hash.

It is a zip with a pickle inside, and a pickle can name any function. This reader knows four names.
"""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from models.checkpoint import REMEDY, Tensors
from models.errors import ModelError
from models.messages import Message


class TorchCheckpoint(Tensors):
    """A state dict as `torch.save` writes it."""

    def __init__(self, path: Path) -> None:
        try:
            self._tensors = _read_state_dict(path)
        except Exception as error:  # a broken pickle can raise anything
            raise ModelError(
                Message("{name} cannot be read ({error}).", name=path.name, error=str(error)),
                REMEDY,
            ) from error
        super().__init__(self._tensors)

    def _read(self, name: str) -> NDArray[Any]:
        return self._tensors[name]


def _read_state_dict(path: Path) -> dict[str, NDArray[Any]]:
    with zipfile.ZipFile(path) as archive:
        root = archive.namelist()[0].partition("/")[0]
        with archive.open(f"{root}/data.pkl") as file:
            state = _Unpickler(file, archive, root).load()
    if not isinstance(state, dict) or not all(isinstance(v, np.ndarray) for v in state.values()):
        raise pickle.UnpicklingError("it is not a dictionary of tensors")
    return {str(name): tensor for name, tensor in state.items()}


def _rebuild_tensor(
    storage: NDArray[Any], offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: object
) -> NDArray[Any]:
    # Unlike `as_strided`, this refuses a view that leaves the storage.
    size = storage.itemsize
    return np.ndarray(shape, storage.dtype, storage, offset * size, [n * size for n in strides])


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: IO[bytes], archive: zipfile.ZipFile, root: str) -> None:
        super().__init__(file)
        self._archive, self._root = archive, root

    def find_class(self, module: str, name: str) -> object:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2":
                return _rebuild_tensor
            case "torch", "FloatStorage":
                return "<f4"
            case "torch", "LongStorage":
                return "<i8"
        raise pickle.UnpicklingError(f"it names {module}.{name}, which is not allowed")

    def persistent_load(self, reference: Any) -> NDArray[Any]:
        _, dtype, key, _, size = reference
        return np.frombuffer(self._archive.read(f"{self._root}/data/{key}"), dtype, size)
