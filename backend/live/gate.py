"""Telling speech from the room's own noise, as the sound arrives."""

import itertools
from dataclasses import replace

import numpy as np

from backend.audio.activity import SILENCE, ActivityDetector, Clip, Samples, smoothed
from backend.audio.clock import FRAME, FRAME_RATE, frames

# Noise seldom covers both the pitch of a voice and its formants.
BAND_EDGES = (150, 700, 1600, 3800)  # Hz
MEMORY = frames(6)  # of the floor
LOUD_MEMORY = frames(1)  # short, so that a distant voice is heard soon after a near one
SMOOTHING = frames(0.1)
DEEPEST_FLOOR = 45.0  # dB under the loud frames; digital silence says nothing about the room
MARGIN_SHARE = 0.4  # of the distance from the floor to the loud frames
LEAST_MARGIN = 4.0  # dB, by which steady noise itself varies in a band


class SpeechGate:
    """Like `ActivityDetector`, but a voiced frame stands out from the recent floor of some band.

    The detector alone passes fans and hum, over which no utterance would ever end.
    """

    def __init__(self) -> None:
        self._detector = ActivityDetector()
        self._powers: Samples = np.zeros((len(BAND_EDGES) - 1, 0), np.float32)

    def feed(self, block: Samples) -> Clip:
        clip = self._detector.feed(block)
        if not len(clip):
            return clip
        self._powers = np.concatenate([self._powers[:, -MEMORY:], _band_powers(clip)], axis=1)
        smooth = np.stack([smoothed(band, SMOOTHING) for band in self._powers])
        levels = 10 * np.log10(smooth + 10 ** (SILENCE / 10))
        low = np.percentile(levels, 10, axis=1, keepdims=True)
        high = levels[:, -max(LOUD_MEMORY, len(clip)) :].max(axis=1, keepdims=True)
        floor = np.maximum(low, high.max() - DEEPEST_FLOOR)
        threshold = floor + np.maximum(LEAST_MARGIN, MARGIN_SHARE * (high - floor - LEAST_MARGIN))
        stands_out = (levels[:, -len(clip) :] > threshold).any(axis=0)
        return replace(clip, voiced=clip.voiced & stands_out)


def _band_powers(clip: Clip) -> Samples:
    """[bands, frames]"""
    spectrum = np.fft.rfft(clip.samples.reshape(-1, FRAME) * np.hanning(FRAME)) / FRAME
    power = np.square(np.abs(spectrum), dtype=np.float32)
    bins = itertools.pairwise(hertz // FRAME_RATE for hertz in BAND_EDGES)
    return np.stack([power[:, low:high].sum(axis=1) for low, high in bins])
