"""Cooperative cancellation of long operations."""

import threading


class Cancelled(Exception):
    """The operation stopped because its token was cancelled."""


class CancelToken:
    """Set from any thread; checked by the working thread between small steps."""

    def __init__(self) -> None:
        self._event = threading.Event()

    def cancel(self) -> None:
        self._event.set()

    @property
    def cancelled(self) -> bool:
        return self._event.is_set()

    def check(self) -> None:
        """Raise `Cancelled` if cancelled. A subclass may also pause here for more urgent work."""
        if self.cancelled:
            raise Cancelled

    def sleep(self, seconds: float) -> None:
        """Wait, but raise `Cancelled` as soon as the token is cancelled."""
        self._event.wait(seconds)
        self.check()
