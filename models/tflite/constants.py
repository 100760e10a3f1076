"""The end of a .tflite file, where its constants lie one after another."""

from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

ALIGNMENT = 64  # bytes


def aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


def laid_out(constants: Iterable[NDArray[Any]]) -> list[bytes | memoryview]:
    parts: list[bytes | memoryview] = []
    for values in constants:
        parts += [values.data.cast("B"), bytes(aligned(values.nbytes) - values.nbytes)]
    return parts


def with_last_constants(content: bytes, constants: Iterable[NDArray[Any]]) -> bytes:
    """The same graph with other values in its last constants, whose sizes must be the same."""
    parts = laid_out(constants)
    return b"".join([memoryview(content)[: -sum(map(len, parts))], *parts])
