"""Files that appear whole or not at all."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

# On Windows a file cannot be moved or replaced while a virus scanner or another Tolka reads it.
MOVE_RETRY_SECONDS = (0.02, 0.1, 0.5, 2) if os.name == "nt" else ()


@contextmanager
def atomic_writer(
    path: Path, draft_key: str | None = None, *, source: Path | None = None
) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` only once the block ends and the bytes are on disk.

    A caller that holds a lock on `path` may give the same `draft_key` every time. Its draft then
    takes the place of one that a killed process left.
    The file is no more readable than the one it replaces, or than the `source` of its content.
    """
    # Hidden, so that folder walks pass over one left behind by a killed process.
    draft = path.with_name(f".tolka-{draft_key or os.urandom(8).hex()}.part")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=partial(_create, like=(path, source))) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _create(name: str, flags: int, like: tuple[Path | None, ...]) -> int:
    mode, groups = 0o666, set()
    for path in like:
        with suppress(OSError):
            status = path.stat() if path else None
            if status and not status.st_mode & stat.S_IROTH:
                mode &= ~stat.S_IRWXO if status.st_mode & stat.S_IRGRP else stat.S_IRWXU
                groups.add(status.st_gid)
    descriptor = os.open(name, flags, mode)
    # A right to read that one group has must not pass to another.
    if mode & stat.S_IRWXG and groups - {os.fstat(descriptor).st_gid}:
        with suppress(OSError):
            Path(name).chmod(stat.S_IRUSR | stat.S_IWUSR)
    return descriptor


def write_atomically(path: Path, content: bytes, *, source: Path | None = None) -> None:
    with atomic_writer(path, source=source) as file:
        file.write(content)


def move(source: Path, destination: Path) -> None:
    """Rename in one step, replacing a file that is there."""
    for seconds in MOVE_RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(destination)
            return
        time.sleep(seconds)
    source.replace(destination)
