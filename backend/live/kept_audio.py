"""A session's sound, for those who ask to keep it."""

import wave
from contextlib import ExitStack, suppress
from pathlib import Path

import numpy as np

from backend.audio.activity import Samples
from backend.audio.clock import SAMPLE_RATE
from backend.storage.records import writing
from models.errors import OutputError
from models.messages import Message

MOST_SAMPLES = 2**31 - 2**20  # a WAV file ends at 4 GB


class KeptAudio:
    """A WAV file on the captions' clock, which is valid after every `add`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with writing(path), ExitStack() as held:
            self._file = held.enter_context(path.open("wb"))
            self._wave = held.enter_context(wave.open(self._file, "wb"))
            self._wave.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            self._held = held.pop_all()

    def add(self, samples: Samples) -> None:
        if self._wave.tell() + len(samples) > MOST_SAMPLES:
            raise OutputError(
                Message("{path} is as long as WAV allows.", path=self._path), "Start a new session."
            )
        with writing(self._path):
            self._wave.writeframes((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
            self._file.flush()

    def close(self) -> None:
        with suppress(OSError):  # `add` has reported it
            self._held.close()
