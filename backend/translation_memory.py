"""The window's translation memory: what it learns, and searching, editing and exchanging it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from backend.authorship import BY_MEMORY, BY_PERSON
from backend.library.approvals import approvals_of
from backend.library.edits import Lesson
from backend.library.sentences import TranslatedSentence, sentence_at
from backend.storage.records import writing
from backend.text.memory.entries import Entry, key_of, on_one_line
from backend.text.memory.similarity import Match, best_matches
from backend.text.memory.store import StoredMemory
from models.atomic import atomic_writer
from models.errors import UsageError

if TYPE_CHECKING:
    from backend.library.result import Result

MOST_SIMILAR = 3


@dataclass(frozen=True)
class Imported:
    """`known` entries were in the memory already. `notices` say what was left out."""

    added: int
    known: int
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Found:
    """Some `entries` of `total`. `overruled` has the ids of those that a newer one replaces."""

    entries: list[Entry]
    total: int
    overruled: frozenset[int]


class TranslationMemory:
    def __init__(self) -> None:
        self._store = StoredMemory()

    def learn(self, lesson: Lesson) -> None:
        lesson.removed = self._store.approve(lesson.work, _dated(lesson.added), lesson.retracted)

    def unlearn(self, lesson: Lesson) -> None:
        """For an edit that is undone."""
        self._store.approve(lesson.work, lesson.removed, lesson.added)

    def remember(self, source_language: str, source: str, language: str, target: str) -> bool:
        """Whether there was a translation to keep."""
        sentence = TranslatedSentence(
            range(0), source_language, source, language, target, BY_PERSON
        )
        entries = _dated(each.entry for each in approvals_of(sentence, sentence))
        self._store.add(entries)
        return bool(entries)

    def similar(self, text: str, target: str, *, unlike: str = "") -> list[Match]:
        """Entries for this sentence and for those like it, the closest first.

        Its own is left out if that is the translation `unlike`, which the asker has already.
        """
        key = key_of(text)
        others = (e for e in self._store.sharing_words(text, target) if key_of(e.source) != key)
        return best_matches(text, [*self._same(key, target, unlike), *others], MOST_SIMILAR)

    def similar_to_line(self, result: "Result", row: int, language: str) -> list[Match]:
        """To the whole sentence that it belongs to. A settled one needs no others' help."""
        if not self._store.fingerprint or not (sentence := sentence_at(result, row, language)):
            return []
        if sentence.author not in (BY_PERSON, BY_MEMORY):
            return self.similar(sentence.source, language, unlike=sentence.target)
        same = self._same(key_of(sentence.source), language, sentence.target)
        return best_matches(sentence.source, same, MOST_SIMILAR)

    def _same(self, key: str, target: str, unlike: str) -> list[Entry]:
        used = self._store.find([key], target).get(key, [])[:1]
        return [entry for entry in used if key_of(entry.target) != key_of(unlike)]

    def search(self, query: str = "", limit: int = 0) -> Found:
        """Newest first."""
        entries, total = self._store.search(query, limit)
        overruled = set()
        for target in {entry.target_language for entry in entries}:
            own = [entry for entry in entries if entry.target_language == target]
            found = self._store.find({key_of(entry.source) for entry in own}, target)
            for entry in own:
                rivals = found.get(key_of(entry.source), [])
                used = next(
                    (e for e in rivals if e.source_language == entry.source_language), entry
                )
                overruled |= {entry.id} - {used.id}
        return Found(entries, total, frozenset(overruled))

    def edit(self, entry: Entry, source: str, target: str) -> None:
        source, target = on_one_line(source), on_one_line(target)
        if not source or not target:
            raise UsageError(
                "An entry needs both a sentence and its translation.", "To remove it, use “Delete”."
            )
        self._store.exchange([entry.id], _dated([replace(entry, source=source, target=target)]))

    def delete(self, entries: Iterable[Entry]) -> None:
        self._store.exchange([entry.id for entry in entries])

    def clear(self) -> None:
        self._store.clear()

    def import_file(self, path: Path) -> Imported:
        """All of a TMX file, or else nothing. Raises `InputError`."""
        from backend.text.memory.file_memory import read_tmx_file

        tmx = read_tmx_file(path)
        entries = list(tmx.entries())
        added = self._store.add(entries)
        return Imported(added, len(entries) - added, tuple(tmx.notices()))

    def export(self, path: Path) -> int:
        """As TMX. Returns the number of entries."""
        from backend.text.memory.tmx import write_tmx

        entries = self._store.entries()
        with writing(path), atomic_writer(path) as file:
            write_tmx(file, entries)
        return len(entries)


def _dated(entries: Iterable[Entry]) -> list[Entry]:
    now = time.time()
    return [replace(entry, changed=now) for entry in entries]
