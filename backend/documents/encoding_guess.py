"""Guess the legacy encoding of a text file."""

from charset_normalizer import from_bytes


def guess_encoding(content: bytes, language: str | None) -> str | None:
    best = from_bytes(content).best()
    return best.encoding if best else None
