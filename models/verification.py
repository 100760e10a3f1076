"""What hashing a model's files last showed, so that only a file that has changed is hashed again.

The records lie outside the store, which may be read-only.
"""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from models.atomic import write_atomically
from models.catalog import PinnedFile
from models.hashing import matches, size_on_disk
from models.paths import home
from models.records import parse_record

FORMAT_VERSION = 1
_CLOCK_TICK_SECONDS = 0.02  # of file times


@dataclass(frozen=True)
class _Record:
    sound: dict[str, bool]
    """By `_stamp`."""


_unwritten: dict[Path, _Record] = {}  # A home that cannot be written costs one hashing a process.


class Verification:
    """Each method gives the names of the damaged files."""

    def __init__(self, name: str, folder: Path, files: Sequence[PinnedFile]) -> None:
        self._record_file = _record_file(name)
        self._files = {folder / pinned.name: pinned for pinned in files}

    def without_hashing(self) -> list[str]:
        sound = self._read()
        return [
            pinned.name
            for path, pinned in self._files.items()
            if size_on_disk(path) != pinned.size or sound.get(_stamp(path, pinned)) is False
        ]

    def hash_changed(self) -> list[str]:
        # A bad file is tried again: the fault may have been in reading it.
        return self._hash_all_but({stamp for stamp, sound in self._read().items() if sound})

    def hash_all(self) -> list[str]:
        return self._hash_all_but(set())

    def _hash_all_but(self, trusted: set[str]) -> list[str]:
        stamps = {path: _stamp(path, pinned) for path, pinned in self._files.items()}
        if trusted.issuperset(stamps.values()):
            return []
        time.sleep(_CLOCK_TICK_SECONDS)  # Any write that the hashing misses now changes the stamp.
        sound = {
            stamp: stamp in trusted or matches(path, self._files[path])
            for path, stamp in stamps.items()
        }
        self._write(_Record(sound))
        return [path.name for path, stamp in stamps.items() if not sound[stamp]]

    def _read(self) -> dict[str, bool]:
        if self._record_file in _unwritten:
            return _unwritten[self._record_file].sound
        try:
            return parse_record(self._record_file.read_bytes(), _Record, FORMAT_VERSION).sound
        except (OSError, ValueError):
            return {}

    def _write(self, record: _Record) -> None:
        content = json.dumps({"version": FORMAT_VERSION} | asdict(record)).encode()
        try:
            self._record_file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._record_file, content)
        except OSError:
            _unwritten[self._record_file] = record
        else:
            _unwritten.pop(self._record_file, None)


def forget_verification(name: str) -> None:
    with suppress(OSError):
        _record_file(name).unlink()


def _record_file(name: str) -> Path:
    return home() / "verified" / f"{name}.json"


def _stamp(path: Path, pinned: PinnedFile) -> str:
    """Changes with the file or its pin. A program can put the mtime back, but not the ctime."""
    try:
        status = path.stat()
    except OSError:
        return f"{pinned.name} missing"
    state = f"{status.st_size} {status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"
    return f"{pinned.name} {pinned.git_sha1 or pinned.sha256} {state}"
