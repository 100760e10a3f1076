"""A live session as a work. Its journal is never changed: the captions become its first version."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace as changed

from backend.job import Job
from backend.languages import UNKNOWN_LANGUAGE
from backend.library.result import Origin, Result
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
    """If the session has gone on since it was last taken in, its captions are a new version."""
    folder, sound = WorkFolder(path.name), sound_of(path)
    job = Job(sound or audio_of(path), options.output_folder or Path.home(), options)
    with locked(fingerprint(path.name)):
        size, work = _size(path), folder.read()
        if work is None or work.journal_size < size:
            store_version(_captions(Journal.read(path), job, folder.key))
            remember(folder.key, journal_size=size)
        # The sound may have gone, or moved with Tolka's folder.
        with folder.changing() as change:
            places = (changed(each, input=job.input) for each in change.work.deliveries[-1:])
            change.work = changed(change.work, deliveries=tuple(places))


def as_corrected(journal: Journal) -> Journal:
    folder = WorkFolder(journal.path.name) if journal.path else None
    work = folder.read() if folder else None
    if not (journal.path and folder and work and work.deliveries):
        return journal
    if work.journal_size < _size(journal.path):
        return journal
    text = open_version(folder, work, current_version(work), job_of(work.deliveries[-1]))
    return journal.with_text(text.transcript.segments) if text.transcript else journal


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
