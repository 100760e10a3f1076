"""Painting over words that are part of a picture, in the colour of the paper around them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.page import Colour, Word
from backend.documents.pdf.rendering import Raster

_BLURRED_BLACK = 90
_MARGIN = 0.12  # In font sizes, for the blur around scanned letters.


def covers(words: Sequence[Word], raster: Raster) -> Iterator[tuple[Box, Colour]]:
    """For words of one line, upright. Each has a colour of its own, as light falls unevenly."""
    boxes = sorted(map(_box, words))
    for box, following in zip_longest(boxes, boxes[1:]):
        if following and following.left - box.right < 1.5 * words[0].size:
            box = box._replace(right=max(box.right, following.left + 0.3))
        yield box, _paper(box.turned(words[0].angle), raster)


def ink_of(words: Sequence[Word], raster: Raster) -> Colour:
    """The colour of the letters: that of the pixels which are least like the paper."""
    samples = []
    for word in words[:20]:
        box = _box(word).turned(word.angle)
        pixels = raster.part(box).reshape(-1, 3).astype(np.int16)
        if len(pixels):
            samples.append(
                pixels[np.argsort(abs(pixels - _paper(box, raster)).sum(1))[-len(pixels) // 40]]
            )
    if not samples:
        return 0, 0, 0
    # Thin strokes blend with the paper, which would turn black into grey.
    ink = _median(np.array(samples))
    return (0, 0, 0) if max(ink) < _BLURRED_BLACK and max(ink) - min(ink) < 25 else ink


def _box(word: Word) -> Box:
    return (word.pictured or word.box).grown(_MARGIN * word.size)


def _paper(box: Box, raster: Raster) -> Colour:
    pixels = raster.part(box.grown(0.5))
    if not pixels.size:
        return 255, 255, 255
    return _median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]))


def _median(pixels: np.ndarray) -> Colour:
    red, green, blue = map(int, np.median(pixels, axis=0))
    return red, green, blue
