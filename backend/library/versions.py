"""Opening a version of a work as a `Result`, and storing one so that no correction is lost."""

import re
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from msgspec.structs import replace as changed

from backend.documents.scans.scan import Scan
from backend.job import Job, Output
from backend.library.result import Origin, Result
from backend.library.schema import (
    Delivery,
    StoredOutput,
    StoredScan,
    StoredSegment,
    StoredText,
    StoredTranslation,
    Version,
    Work,
)
from backend.library.works import WorkFolder, delivery_of, is_for, work_key
from backend.options import JobOptions
from backend.pacing import paced
from backend.storage.named_values import chosen_values
from backend.storage.records import convert, encode, wrap
from backend.storage.salvage import read_salvaged, salvage
from backend.text.translation import Translation
from backend.transcripts.transcript import Transcript
from models.errors import InputError
from models.messages import Message


def job_of(delivery: Delivery) -> Job:
    """An option that this release does not know is at its default."""
    options = salvage(delivery.options, JobOptions, [])
    return Job(delivery.input, delivery.folder, options, delivery.keep_suffix)


def outputs_of(delivery: Delivery | None) -> tuple[Output, ...]:
    return convert(delivery.outputs, tuple[Output, ...], built=True) if delivery else ()


def open_version(folder: WorkFolder, work: Work, version: Version, job: Job) -> Result:
    """With the files that it has been delivered as for this job. Raises `InputError`."""
    path = folder.text_file(version.text)
    text, notice = read_salvaged(path, StoredText)
    if text is None:
        raise InputError(
            notice or Message("The stored text {path} is missing.", path=path),
            "Restore another version in the Library, or do the work again.",
        )
    transcript = convert(text.transcript, Transcript, built=True) if text.transcript else None
    translations = convert(text.translations, dict[str, tuple[Translation, ...]], built=True)
    recipes = dict.fromkeys(_languages_in(transcript, translations), "") | version.recipes
    outputs = outputs_of(delivery_of(work, job))
    return Result(
        job,
        work.input_hash,
        version.recipe,
        version.source,
        transcript,
        translations,
        tuple(output for output in outputs if output.language in (None, *recipes)),
        version.models,
        recipes,
        Origin(folder.key, version.number, version.text, version.revision, version.corrected),
        tuple(filter(None, (version.notice, notice))),
        convert(text.scans, tuple[Scan, ...], built=True),
        convert(text.recognised, tuple[Translation, ...], built=True),
    )


def store_version(result: Result, *, correction: bool = False) -> Result:
    """Store the text and its outputs, and make them the ones in use. Hold the outputs' lock.

    A `correction`, or an origin that was given another revision, outdates the files made so far.
    If the version has been changed by another hand since it was opened, this becomes a new one.
    """
    origin, now = result.origin, time.time()
    duration = (
        result.transcript.duration if result.transcript and not result.is_subtitle_file else None
    )
    folder = WorkFolder(origin.key or work_key(result.input_hash, result.recipe))
    with folder.changing() as change:
        work = change.work
        text = folder.write_text(stored_text(result))
        before = _opened_version(work, origin) or _new_version(work, origin, text, now)
        is_changed = text != before.text or before not in work.versions
        outdates = correction or origin.revision != before.revision
        version = changed(
            before,
            text=text,
            revision=text if is_changed and outdates else before.revision,
            editor=origin.editor if is_changed else before.editor,
            corrected=before.corrected or (correction and is_changed),
            reviewable=before.reviewable or result.job.options.reviewable,
            saved=now if is_changed else before.saved,
            source=result.source,
            duration=duration,
            recipe=result.recipe,
            recipes={code: result.recipes.get(code, "") for code in result.languages},
            models=result.models,
            notice="" if correction else before.notice,
            speaker_count=len(result.speakers),
        )
        work = delivered(work, result.job, version.number, result.outputs)
        others = (each for each in work.versions if each.number != version.number)
        # The machine's text gives way to a newer one, but captions cannot be made again.
        if before not in work.versions and not folder.journal:
            used = {delivery.version for delivery in work.deliveries}
            others = (each for each in others if each.corrected or each.number in used)
        versions = tuple(sorted((*others, version), key=lambda each: each.number))
        change.work = changed(work, input_hash=result.input_hash, versions=versions)
    stored = Origin(folder.key, version.number, text, version.revision, version.corrected)
    return replace(result, origin=replace(stored, editor=origin.editor))


def stored_text(result: Result) -> bytes:
    """Made an entry at a time, as no other thread runs while one value is encoded."""
    segments = result.transcript.segments if result.transcript else ()
    lists: dict[str, tuple[Iterable[object], type]] = {
        **{code: (each, StoredTranslation) for code, each in result.translations.items()},
        "scans": (result.scans, StoredScan),
        "recognised": (result.recognised, StoredTranslation),
        "segments": (segments, StoredSegment),
    }
    bare = replace(
        result.with_segments(()) if segments else result,
        translations=dict.fromkeys(result.translations, ()),
        scans=(),
        recognised=(),
    )

    def filled(empty: re.Match[bytes]) -> bytes:
        items, kind = lists.get(empty[1].decode(), ((), object))
        lines = (encode(convert(each, kind, built=True)) for each in paced(items))
        return b'"%b":[%b]' % (empty[1], b",".join(lines))

    return re.sub(rb'"([^"]*)":\[\]', filled, wrap(convert(bare, StoredText, built=True)))


def delivered(work: Work, job: Job, number: int, outputs: tuple[Output, ...]) -> Work:
    """The work with this job's delivery last. It keeps the files that it had before."""
    files: Mapping[Path, Output] = {
        output.path: output for output in (*outputs_of(delivery_of(work, job)), *outputs)
    }
    options = replace(job.options, overwrite=False)
    delivery = Delivery(
        job.input,
        job.folder,
        number,
        job.keep_suffix,
        chosen_values(options),
        convert(list(files.values()), tuple[StoredOutput, ...], built=True),
    )
    others = (each for each in work.deliveries if not is_for(each, job))
    return changed(work, deliveries=(*others, delivery))


def _opened_version(work: Work, origin: Origin) -> Version | None:
    """The version that this editor saved last, or else the one it opened, if that is as it was."""
    own = (each for each in work.versions if each.editor == origin.editor)
    same = (v for v in work.versions if (v.number, v.text) == (origin.number, origin.text))
    return next(own, None) or next(same, None)


def _new_version(work: Work, origin: Origin, text: str, now: float) -> Version:
    number = 1 + max((version.number for version in work.versions), default=0)
    # What the window keeps for Review is not left to expire because a batch did it again.
    reviewable = any(version.reviewable for version in work.versions)
    return Version(number, text, text, "", origin.corrected, reviewable, now, now)


def _languages_in(
    transcript: Transcript | None, translations: Mapping[str, object]
) -> dict[str, object]:
    segments = transcript.segments if transcript else ()
    return {code: None for segment in segments for code in segment.translations} | {**translations}
