"""A session's final text, on disk line by line as it comes, so that a crash cannot take it."""

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, unquote_to_bytes

import msgspec

from backend.live.events import Caption, CaptionTranslation
from backend.storage.places import sessions_folder
from backend.storage.records import (
    hash_bytes,
    make_private_folder,
    read_record,
    write_record,
    writing,
)
from backend.transcripts.json_format import check_times, segment_to_json
from backend.transcripts.transcript import Segment, Transcript
from models.errors import InputError
from models.messages import Message

VERSION = 1
SUFFIX = ".jsonl"
MARKED_BYTES, WAV_HEADER_BYTES = 2**20, 44


def saved_sessions() -> list[Path]:
    """The journals, newest first."""
    return sorted(sessions_folder().glob(f"*{SUFFIX}"), key=lambda path: path.stem, reverse=True)


def audio_of(journal: Path) -> Path:
    """Where the session's sound is, if it was kept with it."""
    return journal.with_suffix(".wav")


def sound_of(journal: Path) -> Path | None:
    """Its sound: beside it, or in the file that was named, unless that now holds another."""
    if audio_of(journal).is_file():
        return audio_of(journal)
    named, mark = named_sound(journal), _header(journal).mark
    with suppress(OSError):
        if named and named.is_file() and (mark is None or mark == _mark(named, mark[0])):
            return named
    return None


def named_sound(journal: Path) -> Path | None:
    """The file that it was recorded in, if that was not beside it. It may have gone."""
    sound = _header(journal).sound
    return Path(os.fsdecode(unquote_to_bytes(sound))) if sound else None


def _header(journal: Path) -> "_Header":
    with suppress(OSError, ValueError, RecursionError), journal.open("rb") as file:
        return msgspec.json.decode(file.readline(), type=_Header)
    return _Header(VERSION)


def _mark(sound: Path, end: int) -> tuple[int, str]:
    """What tells a recording from others, however much is added to it after `end`."""
    start = max(end - MARKED_BYTES, WAV_HEADER_BYTES)
    with sound.open("rb") as file:
        file.seek(start)
        return end, hash_bytes(file.read(max(end - start, 0)))


def journal_of(key: str) -> Path | None:
    """In the library, a live session's key is its journal's name."""
    return sessions_folder() / key if key.endswith(SUFFIX) else None


def work_folder(journal: Path) -> Path:
    """Holds the session's versions, once it has been opened in Review."""
    return journal.with_suffix(".work")


def name_file(journal: Path) -> Path:
    return journal.with_suffix(".name.json")


def session_name(journal: Path) -> str:
    """Empty unless its owner has given it one."""
    return read_record(name_file(journal), str) or ""


def rename_session(journal: Path, name: str) -> None:
    write_record(name_file(journal), name)


def delete_session(journal: Path) -> None:
    from backend.storage import search_index

    with writing(journal):
        with suppress(FileNotFoundError):
            shutil.rmtree(work_folder(journal))
        for path in (audio_of(journal), name_file(journal), journal):
            path.unlink(missing_ok=True)
    search_index.forget([journal.name])


class _Header(msgspec.Struct):
    """`sound` is quoted as in a URL, since a path need not be text."""

    version: int
    sound: str = ""
    mark: tuple[Annotated[int, msgspec.Meta(ge=0, le=2**32)], str] | None = None


class _Line(msgspec.Struct):
    """A caption's `segment`, or a `translation` of the caption with the same id."""

    id: int
    segment: Segment | None = None
    language: str = ""
    translation: str = ""


class Journal:
    """What has been captioned. It stays whole in memory even if the file cannot be written."""

    def __init__(self, path: Path | None = None, sound: Path | None = None) -> None:
        """`sound` is where a new session is recorded, if that is not beside its journal."""
        self.path = path
        self._sound = sound.absolute() if sound else None
        self.lost_lines = 0
        self._segments: dict[int, Segment] = {}
        self._unwritten: list[dict[str, Any]] = []

    def __len__(self) -> int:
        return len(self._segments)

    @classmethod
    def read(cls, path: Path, size: int | None = None) -> "Journal":
        """Damaged lines are passed over, and counted in `lost_lines`. `size` bytes are read."""
        try:
            header, *lines = path.read_bytes()[:size].splitlines() or [b""]
            version = msgspec.json.decode(header, type=_Header).version
        except (OSError, ValueError, RecursionError) as error:
            raise InputError(
                Message("{path} cannot be read as a saved live session.", path=path),
                "Choose another session.",
            ) from error
        if version > VERSION:
            raise InputError(
                Message(
                    "{path} has the newer format version {version}.", path=path, version=version
                ),
                "Update Tolka.",
            )
        journal = cls(path)
        read, damaged = [], set()
        for line in filter(None, lines):
            try:
                record = msgspec.json.decode(line, type=_Line)
                segment = journal._segment_after(record)
                check_times([segment])
                journal._segments[record.id] = segment
                read.append(line)
            except (ValueError, KeyError, RecursionError, InputError):
                damaged.add(line)
        # What a full disk cut short was written again whole.
        journal.lost_lines = sum(not any(ok.startswith(bad) for ok in read) for bad in damaged)
        return journal

    def create(self) -> Path:
        """Start the file, named after the time of day, unless there is one."""
        stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
        names = (f"{stamp}{f'_{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
        with writing(sessions_folder()):
            make_private_folder(sessions_folder())
            while self.path is None:
                path = sessions_folder() / next(names)
                with suppress(FileExistsError), path.open("x", encoding="ascii") as file:
                    file.write(json.dumps(self._first_line()))
                    self.path = path
        return self.path

    def _first_line(self) -> dict[str, Any]:
        line: dict[str, Any] = {"version": VERSION}
        if self._sound:
            line["sound"] = quote(os.fsencode(self._sound))
            with suppress(OSError):
                line["mark"] = _mark(self._sound, self._sound.stat().st_size)
        return line

    def add(self, event: Caption | CaptionTranslation) -> None:
        """Raises `OutputError` if it cannot be saved. The next call then tries it again."""
        record: dict[str, Any] = {"id": event.id}
        if isinstance(event, Caption):
            record["segment"] = segment_to_json(event.segment)
        else:
            record |= {"language": event.language, "translation": event.text}
        self._segments[event.id] = self._segment_after(msgspec.convert(record, _Line))
        self._unwritten.append(record)
        path = self.create()
        with writing(path), path.open("ab") as file:
            # The line break comes first, to end whatever a failed write left behind.
            for record in self._unwritten:
                file.write(f"\n{json.dumps(record, ensure_ascii=False)}".encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        self._unwritten.clear()

    def transcript(self) -> Transcript:
        """One segment for each caption. May be called while another thread adds."""
        segments = tuple(self._segments.copy().values())
        return Transcript(max((segment.end for segment in segments), default=0.0), segments)

    def with_text(self, segments: Iterable[Segment]) -> "Journal":
        """A copy to show or export, with these in place of the captions."""
        copy = Journal(self.path)
        copy.lost_lines, copy._segments = self.lost_lines, dict(enumerate(segments))
        return copy

    def _segment_after(self, record: _Line) -> Segment:
        if record.segment is not None:
            return record.segment
        if not record.language:
            raise ValueError("The line is neither a caption nor a translation")
        segment, translation = self._segments[record.id], {record.language: record.translation}
        return replace(segment, translations={**segment.translations, **translation})
