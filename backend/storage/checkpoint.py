"""A journal of finished pieces of work, from which an interrupted stage continues."""

import os
import time
from pathlib import Path
from typing import Generic, TypeVar

from backend.storage.records import VERSION, decode, encode, make_private_folder, writing

SYNC_SECONDS = 5.0

Item = TypeVar("Item")


class Checkpoint(Generic[Item]):
    """One line for each piece, so that saving costs the same however long the job has run.

    `work` identifies the input and options. A journal of any other work is started afresh.
    With no `path`, nothing is saved.
    """

    def __init__(self, path: Path | None, work: str, kind: type[Item]) -> None:
        self._path = path
        self._header = encode({"version": VERSION, "work": work}) + b"\n"
        self._kind = kind
        self._sound_bytes = 0
        self._synced = time.monotonic()

    def resume(self) -> list[Item]:
        """The pieces saved so far, up to the first that a crash or a full disk cut short."""
        pieces: list[Item] = []
        self._sound_bytes = 0
        if self._path is None:
            return pieces
        try:
            with self._path.open("rb") as file:
                if file.readline() != self._header:
                    return pieces
                self._sound_bytes = len(self._header)
                while (line := file.readline()).endswith(b"\n"):
                    pieces.append(decode(line, self._kind))
                    self._sound_bytes += len(line)
        except (OSError, ValueError):
            pass
        return pieces

    def add(self, piece: Item) -> None:
        if self._path is None:
            return
        line = (b"" if self._sound_bytes else self._header) + encode(piece) + b"\n"
        with writing(self._path):
            make_private_folder(self._path.parent)
            with self._path.open("ab") as file:
                file.truncate(self._sound_bytes)
                file.write(line)
                file.flush()
                # A killed process loses nothing that was flushed; syncing is for power cuts.
                if time.monotonic() - self._synced > SYNC_SECONDS:
                    os.fsync(file.fileno())
                    self._synced = time.monotonic()
        self._sound_bytes += len(line)
