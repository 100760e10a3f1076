"""One input's way to its outputs."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from backend.events import DownloadNotAgreed, Event, Notice, Steps
from backend.faults import explain
from backend.inference.choice import DEFAULT_MODELS, Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.stages import ModelMissing, Stages
from backend.job import Job, Outcome, Output, OutputExists
from backend.jobs import notices
from backend.jobs.inputs import check_readable
from backend.jobs.kinds import provenance_of, source_of
from backend.jobs.ledger import Ledger
from backend.jobs.outputs import translation_recipe
from backend.jobs.retention import tidy_works
from backend.jobs.standing import Standing
from backend.library import recipes
from backend.library.result import Result
from backend.library.versions import store_version
from backend.storage.job_folder import JobFolder
from backend.storage.locks import Busy
from backend.storage.records import check_writable
from models.cancellation import Cancelled, CancelToken
from models.errors import InputError, OutputError, TolkaError
from models.families import OPTIONAL_KINDS, Kind

MOST_DEATHS = 2


def run_job(
    job: Job, loaded: LoadedModels, cancel: CancelToken, *, wait: bool = True
) -> Generator[Event | Outcome, None, None]:
    """Ends with the `Outcome`. Raises only `Cancelled`, `DownloadNotAgreed` and `Busy`."""
    run = None
    said: set[Notice] = set()
    try:
        check_readable(job.input)
        with Ledger.of(job).locked(cancel, wait=wait):
            run = _Run(job, loaded, cancel)
            for event in run.events():
                if isinstance(event, Notice):
                    if event in said:
                        continue
                    said.add(event)
                yield event
            outcome = replace(run.outcome(), job=job)
        tidy_works(run.replaced_works)
    except (Cancelled, Busy, DownloadNotAgreed):
        raise
    except Exception as error:
        outcome = failure(job, error)
        if run:
            outcome = replace(outcome, outputs=tuple(run.written), in_library=run.in_library)
    yield outcome


def failure(job: Job, error: Exception) -> Outcome:
    in_the_way = isinstance(error, OutputExists)
    if not isinstance(error, TolkaError):
        return Outcome(job, "failed", error=explain(error))
    return Outcome(
        job, "failed", error=error.brief, needs_overwrite=in_the_way, details=error.details
    )


def job_needs(job: Job) -> list[Need]:
    """All that it may need. Nothing for an input that fails before it needs a model."""
    source = source_of(job)
    try:
        check_readable(job.input)
        source.check()
    except InputError:
        return []
    return source.needs(job.options)


def remaining_needs(job: Job, loaded: LoadedModels, cancel: CancelToken) -> list[Need]:
    """Those of `job_needs` that are for work still to do. This reads the whole input."""
    try:
        check_readable(job.input)
        with Ledger.of(job).locked(cancel, wait=False):
            standing = _standing(job, Stages(loaded, job.options, cancel), loaded, cancel)
            return _needs(standing, standing.pending())
    except Busy:
        return job_needs(job)
    except (InputError, OutputError, OSError):
        return []


def _standing(job: Job, stages: Stages, loaded: LoadedModels, cancel: CancelToken) -> Standing:
    memory = stages.memory_fingerprint if job.options.targets else ""
    return Standing(job, stages.glossary, loaded.models.store, cancel, memory)


def _needs(standing: Standing, pending: Sequence[Output]) -> list[Need]:
    if not pending:
        return []
    options = standing.job.options
    has_video = any(output.role == "video" for output in pending)
    written = standing.outputs() if has_video else pending  # its tracks need every translation
    lacking = {o.language for o in written if standing.lacks(o)}
    lacking |= {output.language for output in pending if output.role == "summary"}
    options = replace(
        options,
        targets=tuple(target for target in options.targets if target in lacking),
        summary=any(output.role == "summary" for output in pending),
        speakers=options.speakers if standing.version is None or standing.lacks_speakers else None,
    )
    return standing.source.needs(options, has_text=standing.version is not None)


class _Run:
    """One attempt at a job, made under its ledger lock."""

    def __init__(self, job: Job, loaded: LoadedModels, cancel: CancelToken) -> None:
        self._folder = JobFolder.of(job)
        self._stages = Stages(loaded, job.options, cancel, folder=self._folder)
        self._store = loaded.models.store
        self._standing = _standing(job, self._stages, loaded, cancel)
        self._job, self._source = self._standing.job, self._standing.source
        self.written: dict[Path, None] = {}
        self.replaced_works: set[str] = set()
        self._loaded, self._cancel, self._is_opened = loaded, cancel, False
        self._missing: dict[Kind, TolkaError] = {}
        self._left_out: set[Path] = set()

    @property
    def in_library(self) -> bool:
        return self._is_opened or self._standing.version is not None

    def events(self) -> Steps[None]:
        pending = self._standing.pending()
        yield from map(Notice, notices.on_starting(self._standing, self._folder, pending))
        if pending:
            input_hash = self._standing.input_hash
            if self._job.unattended and self._folder.deaths(input_hash) >= MOST_DEATHS:
                raise notices.died_twice()
            try:
                with self._folder.counting_deaths(self._job, input_hash):
                    yield from self._work(pending)
            except InputError:
                self._folder.discard_checkpoints()  # Trying again would not help.
                raise
        elif self._job.kind == "document" and not self._standing.outputs():
            yield from self._open_as_it_is()
        self._folder.discard_checkpoints()

    def outcome(self) -> Outcome:
        outputs = [o for o in self._standing.outputs() if o.path not in self._left_out]
        entries = self._standing.ledger.entries()
        made = [entries[o.path.name].provenance for o in outputs if o.path.name in entries]
        languages = (None, *self._job.options.targets)
        flags = (flag for each in made for flag in each.flags if flag.language in languages)
        outcome = Outcome(
            self._job,
            "done" if self.written or self._is_opened else "skipped",
            tuple(output.path for output in outputs),
            models=tuple(dict.fromkeys(name for each in made for name in each.models)),
            flags=tuple(dict.fromkeys(flags)),
            in_library=self.in_library,
        )
        if not self._missing:
            return outcome
        failed = failure(
            self._job, notices.incomplete(self._missing, self._job.kind == "recording")
        )
        return replace(
            outcome,
            status="failed",
            error=failed.error,
            details=failed.details,
            missing=tuple(self._missing),
        )

    def _open_as_it_is(self) -> Steps[None]:
        """A subtitle file that is wanted in Review, and in no other language."""
        result = yield from self._source.open(self._stages, self._standing.open())
        store_version((yield from self._source.extract(self._stages, result)))
        self._is_opened = True

    def _work(self, pending: Sequence[Output]) -> Steps[None]:
        standing, stages = self._standing, self._stages
        self._result = yield from self._source.open(stages, standing.open())
        yield from map(Notice, self._result.notices)
        check_writable(self._job.folder)
        yield from stages.prepare(_needs(standing, pending), OPTIONAL_KINDS, self._job.declined)
        if self._job.kind == "document" and all(o.role in stages.missing for o in pending):
            raise next(iter(stages.missing.values()))
        if "speakers" in stages.missing:
            standing = self._leave_out_speakers()
            self._result = yield from self._source.open(stages, standing.open())
        self._result = yield from self._source.extract(stages, self._result)
        if standing.lacks_speakers:
            self._result = yield from self._source.diarize(stages, self._result)

        # Names and cues may have turned out otherwise than was known beforehand.
        standing.language, standing.revision = self._result.source, self._result.origin.revision
        pending = standing.pending()
        transcripts = [output for output in pending if output.role == "transcript"]
        yield from self._deliver(transcripts)
        # The original's JSON holds every translation, so it follows each new one.
        json = [
            output
            for output in standing.outputs()
            if (output.role, output.format) == ("transcript", "json")
            and (output.path.name in standing.delivered or output in transcripts)
        ]
        video = next((output for output in pending if output.role == "video"), None)
        for target in self._job.options.targets:
            outputs = [o for o in pending if (o.role, o.language) == ("translation", target)]
            with self._unless_model_missing("translation", outputs):
                if outputs and standing.lacks(outputs[0]):
                    yield from self._translate(target)
                    outputs = json + outputs
                elif (
                    video and target in self._source.targets and target not in self._result.recipes
                ):
                    yield from self._translate(target)
                yield from self._deliver(outputs)
        if video and self._missing:  # Its tracks would lack what is missing.
            self._left_out.add(video.path)
        elif video:
            yield from self._embed(video)
        if summaries := [output for output in pending if output.role == "summary"]:
            with self._unless_model_missing("summary", summaries):
                yield from self._summarise(summaries)
        if self._missing and all(output.path in self._left_out for output in standing.outputs()):
            raise next(iter(self._missing.values()))

    def _leave_out_speakers(self) -> Standing:
        """Go on as a job without them, to whose text a later run adds them."""
        error, options = self._stages.missing["speakers"], self._job.options
        formats = tuple(name for name in options.formats if name != "rttm")
        version = self._standing.version
        if not formats or (version and version.speaker_count):
            raise error
        self._missing["speakers"] = error
        self._stages.options = replace(options, speakers=None, formats=formats)
        job = replace(self._job, options=self._stages.options)
        self._standing = _standing(job, self._stages, self._loaded, self._cancel)
        self._job, self._source = self._standing.job, self._standing.source
        return self._standing

    @contextmanager
    def _unless_model_missing(self, kind: Kind, outputs: Sequence[Output]) -> Iterator[None]:
        """Only now is it sure that they need it: the speech may be in the target language."""
        try:
            yield
        except ModelMissing as lack:
            self._missing[lack.kind] = self._stages.missing[lack.kind]
        except TolkaError as error:
            # The language that was heard may call for another model than was got ready.
            is_lacking = any(map(self._stages.cannot_have, (error, error.__cause__)))
            if not is_lacking or self._job.kind != "recording":
                raise
            self._missing[kind] = error
        else:
            return
        self._left_out |= {output.path for output in outputs}

    def _translate(self, target: str) -> Steps[None]:
        result = yield from self._source.translate(self._stages, self._result, target)
        self._result = replace(result, recipes={**result.recipes, target: self._recipe(result)})

    def _recipe(self, result: Result) -> str:
        """Of what has just been translated, with the model that was really used."""
        used = (self._store.require(name) for name in self._stages.models_used)
        model = next((each.name for each in used if each.kind == "translation"), "")
        if model == DEFAULT_MODELS["translation"] and not self._job.options.translation_model:
            model = recipes.by_default(model)
        return translation_recipe(
            self._job, self._stages.glossary, result.recipe, model, self._standing.memory
        )

    def _summarise(self, outputs: Sequence[Output]) -> Steps[None]:
        from backend.jobs.summaries import write_summaries

        original = self._source.original(self._result)
        languages = [output.language for output in outputs]
        texts = yield from write_summaries(
            self._stages, original, self._result.source, languages, self._job.input.name
        )
        self._note_models()
        for output in outputs:
            content = texts[output.language].encode("utf-8", "replace")
            self._write(output, self._made_by(self._recipe(self._result), output), content)

    def _embed(self, asked: Output) -> Steps[None]:
        from backend.jobs.videos import write_video

        job = self._job
        made = replace(asked, recipe=recipes.for_video(self._result.recipe, job.options))
        self._store_text([made])
        with self._writer(asked, made) as file:
            yield from write_video(
                self._result, job.input, self._source.targets, file, self._cancel
            )

    def _deliver(self, asked: Sequence[Output]) -> Steps[None]:
        if not asked:
            return
        for output in asked:
            self._result = yield from self._source.typeset(self._stages, self._result, output)
        result = self._result
        made = [
            self._made_by(result.recipes.get(o.language or "", result.recipe), o) for o in asked
        ]
        self._store_text(made)
        for wanted, output in zip(asked, made, strict=True):
            self._write(wanted, output, self._source.render(self._result, output))

    def _store_text(self, made: Sequence[Output]) -> None:
        self._note_models()
        known = {output.path: output for output in (*self._result.outputs, *made)}
        self._result = result = replace(self._result, outputs=tuple(known.values()))
        if self._source.is_costly or result.job.options.reviewable:
            self._result = store_version(result)

    def _made_by(self, recipe: str, output: Output) -> Output:
        limits = self._job.options.limits
        return replace(output, recipe=recipes.for_file(recipe, output.path.suffix, limits))

    def _write(self, asked: Output, made: Output, content: bytes) -> None:
        with self._writer(asked, made) as file:
            file.write(content)

    @contextmanager
    def _writer(self, asked: Output, made: Output) -> Iterator[BinaryIO]:
        ledger = self._standing.ledger
        # Checked again, for a file that has appeared while the models were at work.
        ledger.standing(self._job, [asked], self._result.input_hash)
        before = ledger.entries().get(made.path.name)
        if before and before.provenance.input_hash != self._result.input_hash:
            self.replaced_works.add(before.work_key)
        provenance = provenance_of(self._source, self._result, made)
        with ledger.writer(self._job, made, provenance) as file:
            yield file
        self.written[made.path] = None

    def _note_models(self) -> None:
        models = tuple(dict.fromkeys(self._result.models + self._stages.models_used))
        self._result = replace(self._result, models=models)
