"""Whisper's rules on what may come next, each a filter on one row of logits."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from backend.audio.clock import frames
from backend.speech.arrays import MASKED, Floats, Tokens

WHOLE_WINDOW, LAST_WORD = frames(30), frames(0.3)


class SuppressTokens:
    def __init__(self, tokens: Iterable[int]) -> None:
        self._tokens = np.fromiter(tokens, np.intp)

    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        logits[self._tokens] = MASKED


class SuppressAtStart(SuppressTokens):
    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        if not tokens:
            super().__call__(logits, tokens)


@dataclass(frozen=True)
class ForceToken:
    token: int
    index: int

    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        if len(tokens) == self.index:
            logits.fill(MASKED)
            logits[self.token] = 0


@dataclass(frozen=True)
class TimestampGrammar:
    """Each stretch of text lies between two timestamps, and time never runs backwards."""

    end: int
    first_timestamp: int

    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        first = self.first_timestamp
        if not tokens:
            logits[:first] = MASKED
        elif tokens[-1] < first:  # within text
            opened = next(token for token in reversed(tokens) if token >= first)
            logits[first : opened + 1] = MASKED
        elif len(tokens) == 1 or tokens[-2] >= first:  # just opened
            logits[first:] = MASKED
        else:  # just closed
            logits[: self.end] = MASKED
            logits[first : tokens[-1]] = MASKED


@dataclass(frozen=True)
class FinishOpenedText:
    """Whisper stops after an opening timestamp if it thinks that the window cuts the speech off.

    Our windows end at pauses and nothing reads that speech again, so it has to go on,
    unless the sound is over: then it could only invent words.
    """

    end: int
    first_timestamp: int
    sound: int = WHOLE_WINDOW  # frames

    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        is_opened = len(tokens) > 2 and min(tokens[-2:]) >= self.first_timestamp
        if is_opened and tokens[-1] - self.first_timestamp < self.sound - LAST_WORD:
            logits[self.end] = MASKED


@dataclass(frozen=True)
class PoolTimestamps:
    """Gives the likeliest timestamp the probability of them all.

    Neighbouring timestamps split their vote, so text would win unfairly, and beams would be
    wasted on hypotheses that differ by 20 ms.
    """

    first_timestamp: int

    def __call__(self, logits: Floats, tokens: Tokens) -> None:
        timestamps = logits[self.first_timestamp :]
        best = int(timestamps.argmax())
        if timestamps[best] > MASKED:
            pooled = timestamps[best] + np.log(np.exp(timestamps - timestamps[best]).sum())
            timestamps.fill(MASKED)
            timestamps[best] = pooled
