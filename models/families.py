"""The model families, and what each needs from a checkpoint and from the installed libraries."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["speech", "translation", "summary"]


@dataclass(frozen=True)
class Family:
    kind: Kind
    model_type: str
    """What a checkpoint's config.json calls the architecture."""
    files: tuple[str, ...]
    """What a checkpoint must hold besides config.json and its weights."""
    libraries: tuple[str, ...]
    """The distributions whose versions decide what a model of this family produces."""


_M2M100 = Family(
    "translation",
    "m2m_100",
    ("sentencepiece.bpe.model", "vocab.json"),
    ("ctranslate2", "numpy", "sentencepiece"),
)

FAMILIES = {
    "whisper": Family(
        "speech",
        "whisper",
        ("tokenizer.json",),
        ("ai-edge-litert", "numpy", "tokenizers"),
    ),
    "small100": _M2M100,
    "m2m100": _M2M100,
    "t5": Family("translation", "t5", ("spiece.model",), ("ctranslate2", "numpy", "sentencepiece")),
    "bart": Family("summary", "bart", ("tokenizer.json",), ("ctranslate2", "numpy", "tokenizers")),
}
