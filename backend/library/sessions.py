"""A live session as a work. Its journal is never changed: the captions become its first version."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec.structs import replace as changed

from backend.job import Job
from backend.languages import UNKNOWN_LANGUAGE
from backend.library.result import Origin, Result
from backend.library.schema import Work
from backend.library.versions import job_of, open_version, store_version
from backend.library.works import WorkFolder, current_version, remember
from backend.live.export import translated_languages
from backend.live.journal import Journal, audio_of, sound_of
from backend.options import JobOptions
from backend.storage.locks import locked
from backend.storage.records import fingerprint
from backend.transcripts.transcript import Transcript
from models.errors import InputError
from models.messages import Message

RECIPE = "{}"


def take_in(path: Path, options: JobOptions) -> None:
    """If the session has gone on, its captions are a new version, or join the corrected one."""
    folder, sound = WorkFolder(path.name), sound_of(path)
    job = Job(sound or audio_of(path), options.output_folder or Path.home(), options)
    with locked(fingerprint(path.name)):
        size, work = _size(path), folder.read()
        if work is None or work.journal_size < size:
            journal = Journal.read(path, size)
            text = _in_use(journal, path, work, size) if work else None
            store_version(text or _captions(journal, job, folder.key))
            remember(folder.key, journal_size=size)
        # The sound may have gone, or moved with Tolka's folder.
        with folder.changing() as change:
            places = (changed(each, input=job.input) for each in change.work.deliveries[-1:])
            change.work = changed(change.work, deliveries=tuple(places))


def as_corrected(journal: Journal) -> Journal:
    if not (journal.path and (work := WorkFolder(journal.path.name).read())):
        return journal
    text = _in_use(journal, journal.path, work, _size(journal.path))
    return journal.with_text(text.transcript.segments) if text and text.transcript else journal


def _in_use(journal: Journal, path: Path, work: Work, size: int) -> Result | None:
    """With the captions that have come since. None if the journal alone is as good."""
    has_grown = work.journal_size < size
    if not work.deliveries or (has_grown and not current_version(work).corrected):
        return None
    job = job_of(work.deliveries[-1])
    text = open_version(WorkFolder(path.name), work, current_version(work), job)
    if not (has_grown and text.transcript):
        return text
    heard, segments = journal.transcript(), text.transcript.segments
    known = len(Journal.read(path, work.journal_size)) if work.journal_size else len(journal)
    # A text that was transcribed again may reach further than the captions did.
    reached = max((segment.end for segment in segments), default=0.0)
    later = (segment for segment in heard.segments[known:] if segment.end > reached)
    duration = max(text.transcript.duration, heard.duration, _seconds(job.input))
    return replace(
        text,
        transcript=replace(text.transcript, duration=duration, segments=(*segments, *later)),
        recipes=dict.fromkeys(translated_languages(heard), RECIPE) | dict(text.recipes),
    )


def _captions(journal: Journal, job: Job, key: str) -> Result:
    heard = journal.transcript()
    spoken = [segment.language for segment in heard.segments]
    return Result(
        job,
        fingerprint(key),
        RECIPE,
        max(dict.fromkeys(spoken), key=spoken.count, default=UNKNOWN_LANGUAGE),
        Transcript(max(heard.duration, _seconds(job.input)), heard.segments),
        recipes=dict.fromkeys(translated_languages(heard), RECIPE),
        origin=Origin(key),
    )


def _size(journal: Path) -> int:
    try:
        return journal.stat().st_size
    except OSError as error:
        raise InputError(
            Message("{path} cannot be read as a saved live session.", path=journal),
            "Choose another session.",
        ) from error


def _seconds(sound: Path) -> float:
    from backend.audio.decode import Recording

    with suppress(InputError):
        return Recording(sound).duration or 0.0
    return 0.0
