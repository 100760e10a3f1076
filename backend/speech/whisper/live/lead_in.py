"""The speech before a clip, to be heard again with its final text forced.

A short window costs the same however full it is, and Whisper mishears a phrase less when it also
hears what led up to it.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from backend.audio.activity import Clip, Samples
from backend.audio.clock import FRAME, frames
from backend.speech.arrays import Floats, Tokens

MOST_PHRASES = 3
OVERLAP = frames(0.3)  # by which attention may run ahead of a word
MOST_STRAYS = 0.25  # of the tokens


@dataclass(frozen=True)
class LeadIn:
    samples: Samples
    tokens: Tokens

    @property
    def length(self) -> int:
        """In frames."""
        return len(self.samples) // FRAME

    def was_read_again(self, attention: Floats) -> bool:
        """Whether new text, by its attention [tokens, frames], came from here and not the clip."""
        attended_here = attention.argmax(axis=1) < self.length - OVERLAP
        return bool(attended_here.mean() > MOST_STRAYS)


class RecentSpeech:
    def __init__(self) -> None:
        self._phrases: deque[tuple[Clip, Tokens]] = deque(maxlen=MOST_PHRASES)

    def add(self, clip: Clip, tokens: Tokens) -> None:
        """These tokens are the clip's text, up to where the next clip will begin."""
        self._phrases.append((clip, tokens))

    def continue_at(self, frame: int) -> None:
        if self._phrases:
            clip, tokens = self._phrases.pop()
            self._phrases.append((clip.cut(0, max(frame - clip.first, 0)), tokens))

    def clear(self) -> None:
        self._phrases.clear()

    def lead_in(self, room: int) -> LeadIn | None:
        """As many of the last phrases as fit in this many frames."""
        phrases = list(self._phrases)
        while (length := sum(len(clip) for clip, _ in phrases)) > max(room, 0):
            del phrases[0]
        if not length:
            return None
        samples = np.concatenate([clip.levelled() for clip, _ in phrases])
        return LeadIn(samples, tuple(token for _, tokens in phrases for token in tokens))
