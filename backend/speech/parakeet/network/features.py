"""Parakeet's log-mel spectrogram."""

import numpy as np

from backend.audio.clock import FRAME
from backend.speech.arrays import Floats
from backend.speech.mel import mel_power

FFT_SIZE, WINDOW_SIZE = 512, 400  # samples
HOP = FRAME // 2
PRE_EMPHASIS = np.float32(0.97)
WINDOW = np.pad(np.hanning(WINDOW_SIZE), (FFT_SIZE - WINDOW_SIZE) // 2).astype(np.float32)


def log_mel(samples: Floats, mel_bins: int) -> Floats:
    """Features [columns, mel_bins], each bin normalised over all the columns."""
    emphasised = np.concatenate([samples[:1], samples[1:] - PRE_EMPHASIS * samples[:-1]])
    padded = np.pad(emphasised, FFT_SIZE // 2)
    features = np.log(mel_power(padded, WINDOW, HOP, mel_bins) + np.float32(2**-24))
    return (features - features.mean(axis=0)) / (features.std(axis=0, ddof=1) + np.float32(1e-5))
