"""Locks between threads and processes. The system drops one when its holder dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from backend.storage.records import fingerprint, real_path, writing
from models.cancellation import CancelToken
from models.paths import home

LOCK_POLL_SECONDS = 0.1


class Busy(Exception):
    """Another process or thread is working on these outputs."""


def outputs_key(folder: Path, stem: str) -> str:
    """Names the lock, and the ledger's page, of the outputs in `folder` that begin with `stem`."""
    return fingerprint(Path(os.path.normcase(real_path(folder))), Path(stem.lower()))


@contextmanager
def locked(key: str, cancel: CancelToken | None = None, *, wait: bool = True) -> Iterator[None]:
    """A lock on outputs is taken before a lock on a work, never after."""
    path = home() / "locks" / f"{key}.lock"
    lock = FileLock(path, thread_local=False)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0)
            except Timeout:
                if not wait:
                    raise Busy from None
                (cancel or CancelToken()).sleep(LOCK_POLL_SECONDS)
    try:
        yield
    finally:
        lock.release()
