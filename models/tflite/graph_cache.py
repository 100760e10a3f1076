"""A model's `graphs` folder: .tflite files that can always be rebuilt from its weights."""

import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from models.atomic import write_atomically

STAMP = struct.Struct("<II")  # the graph version, and the CRC-32 of the file


def graph_path(folder: Path, name: str) -> Path:
    return folder / "graphs" / f"{name}.tflite"


@dataclass(frozen=True)
class GraphCache:
    """One family's graphs. `build` makes the file from the model's folder and the graph's name."""

    version: int
    build: Callable[[Path, str], bytes]

    def load(self, folder: Path, name: str) -> bytes:
        """The graph's file, rebuilt first if it is missing, damaged or from another release."""
        content = self._read(folder, name)
        if content is None:
            content = self.build(folder, name)
            with suppress(OSError):  # a read-only store works too, at the price of a slower start
                self._save(folder, name, content)
        return content

    def rebuild(self, folder: Path, name: str) -> None:
        self._save(folder, name, self.build(folder, name))

    def is_sound(self, folder: Path, name: str) -> bool:
        return self._read(folder, name) is not None

    def _stamp(self, content: bytes) -> bytes:
        return STAMP.pack(self.version, zlib.crc32(content))

    def _save(self, folder: Path, name: str, content: bytes) -> None:
        path = graph_path(folder, name)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, content)
        write_atomically(path.with_suffix(".stamp"), self._stamp(content))

    def _read(self, folder: Path, name: str) -> bytes | None:
        path = graph_path(folder, name)
        try:
            content, stamp = path.read_bytes(), path.with_suffix(".stamp").read_bytes()
        except OSError:
            return None
        return content if stamp == self._stamp(content) else None
