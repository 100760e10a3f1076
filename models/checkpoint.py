"""Reading a checkpoint one tensor at a time, and accounting for every tensor."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.errors import ModelError
from models.messages import Message

REMEDY = "Check that all of its files are there, and that it is the kind it was given as."


def read_json(path: Path) -> dict[str, Any]:
    """One of a checkpoint's JSON files."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise ModelError(
            Message("The model's {name} cannot be read.", name=path.name), REMEDY
        ) from error
    if not isinstance(content, dict):
        raise ModelError(
            Message("The model's {name} is not a JSON object.", name=path.name), REMEDY
        )
    return content


class Tensors(ABC):
    """Faults are collected, so that `finish` can list them all at once."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._unused = set(names)
        self._faults: list[str] = []

    @abstractmethod
    def _read(self, name: str) -> NDArray[Any]: ...

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def has_any(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self._names)

    def take(self, name: str, *shape: int) -> NDArray[np.float32]:
        """The tensor as writable float32, or zeros if it is missing or has another shape."""
        self._unused.discard(name)
        if name not in self._names:
            self._faults.append(f"{name} is missing")
            return np.zeros(shape, np.float32)
        tensor = self._read(name)
        if tensor.shape != shape:
            self._faults.append(f"{name} has shape {tensor.shape}, not {shape}")
            return np.zeros(shape, np.float32)
        if tensor.dtype.kind in "iub":
            self._faults.append(f"{name} is already quantised to {tensor.dtype}")
        return np.require(tensor, np.float32, ["C", "W"])

    def ignore(self, *patterns: str) -> None:
        """Knowingly leave out the tensors that match these shell-style patterns."""
        self._unused = {n for n in self._unused if not any(fnmatchcase(n, p) for p in patterns)}

    def finish(self) -> None:
        """Raise one error that lists every missing, misshapen and unused tensor."""
        faults = self._faults + [f"{name} is not used" for name in sorted(self._unused)]
        if faults:
            raise ModelError(
                "The model's weights do not fit its description.", REMEDY, "; ".join(faults)
            )


class Checkpoint(Tensors):
    """A folder with config.json and safetensors."""

    def __init__(self, folder: Path) -> None:
        # Teaches numpy bfloat16. It is slow to load, and translating imports this module too.
        import ml_dtypes  # noqa: F401

        self.folder = folder
        self.config = self.read_json("config.json")
        self._files: dict[str, Path] = {}
        for file in sorted(folder.glob("*.safetensors")):
            try:
                with safe_open(file, framework="np") as tensors:
                    self._files.update(dict.fromkeys(tensors.keys(), file))
            except (SafetensorError, OSError) as error:
                raise _unreadable(file, error) from error
        super().__init__(self._files)

    def read_json(self, name: str) -> dict[str, Any]:
        return read_json(self.folder / name)

    def require_file(self, name: str) -> Path:
        if not (self.folder / name).is_file():
            raise ModelError(Message("The model has no {name}.", name=name), REMEDY)
        return self.folder / name

    def size(self, key: str, default: int | None = None) -> int:
        """A layer count or a dimension, from the configuration."""
        value = self.config.get(key) or default
        if not isinstance(value, int) or value < 1:
            raise ModelError(
                Message("The model's config.json gives no usable {key}.", key=key), REMEDY
            )
        return value

    def _read(self, name: str) -> NDArray[Any]:
        # Opened for each tensor, so that the mapped pages of earlier ones are returned.
        with safe_open(self._files[name], framework="np") as tensors:
            return tensors.get_tensor(name)


def missing_setting(error: KeyError) -> ModelError:
    return ModelError(Message("The model's config.json has no {error}.", error=str(error)), REMEDY)


def _unreadable(file: Path, error: Exception) -> ModelError:
    # Cloning a repository without Git LFS leaves a note of about 130 bytes in each large file.
    if file.is_file() and file.stat().st_size < 1024 and b"git-lfs" in file.read_bytes():
        return ModelError(
            Message("{name} is only a Git LFS pointer.", name=file.name),
            "Run `git lfs pull` in its folder.",
        )
    return ModelError(
        Message("{name} cannot be read ({error}).", name=file.name, error=str(error)), REMEDY
    )
