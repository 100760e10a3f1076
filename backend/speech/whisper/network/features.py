"""Whisper's log-mel spectrogram."""

import numpy as np

from backend.audio.clock import FRAME
from backend.speech.arrays import Floats
from backend.speech.mel import mel_power

FFT_SIZE = 400  # samples: 25 ms
HOP = FRAME // 2  # samples: the encoder makes one position of two spectrogram columns
DYNAMIC_RANGE = 8.0  # bels
WINDOW = np.hanning(FFT_SIZE + 1)[:-1].astype(np.float32)


def log_mel(samples: Floats, positions: int, mel_bins: int) -> Floats:
    """Features [2 * positions, mel_bins] of the samples, padded with silence to that length."""
    padded = np.pad(samples, (0, positions * FRAME - len(samples)))
    padded = np.pad(padded, FFT_SIZE // 2, mode="reflect")
    bels = np.log10(np.maximum(mel_power(padded, WINDOW, HOP, mel_bins), 1e-10))
    return (np.maximum(bels, bels.max() - DYNAMIC_RANGE) + 4) / 4
