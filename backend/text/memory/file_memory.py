"""A TMX file used as it is. Nothing of it is stored."""

import hashlib
import threading
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from backend.documents.limits import MAX_FILE_BYTES, check_size
from backend.languages import english_name
from backend.text.memory.entries import Entry, key_of, written_as
from backend.text.memory.tmx import REMEDY, Tmx, Unit, Variant, read_tmx
from models.errors import InputError
from models.messages import Message

_Index = dict[str, list[tuple[Unit, Variant, Variant]]]


class FileMemory:
    """A unit serves from any of its languages into any other."""

    def __init__(self, tmx: Tmx) -> None:
        self._left_out = tuple(tmx.notices())
        self._units = tmx.units
        self._indexes: dict[str, _Index] = {}
        self._lock = threading.Lock()
        digest = hashlib.sha256()
        for unit in tmx.units:
            digest.update("\0".join(f"{v.language}\0{v.text}" for v in unit.variants).encode())
            digest.update(b"\n")
        self.fingerprint = digest.hexdigest()[:32] if tmx.units else ""

    def find(self, keys: Collection[str], target: str) -> dict[str, list[Entry]]:
        index = self._index(written_as(target))
        return {
            key: [unit.entry(source, into) for unit, source, into in sorted(found, key=_is_reverse)]
            for key in keys
            if (found := index.get(key))
        }

    def notices(self, targets: Iterable[str]) -> Iterator[str]:
        yield from self._left_out
        for target in (each for each in targets if not self._index(written_as(each))):
            yield Message(
                "The translation memory has nothing in {language}.", language=english_name(target)
            )

    def _index(self, target: str) -> _Index:
        with self._lock:
            if target not in self._indexes:
                index: _Index = {}
                for unit in reversed(self._units):
                    for into in (each for each in unit.variants if each.language == target):
                        for source in (each for each in unit.variants if each.language != target):
                            index.setdefault(key_of(source.text), []).append((unit, source, into))
                self._indexes[target] = index
            return self._indexes[target]


def open_file_memory(path: Path) -> FileMemory:
    """The very same object for all the files of a batch, until the file changes."""
    try:
        state = path.stat()
    except OSError as error:
        raise _unreadable(path, error) from error
    return _opened(path, state.st_size, state.st_mtime_ns, state.st_ctime_ns)


def read_tmx_file(path: Path) -> Tmx:
    try:
        check_size(path.stat().st_size, MAX_FILE_BYTES, "The file")
        if not (content := path.read_bytes()):
            raise InputError("It is empty.", REMEDY)
        return read_tmx(content)
    except OSError as error:
        raise _unreadable(path, error) from error
    except InputError as error:
        cause = Message(
            "The translation memory {path} cannot be used. {cause}", path=path, cause=error.cause
        )
        raise InputError(cause, error.remedy) from error


@lru_cache(maxsize=1)
def _opened(path: Path, *state: int) -> FileMemory:
    return FileMemory(read_tmx_file(path))


def _is_reverse(found: tuple[Unit, Variant, Variant]) -> bool:
    return found[1] is not found[0].variants[0]


def _unreadable(path: Path, error: OSError) -> InputError:
    cause = Message(
        "The translation memory {path} cannot be read: {reason}.", path=path, reason=error.strerror
    )
    return InputError(cause, "Check its name.")
