"""Slaney's mel filters, which every speech family starts from."""

from functools import cache

import numpy as np

from backend.audio.clock import SAMPLE_RATE
from backend.speech.arrays import Floats

LINEAR_MELS = 15.0  # Slaney's scale is linear up to here, 1 kHz, and logarithmic above
MELS_PER_NEPER = 27 / np.log(6.4)


def mel_power(samples: Floats, window: Floats, hop: int, mel_bins: int) -> Floats:
    """[columns, mel_bins] of samples that are padded by half a window at each end."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, len(window))[::hop][:-1]
    spectrum = np.fft.rfft(frames * window)
    power = spectrum.real**2 + spectrum.imag**2
    # Band by band: one matrix product would wake BLAS's threads, which then spin on our cores.
    bands = [
        np.einsum("tf,f->t", power[:, first : first + len(weights)], weights)
        for first, weights in _mel_bands(mel_bins, len(window))
    ]
    return np.stack(bands, axis=1)


@cache
def _mel_bands(count: int, fft_size: int) -> list[tuple[int, Floats]]:
    """Triangular filters of equal area, each as its first FFT bin and its non-zero weights."""
    top = LINEAR_MELS + MELS_PER_NEPER * np.log(SAMPLE_RATE / 2 / 1000)
    mels = np.linspace(0, top, count + 2)
    hertz = 1000 * np.where(
        mels < LINEAR_MELS, mels / LINEAR_MELS, np.exp((mels - LINEAR_MELS) / MELS_PER_NEPER)
    )
    bins = np.fft.rfftfreq(fft_size, 1 / SAMPLE_RATE)
    bands = []
    for low, centre, high in np.lib.stride_tricks.sliding_window_view(hertz, 3):
        weights = np.interp(bins, [low, centre, high], [0, 2 / (high - low), 0])
        used = np.flatnonzero(weights)
        bands.append((int(used[0]), weights[used].astype(np.float32)))
    return bands
