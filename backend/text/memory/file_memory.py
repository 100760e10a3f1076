"""A TMX file used as it is. Nothing of it is stored."""

import hashlib
import threading
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from backend.documents.limits import MAX_FILE_BYTES, check_size
from backend.languages import english_name
from backend.text.memory.entries import Entry, key_of, written_as
from backend.text.memory.tmx import REMEDY, Tmx, Unit, read_tmx
from models.errors import InputError
from models.messages import Message

_MOST_RIVALS = 100  # older translations of one sentence, which may be from other languages

_Index = dict[str, tuple[Unit, ...]]


class FileMemory:
    """A unit serves from any of its languages into any other."""

    def __init__(self, tmx: Tmx) -> None:
        self._left_out = tuple(tmx.notices())
        self._units = tmx.units
        self._indexes: dict[str, _Index] = {}
        self._lock = threading.Lock()
        digest = hashlib.sha256()
        for unit in tmx.units:
            digest.update("".join([f"{v.language}\0{v.text}\0" for v in unit.variants]).encode())
            digest.update(b"\n")
        self.fingerprint = digest.hexdigest()[:32] if tmx.units else ""

    def find(self, keys: Collection[str], target: str) -> dict[str, list[Entry]]:
        index = self._index(target := written_as(target))
        return {key: _entries(index[key], key, target) for key in keys if key in index}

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
                for unit in self._units:
                    sources = [each.text for each in unit.variants if each.language != target]
                    for key in map(key_of, sources if len(sources) < len(unit.variants) else ()):
                        index[key] = (unit, *index.get(key, ())[:_MOST_RIVALS])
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
        check_size(path.stat().st_size, MAX_FILE_BYTES, Message("The file"))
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


def _entries(units: Iterable[Unit], key: str, target: str) -> list[Entry]:
    """Those that were translated from this sentence come before those translated into it."""
    found = [
        (number > 0, unit.entry(source, into))
        for unit in units
        for number, source in enumerate(unit.variants)
        for into in unit.variants
        if into.language == target != source.language and key_of(source.text) == key
    ]
    return [entry for _, entry in sorted(found, key=itemgetter(0))]


def _unreadable(path: Path, error: OSError) -> InputError:
    cause = Message(
        "The translation memory {path} cannot be read: {reason}.", path=path, reason=error.strerror
    )
    return InputError(cause, "Check its name.")
