"""The library's list and the words in it, in SQLite. It is only a copy, and is rebuilt if lost."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from backend.storage.full_text import DIVIDER, TOKENIZER, divided, typed_phrase
from backend.storage.places import library_folder
from backend.storage.records import make_private_folder, writing

VERSION = 1
PATIENCE_SECONDS = 60
EXCERPT_WORDS = 10

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY, key TEXT UNIQUE, stamp TEXT, summary BLOB, text TEXT, indexed TEXT
);
CREATE VIRTUAL TABLE IF NOT EXISTS texts USING fts5(body, tokenize = "{TOKENIZER}");
"""


class SearchIndex:
    """An entry's `stamp` changes with its `summary`, and `text` with its words."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def summaries(self) -> dict[str, tuple[str, bytes]]:
        rows = self._database.execute("SELECT key, stamp, summary FROM entries")
        return {key: (stamp, summary) for key, stamp, summary in rows}

    def enter(self, rows: Collection[tuple[str, str, bytes, str]]) -> None:
        """Each row has a key, a stamp, a summary and a text."""
        with self._database:
            self._database.executemany(
                "INSERT INTO entries (key, stamp, summary, text) VALUES (?1, ?2, ?3, ?4) "
                "ON CONFLICT (key) DO UPDATE SET stamp = ?2, summary = ?3, text = ?4",
                rows,
            )

    def unindexed(self) -> list[tuple[str, str]]:
        """The keys, with their `text`, whose words have still to be given."""
        query = "SELECT key, text FROM entries WHERE indexed IS NOT text"
        return self._database.execute(query).fetchall()

    def index(self, key: str, text: str, words: str) -> None:
        with self._database as database:
            query = "UPDATE entries SET indexed = ? WHERE key = ?"
            database.execute(query, (text, key))
            database.execute(
                "REPLACE INTO texts (rowid, body) SELECT id, ? FROM entries WHERE key = ?",
                (divided(words), key),
            )

    def matches(self, query: str) -> set[str]:
        rows = self._database.execute(
            "SELECT key FROM entries WHERE id IN (SELECT rowid FROM texts WHERE texts MATCH ?)",
            (typed_phrase(query),),
        )
        return {key for (key,) in rows}

    def excerpts(self, keys: Collection[str], query: str) -> dict[str, str]:
        # The plus makes it one search. Without, SQLite looks the words up anew for each key.
        rows = self._database.execute(
            "SELECT key, snippet(texts, 0, '', '', '…', ?) "
            "FROM texts JOIN entries ON id = +texts.rowid "
            "WHERE texts MATCH ? AND key IN (SELECT value FROM json_each(?))",
            (EXCERPT_WORDS, typed_phrase(query), json.dumps(list(keys))),
        )
        found = {key: " ".join(words.replace(DIVIDER, "").split()) for key, words in rows}
        return {key: found.get(key, "") for key in keys}

    def remove(self, keys: Collection[str]) -> None:
        with self._database as database:
            removed = 0
            for key in keys:
                query = "DELETE FROM texts WHERE rowid = (SELECT id FROM entries WHERE key = ?)"
                removed += database.execute(query, (key,)).rowcount
                database.execute("DELETE FROM entries WHERE key = ?", (key,))
            if removed:  # or their words would stay in the file, only marked as deleted
                database.execute("INSERT INTO texts (texts) VALUES ('optimize')")


def index_file() -> Path:
    return library_folder() / f"index-{VERSION}.sqlite"


@contextmanager
def opened() -> Iterator[SearchIndex]:
    """Raises `sqlite3.Error`, after which `discard` makes way for a new one."""
    with writing(library_folder()):
        make_private_folder(library_folder())
    with closing(sqlite3.connect(index_file(), timeout=PATIENCE_SECONDS)) as database:
        database.executescript(f"PRAGMA secure_delete = ON; PRAGMA synchronous = OFF; {_SCHEMA}")
        yield SearchIndex(database)


def discard() -> None:
    with suppress(OSError):
        index_file().unlink()


def forget(keys: Collection[str]) -> None:
    """Text that is deleted must not live on here."""
    if keys and index_file().exists():
        try:
            with opened() as index:
                index.remove(keys)
        except sqlite3.Error:
            discard()
