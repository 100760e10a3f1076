"""Test recordings and error rates for the speech benchmarks.

A data folder holds one folder of clips per set, each with `references.tsv`: file, tab, transcript.
"""

import unicodedata
import wave
from dataclasses import dataclass
from pathlib import Path

import jiwer
import numpy as np
from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

from backend.audio.decode import SAMPLE_RATE, Recording

UNSPACED = {"zh", "ja", "th"}


@dataclass(frozen=True)
class Joined:
    path: Path
    seconds: float
    reference: str
    clip_ends: list[float]


@dataclass(frozen=True)
class Errors:
    wrong: int = 0
    total: int = 0

    def __add__(self, other: "Errors") -> "Errors":
        return Errors(self.wrong + other.wrong, self.total + other.total)

    @property
    def percent(self) -> float:
        return 100 * self.wrong / self.total


def join_clips(folder: Path, output: Path, repeats: int = 1) -> Joined:
    """The folder's clips, in the order of its references, as one WAV file."""
    lines = (folder / "references.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines] * repeats
    ends = []
    with wave.open(str(output), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for name, _ in rows:
            for block in Recording(folder / name).blocks():
                file.writeframes((np.clip(block, -1, 1) * 32767).astype("<i2").tobytes())
            ends.append(file.tell() / SAMPLE_RATE)
    return Joined(output, ends[-1], " ".join(text for _, text in rows), ends)


def count_errors(reference: str, heard: str, language: str = "en") -> Errors:
    """Word errors after Whisper's normalisation; character errors where words are not spaced."""
    normalise = EnglishTextNormalizer({}) if language == "en" else _without_punctuation
    texts = [normalise(reference), normalise(heard)]
    if language in UNSPACED:
        texts = [" ".join(text.replace(" ", "")) for text in texts]
    found = jiwer.process_words(*texts)
    return Errors(found.substitutions + found.deletions + found.insertions, len(texts[0].split()))


def _without_punctuation(text: str) -> str:
    # Whisper's own normaliser for other languages also drops the vowel signs of Hindi and Thai.
    return "".join(" " if unicodedata.category(c)[0] in "PSZ" else c for c in text.lower())
