"""Whisper's tokens. Their ids differ between checkpoints, so all come from the model's files."""

import re
from collections.abc import Sequence
from pathlib import Path

from backend.speech.arrays import Tokens
from backend.speech.whisper.tokenizer_file import load_tokenizer
from models.tflite.weights import damaged_model
from models.whisper.config import WhisperConfig

LANGUAGE_TOKEN = re.compile(r"<\|([a-z]{2,3})\|>")
OUR_CODES = {"jw": "jv"}


class Tokenizer:
    def __init__(self, folder: Path, config: WhisperConfig) -> None:
        self._tokenizer, special = load_tokenizer(folder)
        try:
            self.end = special["<|endoftext|>"]
            self.start = special["<|startoftranscript|>"]
            self.previous = special["<|startofprev|>"]
            self.no_timestamps = special["<|notimestamps|>"]
            self.no_speech = special.get("<|nospeech|>") or special["<|nocaptions|>"]
            self._tasks = {task: special[f"<|{task}|>"] for task in ("transcribe", "translate")}
        except KeyError as error:
            raise damaged_model(folder) from error
        self.first_timestamp = self.no_timestamps + 1
        self.multilingual = config.multilingual
        codes = {m[1]: n for text, n in special.items() if (m := LANGUAGE_TOKEN.fullmatch(text))}
        self.languages = {
            OUR_CODES.get(code, code): token
            for code, token in codes.items()
            if self.multilingual or code == "en"
        }

    def prompt(
        self, language: str, task: str, context: Tokens = (), timestamps: bool = True
    ) -> Tokens:
        """The forced tokens, chosen at run time so that no graph has a language baked in."""
        tokens = [self.previous, *context, self.start] if context else [self.start]
        if self.multilingual:
            tokens += [self.languages[language], self._tasks[task]]
        return tuple(tokens) if timestamps else (*tokens, self.no_timestamps)

    def encode(self, text: str) -> Tokens:
        """Tokens of running text, which for Whisper starts with a space."""
        if not text.strip():
            return ()
        # Undecodable bytes of a command line arrive as surrogates, which the tokenizer refuses.
        clean = text.strip().encode(errors="replace").decode()
        return self.text_only(self._tokenizer.encode(f" {clean}", add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(self.text_only(tokens))

    def text_only(self, tokens: Sequence[int]) -> Tokens:
        return tuple(token for token in tokens if token < self.end)
