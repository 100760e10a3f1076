"""The sound that a GPU is tried on."""

import numpy as np

from backend.audio.clock import FRAME
from backend.audio.decode import Recording
from backend.speech.arrays import Floats
from resources import SAMPLE


def sample_speech(frames: int) -> Floats:
    return np.resize(np.concatenate(list(Recording(SAMPLE).blocks())), frames * FRAME)
