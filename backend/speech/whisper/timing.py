"""When each token was spoken, from where the decoder attended while writing it."""

import numpy as np

from backend.audio.activity import runs
from backend.audio.clock import frames
from backend.speech.arrays import Bools, Floats, Indices
from backend.speech.word_edges import Span

PAUSE = frames(0.24)  # no word holds a longer silence
LONGEST_WORD = frames(2)
USUAL_WORD = frames(0.24)
STRAY = frames(0.7)


def token_starts(attention: Floats) -> Indices:
    """The first frame of each token, then the end, by dynamic time warping of [tokens, frames]."""
    # Each frame gets one vote, however much attention it drew in all.
    affinity = attention / (np.sqrt(np.square(attention).sum(axis=0)) + 1e-9)
    count, length = affinity.shape
    indices = np.arange(length + 1)
    entries = np.zeros((count, length + 1), np.intp)
    best = np.where(indices == 0, 0.0, -np.inf)  # by the frame at which the next token starts
    for token in range(count):
        # Entering at frame k and leaving at j gains total[j] - total[k]: a running maximum.
        total = np.concatenate([[0], affinity[token].cumsum(dtype=np.float64)])
        entered = best - total
        highest = np.maximum.accumulate(entered)
        entries[token] = np.maximum.accumulate(np.where(entered == highest, indices, 0))
        best = highest + total
    starts = np.full(count + 1, length)
    for token in reversed(range(count)):
        starts[token] = entries[token, starts[token + 1]]
    return starts


def tighten(start: int, stop: int, attention: Floats, audible: Bools) -> Span:
    """Warping gives every silence to some word. Keep the sound that the word attended to."""
    sounds = [(start + a, start + b) for a, b in runs(audible[start:stop], bridge=PAUSE)]
    if sounds:
        start, stop = max(sounds, key=lambda sound: attention[slice(*sound)].sum())
    if stop - start > LONGEST_WORD:
        peak = start + int(attention[start:stop].argmax())
        start, stop = max(start, peak - LONGEST_WORD // 8), min(stop, peak + LONGEST_WORD // 2)
    return start, stop


def rejoin_first(words: list[Span], audible: Bools) -> list[Span]:
    """Move a phrase's first word up to the second, if it was left in the music before them."""
    if len(words) < 2 or audible[words[0][1] : words[1][0]].sum() < STRAY:
        return words
    return [(words[1][0] - USUAL_WORD, words[1][0]), *words[1:]]
