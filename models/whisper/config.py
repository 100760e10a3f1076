"""The stored form of a Whisper model: its description and its weights."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from models.errors import ModelError
from models.messages import Message
from models.records import NewerRecord, parse_record

FORMAT_VERSION = 1
CONFIG_FILE = "whisper.json"
WEIGHTS_FILE = "weights.safetensors"
TOKENIZER_FILE = "tokenizer.json"
# What the cross graph gives for each layer, and an attention graph takes, in this order.
AUDIO_CONSTANTS = ("keys", "values", "key_factors", "value_factors", "value_centre")


@dataclass(frozen=True)
class WhisperConfig:
    mel_bins: int
    width: int
    encoder_layers: int
    encoder_heads: int
    decoder_layers: int
    decoder_heads: int
    audio_positions: int
    text_positions: int
    vocabulary_size: int
    multilingual: bool
    translates: bool
    suppress_tokens: list[int]
    alignment_heads: list[list[int]]  # [layer, head] of those that follow the audio in time

    def save(self, folder: Path) -> None:
        content = json.dumps({"version": FORMAT_VERSION, **asdict(self)})
        (folder / CONFIG_FILE).write_text(content, encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "WhisperConfig":
        try:
            return parse_record((folder / CONFIG_FILE).read_bytes(), cls, FORMAT_VERSION)
        except NewerRecord as error:
            raise ModelError(
                Message("The model in {folder} was installed by a newer Tolka.", folder=folder),
                "Update Tolka, or remove the model and install it again.",
            ) from error
        except (OSError, ValueError) as error:
            raise damaged_model(folder) from error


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
