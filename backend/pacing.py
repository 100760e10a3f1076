"""Letting long loops of Python stand aside, since they hold the lock that the window needs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Pause = Callable[[], object]

_pause: ContextVar[Pause | None] = ContextVar("pause", default=None)


@contextmanager
def pausing(pause: Pause | None) -> Iterator[None]:
    """Within the block, this thread's `paced` loops call `pause` before each turn."""
    token = _pause.set(pause)
    try:
        yield
    finally:
        _pause.reset(token)


def paced(items: Iterable[T]) -> Iterator[T]:
    pause = _pause.get()
    for item in items:
        if pause:
            pause()
        yield item
