"""Files that appear whole or not at all."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

# On Windows a file cannot be moved or replaced while a virus scanner or another Tolka reads it.
MOVE_RETRY_SECONDS = (0.02, 0.1, 0.5, 2) if os.name == "nt" else ()


@contextmanager
def atomic_writer(path: Path, draft_key: str | None = None) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` only once the block ends and the bytes are on disk.

    A caller that holds a lock on `path` may give the same `draft_key` every time. Its draft then
    takes the place of one that a killed process left.
    """
    # Hidden, so that folder walks pass over one left behind by a killed process.
    draft = path.with_name(f".tolka-{draft_key or os.urandom(8).hex()}.part")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    with atomic_writer(path) as file:
        file.write(content)


def move(source: Path, destination: Path) -> None:
    """Rename in one step, replacing a file that is there."""
    for seconds in MOVE_RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(destination)
            return
        time.sleep(seconds)
    source.replace(destination)
