"""The part of a job that depends on what its input is. Nothing else asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from backend.events import Steps
from backend.inference.choice import Need
from backend.inference.stages import Stages
from backend.job import Flag, InputKind, Job, Output, Provenance
from backend.jobs.documents import SourceDocument
from backend.jobs.pages import SourcePages
from backend.jobs.recordings import SourceRecording
from backend.library.result import Result
from backend.options import JobOptions
from backend.text.glossary.terms import Glossary
from backend.transcripts.transcript import Transcript
from backend.typography.passage import Passage
from models.cancellation import CancelToken


class Source(Protocol):
    """A job's input. Making one does not touch the file."""

    suffixes: Sequence[str]
    """The extensions of its outputs."""
    original_tag: str | None
    """What stands before the extension where the original text is written. None if it is not."""
    targets: Sequence[str]
    bilingual: bool
    language: str | None
    """The original's, if the options settle it."""
    is_costly: bool
    """Whether its text is stored even for a batch, as getting it again would take long."""

    def check(self) -> None:
        """Raise `InputError` if it is not of this kind, or the options ask nothing of it."""

    def content_hash(self, cancel: CancelToken) -> str: ...

    def recipe(self, glossary: Glossary) -> str:
        """The options that decide what text is got out of it."""

    def needs(self, options: JobOptions, *, has_text: bool = False) -> list[Need]: ...

    def open(self, stages: Stages, result: Result) -> Steps[Result]:
        """What is quick, and may fail: before any download. `result` may hold stored text."""

    def extract(self, stages: Stages, result: Result) -> Steps[Result]:
        """The result with its original text, if it lacks that."""

    def diarize(self, stages: Stages, result: Result) -> Steps[Result]:
        """The stored text with the speakers that the options ask for."""

    def translate(
        self, stages: Stages, result: Result, target: str, *, only_stale: bool = False
    ) -> Steps[Result]: ...

    def original(self, result: Result) -> Transcript | Sequence[Passage]: ...

    def fitted(self, result: Result) -> Result:
        """Stored text, ready to be written out. Raises `InputError` if it cannot be."""

    def outputs_of(self, result: Result) -> tuple[Output, ...]:
        """The files that are written again when the text is corrected."""

    def typeset(self, stages: Stages, result: Result, output: Output) -> Steps[Result]:
        """Whatever is slow about an output, before it is rendered. This may flag the text."""

    def render(self, result: Result, output: Output) -> bytes: ...

    def file_flags(self, result: Result, output: Output) -> tuple[Flag, ...]:
        """For cues that are too fast to read, and pages that could not be read."""


_SOURCES: dict[InputKind, Callable[[Job], Source]] = {
    "document": SourceDocument,
    "recording": SourceRecording,
}


def source_of(job: Job) -> Source:
    if job.is_subtitle_file:
        from backend.jobs.subtitle_files import SourceSubtitles  # its readers are slow to import

        return SourceSubtitles(job)
    return SourcePages(job) if job.has_pages else _SOURCES[job.kind](job)


def provenance_of(source: Source, result: Result, output: Output) -> Provenance:
    """With the flags that are a matter of one file, and so are not stored with the text."""
    provenance = result.provenance
    return replace(provenance, flags=(*provenance.flags, *source.file_flags(result, output)))
