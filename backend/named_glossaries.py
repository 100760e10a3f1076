"""The window's glossaries: a file of terms for each, and one list of their names.

Jobs point at a glossary's file, so the file never moves, and deleting only empties it.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from backend.storage.locks import locked
from backend.storage.records import read_record, write_record, writing
from backend.text.glossary.files import read_glossary
from backend.text.glossary.terms import Glossary
from backend.text.glossary.writing import write_glossary
from models.atomic import move
from models.errors import InputError, UsageError
from models.messages import Message
from models.paths import home

_FIRST = "first"  # The window's settings store it too.
_KEY = r"^[0-9a-z]{1,32}$"
_LOCK = "glossaries"


@dataclass(frozen=True)
class Named:
    """`name` is empty until the user gives one, and after the list was lost."""

    key: Annotated[str, msgspec.Meta(pattern=_KEY)]
    name: str = ""


class NamedGlossaries:
    def path(self, key: str) -> Path:
        return home() / "glossary.csv" if key == _FIRST else _folder() / f"{key}.csv"

    def key_of(self, path: Path | None) -> str | None:
        """None for a file that is not the window's, such as one given to `--glossary`."""
        keys = (_FIRST, path.stem) if path else ()
        return next((key for key in keys if self.path(key) == path), None)

    def listing(self) -> list[Named]:
        """Every file that has terms is in it, whatever has become of the list."""
        listed = _read_list()
        if listed is None:
            listed = [Named(_FIRST)]
        known = {each.key for each in listed}
        stored = [_FIRST, *sorted(path.stem for path in _folder().glob("*.csv"))]
        strays = (key for key in dict.fromkeys(stored) if key not in known and _is_key(key))
        return [*listed, *(Named(key) for key in strays if self.count(key) != 0)]

    def notices(self) -> list[str]:
        if _read_list() is not None or not _list_file().exists():
            return []
        return [
            Message(
                "The list of glossaries is damaged. Their terms are all here, but their names "
                "are lost: edit each one to name it again."
            )
        ]

    def read(self, key: str) -> Glossary:
        return read_glossary(self.path(key)) if self.path(key).exists() else Glossary()

    def count(self, key: str) -> int | None:
        """The number of terms, or None if they cannot be read."""
        with suppress(InputError):
            return len(self.read(key).terms)
        return None

    def for_job(self, key: str) -> Path:
        """A file that exists, so that the job gets the terms that are added after it."""
        path = self.path(key)
        if not path.exists():
            with locked(_LOCK):
                if not path.exists():
                    write_glossary(path, Glossary())
        return path

    def restore(self, path: Path | None) -> None:
        """Put an empty file where a job expects one of ours. Emptying one used to delete it."""
        if key := self.key_of(path):
            self.for_job(key)

    def is_deleted(self, key: str) -> bool:
        return self.count(key) == 0 and all(each.key != key for each in self.listing())

    def save(self, key: str | None, name: str, glossary: Glossary) -> str:
        """With no key it is a new glossary. Gives the key."""
        name = " ".join(unicodedata.normalize("NFC", name).split())
        if not name:
            raise UsageError("The glossary has no name.", "Type one, such as a client's name.")
        key = key or os.urandom(8).hex()
        with self._changing() as listed:
            if any(each.name == name and each.key != key for each in listed.values()):
                raise UsageError(
                    Message("There is a glossary named “{name}” already.", name=name),
                    "Type another name.",
                )
            write_glossary(self.path(key), glossary)
            listed[key] = Named(key, name)
        return key

    def delete(self, key: str) -> None:
        with self._changing() as listed:
            write_glossary(self.path(key), Glossary())
            listed.pop(key, None)

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Named]]:
        with locked(_LOCK):
            listed = {each.key: each for each in self.listing()}
            yield listed
            if self.notices():
                with writing(_list_file()):
                    move(_list_file(), _list_file().with_suffix(".damaged.json"))
            write_record(_list_file(), list(listed.values()))


def _folder() -> Path:
    return home() / "glossaries"


def _list_file() -> Path:
    return _folder() / "list.json"


def _read_list() -> list[Named] | None:
    """None if it is missing or damaged. Raises `OutputError` for that of a newer version."""
    return read_record(_list_file(), list[Named])


def _is_key(text: str) -> bool:
    return re.search(_KEY, text) is not None
