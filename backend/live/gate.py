"""Telling speech from the room's own noise, as the sound arrives."""

from dataclasses import replace

import numpy as np

from backend.audio.activity import ActivityDetector, Clip, Samples, smoothed
from backend.audio.clock import frames

MEMORY = frames(6)
SMOOTHING = frames(0.06)
DEEPEST_FLOOR = 50.0  # dB under the loud frames; digital silence says nothing about the room
MARGIN_SHARE = 0.2  # of the distance from the floor to the loud frames
LEAST_MARGIN = 2.0  # dB


class SpeechGate:
    """Like `ActivityDetector`, but a voiced frame must also stand out from the recent floor.

    The detector alone passes fans and hum, over which no utterance would ever end.
    """

    def __init__(self) -> None:
        self._detector = ActivityDetector()
        self._levels: Samples = np.zeros(0, np.float32)

    def feed(self, block: Samples) -> Clip:
        clip = self._detector.feed(block)
        if not len(clip):
            return clip
        self._levels = np.concatenate([self._levels[-MEMORY:], clip.levels])
        levels = smoothed(self._levels, SMOOTHING)
        low, high = np.percentile(levels, [10, 98])
        floor = max(low, high - DEEPEST_FLOOR)
        threshold = floor + max(LEAST_MARGIN, MARGIN_SHARE * (high - floor))
        return replace(clip, voiced=clip.voiced & (levels[-len(clip) :] > threshold))
