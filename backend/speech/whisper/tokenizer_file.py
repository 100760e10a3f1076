"""Whisper's tokenizer.json."""

from pathlib import Path

from tokenizers import Tokenizer

from backend.byte_pairs import load_byte_pairs
from models.tflite.weights import TOKENIZER_FILE, damaged_model


def load_tokenizer(folder: Path) -> tuple[Tokenizer, dict[str, int]]:
    """A tokenizer that knows only text, and the ids of the special tokens."""
    try:
        return load_byte_pairs(folder / TOKENIZER_FILE)
    except (OSError, ValueError) as error:
        raise damaged_model(folder) from error
