"""Whisper's tokenizer.json, loaded in steps.

`Tokenizer.from_file` holds the interpreter lock throughout, for long enough to freeze the window.
"""

from pathlib import Path

import msgspec
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from models.tflite.weights import TOKENIZER_FILE, damaged_model


class _AddedToken(msgspec.Struct):
    id: int
    content: str


class _Model(msgspec.Struct):
    vocab: msgspec.Raw
    merges: msgspec.Raw


class _File(msgspec.Struct):
    added_tokens: list[_AddedToken]
    model: _Model


def load_tokenizer(folder: Path) -> tuple[Tokenizer, dict[str, int]]:
    """A tokenizer that knows only text, and the ids of the special tokens."""
    try:
        stored = msgspec.json.decode((folder / TOKENIZER_FILE).read_bytes(), type=_File)
        vocabulary = msgspec.json.decode(stored.model.vocab, type=dict[str, int])
        merges = msgspec.json.decode(stored.model.merges, type=list[str | tuple[str, str]])
        pairs = [merge.partition(" ")[::2] if isinstance(merge, str) else merge for merge in merges]
        tokenizer = Tokenizer(models.BPE(vocabulary, pairs))
    except Exception as error:  # tokenizers raises the base class
        raise damaged_model(folder) from error
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer, {token.content: token.id for token in stored.added_tokens}
