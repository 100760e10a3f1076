"""The PortAudio library, which capture and playback share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from models.errors import DeviceError


class _Library:
    """PortAudio lists devices only as it starts, and restarting it closes every stream."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._module: Any = None
        self._users = 0

    @contextmanager
    def use(self) -> Iterator[Any]:
        """The `sounddevice` module. It knows newly connected devices, unless it was in use."""
        with self._lock:
            if self._module is None:
                self._module = _load()
            elif not self._users:
                self._module._terminate()
                self._module._initialize()
            self._users += 1
        try:
            yield self._module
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
        raise DeviceError(
            f"The sound system could not be started: {error}.",
            "Check that other programs can play and record sound.",
        ) from error
    return sounddevice


use_portaudio = _Library().use
