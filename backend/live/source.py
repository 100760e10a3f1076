"""Where a live session's sound comes from, and how it is known to be working."""

from typing import Protocol

import numpy as np

from backend.audio.activity import Samples
from backend.audio.clock import SAMPLE_RATE
from backend.audio.devices import PERMISSION_REMEDY
from backend.live.events import State
from models.errors import DeviceError
from models.messages import Message, as_message

READ_SECONDS = 0.1
STALL_SECONDS = 1.2
WAKING_SECONDS = 3.0  # a wireless headset or a sleeping sound server is slow to begin
GIVE_UP_SECONDS = 10.0
NO_SIGNAL_SECONDS = 3.0
NEWS_SECONDS = 10.0  # for which a warning stands if its cause was over at once


class Source(Protocol):
    name: str
    is_system_audio: bool
    dropouts: int  # how often the device has lost sound so far

    def open(self) -> None: ...

    def read(self, timeout: float) -> Samples:
        """All new 16 kHz mono samples, or none after `timeout` seconds. `EOFError` at its end."""

    def close(self) -> None: ...


class SourceWatch:
    """Reads a source, and tells a quiet room from an input that is dead."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._waited = STALL_SECONDS - WAKING_SECONDS
        self._zeros = 0.0
        self._dropouts = 0
        self._explained_zeros = source.is_system_audio
        self._heard = 0.0
        self._causes: dict[State, str] = {}
        self._news: dict[str, float] = {}

    @property
    def standing(self) -> tuple[str, ...]:
        """Of the warnings that `read` has given, those that still hold."""
        recent = (text for text, at in self._news.items() if self._heard - at < NEWS_SECONDS)
        return (*(text for state, text in self._causes.items() if state == self.trouble), *recent)

    @property
    def trouble(self) -> State | None:
        if self._waited >= STALL_SECONDS:
            return "stalled"
        return "no-signal" if self._zeros >= NO_SIGNAL_SECONDS else None

    def read(self) -> tuple[Samples, list[str]]:
        """New samples, and any warnings. Raises `DeviceError` once the input is beyond hope."""
        before, name = self.trouble, self._source.name
        samples = self._source.read(READ_SECONDS)
        self._waited = 0 if len(samples) else self._waited + READ_SECONDS
        self._heard += len(samples) / SAMPLE_RATE
        if np.any(samples):
            self._zeros, self._explained_zeros = 0, True
        else:
            self._zeros += len(samples) / SAMPLE_RATE
        if self._waited >= GIVE_UP_SECONDS:
            raise DeviceError(
                Message("The input '{name}' no longer delivers sound.", name=name),
                "Check its connection, and start again.",
            )
        return samples, self._warnings(before, name)

    def _warnings(self, before: State | None, name: str) -> list[str]:
        begun: dict[State, str] = {}
        news: list[str] = []
        if self.trouble == "stalled" != before:
            self._news.clear()
            begun["stalled"] = Message(
                "The input '{name}' has stopped delivering sound. Waiting for it.", name=name
            )
        elif before == "stalled" != self.trouble:
            news.append(
                Message(
                    "The input '{name}' is back. Anything said meanwhile is missing.", name=name
                )
            )
        if self.trouble == "no-signal" and not self._explained_zeros:
            # This is also how macOS refuses permission.
            self._explained_zeros = True
            begun["no-signal"] = Message(
                "The input '{name}' gives no signal at all. Check that it is not muted, and that "
                "Tolka has permission to use it. {permission_remedy}",
                name=name,
                permission_remedy=as_message(PERMISSION_REMEDY),
            )
        if self._source.dropouts > self._dropouts:
            self._dropouts = self._source.dropouts
            news.append("The input lost a moment of sound, because the computer was too busy.")
        self._causes = {
            state: text for state, text in self._causes.items() if state == self.trouble
        }
        self._causes |= begun
        self._news |= dict.fromkeys(news, self._heard)
        return [*begun.values(), *news]
