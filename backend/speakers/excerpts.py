"""The sound of each phrase, from a recording that is read once and never held whole."""

from collections.abc import Generator, Iterable

import numpy as np

from backend.audio.clock import SAMPLE_RATE
from backend.speakers.phrases import Phrase
from models.campplus.weights import Floats
from models.cancellation import CancelToken


def excerpts(
    blocks: Iterable[Floats], phrases: Iterable[Phrase], cancel: CancelToken
) -> Generator[tuple[Phrase, Floats], None, None]:
    """A phrase beyond the recording's end gets no samples."""
    blocks = iter(blocks)
    held, first = np.zeros(0, np.float32), 0
    for phrase in phrases:
        start, stop = (round(phrase.edges[at] * SAMPLE_RATE) for at in (0, -1))
        while first + len(held) < stop and (block := next(blocks, None)) is not None:
            cancel.check()
            passed = min(max(start - first, 0), len(held))
            held, first = np.concatenate([held[passed:], block]), first + passed
        cancel.check()
        yield phrase, held[max(start - first, 0) : max(stop - first, 0)]
