"""One input's way to its outputs."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path

from backend.documents.formats import BILINGUAL_SUFFIXES
from backend.events import Event, Notice, Steps
from backend.faults import explain
from backend.inference.choice import Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import recording_needs, text_needs
from backend.inference.stages import Stages
from backend.job import Job, Outcome, Output, OutputExists
from backend.jobs.documents import SourceDocument
from backend.jobs.inputs import check_readable, is_document, is_recording
from backend.jobs.ledger import Ledger
from backend.jobs.outputs import list_outputs, reading_recipe
from backend.jobs.recordings import main_language, transcribe_to_cues, translate_cues
from backend.jobs.review import load_result, store_result
from backend.languages import UNKNOWN_LANGUAGE
from backend.library.result import Result
from backend.storage.job_folder import JobFolder
from backend.storage.locks import Busy
from backend.storage.records import check_writable, hash_file
from models.cancellation import Cancelled, CancelToken
from models.errors import InputError
from models.messages import Message


def run_job(
    job: Job, loaded: LoadedModels, cancel: CancelToken, *, wait: bool = True
) -> Generator[Event | Outcome, None, None]:
    """Ends with the `Outcome`. Raises only `Cancelled`, and `Busy` if told not to `wait`."""
    written: list[Path] = []
    said: set[Notice] = set()
    try:
        check_readable(job.input)
        with Ledger.of(job).locked(cancel, wait=wait):
            run = _Run(job, loaded, cancel, written)
            for event in run.events():
                if isinstance(event, Notice):
                    if event in said:
                        continue
                    said.add(event)
                yield event
            outcome = replace(run.outcome(), job=job)
    except (Cancelled, Busy):
        raise
    except Exception as error:
        outcome = replace(failure(job, error), outputs=tuple(dict.fromkeys(written)))
    yield outcome


def failure(job: Job, error: Exception) -> Outcome:
    in_the_way = isinstance(error, OutputExists)
    return Outcome(job, "failed", error=explain(error), needs_overwrite=in_the_way)


def job_needs(job: Job) -> list[Need]:
    """Nothing for an input that is missing or unsupported: it fails before it needs a model."""
    try:
        check_readable(job.input)
    except InputError:
        return []
    if is_document(job.input):
        return text_needs(job.options)
    return recording_needs(job.options) if is_recording(job.input) else []


class _Run:
    """One attempt at a job, made under its ledger lock."""

    def __init__(
        self, job: Job, loaded: LoadedModels, cancel: CancelToken, written: list[Path]
    ) -> None:
        self._is_recording = is_recording(job.input)
        self._options = job.options
        if not self._is_recording:
            _check_document(job)
        self._ledger = Ledger.of(job)
        self._folder = JobFolder.of(job)
        self._stages = Stages(loaded, job.options, cancel, folder=self._folder)
        self._written = written
        self._document = SourceDocument(job)
        self._job = replace(job, keep_suffix=False)
        self._job = self._ledger.settle_names(job, self._outputs(UNKNOWN_LANGUAGE))
        recipe = reading_recipe(job, self._stages.glossary)
        self._result = Result(self._job, hash_file(job.input, cancel), recipe)
        self._result = replace(self._result, source=self._known_source())

    def events(self) -> Steps[None]:
        if self._pending():
            try:
                yield from self._work()
            except InputError:
                self._folder.discard_checkpoints()  # Trying again would not help.
                raise
        self._folder.discard_checkpoints()

    def outcome(self) -> Outcome:
        outputs = self._outputs(self._result.source)
        entries = self._ledger.entries()
        made = [entries[o.path.name].provenance for o in outputs if o.path.name in entries]
        languages = (None, *self._options.targets)
        flags = (flag for each in made for flag in each.flags if flag.language in languages)
        return Outcome(
            self._job,
            "done" if self._written else "skipped",
            tuple(output.path for output in outputs),
            models=tuple(dict.fromkeys(name for each in made for name in each.models)),
            flags=tuple(dict.fromkeys(flags)),
        )

    def _work(self) -> Steps[None]:
        reused = self._reuse_result()
        yield from self._read_recording() if self._is_recording else self._read_document()
        pending = self._pending()
        transcripts = [output for output in pending if output.role == "transcript"]
        self._deliver(transcripts)
        # The original's JSON holds every translation, so it follows each new one.
        json = [
            output
            for output in self._outputs(self._result.source)
            if (output.role, output.format) == ("transcript", "json")
            and (reused or output in transcripts)
        ]
        for target in self._options.targets:
            outputs = [o for o in pending if (o.role, o.language) == ("translation", target)]
            if outputs:
                yield from self._translate(target, outputs[0].recipe)
                self._deliver(json + outputs)
        if summaries := [output for output in pending if output.role == "summary"]:
            yield from self._summarise(summaries)

    def _reuse_result(self) -> bool:
        """An earlier result, with any corrections, stands for as long as one of its files does."""
        stored = None if self._options.overwrite else load_result(self._job)
        if (
            stored is None
            or stored.input_hash != self._result.input_hash
            or not any(output.path.exists() for output in stored.outputs)
            or stored.recipe != self._result.recipe
        ):
            return False
        reviewable = stored.job.options.reviewable or self._options.reviewable
        job = replace(self._job, options=replace(self._options, reviewable=reviewable))
        self._result = replace(stored, job=job)
        return True

    def _read_recording(self) -> Steps[None]:
        from backend.audio.decode import Recording

        options, path = self._options, self._job.input
        needs = recording_needs(options)
        if self._result.transcript is not None:
            yield from self._prepare([need for need in needs if need.kind != "speech"])
            return
        Recording(path, options.audio_track)
        yield from self._prepare(needs)
        yield from self._warn_of_standing_transcript()
        transcript = yield from transcribe_to_cues(self._stages, path, self._result.input_hash)
        source = options.transcript_language or main_language(transcript)
        self._result = replace(self._result, transcript=transcript, source=source)

    def _warn_of_standing_transcript(self) -> Steps[None]:
        pending = self._pending()
        for output in self._outputs(self._result.source):
            if output.role == "transcript" and output not in pending:
                name = output.path.name
                yield Notice(
                    Message(
                        "The text behind {name} is no longer stored, so the recording is "
                        "transcribed again. The new files will lack any corrections that {name} "
                        "has.",
                        name=name,
                    )
                )
                return

    def _read_document(self) -> Steps[None]:
        from backend.text.detection import detect_language

        options = self._options
        document = self._document.read(next(iter(options.targets), None))
        yield from map(Notice, document.notices)
        if not document.passages:
            yield Notice("No text to translate was found.")
        if options.bilingual and self._job.input.suffix.lower() not in BILINGUAL_SUFFIXES:
            yield Notice("This format cannot be bilingual, so it holds the translation alone.")
        yield from self._prepare(text_needs(options))
        source_matters = options.bilingual or options.summary or options.reviewable
        if source_matters and self._result.source == UNKNOWN_LANGUAGE:
            detected = detect_language([passage.text for passage in document.passages])
            self._result = replace(self._result, source=detected or UNKNOWN_LANGUAGE)

    def _prepare(self, needs: Sequence[Need]) -> Steps[None]:
        check_writable(self._job.folder)
        yield from self._stages.prepare(needs)
        self._folder.open(self._job)

    def _translate(self, target: str, recipe: str) -> Steps[None]:
        result = self._result
        if any((o.language, o.recipe) == (target, recipe) for o in result.outputs):
            return
        result = replace(result, outputs=tuple(o for o in result.outputs if o.language != target))
        if result.transcript is not None:
            transcript = yield from translate_cues(self._stages, result.transcript, target)
            self._result = replace(result, transcript=transcript)
        else:
            passages = self._document.read(target).passages
            made = yield from self._stages.translate(passages, self._options.source, target)
            self._result = replace(result, translations={**result.translations, target: made})

    def _summarise(self, outputs: Sequence[Output]) -> Steps[None]:
        from backend.jobs.summaries import write_summaries

        result = self._result
        original = result.transcript or self._document.read(None).passages
        languages = [output.language for output in outputs]
        texts = yield from write_summaries(
            self._stages, original, result.source, languages, self._job.input.name
        )
        self._note_models()
        for output in outputs:
            self._write(output, texts[output.language].encode("utf-8", "replace"))

    def _deliver(self, outputs: Sequence[Output]) -> None:
        if not outputs:
            return
        self._note_models()
        known = {output.path: output for output in (*self._result.outputs, *outputs)}
        self._result = replace(self._result, outputs=tuple(known.values()))
        # A document can be read again in a moment, so its text is kept only for Review.
        if self._is_recording or self._result.job.options.reviewable:
            store_result(self._result)
        else:
            self._folder.result_file.unlink(missing_ok=True)
        for output in outputs:
            self._write(output, self._result.render(output, self._document))

    def _write(self, output: Output, content: bytes) -> None:
        # Checked again, for a file that has appeared while the models were at work.
        self._ledger.pending(self._job, [output], self._result.input_hash)
        self._ledger.write(self._job, output, content, self._result.provenance)
        self._written.append(output.path)

    def _note_models(self) -> None:
        models = tuple(dict.fromkeys(self._result.models + self._stages.models_used))
        self._result = replace(self._result, models=models)

    def _outputs(self, source: str) -> list[Output]:
        return list_outputs(self._job, self._stages.glossary, source)

    def _pending(self) -> list[Output]:
        outputs = self._outputs(self._result.source)
        return self._ledger.pending(self._job, outputs, self._result.input_hash)

    def _known_source(self) -> str:
        """The original's language, if the options or an earlier run of this job tell it."""
        named = self._options.transcript_language if self._is_recording else self._options.source
        recipes = {output.recipe for output in self._outputs(UNKNOWN_LANGUAGE)}
        earlier = (
            entry.provenance.source
            for entry in self._ledger.entries().values()
            if entry.provenance.input_hash == self._result.input_hash
            and entry.output.recipe in recipes
            and entry.provenance.source != UNKNOWN_LANGUAGE
        )
        return named or next(earlier, UNKNOWN_LANGUAGE)


def _check_document(job: Job) -> None:
    if not is_document(job.input):
        SourceDocument(job).read(None)  # Raises the error that says why it is not supported.
    if not job.options.targets and not job.options.summary:
        raise InputError(
            "A document needs a language to be translated into.",
            "Choose one with --to, or ask for --summary.",
        )
