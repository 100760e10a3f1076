"""A recording's part in a job."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from backend.documents.formats import read_content
from backend.events import Steps
from backend.flags import speed_flags
from backend.inference.choice import DEFAULT_MODELS, Need
from backend.inference.needs import recording_needs
from backend.inference.stages import Stages
from backend.job import Flag, Job, Output
from backend.jobs.cues import main_language, transcribe_to_cues, translate_cues
from backend.jobs.glossaries import glossary_fingerprints
from backend.jobs.inputs import is_recording
from backend.library import recipes
from backend.library.result import Result
from backend.options import JobOptions, transcript_targets
from backend.storage.records import fingerprint, hash_file
from backend.text.glossary.terms import Glossary
from backend.transcripts.reshaping import reshaped
from backend.transcripts.speakers import with_turns
from backend.transcripts.transcript import Transcript
from models.cancellation import CancelToken


class SourceRecording:
    is_costly = True

    def __init__(self, job: Job) -> None:
        self._job, options = job, job.options
        self.suffixes: Sequence[str] = [f".{name}" for name in options.formats]
        self.original_tag: str | None = ".en" if options.task == "translate" else ""
        self.targets: Sequence[str] = transcript_targets(options)
        self.bilingual = options.bilingual
        self.language = options.transcript_language

    def check(self) -> None:
        if not is_recording(self._job.input):
            read_content(self._job.input)  # Raises the error that says why it is not supported.

    def content_hash(self, cancel: CancelToken) -> str:
        return hash_file(self._job.input, cancel)

    def recipe(self, glossary: Glossary) -> str:
        options = self._job.options
        model = options.speech_model or recipes.by_default(DEFAULT_MODELS["speech"])
        return recipes.for_recording(options, model, glossary_fingerprints(glossary).terms)

    def needs(self, options: JobOptions, *, has_text: bool = False) -> list[Need]:
        return [need for need in recording_needs(options) if need.kind != "speech" or not has_text]

    def open(self, stages: Stages, result: Result) -> Steps[Result]:
        yield from ()
        if result.transcript is None:
            from backend.audio.decode import Recording

            Recording(self._job.input, self._job.options.audio_track)
            return result
        limits = self._job.options.limits
        recipe = recipes.for_file(result.recipe, ".srt", limits)
        # A person's lines stay as they are. The writers divide any that are too long.
        if result.origin.corrected or not recipes.differences(result.recipe, recipe):
            return result
        origin = replace(result.origin, revision=fingerprint(result.origin.revision, recipe))
        transcript = reshaped(result.transcript, limits)
        return replace(result, transcript=transcript, recipe=recipe, origin=origin)

    def extract(self, stages: Stages, result: Result) -> Steps[Result]:
        if result.transcript is not None:
            return result
        transcript = yield from transcribe_to_cues(stages, self._job.input, result.input_hash)
        source = self.language or main_language(transcript)
        return replace(result, transcript=transcript, source=source)

    def diarize(self, stages: Stages, result: Result) -> Steps[Result]:
        transcript, options = self.original(result), self._job.options
        turns = yield from stages.diarize(self._job.input, transcript.segments)
        transcript = replace(transcript, segments=with_turns(transcript.segments, turns))
        # A person's lines and translations stay. A sentence that was cut is flagged as stale.
        if not result.origin.corrected:
            for code in (code for code in result.languages if code in self.targets):
                transcript = yield from translate_cues(stages, transcript, code, only_stale=True)
            transcript = reshaped(transcript, options.limits)
        amend = partial(recipes.amended, speakers=options.speakers)
        revision = fingerprint(result.origin.revision, options.speakers)
        return replace(
            result,
            transcript=transcript,
            recipe=amend(result.recipe),
            recipes={code: amend(recipe) for code, recipe in result.recipes.items()},
            origin=replace(result.origin, revision=revision),
        )

    def translate(
        self, stages: Stages, result: Result, target: str, *, only_stale: bool = False
    ) -> Steps[Result]:
        transcript = yield from translate_cues(
            stages, self.original(result), target, only_stale=only_stale
        )
        return replace(result, transcript=transcript)

    def original(self, result: Result) -> Transcript:
        assert result.transcript is not None
        return result.transcript

    def fitted(self, result: Result) -> Result:
        return result

    def outputs_of(self, result: Result) -> tuple[Output, ...]:
        """Not the subtitled copy, which takes too long to write after every keystroke."""
        return tuple(output for output in result.outputs if output.role != "video")

    def file_flags(self, result: Result, output: Output) -> tuple[Flag, ...]:
        if output.role == "video":
            return tuple(
                f for code in (None, *self.targets) for f in speed_flags(result.screens(code))
            )
        has_cues = output.format in ("srt", "vtt", "json")
        return speed_flags(result.screens(output.language)) if has_cues else ()

    def typeset(self, stages: Stages, result: Result, output: Output) -> Steps[Result]:
        yield from ()
        return result

    def render(self, result: Result, output: Output) -> bytes:
        return result.render_as(output.format, output.language, output.bilingual)
