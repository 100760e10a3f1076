"""Steering glibc's allocator: when it gives memory back, and when it takes it."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
LARGE_BLOCK = 600_000  # bytes
SPARE_HEAP = 8_000_000
WORTH_PAGING_IN = 32_000_000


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


@contextmanager
def paged_in(size: int) -> Iterator[None]:
    """Have this much memory ready in the thread's heap, for a call that holds Python's lock.

    Page faults would be more than half of that call's time, during which the window stands still.
    """
    if sys.platform != "linux" or size < WORTH_PAGING_IN:
        yield
        return
    block = LARGE_BLOCK // 2
    # The last one lies on top, and keeps the others' memory from being given back.
    last = [bytearray(block) for _ in range(size // block)].pop()
    try:
        yield
    finally:
        del last
        return_holes()
