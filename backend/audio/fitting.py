"""Finding the offset and the drift at which subtitles lie best on a recording's speech."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from backend.audio.activity import ActivityDetector, Samples, smoothed
from backend.audio.clock import FRAME_RATE, frames
from backend.options import FRAME_RATES
from models.cancellation import CancelToken

Floats = NDArray[np.float64]

FURTHEST_S = 120.0
WIDEST_DRIFT = 0.05
COARSE_RATE = 5  # Hz
SURROUNDINGS_S = 10.0
LOUD_DB = 12.0  # above the floor, from where a frame counts fully as speech
# A cue begins with its speech and outstays it, so its first moments count more and its last less.
ONSET_S, ONSET_WEIGHT = 0.5, 0.5
# Any other drift must do this much better than none, or than that between two frame rates.
ODD_DRIFT_GAIN = 1.03
# The best fit must beat every fit that lies elsewhere by this much.
CLEAR_LEAD = 1.25
ELSEWHERE_S = 2.0
FEWEST_CUES = 5


@dataclass(frozen=True)
class Fit:
    """A time belongs at `time * scale + offset`."""

    scale: float
    offset: float

    def __call__(self, time: float) -> float:
        return time * self.scale + self.offset


class SpeechEvidence:
    """How much each frame of a recording is like speech, against its surroundings."""

    def __init__(self) -> None:
        self._detector = ActivityDetector()
        self._levels: list[Samples] = []
        self._voiced: list[NDArray[np.bool_]] = []

    def feed(self, block: Samples) -> None:
        # The difference weakens a score's bass, which would fill the pauses between words.
        clip = self._detector.feed(np.diff(block, prepend=block[:1]))
        self._levels.append(clip.levels)
        self._voiced.append(clip.voiced)

    def values(self) -> Floats:
        levels, width = np.concatenate(self._levels), frames(SURROUNDINGS_S)
        stretches = np.array_split(levels, max(1, len(levels) // width))
        floors = [max(np.percentile(each, 10), each.max(initial=0) - 60) for each in stretches]
        floor = np.repeat(floors, [len(each) for each in stretches])
        loudness = np.clip((levels - smoothed(floor, width)) / LOUD_DB, 0, 1)
        speech = (loudness * np.concatenate(self._voiced)).astype(np.float32)
        return np.asarray(speech - smoothed(speech, width), np.float64)


def best_fit(
    cues: Iterable[tuple[float, float]], speech: Floats, cancel: CancelToken
) -> Fit | None:
    """None unless one fit is clearly the best."""
    spans = np.array(_joined(cues))
    if len(spans) < FEWEST_CUES or len(speech) < FRAME_RATE or not speech.any():
        return None
    sums = np.concatenate([[0.0], np.cumsum(speech)])
    coarse = _coarse_fits(spans, sums, cancel)
    _, first = max(coarse, key=lambda each: each[0])
    length = spans[-1, 1] - spans[0, 0]
    near = first.scale + np.linspace(-1, 1, 41) / length
    usual = {a / b for a in FRAME_RATES for b in FRAME_RATES if near[0] <= a / b <= near[-1]}
    middle = spans.mean()
    scored = [
        (*_refined(spans, sums, scale, first, middle), scale in usual) for scale in {*near, *usual}
    ]
    score, fit, _ = max(
        scored,
        key=lambda each: each[0] * ODD_DRIFT_GAIN ** (each[2] + (each[1].scale == 1) / 3),
    )
    ends = spans[0, 0], spans[-1, 1]
    rivals = (
        _refined(spans, sums, other.scale, other, middle)[0]
        for _, other in sorted(
            ((-strength, other) for strength, other in coarse if _apart(fit, other, ends)),
            key=lambda each: each[0],
        )[:5]
    )
    return fit if score > CLEAR_LEAD * max(rivals, default=0.0) and score > 0 else None


def _apart(fit: Fit, other: Fit, ends: tuple[float, float]) -> bool:
    """Whether no part of the subtitles lies alike in both."""
    first, last = (other(time) - fit(time) for time in ends)
    return first * last > 0 and min(abs(first), abs(last)) > ELSEWHERE_S


def _joined(cues: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """In order, and with no time counted twice."""
    spans: list[tuple[float, float]] = []
    for start, end in sorted(cues):
        if (start := max(start, spans[-1][1] if spans else start)) < end:
            spans.append((start, end))
    return spans


def _coarse_fits(spans: Floats, sums: Floats, cancel: CancelToken) -> list[tuple[float, Fit]]:
    """The strongest few offsets for each drift, by cross-correlation."""
    speech, reach = np.diff(sums[:: FRAME_RATE // COARSE_RATE]), round(FURTHEST_S * COARSE_RATE)
    spans = spans[spans[:, 0] < (len(speech) + reach) / COARSE_RATE / (1 - WIDEST_DRIFT)]
    size = 1 << int((len(speech) + 2 * reach) * (1 + 3 * WIDEST_DRIFT)).bit_length()
    spectrum, fits = np.fft.rfft(speech, size), []
    steps = int(2 * WIDEST_DRIFT * len(speech) / COARSE_RATE) + 1
    for scale in np.linspace(1 - WIDEST_DRIFT, 1 + WIDEST_DRIFT, 2 * steps + 1):
        cancel.check()
        edges = np.minimum(np.rint(spans * scale * COARSE_RATE), size - 1).astype(int)
        shown = np.cumsum(
            np.bincount(edges[:, 0], minlength=size) - np.bincount(edges[:, 1], minlength=size)
        )
        scores = np.roll(np.fft.irfft(spectrum * np.fft.rfft(shown).conj()), reach)[: 2 * reach + 1]
        for _ in range(3):
            best = int(scores.argmax())
            fits.append((float(scores[best]), Fit(float(scale), (best - reach) / COARSE_RATE)))
            apart = round(ELSEWHERE_S * COARSE_RATE)
            scores[max(best - apart, 0) : best + apart + 1] = -np.inf
    return fits


def _refined(
    spans: Floats, sums: Floats, scale: float, near: Fit, middle: float
) -> tuple[float, Fit]:
    offsets = near(middle) - middle * scale + np.arange(-FRAME_RATE, FRAME_RATE + 1) / FRAME_RATE

    def heard(times: Floats) -> Floats:
        places = np.rint((times[:, None] + offsets) * FRAME_RATE)
        return np.asarray(sums[np.clip(places, 0, len(sums) - 1).astype(int)].sum(axis=0))

    starts, ends = (spans * scale).T
    onsets = heard(starts + ONSET_S) - 2 * heard(starts) + heard(starts - ONSET_S)
    scores = heard(ends) - heard(starts) + ONSET_WEIGHT * onsets
    best = int(scores.argmax())
    return float(scores[best]), Fit(float(scale), float(offsets[best]))
