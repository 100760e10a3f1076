"""Telling a voice from room tone and from beeps, whatever their level."""

import numpy as np

from backend.audio.activity import Bools, Clip, Samples
from backend.audio.clock import FRAME, SAMPLE_RATE

SPAN = 2 * FRAME  # samples: two periods of a deep voice
PERIODS = slice(SAMPLE_RATE // 400, SAMPLE_RATE // 70)
HARMONICS = (100, 3000)  # Hz
PERIODIC = 0.35  # the correlation with the sound one period later
TONE_BINS = 16  # what four pure tones cover
PURE = 0.97  # of the power


def pitched(clip: Clip) -> Bools:
    """The audible frames that have a pitch, as vowels do and breath and noise do not."""
    found = clip.audible()
    hertz = np.fft.rfftfreq(2 * SPAN, 1 / SAMPLE_RATE)
    in_band = (hertz > HARMONICS[0]) & (hertz < HARMONICS[1])
    # The root flattens the spectrum, or any rumble would pass for a pitch.
    correlation = np.fft.irfft(np.sqrt(_power(clip, found, 2 * SPAN)) * in_band)
    found[found] = correlation[:, PERIODS].max(axis=1) > PERIODIC * correlation[:, 0]
    return found


def is_tonal(clip: Clip) -> bool:
    """Whether what can be heard is a few pure tones: beeps, a dial tone, an alarm."""
    power = _power(clip, clip.audible(), SPAN)
    power = np.sort(power * np.arange(power.shape[1]) ** 2)  # or a low vowel would be one
    shares = power[:, -TONE_BINS:].sum(axis=1) / (power.sum(axis=1) + 1e-20)
    return bool(len(shares) and np.median(shares) > PURE)


def _power(clip: Clip, chosen: Bools, size: int) -> Samples:
    padded = np.pad(clip.samples, FRAME // 2)
    spans = np.lib.stride_tricks.sliding_window_view(padded, SPAN)[::FRAME][chosen]
    return np.abs(np.fft.rfft(spans * np.hanning(SPAN).astype(np.float32), size)) ** 2
