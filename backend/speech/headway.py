"""The work on windows whose text is not out yet, so that there is always something to show."""

import threading
from collections.abc import Callable

from backend.audio.activity import Clip
from backend.events import Progress

# Shares of a window's time. The last tenth is left for second attempts and alignment.
OPENED, ENCODED, DECODED = 0.05, 0.45, 0.9
STEPS_PER_SECOND = 4.0  # tokens in a second of usual speech


class Headway:
    """Workers report to it from their own threads."""

    def __init__(self) -> None:
        self._seconds: dict[float, float] = {}  # by each window's end
        self._drafts: dict[float, Callable[[], str]] = {}
        self._lock = threading.Lock()

    def opened(self, clip: Clip) -> None:
        self._credit(clip, 0.0, OPENED)

    def encoded(self, clip: Clip) -> None:
        self._credit(clip, 0.0, ENCODED)

    def stepped(self, clip: Clip, draft: Callable[[], str]) -> None:
        """`draft` spells the window's text so far, which is seldom asked for."""
        self._credit(clip, (DECODED - ENCODED) / STEPS_PER_SECOND, ENCODED)
        with self._lock:
            self._drafts[clip.end] = draft

    def progress(self, done: float, total: float | None) -> Progress:
        """With the work on the windows that end after `done`, and the draft of their first."""
        with self._lock:
            self._seconds = {end: each for end, each in self._seconds.items() if end > done}
            self._drafts = {end: each for end, each in self._drafts.items() if end > done}
            begun, draft = (
                sum(self._seconds.values()),
                self._drafts.get(min(self._seconds or [0.0])),
            )
        text = draft().replace("\N{REPLACEMENT CHARACTER}", "").strip() if draft else ""
        return Progress("transcribe", done, total, begun=begun, draft=text)

    def _credit(self, clip: Clip, seconds: float, least_share: float) -> None:
        length = clip.end - clip.start
        with self._lock:
            earned = max(self._seconds.get(clip.end, 0.0) + seconds, least_share * length)
            self._seconds[clip.end] = min(earned, DECODED * length)
