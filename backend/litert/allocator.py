"""Keeping glibc from hoarding the memory of large arrays."""

import ctypes
import sys
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
LARGE_BLOCK = 600_000  # bytes
SPARE_HEAP = 8_000_000


@cache
def return_large_blocks() -> None:
    """glibc otherwise moves them into its heaps, where the holes add a fifth to our peak."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        libc.mallopt(M_TRIM_THRESHOLD, SPARE_HEAP)


def return_holes() -> None:
    """What a closed model has left amid the heaps, which large blocks cannot use."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
