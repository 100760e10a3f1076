"""A subtitle file's part in a job. It is a document until its cues are edited."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from backend.documents.protocol import WriteOptions
from backend.documents.subtitles.document import Subtitles
from backend.events import Steps
from backend.flags import speed_flags
from backend.inference.stages import Stages, untranslated
from backend.job import Flag, Output
from backend.jobs.documents import SourceDocument
from backend.jobs.ledger import Ledger
from backend.library import recipes, subtitle_files
from backend.library.result import Result
from backend.transcripts.stale import is_stale
from backend.typography.passage import Passage

EDITED = ".edited"


class SourceSubtitles(SourceDocument):
    @property
    def document(self) -> Subtitles:
        return self.read(None)

    def read(self, target: str | None) -> Subtitles:
        return cast(Subtitles, super().read(None))

    def check(self) -> None:
        if not self._job.options.reviewable:  # or else it is opened as it is
            super().check()

    def translate(
        self, stages: Stages, result: Result, target: str, *, only_stale: bool = False
    ) -> Steps[Result]:
        if (transcript := result.transcript) is None:
            return (yield from super().translate(stages, result, target))
        self._check_unchanged(result)
        limits, segments = self._job.options.limits, transcript.segments
        document, placed = subtitle_files.as_corrected(self.document, transcript, limits)
        rows_of = [{placed[block][0] for block in own} for own in document.blocks_of_passages()]
        rows = {
            row for row, each in enumerate(segments) if is_stale(each, target) or not only_stale
        }
        # A cue may hold the end of one sentence and the beginning of the next.
        while more := {row for own in rows_of if own & rows for row in own} - rows:
            rows |= more
        asked = [number for number, own in enumerate(rows_of) if own & rows]
        passages = [document.passages[number] for number in asked]
        translations = [untranslated(each, result.source, target) for each in document.passages]
        made = yield from stages.translate(passages, self.language, target)
        for number, translation in zip(asked, made, strict=True):
            translations[number] = translation
        options = WriteOptions(target, False, limits)
        return replace(
            result,
            transcript=subtitle_files.with_translations(
                transcript, document, placed, translations, options, rows
            ),
        )

    def original(self, result: Result) -> Sequence[Passage]:
        if result.transcript is None:
            return super().original(result)
        self._check_unchanged(result)
        limits = self._job.options.limits
        return subtitle_files.as_corrected(self.document, result.transcript, limits)[0].passages

    def editable(self, result: Result) -> Result:
        """With a transcript in place of its translations. Raises `InputError`."""
        if result.transcript is not None:
            return result
        self._check_unchanged(result)
        if not self.document.blocks:  # a new cue would have none to be modelled on
            return result
        transcript, placed = subtitle_files.transcript_of(self.document, result.source)
        for language, translations in result.translations.items():
            options = WriteOptions(language, False, self._job.options.limits)
            transcript = subtitle_files.with_translations(
                transcript, self.document, placed, translations, options
            )
        return replace(result, transcript=transcript, translations={})

    def outputs_of(self, result: Result) -> tuple[Output, ...]:
        """The input is never written to, so its own corrections go into a file beside it."""
        job = self._job
        path = job.folder / f"{job.output_stem}{EDITED}{self.suffixes[0]}"
        if result.transcript is None or any(each.path == path for each in result.outputs):
            return result.outputs
        output = Output(path, "transcript", recipes.for_file(result.recipe, "", job.options.limits))
        is_changed = self.render(result, output) != self.document.encode(self.document.text, None)
        was_changed = path.name in Ledger.of(job).entries()
        return (output, *result.outputs) if is_changed or was_changed else result.outputs

    def render(self, result: Result, output: Output) -> bytes:
        if output.language is None:  # a restored version may be one that was never edited
            result = self.editable(result)
        if result.transcript is None:
            return super().render(result, output)
        self._check_unchanged(result)
        shown = output.language, output.bilingual, self._job.options.limits
        return subtitle_files.write_file(self.document, result.transcript, *shown)

    def file_flags(self, result: Result, output: Output) -> tuple[Flag, ...]:
        if output.role == "summary" or not self.document.blocks:
            return ()
        if result.transcript is None and output.language:
            result = replace(
                result, translations={output.language: result.translations[output.language]}
            )
        return speed_flags(self.editable(result).screens(output.language))
