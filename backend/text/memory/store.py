"""The window's own memory, in SQLite."""

import hashlib
import shutil
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import pairwise
from uuid import uuid4

from backend.storage.full_text import TOKENIZER, divided, phrase, typed_phrase
from backend.storage.places import memory_file
from backend.storage.records import make_private_folder, writing
from backend.text.memory.entries import Entry, key_of, written_as
from backend.typography.scripts import WORD
from models.errors import OutputError
from models.messages import Message

VERSION = 1
PATIENCE_SECONDS = 60

# An entry lasts while a work's approval vouches for it, or for good once it was `entered` by an
# import or by hand. `changed` is the latest of those times.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_language TEXT, source TEXT, target_language TEXT, target TEXT,
    changed REAL, source_tag TEXT, target_tag TEXT,
    source_key INTEGER, target_key INTEGER, entered REAL,
    UNIQUE (source_key, target_key, source_language, target_language)
);
CREATE INDEX IF NOT EXISTS by_target ON entries (target_key);
CREATE TABLE IF NOT EXISTS approvals (entry INTEGER, work TEXT, changed REAL);
CREATE INDEX IF NOT EXISTS by_entry ON approvals (entry);
CREATE TABLE IF NOT EXISTS revision (id INTEGER PRIMARY KEY, mark TEXT);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    source, target, content = '', tokenize = "{TOKENIZER}"
);
CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON entries BEGIN
    INSERT INTO words (words, rowid, source, target)
    VALUES ('delete', old.id, divided(old.source), divided(old.target));
    DELETE FROM approvals WHERE entry = old.id;
END;
PRAGMA user_version = {VERSION};
COMMIT;
"""
_COLUMNS = (
    "source_language, entries.source, target_language, entries.target, "
    "changed, source_tag, target_tag, id"
)
_SAME = "source_key = ? AND target_key = ? AND source_language = ? AND target_language = ?"
_NEWEST_FIRST = "ORDER BY changed DESC, id DESC"
_MATCHING = "id IN (SELECT rowid FROM words WHERE words MATCH ?)"
# A word or a pair of words that more entries have tells little, and takes long to rank by.
_COMMON = 1500
_CLUES = 14
_MOST_WORDS = 60
_CANDIDATES = 60


class StoredMemory:
    """Any thread or process may use it. Of a sentence's translations, the newest is used."""

    @property
    def fingerprint(self) -> str:
        with _opened() as database:
            query = "SELECT mark FROM revision WHERE EXISTS (SELECT 1 FROM entries)"
            return str((database.execute(query).fetchone() or [""])[0])

    def find(self, keys: Collection[str], target: str) -> dict[str, list[Entry]]:
        found = {}
        forward, backward = (
            f"SELECT {_COLUMNS} FROM entries WHERE {key} = ? AND {language} = ? {_NEWEST_FIRST}"
            for key, language in (
                ("source_key", "target_language"),
                ("target_key", "source_language"),
            )
        )
        with _opened() as database:
            for key in keys:
                values = _number(key), written_as(target)
                entries = [Entry(*row) for row in database.execute(forward, values)]
                entries += (Entry(*row).reversed() for row in database.execute(backward, values))
                if entries := [entry for entry in entries if key_of(entry.source) == key]:
                    found[key] = entries
        return found

    def sharing_words(self, text: str, target: str) -> list[Entry]:
        """Entries into `target` whose source has the text's rarest words, the likeliest first."""
        words = WORD.findall(text)[:_MOST_WORDS]
        clues = dict.fromkeys(map(phrase, (*words, *map(" ".join, pairwise(words)))))
        counting = f"SELECT count(*) FROM (SELECT 1 FROM words(?) LIMIT {_COMMON})"
        entries: list[Entry] = []
        with _opened() as database:
            counts = {clue: database.execute(counting, (clue,)).fetchone()[0] for clue in clues}
            # Among common ones, a longer phrase is the rarer.
            rarest = sorted(filter(counts.get, clues), key=lambda c: (counts[c], -len(c)))[:_CLUES]
            rare = [clue for clue in rarest if counts[clue] < _COMMON] or rarest[:4]
            for side, other in (("source", "target"), ("target", "source")) if rare else ():
                rows = database.execute(
                    f"SELECT {_COLUMNS} FROM words(?) CROSS JOIN entries ON id = words.rowid "
                    f"WHERE {other}_language = ? ORDER BY bm25(words) LIMIT {_CANDIDATES}",
                    (f"{side} : ({' OR '.join(rare)})", written_as(target)),
                )
                entries += (Entry(*r) if side == "source" else Entry(*r).reversed() for r in rows)
        return entries

    def search(self, query: str, limit: int) -> tuple[list[Entry], int]:
        """The newest entries that have these words on either side, and how many there are."""
        where, values = (f"WHERE {_MATCHING}", [typed_phrase(query)]) if query.strip() else ("", [])
        with _opened() as database:
            (total,) = database.execute(f"SELECT count(*) FROM entries {where}", values).fetchone()
            rows = database.execute(
                f"SELECT {_COLUMNS} FROM entries {where} {_NEWEST_FIRST} LIMIT ?", (*values, limit)
            )
            return [Entry(*row) for row in rows], total

    def entries(self) -> list[Entry]:
        """Oldest first."""
        return self.search("", -1)[0][::-1]

    def add(self, entries: Iterable[Entry]) -> int:
        """Returns how many were new."""
        with _changing() as database:
            return sum(_enter(database, entry) for entry in entries)

    def approve(self, work: str, added: Iterable[Entry], retracted: Iterable[Entry]) -> list[Entry]:
        """Returns those of `retracted` that this work had approved, with the times when it did."""
        with _changing() as database:
            removed = [found for entry in retracted if (found := _retract(database, entry, work))]
            for entry in added:
                number, _ = _put(database, entry)
                query = "INSERT INTO approvals VALUES (?, ?, ?)"
                database.execute(query, (number, work, entry.changed))
            return removed

    def exchange(self, ids: Iterable[int], entries: Iterable[Entry] = ()) -> None:
        """No trace of the old ones stays in the file."""
        with _changing() as database:
            database.executemany("DELETE FROM entries WHERE id = ?", ((each,) for each in ids))
            for entry in entries:
                _enter(database, entry)
            database.execute("INSERT INTO words (words) VALUES ('optimize')")

    def clear(self) -> None:
        """Also one that is damaged."""
        with writing(memory_file()), suppress(FileNotFoundError):
            shutil.rmtree(memory_file().parent)


