"""The PortAudio library, which capture and playback share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from models.errors import DeviceError
from models.messages import Message


class _Library:
    """PortAudio lists devices only as it starts, and restarting it closes every stream."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started: object = None
        self._users = 0

    @contextmanager
    def use(self) -> Iterator[Any]:
        """The `sounddevice` module. It knows newly connected devices, unless it was in use."""
        with self._lock:
            sounddevice = _load()
            if sounddevice is self._started and not self._users:
                _restart(sounddevice)
            self._started = sounddevice
            self._users += 1
        try:
            yield sounddevice
        finally:
            with self._lock:
                self._users -= 1


def _load() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise DeviceError(
            "The PortAudio library, which Tolka needs for sound, is missing.",
            "On Debian or Ubuntu, run: sudo apt install libportaudio2",
        ) from error
    except Exception as error:  # its own error class cannot be named before it is imported
        raise _not_started(error) from error
    return sounddevice


def _restart(sounddevice: Any) -> None:
    with suppress(sounddevice.PortAudioError):  # the last restart may have failed half way
        sounddevice._terminate()
    try:
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise _not_started(error) from error


def _not_started(error: Exception) -> DeviceError:
    return DeviceError(
        Message("The sound system could not be started: {error}.", error=str(error)),
        "Check that other programs can play and record sound.",
    )


use_portaudio = _Library().use
