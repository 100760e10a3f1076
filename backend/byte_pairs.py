"""The byte-level tokenizer.json of Whisper or BART, loaded in steps.

`Tokenizer.from_file` holds the interpreter lock throughout, for long enough to freeze the window.
"""

from pathlib import Path

import msgspec
from tokenizers import Tokenizer, decoders, models, pre_tokenizers


class _AddedToken(msgspec.Struct):
    id: int
    content: str


class _Model(msgspec.Struct):
    vocab: msgspec.Raw
    merges: msgspec.Raw


class _File(msgspec.Struct):
    added_tokens: list[_AddedToken]
    model: _Model


def load_byte_pairs(file: Path) -> tuple[Tokenizer, dict[str, int]]:
    """A tokenizer that knows only text, and the ids of the special tokens."""
    stored = msgspec.json.decode(file.read_bytes(), type=_File)
    vocabulary = msgspec.json.decode(stored.model.vocab, type=dict[str, int])
    merges = msgspec.json.decode(stored.model.merges, type=list[str | tuple[str, str]])
    pairs = [merge.partition(" ")[::2] if isinstance(merge, str) else merge for merge in merges]
    try:
        tokenizer = Tokenizer(models.BPE(vocabulary, pairs))
    except Exception as error:  # tokenizers raises the base class
        raise ValueError(str(error)) from error
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer, {token.content: token.id for token in stored.added_tokens}
