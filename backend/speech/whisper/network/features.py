"""Whisper's log-mel spectrogram."""

from functools import cache

import numpy as np

from backend.audio.clock import FRAME, SAMPLE_RATE
from backend.speech.arrays import Floats

FFT_SIZE = 400  # samples: 25 ms
HOP = FRAME // 2  # samples: the encoder makes one position of two spectrogram columns
DYNAMIC_RANGE = 8.0  # bels
LINEAR_MELS = 15.0  # Slaney's scale is linear up to here, 1 kHz, and logarithmic above
MELS_PER_NEPER = 27 / np.log(6.4)


def log_mel(samples: Floats, positions: int, mel_bins: int) -> Floats:
    """Features [2 * positions, mel_bins] of the samples, padded with silence to that length."""
    padded = np.pad(samples, (0, positions * FRAME - len(samples)))
    padded = np.pad(padded, FFT_SIZE // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, FFT_SIZE)[::HOP][:-1]
    spectrum = np.fft.rfft(frames * np.hanning(FFT_SIZE + 1)[:-1].astype(np.float32))
    power = spectrum.real**2 + spectrum.imag**2
    # Band by band: one matrix product would wake BLAS's threads, which then spin on our cores.
    bands = [
        np.einsum("tf,f->t", power[:, first : first + len(weights)], weights)
        for first, weights in _mel_bands(mel_bins)
    ]
    bels = np.log10(np.maximum(np.stack(bands, axis=1), 1e-10))
    return (np.maximum(bels, bels.max() - DYNAMIC_RANGE) + 4) / 4


@cache
def _mel_bands(count: int) -> list[tuple[int, Floats]]:
    """Triangular filters of equal area, each as its first FFT bin and its non-zero weights."""
    top = LINEAR_MELS + MELS_PER_NEPER * np.log(SAMPLE_RATE / 2 / 1000)
    mels = np.linspace(0, top, count + 2)
    hertz = 1000 * np.where(
        mels < LINEAR_MELS, mels / LINEAR_MELS, np.exp((mels - LINEAR_MELS) / MELS_PER_NEPER)
    )
    bins = np.fft.rfftfreq(FFT_SIZE, 1 / SAMPLE_RATE)
    bands = []
    for low, centre, high in np.lib.stride_tricks.sliding_window_view(hertz, 3):
        weights = np.interp(bins, [low, centre, high], [0, 2 / (high - low), 0])
        used = np.flatnonzero(weights)
        bands.append((int(used[0]), weights[used].astype(np.float32)))
    return bands
