"""Works and live sessions as entries and searchable words, read from where they are stored."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from backend.languages import UNKNOWN_LANGUAGE
from backend.library.entries import LibraryEntry
from backend.library.schema import StoredTranslation, Work
from backend.library.works import HEADER, WorkFolder, current_version, stored_keys
from backend.live.journal import (
    Journal,
    journal_of,
    name_file,
    saved_sessions,
    session_name,
    work_folder,
)
from backend.storage.places import library_folder
from backend.storage.salvage import read_salvaged
from backend.transcripts.transcript import Segment
from models.errors import TolkaError


# A stored text without its words' times, which are nine tenths of it.
class _Line(msgspec.Struct):
    text: str = ""
    translations: dict[str, str] = {}


class _Transcript(msgspec.Struct):
    segments: tuple[_Line, ...] = ()


class _Text(msgspec.Struct):
    transcript: _Transcript | None = None
    translations: dict[str, tuple[StoredTranslation, ...]] = {}
    recognised: tuple[StoredTranslation, ...] = ()


class _Record(msgspec.Struct):
    record: _Text


def stamps() -> dict[str, str]:
    """For each key, a value that changes whenever its entry may have."""
    library = str(library_folder())  # plain strings, as a path object costs more than the stat
    found = {key: _stamp(f"{library}/{key}/{HEADER}") for key in stored_keys()}
    for path in saved_sessions():
        found[path.name] = "".join(map(_stamp, (path, name_file(path), work_folder(path) / HEADER)))
    return {key: stamp for key, stamp in found.items() if stamp}


def describe(key: str) -> tuple[LibraryEntry, str]:
    """The entry, and a value that changes with its words."""
    journal = journal_of(key)
    try:
        return _session_entry(journal) if journal else _work_entry(WorkFolder(key))
    except (TolkaError, OSError) as error:
        path = journal or WorkFolder(key).path
        return LibraryEntry(
            key, "live" if journal else "document", path.stem, path, 0.0, problem=str(error)
        ), ""


def words_of(key: str, text: str) -> str:
    """The original, then each translation, so that a phrase is found across lines."""
    with suppress(TolkaError, OSError):
        if journal := journal_of(key):
            folder = WorkFolder(key)
            versions = reversed((folder.read() or Work()).versions)
            written = (_written(folder.text_file(version.text)) for version in versions)
            return "\n".join([*written, _spoken(Journal.read(journal).transcript().segments)])
        files = map(WorkFolder(key).text_file, text.split())
        return "\n".join(map(_written, files))
    return ""


def _written(path: Path) -> str:
    stored: _Text | None
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_Record).record
    except ValueError:
        stored, _ = read_salvaged(path, _Text)
    if stored is None:
        return ""
    if stored.transcript:
        return _spoken(stored.transcript.segments)
    languages = list(stored.translations.values())
    original = (s.source for each in languages[:1] for t in each for s in t.sentences)
    translated = (t.passage.text for each in languages or [stored.recognised] for t in each)
    return "\n".join([*original, *translated])


def _spoken(segments: Iterable[Segment | _Line]) -> str:
    texts: dict[str, list[str]] = {"": []}
    for segment in segments:
        for language, text in {"": segment.text, **segment.translations}.items():
            texts.setdefault(language, []).append(text)
    return "\n".join(line for lines in texts.values() for line in lines)


def _work_entry(folder: WorkFolder) -> tuple[LibraryEntry, str]:
    work = folder.read()
    if work is None:
        raise TolkaError("Its text is missing.", "Delete it, and do the work again.")
    version = current_version(work)
    path = work.deliveries[-1].input if work.deliveries else folder.path
    entry = LibraryEntry(
        folder.key,
        "document" if version.duration is None else "recording",
        work.name or path.name,
        path,
        version.saved,
        version.duration,
        _known([version.source, *version.recipes]),
        work.corrected,
        len(work.versions),
    )
    searched = (version, *(each for each in work.versions if each.corrected))
    return entry, " ".join(dict.fromkeys(each.text for each in searched))


def _session_entry(path: Path) -> tuple[LibraryEntry, str]:
    transcript = Journal.read(path).transcript()
    spoken = (segment.language for segment in transcript.segments)
    translated = (code for segment in transcript.segments for code in segment.translations)
    languages, saved = _known([*spoken, *translated]), path.stat().st_mtime
    name = session_name(path)
    entry = LibraryEntry(path.name, "live", name, path, saved, transcript.duration, languages)
    work = WorkFolder(path.name).read() or Work()
    entry = replace(entry, corrected=work.corrected, versions=max(len(work.versions), 1))
    return entry, _stamp(path) + " ".join(version.text for version in work.versions)


def _known(languages: list[str]) -> tuple[str, ...]:
    return tuple(code for code in dict.fromkeys(languages) if code != UNKNOWN_LANGUAGE)


def _stamp(path: str | Path) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size} {status.st_ino} "
