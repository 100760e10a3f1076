"""Taking the first release's results, which were kept by their input's path, into the library."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from backend.job import Job, Output
from backend.languages import UNKNOWN_LANGUAGE
from backend.library import recipes
from backend.library.schema import StoredText, StoredTranscript, StoredTranslation, Version
from backend.library.versions import delivered
from backend.library.works import WorkFolder, current_version, work_key
from backend.storage.job_folder import JobFolder
from backend.storage.locks import Busy
from backend.storage.places import jobs_folder
from backend.storage.records import unwrap, wrap, writing
from backend.storage.salvage import read_salvaged, salvage
from models.errors import OutputError

_SPEECH_DEFAULT, _TRANSLATION_DEFAULT, _SUMMARISER = "whisper-small", "small100", "bart-large-cnn"


@dataclass(frozen=True)
class _Released:
    job: Job
    input_hash: str
    source: str = UNKNOWN_LANGUAGE
    transcript: StoredTranscript | None = None
    translations: dict[str, tuple[StoredTranslation, ...]] = field(default_factory=dict)
    outputs: tuple[Output, ...] = ()
    models: tuple[str, ...] = ()


def take_in_released_results() -> None:
    """Quick once it has been done. A result that cannot be read stays where it is."""
    for path in jobs_folder().glob("*/result.json"):
        # Another process may be doing the same, and a newer release's file is not ours to read.
        with suppress(FileNotFoundError, ValueError):
            _take_in(path)


def _take_in(path: Path) -> None:
    saved, unread = path.stat().st_mtime, list[str]()
    try:
        old: _Released = salvage(unwrap(path.read_bytes(), path), _Released, unread)
    except OutputError:
        return
    reading = _reading_recipe(old)
    translating = _translating_recipe(old, reading)
    folder = WorkFolder(work_key(old.input_hash, reading))
    with folder.changing() as change:
        work = change.work
        if not path.exists():
            return
        text = folder.write_text(wrap(StoredText(old.transcript, old.translations)))
        os.utime(folder.text_file(text), (saved, saved))
        change.then = lambda: _remove(path)
        if any((each.text, each.made) == (text, saved) for each in work.versions):
            return  # a crash came before the old file was removed
        notice = read_salvaged(path, _Released, folder.path)[1] if unread else None
        # That release did not note corrections, so all that Review could have opened may hold some.
        in_review = old.job.options.reviewable
        version = Version(
            1 + max((each.number for each in work.versions), default=0),
            text,
            corrected=in_review,
            reviewable=in_review,
            made=saved,
            saved=saved,
            source=old.source,
            duration=old.transcript.duration if old.transcript else None,
            recipe=reading,
            recipes={output.language: translating for output in old.outputs if output.language},
            models=old.models,
            notice=notice or "",
        )
        outputs = tuple(
            _with_recipe(output, translating if output.language else reading, old.job)
            for output in old.outputs
        )
        deliveries = delivered(work, old.job, version.number, outputs).deliveries
        if work.versions and _rank(current_version(work)) > _rank(version):
            deliveries = (deliveries[-1], *deliveries[:-1])
        versions = (*work.versions, version)
        change.work = replace(
            work, input_hash=old.input_hash, versions=versions, deliveries=deliveries
        )


def _with_recipe(output: Output, recipe: str, job: Job) -> Output:
    spelt = recipes.for_file(recipe, output.path.suffix, job.options.limits)
    return Output(output.path, output.role, spelt, output.language, output.bilingual)


def _remove(path: Path) -> None:
    with writing(path):
        path.unlink()
    with suppress(Busy, OSError):
        JobFolder(path.parent).tidy()


def _rank(version: Version) -> tuple[bool, float]:
    return version.corrected, version.saved


def _reading_recipe(old: _Released) -> str:
    options = old.job.options
    if old.transcript is None:
        return recipes.for_document(old.job.input, options)
    model = options.speech_model or recipes.by_default(_SPEECH_DEFAULT)
    terms = recipes.NOT_RECORDED if options.glossary else ""
    return recipes.for_recording(options, model, terms)


def _translating_recipe(old: _Released, reading: str) -> str:
    options = old.job.options
    others = (options.speech_model or _SPEECH_DEFAULT, _SUMMARISER)
    used = [name for name in old.models if name not in others]
    model = used[0] if len(used) == 1 else recipes.NOT_RECORDED
    if model == _TRANSLATION_DEFAULT and not options.translation_model:
        model = recipes.by_default(model)
    glossary = recipes.NOT_RECORDED if options.glossary else ""
    return recipes.for_translation(reading, options, model, glossary)
