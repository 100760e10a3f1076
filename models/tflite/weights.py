"""The stored form of a speech model: its weights, and the description that goes with them."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.errors import ModelError
from models.messages import Message
from models.records import NewerRecord, parse_record

WEIGHTS_FILE = "weights.safetensors"
TOKENIZER_FILE = "tokenizer.json"


@dataclass(frozen=True)
class StoredConfig:
    FILE: ClassVar[str]
    VERSION: ClassVar[int]

    def save(self, folder: Path) -> None:
        content = json.dumps({"version": self.VERSION, **asdict(self)})
        (folder / self.FILE).write_text(content, encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            return parse_record((folder / cls.FILE).read_bytes(), cls, cls.VERSION)
        except NewerRecord as error:
            raise ModelError(
                Message("The model in {folder} was installed by a newer Tolka.", folder=folder),
                "Update Tolka, or remove the model and install it again.",
            ) from error
        except (OSError, ValueError) as error:
            raise damaged_model(folder) from error


def quantise_rows(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """int8 values and a scale for each row. The matrix is used up."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / np.float32(127)
    matrix /= scales[:, None]
    return np.rint(matrix, out=matrix).astype(np.int8), scales


def read_weight(folder: Path, name: str) -> NDArray[Any] | None:
    try:
        with safe_open(folder / WEIGHTS_FILE, framework="np") as weights:
            names = weights.keys()
            return weights.get_tensor(name) if name in names else None
    except (SafetensorError, OSError) as error:
        raise damaged_model(folder) from error


def require_weight(folder: Path, name: str) -> NDArray[Any]:
    values = read_weight(folder, name)
    if values is None:
        raise damaged_model(folder)
    return values


def damaged_model(folder: Path) -> ModelError:
    return ModelError(
        Message("The speech model in {folder} is damaged.", folder=folder),
        "Remove it with `app models remove` and install it again.",
    )
