"""Sharing the processor: less urgent work pauses wherever it checks for cancellation."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from models.cancellation import CancelToken

CANCEL_POLL_SECONDS = 0.05


class Priority(IntEnum):
    FILES = 0
    TYPED = 1
    LIVE = 2


class Cores:
    """Knows which kinds of work want the processor now."""

    def __init__(self) -> None:
        self._claims: Counter[Priority] = Counter()
        self._released = threading.Condition()

    @contextmanager
    def claim(self, priority: Priority) -> Iterator[None]:
        """Pause all less urgent work while the block runs. Hold it only while computing."""
        with self._released:
            self._claims[priority] += 1
        try:
            yield
        finally:
            with self._released:
                self._claims[priority] -= 1
                self._released.notify_all()

    def token(self, priority: Priority, cancel: CancelToken) -> CancelToken:
        """A view of `cancel` whose `check` also waits while more urgent work has a claim."""
        return _YieldingToken(self, priority, cancel)

    def wait_for_turn(self, priority: Priority, cancel: CancelToken) -> None:
        with self._released:
            while not cancel.cancelled and any(p > priority for p in +self._claims):
                self._released.wait(CANCEL_POLL_SECONDS)


class _YieldingToken(CancelToken):
    def __init__(self, cores: Cores, priority: Priority, parent: CancelToken) -> None:
        self._event = parent._event
        self._cores = cores
        self._priority = priority
        self._parent = parent

    def check(self) -> None:
        self._cores.wait_for_turn(self._priority, self)
        self._parent.check()
