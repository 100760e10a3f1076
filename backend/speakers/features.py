"""Kaldi's log-mel filterbanks, with the defaults that CAM++ was trained on."""

from functools import cache

import numpy as np

from backend.audio.clock import SAMPLE_RATE
from models.campplus.weights import MEL_BINS, Floats

WINDOW = 400  # samples: 25 ms
HOP = 160  # samples: 10 ms
FFT_SIZE = 512
PRE_EMPHASIS = 0.97
LOWEST = 20.0  # Hz
_POVEY = (np.hanning(WINDOW) ** 0.85).astype(np.float32)


def filterbanks(samples: Floats) -> Floats:
    """Features [frames, mel bins], one for each whole window."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, WINDOW)[::HOP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames -= PRE_EMPHASIS * np.concatenate([frames[:, :1], frames[:, :-1]], axis=1)
    spectrum = np.fft.rfft(frames * _POVEY, FFT_SIZE)
    power = spectrum.real**2 + spectrum.imag**2
    # No matrix product, which would wake BLAS's threads: they then spin on our cores.
    bins, weights, firsts = _mel_bands()
    energies = np.add.reduceat(power[:, bins] * weights, firsts, axis=1)
    return np.log(np.maximum(energies, np.finfo(np.float32).eps))


@cache
def _mel_bands() -> tuple[np.ndarray, Floats, np.ndarray]:
    """The triangles' FFT bins and weights, one band after another, and where each band begins."""
    mels = np.log1p(np.fft.rfftfreq(FFT_SIZE, 1 / SAMPLE_RATE) / 700)
    edges = np.linspace(np.log1p(LOWEST / 700), mels[-1], MEL_BINS + 2)
    triangles = 1 - np.abs(mels - edges[1:-1, None]) / (edges[1] - edges[0])
    bands, bins = np.nonzero(triangles > 0)
    firsts = np.searchsorted(bands, np.arange(MEL_BINS))
    return bins, triangles[bands, bins].astype(np.float32), firsts
