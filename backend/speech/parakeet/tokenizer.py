"""Parakeet's tokens."""

import re
from pathlib import Path

import tokenizers

from backend.speech.arrays import Tokens
from models.parakeet.config import ParakeetConfig
from models.tflite.weights import TOKENIZER_FILE, damaged_model

SPECIAL = re.compile(r"<.+>")


class Tokenizer:
    """Of the `pieces`, one that starts a word starts with a space, and a special one is empty."""

    def __init__(self, folder: Path, config: ParakeetConfig) -> None:
        try:
            self._tokenizer = tokenizers.Tokenizer.from_buffer(
                (folder / TOKENIZER_FILE).read_bytes()
            )
        except (OSError, ValueError) as error:
            raise damaged_model(folder) from error
        stored = (self._tokenizer.id_to_token(n) or "" for n in range(config.vocabulary_size))
        self.pieces = ["" if SPECIAL.fullmatch(each) else each.replace("▁", " ") for each in stored]

    def encode(self, text: str) -> Tokens:
        tokens = self._tokenizer.encode(text.strip(), add_special_tokens=False).ids
        return tuple(token for token in tokens if self.pieces[token])
