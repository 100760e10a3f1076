"""The model families, and what each needs from a checkpoint and from the installed libraries."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["speech", "translation", "summary", "speakers", "recognition"]
# A transcript is worth having without these.
OPTIONAL_KINDS: tuple[Kind, ...] = ("translation", "summary", "speakers")
# A checkpoint names no languages. These are those of parakeet-tdt-0.6b-v3.
PARAKEET_LANGUAGES = frozenset(
    "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Family:
    kind: Kind
    model_type: str
    """What a checkpoint's config.json calls the architecture."""
    files: tuple[str, ...]
    """What a checkpoint must hold besides config.json and its weights."""
    libraries: tuple[str, ...]
    """The distributions whose versions decide what a model of this family produces."""
    torch_file: bool = False
    """Whether its checkpoint is one torch file instead, which only a catalogue can vouch for."""

    @property
    def is_one_file(self) -> bool:
        """Whether its checkpoint is a single file, which is known by its hash."""
        return self.torch_file or self.kind == "recognition"

    @property
    def has_graphs(self) -> bool:
        """Whether it runs on LiteRT, from graphs that hold its weights a second time."""
        return "ai-edge-litert" in self.libraries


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
    "parakeet": Family(
        "speech", "parakeet_tdt", ("tokenizer.json",), ("ai-edge-litert", "numpy", "tokenizers")
    ),
    "small100": _M2M100,
    "m2m100": _M2M100,
    "t5": Family("translation", "t5", ("spiece.model",), ("ctranslate2", "numpy", "sentencepiece")),
    "bart": Family("summary", "bart", ("tokenizer.json",), ("ctranslate2", "numpy", "tokenizers")),
    "campplus": Family("speakers", "", (), ("ai-edge-litert", "numpy"), torch_file=True),
    "tesseract": Family("recognition", "", (), ("tesserocr",)),
}
