"""Capturing a sound input in its own format, and handing it on as 16 kHz mono."""

import os
import queue
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import av
import numpy as np

from backend.audio.activity import Samples
from backend.audio.clock import SAMPLE_RATE
from backend.audio.devices import InputDevice, find_input, permission_refused
from backend.audio.downmix import downmix
from backend.audio.portaudio import use_portaudio
from models.errors import DeviceError
from models.messages import Message

MOST_REAL_CHANNELS = 8  # sound servers claim 32 or more
USUAL_RATES = (48_000, 44_100)
BUFFER_SECONDS = 0.2  # how long a busy interpreter may keep the callback waiting
BLOCK_SECONDS = 0.05
CLOSE_SECONDS = 2.0
# ALSA's words, WASAPI's code, and the two ways in which Windows' older interface says it.
REFUSAL = re.compile(r"denied|not permitted|-2147024891|MME error (1|11)\b", re.IGNORECASE)


class Microphone:
    """A `Source` for live captions. `wanted` is a device's name, or None for the default."""

    def __init__(self, wanted: str | None = None) -> None:
        self.name = wanted or ""
        self.is_system_audio = False
        self.dropouts = 0
        self._wanted = wanted
        self._blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._held = ExitStack()

    def open(self) -> None:
        with ExitStack() as held:
            sounddevice = held.enter_context(use_portaudio())
            device = find_input(sounddevice, self._wanted)
            self.name, self.is_system_audio = device.name, device.is_system_audio
            self._ended = threading.Event()
            self._resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
            try:
                stream = self._open_stream(sounddevice, device)
                held.callback(stream.close)
                self._rate = round(stream.samplerate)
                stream.start()
            except sounddevice.PortAudioError as error:
                raise self._explain(error) from error
            self._held = held.pop_all()

    def read(self, timeout: float) -> Samples:
        """All that has been captured, or nothing if `timeout` seconds bring nothing."""
        blocks = []
        with suppress(queue.Empty):
            blocks.append(self._blocks.get(timeout=timeout))
            while True:
                blocks.append(self._blocks.get_nowait())
        if blocks:
            return self._convert(np.concatenate(blocks))
        if self._ended.is_set():
            raise DeviceError(
                Message("The input '{name}' has stopped.", name=self.name),
                "Check its connection, and start again.",
            )
        return np.zeros(0, np.float32)

    def close(self) -> None:
        """The driver of a device that has vanished may never return, so it is not waited for."""
        closer = threading.Thread(target=self._held.close, name="microphone closer", daemon=True)
        closer.start()
        closer.join(CLOSE_SECONDS)

    def _open_stream(self, sounddevice: Any, device: InputDevice) -> Any:
        info = sounddevice.query_devices(device.index)
        offered = info["max_input_channels"]
        counts = [n for n in (offered, 2, 1) if n <= min(offered, MOST_REAL_CHANNELS)]
        rates = (round(info["default_samplerate"]), *USUAL_RATES)
        errors = []
        for rate, channels in dict.fromkeys((rate, n) for rate in rates for n in counts):
            try:
                with _pulse_source(device.pulse_source):
                    return sounddevice.InputStream(
                        device=device.index,
                        samplerate=rate,
                        channels=channels,
                        dtype="float32",
                        blocksize=round(rate * BLOCK_SECONDS),
                        latency=BUFFER_SECONDS,
                        callback=self._queue_block,
                        finished_callback=self._ended.set,
                    )
            except sounddevice.PortAudioError as error:
                errors.append(error)
        raise errors[0]

    def _queue_block(self, block: Samples, count: int, time: object, status: Any) -> None:
        self.dropouts += bool(status.input_overflow)
        self._blocks.put(block.copy())

    def _convert(self, block: Samples) -> Samples:
        mono = downmix(np.nan_to_num(block, posinf=0, neginf=0).T)
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(mono)[None], "flt", "mono")
        frame.sample_rate = self._rate
        parts = [part.to_ndarray()[0] for part in self._resampler.resample(frame)]
        return np.concatenate([np.zeros(0, np.float32), *parts], dtype=np.float32)

    def _explain(self, error: Exception) -> DeviceError:
        if REFUSAL.search(str(error)):
            return permission_refused()
        return DeviceError(
            Message(
                "The input '{name}' cannot be opened ({error}).", name=self.name, error=str(error)
            ),
            "Close other programs that are using it, or choose another input.",
        )


@contextmanager
def _pulse_source(name: str | None) -> Iterator[None]:
    """ALSA's bridge to the sound server takes its source from the environment as it opens."""
    previous = os.environ.get("PULSE_SOURCE")
    if name:
        os.environ["PULSE_SOURCE"] = name
    try:
        yield
    finally:
        if previous is None:
            os.environ.pop("PULSE_SOURCE", None)
        else:
            os.environ["PULSE_SOURCE"] = previous
