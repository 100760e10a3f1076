"""Correcting a finished job, and writing its outputs again."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import structs

from backend.documents.formats import format_of
from backend.events import Download, Event, Steps, finish
from backend.inference.choice import Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import speech_need, summary_needs
from backend.inference.priority import Priority
from backend.inference.stages import Stages
from backend.job import Job, Outcome, Output
from backend.jobs.cues import transcribe_to_cues, translate_cues
from backend.jobs.finding import find_work, load_result, open_work, relocate
from backend.jobs.inputs import check_readable
from backend.jobs.kinds import provenance_of, source_of
from backend.jobs.ledger import Ledger
from backend.jobs.outputs import check_spares, list_outputs
from backend.languages import UNKNOWN_LANGUAGE
from backend.library import recipes
from backend.library.edits.text import Retranslated
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.library.schema import Bookmark
from backend.library.sentences import sentence_at, source_passage, typed_so_far
from backend.library.versions import store_version
from backend.library.works import current_version, delivery_of, remember, stored_work, version_of
from backend.options import JobOptions, SpeakerCount, WordStyle
from backend.pacing import Pause, pausing
from backend.storage.records import writing
from backend.text.translation import Alternative
from backend.transcripts.speakers import Turn
from backend.transcripts.transcript import OTHER_LANGUAGE, Segment
from backend.transcripts.translation import passage_segments
from backend.typography.passage import Passage
from models.atomic import write_atomically
from models.cancellation import CancelToken
from models.errors import InputError, UsageError

if TYPE_CHECKING:
    from backend.jobs.page_views import PageView


class Review:
    """A `Result` is frozen: edit a copy and `save` it. Work asked for here outranks file jobs."""

    def __init__(self, loaded: LoadedModels) -> None:
        self._loaded = loaded

    def load(self, job: Job) -> Result | None:
        """None if the job's text was not kept, or has been cleared."""
        result = load_result(job)
        return result and _fitted_if_possible(result)

    def open(self, key: str) -> Result:
        """A work of the library."""
        return _fitted_if_possible(open_work(key))

    def has_corrections(self, job: Job) -> bool:
        """Whether doing the job again would put corrected text out of use."""
        if (found := find_work(job)) is None:
            return False
        work, delivery = found[1], delivery_of(found[1], job)
        return (version_of(work, delivery) if delivery else current_version(work)).corrected

    def save(
        self, result: Result, *, overwrite: bool = False, pause: Pause | None = None
    ) -> tuple[Path, ...]:
        """Store the result and write all its outputs again, so that later runs skip them.

        The corrections are stored even if an output cannot be written. One that was changed
        outside Tolka raises `OutputExists` unless `overwrite` is set. `pause` is called between
        small steps, and may hold the work up.
        """
        job = _with_options(result.job, reviewable=True, overwrite=overwrite)
        result = replace(result, job=job)
        ledger, source = Ledger.of(job), source_of(job)
        stages = self._stages(JobOptions(), CancelToken())
        with ledger.locked(CancelToken()), pausing(pause):
            result = store_version(result, correction=True)
            result = source.fitted(result)
            outputs = source.outputs_of(result)
            if not set(outputs) <= set(result.outputs):
                result = store_version(replace(result, outputs=outputs))
            ledger.standing(job, outputs, result.input_hash)
            for output in outputs:
                recipe = result.recipes.get(output.language or "", result.recipe)
                recipe = recipes.for_file(recipe, output.path.suffix, job.options.limits)
                as_set = finish(source.typeset(stages, result, output))
                content = source.render(as_set, output)
                provenance = provenance_of(source, as_set, output)
                ledger.write(job, replace(output, recipe=recipe), content, provenance)
        return tuple(output.path for output in outputs)

    def restore(self, key: str, number: int) -> tuple[Path, ...]:
        """Put another version in use, and write its files. It is in use even if they cannot be."""
        return self.save(open_work(key, number))

    def relocate(self, key: str, path: Path, cancel: CancelToken) -> None:
        """Point a work to its input, which has moved. Raises `InputError` for any other file."""
        relocate(key, path, cancel)

    def bookmark(self, result: Result) -> tuple[int, str | None]:
        """The line and the translation at which Review was left."""
        return structs.astuple(stored_work(result.origin.key).bookmark)

    def set_bookmark(self, result: Result, row: int, language: str | None) -> None:
        remember(result.origin.key, bookmark=Bookmark(row, language))

    def export(
        self,
        result: Result,
        path: Path,
        language: str | None = None,
        bilingual: bool = False,
        style: WordStyle | None = None,
    ) -> None:
        """Write a copy of a transcript, in the format that the extension of `path` names."""
        if result.transcript is None:
            raise UsageError("Only a transcript can be exported.", "Copy the translated file.")
        check_spares(path, result.job.input)
        if result.is_subtitle_file and format_of(path) == format_of(result.job.input):
            output = Output(path, "transcript", "", language, bilingual)
            content = source_of(result.job).render(result, output)
        else:
            format = path.suffix.lower().removeprefix(".")
            content = result.render_as(format, language, bilingual, style)
        with writing(path):
            write_atomically(path, content, source=result.job.input)

    def transcribe_again(
        self, result: Result, start: float, end: float, cancel: CancelToken
    ) -> tuple[Segment, ...]:
        """New cues for this stretch of the recording, with the result's translations."""
        options = replace(result.job.options, preset="accurate", sampler=None, speakers=None)
        if options.source is None and options.task == "transcribe" and result.transcript:
            # A line alone is too short to detect its language from.
            spoken = (s for s in result.transcript.segments if s.start < end and s.end > start)
            known = (s.language for s in spoken if OTHER_LANGUAGE not in s.flags)
            as_heard = replace(options, source=next(known, None))
            with suppress(UsageError):  # Whisper stood in, for a language that the model lacks
                self._loaded.models.choose(speech_need(as_heard))
                options = as_heard
        stages = self._stages(options, cancel)
        check_readable(result.job.input)
        cues = finish(transcribe_to_cues(stages, result.job.input, result.input_hash, start, end))
        for language in result.languages:
            cues = finish(translate_cues(stages, cues, language))
        return cues.segments

    def translate_again(
        self,
        result: Result,
        text: str,
        language: str,
        cancel: CancelToken,
        *,
        source: str | None = None,
        unlike: str | None = None,
    ) -> str:
        """The model's `text` in `language`, unlike `unlike` if either preset finds other words."""
        options = replace(result.job.options, memory=None, use_memory=False)
        for preset in ("accurate", "fast"):
            stages = self._stages(replace(options, preset=preset), cancel)
            made = finish(stages.translate([Passage(text)], source or _source(result), language))
            if made[0].passage.text != unlike:
                break
        return made[0].passage.text

    def alternatives(
        self, result: Result, row: int, language: str, cancel: CancelToken, typed: str = ""
    ) -> list[Alternative]:
        """For `edits.with_wording`. Each goes on from what has been `typed` in the line."""
        if (sentence := sentence_at(result, row, language)) is None:
            return []
        beginning = typed and typed_so_far(result, sentence, row, typed)
        source = None if sentence.source_language == UNKNOWN_LANGUAGE else sentence.source_language
        stages = self._stages(result.job.options, cancel)
        passage = source_passage(result, sentence)
        return finish(stages.alternatives(passage, source, language, beginning, sentence.target))

    def translate_stale(self, result: Result, cancel: CancelToken) -> Steps[list[Retranslated]]:
        """Each sentence that has a stale line, whole, for `edits.with_fresh_translations`."""
        assert result.transcript is not None
        old, source = result.transcript, source_of(result.job)
        stages = self._stages(result.job.options, cancel)
        for language in result.languages:
            result = yield from source.translate(stages, result, language, only_stale=True)
        empty = (range(n, n + 1) for n, line in enumerate(old.segments) if not line.text.strip())
        runs = (slice(run.start, run.stop) for run in (*passage_segments(old), *empty))
        pairs = ((old.segments[run], segments_of(result)[run]) for run in runs)
        return [(before, after) for before, after in pairs if before != after]

    def find_speakers(
        self, result: Result, count: SpeakerCount, cancel: CancelToken
    ) -> Steps[tuple[Turn, ...]]:
        """For `edits.with_turns`. The recording is not transcribed again."""
        check_readable(result.job.input)
        stages = self._stages(replace(result.job.options, speakers=count), cancel)
        return stages.diarize(result.job.input, segments_of(result))

    def page(
        self, result: Result, row: int, language: str | None, *, translated: bool = False
    ) -> "PageView | None":
        """The page of a PDF or a picture on which this sentence stands, if it is on one."""
        from backend.jobs.page_views import page_view

        return page_view(result, row, language, self._loaded.typesetter, translated)

    def recorded_on(self, result: Result) -> date | None:
        """None if the recording can no longer be read."""
        from backend.audio.decode import Recording

        with suppress(InputError):
            return Recording(result.job.input, result.job.options.audio_track).made_on()
        return None

    def summary_downloads(self, result: Result) -> tuple[Download, ...]:
        return self._loaded.models.downloads(_summary_needs(result))

    def summarise(self, result: Result, cancel: CancelToken) -> Iterator[Event | Outcome]:
        """Write the summary of the text as it stands, in place of an earlier one of ours."""
        from backend.jobs.summaries import write_summaries

        job = _with_options(result.job, summary=True, targets=result.languages, overwrite=False)
        job = replace(job, refresh=True)
        stages = Stages(self._loaded, job.options, cancel)
        listed = list_outputs(job, stages.glossary, memory=stages.memory_fingerprint)
        outputs = [output for output in listed if output.role == "summary"]
        ledger = Ledger.of(job)
        ledger.pending(job, outputs, result.input_hash)
        original = source_of(job).original(result)
        yield from stages.prepare(_summary_needs(result))
        languages = [output.language for output in outputs]
        texts = yield from write_summaries(
            stages, original, result.source, languages, job.input.name
        )
        provenance = replace(result.provenance, models=stages.models_used)
        with ledger.locked(cancel):
            ledger.pending(job, outputs, result.input_hash)
            for output in outputs:
                content = texts[output.language].encode("utf-8", "replace")
                ledger.write(job, output, content, provenance)
        yield Outcome(result.job, "done", tuple(o.path for o in outputs), models=stages.models_used)

    def _stages(self, options: JobOptions, cancel: CancelToken) -> Stages:
        return Stages(self._loaded, options, cancel, Priority.TYPED)


def _with_options(job: Job, **changes: Any) -> Job:
    return replace(job, options=replace(job.options, **changes))


def _source(result: Result) -> str | None:
    return None if result.source == UNKNOWN_LANGUAGE else result.source


def _summary_needs(result: Result) -> list[Need]:
    options = replace(result.job.options, summary=True, targets=result.languages)
    return summary_needs(options, _source(result))


def _fitted_if_possible(result: Result) -> Result:
    """A document that has moved or changed can still be read and corrected."""
    try:
        return source_of(result.job).fitted(result)
    except InputError:
        return result
