"""A recording's outline and its sound."""

import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from backend.audio.clock import SAMPLE_RATE
from backend.audio.portaudio import use_portaudio
from models.cancellation import CancelToken
from models.errors import DeviceError

if TYPE_CHECKING:
    from backend.audio.decode import Recording, Samples

PEAKS_PER_SECOND = 50
PEAKS_PER_REPORT = 120 * PEAKS_PER_SECOND
WRITE_SECONDS = 0.05
BUFFERED_SECONDS = 0.2  # so that the sound outlasts a stall while the picture is decoded

# PortAudio must not open one stream while another thread closes the last.
_output = threading.Lock()


class Playback:
    """NumPy and the decoder are imported at first use, so that the engine starts without them."""

    @staticmethod
    def peaks(
        path: Path, track: int | None, cancel: CancelToken, per_second: int = PEAKS_PER_SECOND
    ) -> Iterator[bytes]:
        """The loudness of each 1/`per_second` of a second, from 0 to 255, a stretch at a time."""
        import numpy as np

        from backend.audio.decode import Recording

        width = SAMPLE_RATE // per_second
        rest = np.zeros(0, np.float32)
        peaks = bytearray()
        for block in Recording(path, track).blocks():
            cancel.check()
            samples = np.concatenate([rest, block])
            whole = len(samples) // width * width
            rest = samples[whole:]
            loudest = np.abs(samples[:whole]).reshape(-1, width).max(axis=1)
            # The root keeps quiet speech visible beside loud.
            peaks += (np.sqrt(np.nan_to_num(loudest).clip(0, 1)) * 255).astype(np.uint8).tobytes()
            if len(peaks) >= PEAKS_PER_REPORT:
                yield bytes(peaks)
                peaks.clear()
        yield bytes(peaks)

    @staticmethod
    def play(
        path: Path,
        track: int | None,
        start: float,
        end: float,
        cancel: CancelToken,
        speed: float = 1.0,
    ) -> Iterator[float]:
        """Play from `start` to `end`, and yield the time that is being heard.

        `speed` is from 0.5 to 2, and leaves the pitch as it is.
        """
        from backend.audio.decode import Recording
        from backend.audio.tempo import at_tempo

        with _output, use_portaudio() as sounddevice:
            cancel.check()
            try:
                stream = _open_output(sounddevice)
                try:
                    stream.start()
                    blocks = at_tempo(_between(Recording(path, track), start, end), speed)
                    for played in _feed(stream, blocks, cancel):
                        yield min(start + played * speed, end)
                    stream.stop()  # lets the last of it be heard
                finally:
                    stream.close()
            except sounddevice.PortAudioError as error:
                raise DeviceError(
                    "Sound cannot be played: there is no working output device.",
                    "Connect speakers or headphones, and check the system's sound settings.",
                ) from error

    @staticmethod
    def keep_time(
        start: float, end: float, cancel: CancelToken, speed: float = 1.0
    ) -> Iterator[float]:
        """Like `play`, for a picture that has to go without sound."""
        began = time.monotonic()
        while (now := start + (time.monotonic() - began) * speed) < end:
            yield now
            cancel.sleep(WRITE_SECONDS)


def _between(recording: "Recording", start: float, end: float) -> Iterator["Samples"]:
    left = round((end - start) * SAMPLE_RATE)
    for block in recording.blocks(start):
        if left <= 0:
            return
        yield block[:left]
        left -= len(block)


def _feed(stream: Any, blocks: Iterable["Samples"], cancel: CancelToken) -> Iterator[float]:
    """Yields the seconds that have been heard."""
    rate, written = stream.samplerate, 0
    step = round(rate * WRITE_SECONDS)
    for block in blocks:
        samples = _at_rate(block, rate)
        for offset in range(0, len(samples), step):
            cancel.check()
            stream.write(part := samples[offset : offset + step])
            written += len(part)
            yield max(0.0, written / rate - stream.latency)


def _at_rate(samples: "Samples", rate: float) -> "Samples":
    import numpy as np

    if rate == SAMPLE_RATE:
        return np.ascontiguousarray(samples)
    places = np.arange(0, len(samples), SAMPLE_RATE / rate)
    return np.interp(places, np.arange(len(samples)), samples).astype(np.float32)


def _open_output(sounddevice: Any) -> Any:
    options = {"channels": 1, "dtype": "float32", "latency": BUFFERED_SECONDS}
    try:
        return sounddevice.OutputStream(SAMPLE_RATE, **options)
    except sounddevice.PortAudioError:  # some devices take only their own rate
        return sounddevice.OutputStream(**options)