def _enter(database: sqlite3.Connection, entry: Entry) -> bool:
    number, is_new = _put(database, entry)
    query = "UPDATE entries SET entered = ?1 WHERE id = ?2 AND coalesce(entered < ?1, 1)"
    database.execute(query, (entry.changed, number))
    return is_new


def _put(database: sqlite3.Connection, entry: Entry) -> tuple[int, bool]:
    """Its id, and whether it is new. A later spelling of a known one takes its place."""
    identity = _identity(entry)
    texts = [text.encode(errors="replace").decode() for text in (entry.source, entry.target)]
    query = f"SELECT id, changed, source, target FROM entries WHERE {_SAME}"
    if known := database.execute(query, identity).fetchone():
        number, changed, *old = known
        if entry.changed <= changed:
            return number, False
        query = "INSERT INTO words (words, rowid, source, target) VALUES ('delete', ?, ?, ?)"
        database.execute(query, (number, *map(divided, old)))
        query = "UPDATE entries SET source = ?, target = ?, changed = ? WHERE id = ?"
        database.execute(query, (*texts, entry.changed, number))
    else:
        number = database.execute(
            "INSERT INTO entries (source_key, target_key, source_language, target_language, "
            "source, target, changed, source_tag, target_tag) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*identity, *texts, entry.changed, entry.source_tag, entry.target_tag),
        ).lastrowid
    # Not by a trigger, which would have the index written out for each entry.
    query = "INSERT INTO words (rowid, source, target) VALUES (?, ?, ?)"
    database.execute(query, (number, *map(divided, texts)))
    return number, not known


def _retract(database: sqlite3.Connection, entry: Entry, work: str) -> Entry | None:
    found = database.execute(
        "SELECT approvals.rowid, id, approvals.changed FROM entries JOIN approvals ON entry = id "
        f"WHERE {_SAME} AND work = ? ORDER BY approvals.changed DESC",
        (*_identity(entry), work),
    ).fetchone()
    if found is None:
        return None
    approval, number, changed = found
    database.execute("DELETE FROM approvals WHERE rowid = ?", (approval,))
    database.execute(
        "UPDATE entries SET changed = (SELECT max(time) FROM (SELECT entered AS time "
        "UNION SELECT changed FROM approvals WHERE entry = ?1)) WHERE id = ?1",
        (number,),
    )
    database.execute("DELETE FROM entries WHERE id = ? AND changed IS NULL", (number,))
    return replace(entry, changed=changed)


def _identity(entry: Entry) -> tuple[int, int, str, str]:
    languages = written_as(entry.source_language), written_as(entry.target_language)
    return _number(key_of(entry.source)), _number(key_of(entry.target)), *languages


def _number(key: str) -> int:
    digest = hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


@contextmanager
def _changing() -> Iterator[sqlite3.Connection]:
    with writing(memory_file()):
        make_private_folder(memory_file().parent)
    with _opened(create=True) as database, database:
        database.execute("BEGIN IMMEDIATE")
        before = database.total_changes
        yield database
        if database.total_changes > before:
            database.execute("REPLACE INTO revision VALUES (1, ?)", (uuid4().hex,))


@contextmanager
def _opened(*, create: bool = False) -> Iterator[sqlite3.Connection]:
    """Reading a memory that does not exist leaves no file."""
    path = memory_file()
    try:
        place = path if create or path.exists() else ":memory:"
        with closing(sqlite3.connect(place, PATIENCE_SECONDS)) as database:
            database.create_function("divided", 1, divided)
            database.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise OutputError(
                    Message("{path} was written by a newer version of Tolka.", path=path),
                    "Update Tolka, or switch the translation memory off in Settings.",
                )
            if not version:
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.Error as error:
        raise OutputError(
            Message(
                "The translation memory {path} cannot be used: {reason}.",
                path=path,
                reason=str(error),
            ),
            "Check that the disk has room. If the file is damaged, put a copy in its place, or "
            "clear the memory or switch it off in Settings.",
        ) from error
