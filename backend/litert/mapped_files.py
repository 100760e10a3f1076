"""Letting go of a mapped file's pages on Linux. Any that are needed again are read again."""

import ctypes
import mmap
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MAPS = Path("/proc/self/maps")
CAN_RELEASE = sys.platform == "linux" and os.access(MAPS, os.R_OK)

# Only the block's own mappings are sure to stay mapped, so no other may appear meanwhile.
_mapping = threading.Lock()


@contextmanager
def releasing_pages(path: Path) -> Iterator[None]:
    """For a block that maps the file read-only, and keeps the mapping beyond its end."""
    with _mapping:
        before = _ranges(path)
        yield
        if sys.platform == "linux":
            madvise = ctypes.CDLL(None).madvise
            for start, stop in _ranges(path) - before:
                madvise(ctypes.c_void_p(start), ctypes.c_size_t(stop - start), mmap.MADV_DONTNEED)


def _ranges(path: Path) -> set[tuple[int, int]]:
    ending = b" " + os.fsencode(path.resolve())
    lines = (line for line in MAPS.read_bytes().split(b"\n") if line.endswith(ending))
    bounds = (line.split()[0].split(b"-") for line in lines)
    return {(int(start, 16), int(stop, 16)) for start, stop in bounds}
