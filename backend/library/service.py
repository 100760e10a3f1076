"""The engine's side of the library: listing, searching, renaming and deleting past work."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from backend.library import listing, sessions
from backend.library.entries import LibraryEntry, VersionEntry
from backend.library.migration import take_in_released_results
from backend.library.schema import Work
from backend.library.versions import job_of
from backend.library.works import WorkFolder, current_version, stored_keys
from backend.live.journal import (
    Journal,
    delete_session,
    journal_of,
    named_sound,
    rename_session,
    saved_sessions,
    session_name,
    work_folder,
)
from backend.options import JobOptions
from backend.storage import search_index
from backend.storage.clearing import clear_stored, stored_size
from backend.storage.job_folder import JobFolder
from backend.storage.locks import Busy, locked, outputs_key
from backend.storage.records import decode, encode
from backend.storage.search_index import SearchIndex
from models.cancellation import CancelToken
from models.errors import OutputError
from models.messages import Message

T = TypeVar("T")


class Library:
    def entries(self, query: str = "", cancel: CancelToken | None = None) -> list[LibraryEntry]:
        """Newest first; given a `query`, those that have it in their name or their text."""

        def found(index: SearchIndex) -> list[LibraryEntry]:
            entries = _refreshed(index)
            if not (wanted := query.strip().casefold()):
                return entries
            _index_words(index, cancel or CancelToken())
            keys = index.matches(query)
            return [e for e in entries if e.key in keys or wanted in e.name.casefold()]

        return sorted(_with_index(found), key=lambda entry: entry.saved, reverse=True)

    def excerpts(self, keys: Iterable[str], query: str) -> dict[str, str]:
        """The words around `query`, once `entries` has searched: only a few are ever in view."""
        keys = list(keys)
        return _with_index(lambda index: index.excerpts(keys, query))

    def prepare_search(self, cancel: CancelToken) -> None:
        """Read the text that has changed, which the next search would otherwise wait for."""
        _with_index(lambda index: _index_words(index, cancel))

    def versions(self, key: str) -> list[VersionEntry]:
        """Newest first."""
        work = WorkFolder(key).read() or Work()
        return [
            VersionEntry(
                v.number, v.saved, v.corrected, v is current_version(work), v.models, (*v.recipes,)
            )
            for v in reversed(work.versions)
        ]

    def rename(self, key: str, name: str) -> None:
        """Only in the library: no file is renamed. With no name, it has its file's again."""
        name = " ".join(name.split())
        if journal := journal_of(key):
            rename_session(journal, name)
        else:
            with WorkFolder(key).changing() as change:
                change.work = replace(change.work, name=name)

    def name(self, key: str) -> str:
        """Empty unless its owner has given the work one."""
        journal = journal_of(key)
        return session_name(journal) if journal else (WorkFolder(key).read() or Work()).name

    def take_in(self, key: str, options: Callable[[], JobOptions]) -> None:
        """Call it before a work is opened: a live session becomes one, with these options."""
        if journal := journal_of(key):
            sessions.take_in(journal, options())

    def named_sound(self, key: str) -> Path | None:
        """The file that `--keep-audio` gave a live session, even if it has gone."""
        journal = journal_of(key)
        return named_sound(journal) if journal else None

    def as_corrected(self, journal: Journal) -> Journal:
        """A live session with the text that is in use for it in Review."""
        return sessions.as_corrected(journal)

    def delete(self, *keys: str) -> None:
        """Each with all its versions. Inputs and outputs stay."""
        try:
            for key in keys:
                if journal := journal_of(key):
                    delete_session(journal)
                else:
                    _delete_work(WorkFolder(key))
        finally:
            search_index.forget(keys)

    def corrected(self) -> list[str]:
        """The names of the works that `clear` would take corrections from. It needs no index."""
        with suppress(OutputError):  # a full disk is a reason to clear
            take_in_released_results()
        entries = (listing.describe(key)[0] for key in stored_keys())
        names = [entry.name for entry in entries if entry.corrected or entry.problem]
        reviewed = (path for path in saved_sessions() if work_folder(path).exists())
        live = (listing.describe(path.name)[0] for path in reviewed)
        return sorted([*names, *(e.name or e.path.stem for e in live if e.corrected)])

    def size(self) -> int:
        """The bytes that `clear` would free."""
        return stored_size()

    def clear(self) -> None:
        """Delete everything that is stored about past work, corrections too."""
        clear_stored()


def _delete_work(folder: WorkFolder) -> None:
    with suppress(OutputError):  # a newer release's work can be deleted, though not read
        for job in map(job_of, (folder.read() or Work()).deliveries):
            with suppress(Busy), locked(outputs_key(job.folder, job.input.stem), wait=False):
                JobFolder.of(job).discard_checkpoints()
    with locked(folder.key):
        folder.remove()


def _with_index(use: Callable[[SearchIndex], T]) -> T:
    try:
        with search_index.opened() as index:
            return use(index)
    except (sqlite3.Error, ValueError):
        search_index.discard()
    try:
        with search_index.opened() as index:
            return use(index)
    except sqlite3.Error as error:
        raise OutputError(
            Message("The library's index cannot be written: {reason}.", reason=str(error)),
            "Check that the disk has room and that you may write there, then try again.",
        ) from error


def _refreshed(index: SearchIndex) -> list[LibraryEntry]:
    take_in_released_results()
    # The index first, so that what another thread enters meanwhile is not taken for deleted.
    known, stamps = index.summaries(), listing.stamps()
    if gone := known.keys() - stamps.keys():
        index.remove(gone)
    summaries, rows = [], []
    for key, stamp in stamps.items():
        stored_stamp, summary = known.get(key, ("", b""))
        if stored_stamp != stamp:
            entry, text = listing.describe(key)
            summary = encode(entry)
            rows.append((key, stamp, summary, text))
        summaries.append(summary)
    if rows:
        index.enter(rows)
    return decode(b"[%b]" % b",".join(summaries), list[LibraryEntry])


def _index_words(index: SearchIndex, cancel: CancelToken) -> None:
    for key, text in index.unindexed():
        cancel.check()
        index.index(key, text, listing.words_of(key, text))
