"""Telling a decoder that is stuck from a person who repeats a word."""

import zlib

from backend.speech.arrays import Tokens

LONGEST_PHRASE = 40  # tokens
LEAST_REPEATS = 3
LEAST_LOOP = 32  # tokens: "no, no, no" and a chanted slogan are shorter
HIGHEST_COMPRESSION = 2.4


def loop_start(tokens: Tokens) -> int | None:
    """If the tokens end in a loop, the index at which its second turn begins."""
    for period in range(1, min(LONGEST_PHRASE, len(tokens) // LEAST_REPEATS) + 1):
        if tokens[-1] != tokens[-1 - period]:
            continue
        start = len(tokens)
        while start > period and tokens[start - 1] == tokens[start - 1 - period]:
            start -= 1
        if len(tokens) - start + period >= max(LEAST_LOOP, LEAST_REPEATS * period):
            return start
    return None


def is_repetitive(text: str) -> bool:
    """Catches loops that vary a little. Bytes per character are discounted, to be fair to Thai."""
    return len(text) / len(zlib.compress(text.encode())) > HIGHEST_COMPRESSION
