"""The angle of a page's lines, from projection profiles."""

import math

import numpy as np
from numpy.typing import NDArray

from backend.documents.scans.pixels import Grey, filtered
from backend.ocr.image.boxes import areas
from backend.ocr.image.components import Components

_MOST_GLYPHS, _MOST_POINTS = 2500, 20_000
_FEWEST_GLYPHS = 8
_LEAST_GAIN = 1.1  # over no rotation, for a large one


def find_skew(components: Components, size: float) -> float:
    """In degrees clockwise, from -45 to 45: the lines may also run at right angles to it."""
    extents = np.sqrt(areas(components.boxes))
    chosen = (extents > size / 2) & (extents < 3 * size)
    if chosen.sum() < _FEWEST_GLYPHS:
        return 0.0
    boxes = _some(components.boxes[chosen], _MOST_GLYPHS)
    angles = np.arange(-45, 135, 0.5)
    scores = _sharpness((boxes[:, :2] + boxes[:, 2:]) / 2, angles, size / 2)
    # Level lines are far likelier than any other, so a few letters must not decide otherwise.
    scores[np.abs((angles + 45) % 90 - 45) > 10] /= _LEAST_GAIN**2
    rough = angles[scores.argmax()]
    runs = components.runs
    middles = _some(((runs.starts + runs.ends) // 2)[chosen[components.labels]], _MOST_POINTS)
    # Without the jitter, the grid of pixels would itself be the sharpest profile.
    jitter = np.random.default_rng(0).random((len(middles), 2))
    points = np.stack(np.divmod(middles, runs.stride)[::-1], axis=1) + jitter
    angles = rough + np.arange(-0.8, 0.81, 0.04)
    scores = np.convolve(_sharpness(points, angles, max(1, size / 8)), np.ones(3), "same")
    skew = (float(angles[scores.argmax()]) + 45) % 90 - 45
    drift = abs(math.sin(math.radians(skew))) * np.ptp(points, axis=0).max()
    return skew if drift > size / 4 else 0.0


def levelled(pixels: Grey, skew: float) -> Grey:
    """Turned about its centre, on a white ground that is large enough to lose nothing."""
    if not skew:
        return pixels
    turn = -math.radians(skew)
    return filtered(pixels, "rotate", f"a={turn}:ow=rotw({turn}):oh=roth({turn}):c=white")


def _some(items: NDArray[np.int64], most: int) -> NDArray[np.int64]:
    return items[:: len(items) // most + 1]


def _sharpness(
    points: NDArray[np.floating], angles: NDArray[np.floating], step: float
) -> NDArray[np.float64]:
    """At each angle, how unevenly the points fall into bands that are `step` wide."""
    scores = []
    for angle in np.radians(angles):
        across = (points[:, 1] * math.cos(angle) - points[:, 0] * math.sin(angle)) / step
        counts = np.bincount((across - across.min() + 2).astype(np.int64))
        counts = np.append(counts, [0, 0])
        scores.append(np.square(counts[2:] - counts[:-2]).sum())
    return np.array(scores, np.float64)
