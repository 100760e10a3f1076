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
# A cue may outstay its speech, so its start tells more than its end.
ONSET_S, ONSET_WEIGHT = 0.5, 0.5
LONGEST_LEAD_S = 0.12
# Any other drift must do this much better than none, or than that between two frame rates.
ODD_DRIFT_GAIN = 1.03
# Standard deviations above the scores of fits that lie elsewhere. An unlikely fit has an odd drift,
# or does not leave the cues mostly within the recording.
CLEAR, CLEAR_IF_UNLIKELY, MOSTLY = 4.5, 6.0, 0.75
ELSEWHERE_S, CHANCE_TRIES = 3.0, 500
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
    """None unless it is far better than what chance gives."""
    spans = np.array(_joined(cues))
    if len(spans) < FEWEST_CUES or len(speech) < FRAME_RATE or not speech.any():
        return None
    sums = np.concatenate([[0.0], np.cumsum(speech)])
    rough, middle = _rough_fit(spans, sums, cancel), float(spans.mean())
    near = rough.scale + np.linspace(-1, 1, 41) / (spans[-1, 1] - spans[0, 0])
    usual = {a / b for a in FRAME_RATES for b in FRAME_RATES if near[0] <= a / b <= near[-1]}
    nudges = np.arange(-FRAME_RATE, FRAME_RATE + 1) / FRAME_RATE

    def refined(scale: float) -> tuple[float, float, float]:
        offsets = rough(middle) - middle * scale + nudges
        scores = _scores(spans * scale, sums, offsets)
        favour = ODD_DRIFT_GAIN ** ((scale in usual) + (scale == 1) / 3)
        return scores.max() * favour, scale, offsets[scores.argmax()]

    _, scale, offset = max(map(refined, {*near, *usual}))
    spans = spans * scale + offset
    # The sound is wrapped round, so that every cue meets some of it at every offset.
    twice = np.concatenate([sums, sums[-1] + sums[1:]])
    seconds = len(speech) / FRAME_RATE
    inside = spans[(spans[:, 1] > 0) & (spans[:, 0] < seconds)]
    chance = _scores(inside, twice, np.linspace(ELSEWHERE_S, seconds - ELSEWHERE_S, CHANCE_TRIES))
    clarity = (_scores(inside, sums, np.zeros(1))[0] - chance.mean()) / (chance.std() or np.inf)
    is_likely = scale in usual and len(inside) >= MOSTLY * len(spans)
    if clarity < (CLEAR if is_likely else CLEAR_IF_UNLIKELY):
        return None
    return Fit(float(scale), float(offset - _lead(spans, sums)))


def _joined(cues: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """In order, and with no time counted twice."""
    spans: list[tuple[float, float]] = []
    for start, end in sorted(cues):
        if (start := max(start, spans[-1][1] if spans else start)) < end:
            spans.append((start, end))
    return spans


def _rough_fit(spans: Floats, sums: Floats, cancel: CancelToken) -> Fit:
    """By cross-correlation at each drift."""
    speech, reach = np.diff(sums[:: FRAME_RATE // COARSE_RATE]), round(FURTHEST_S * COARSE_RATE)
    spans = spans[spans[:, 0] < (len(speech) + reach) / COARSE_RATE / (1 - WIDEST_DRIFT)]
    size = 1 << int((len(speech) + 2 * reach) * (1 + 3 * WIDEST_DRIFT)).bit_length()
    spectrum, fits = np.fft.rfft(speech, size), []
    steps = int(2 * WIDEST_DRIFT * len(speech) / COARSE_RATE) + 1
    for scale in np.linspace(1 - WIDEST_DRIFT, 1 + WIDEST_DRIFT, 2 * steps + 1):
        cancel.check()
        starts, ends = np.minimum(np.rint(spans * scale * COARSE_RATE), size - 1).astype(int).T
        shown = np.cumsum(np.bincount(starts, minlength=size) - np.bincount(ends, minlength=size))
        correlation = np.fft.irfft(spectrum * np.fft.rfft(shown).conj())
        scores = np.roll(correlation, reach)[: 2 * reach + 1]
        fits.append((scores.max(), scale, (scores.argmax() - reach) / COARSE_RATE))
    return Fit(*max(fits)[1:])


def _scores(spans: Floats, sums: Floats, offsets: Floats, onsets: float = ONSET_WEIGHT) -> Floats:
    """For each offset, the speech within the cues, and how much it rises as they begin."""

    def heard(times: Floats) -> Floats:
        places = np.rint((times[:, None] + offsets) * FRAME_RATE)
        return np.asarray(sums[np.clip(places, 0, len(sums) - 1).astype(int)].sum(axis=0))

    starts, ends = spans.T
    rise = heard(starts + ONSET_S) - 2 * heard(starts) + heard(starts - ONSET_S)
    return heard(ends) - heard(starts) + onsets * rise


def _lead(spans: Floats, sums: Floats) -> float:
    """Cues that are longer than their speech usually begin a little before it."""
    leads = np.arange(frames(2 * LONGEST_LEAD_S) + 1) / FRAME_RATE
    covered = _scores(spans, sums, -leads, onsets=0)
    return float(leads[covered >= covered[0] - 0.05 * abs(covered[0])].max() / 2)
