"""A document's part in a job."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from backend.documents.formats import (
    BILINGUAL_SUFFIXES,
    PICTURE_SUFFIXES,
    output_suffix,
    parse_document,
    read_content,
)
from backend.documents.protocol import Document, ReadOptions
from backend.events import Notice, Steps
from backend.inference.choice import Need
from backend.inference.needs import text_needs
from backend.inference.stages import Stages
from backend.job import Flag, Job, Output
from backend.jobs.inputs import check_readable
from backend.languages import UNKNOWN_LANGUAGE
from backend.library import recipes
from backend.library.realignment import realigned
from backend.library.result import Result
from backend.options import JobOptions
from backend.storage.records import hash_bytes
from backend.text.glossary.terms import Glossary
from backend.typography.passage import Passage
from models.cancellation import CancelToken
from models.errors import InputError
from models.messages import Message


class SourceDocument:
    """The file is read once, so that all translations are of one state of it."""

    original_tag: str | None = None
    is_costly = False

    def __init__(self, job: Job) -> None:
        self._job = job
        self._parsed: tuple[str | None, Document] | None = None
        self.suffixes: Sequence[str] = [output_suffix(job.input)]
        self.targets: Sequence[str] = job.options.targets
        may_be_bilingual = job.input.suffix.lower() in BILINGUAL_SUFFIXES | PICTURE_SUFFIXES
        self.bilingual = job.options.bilingual and may_be_bilingual
        self.language = job.options.source

    @cached_property
    def _content(self) -> bytes:
        check_readable(self._job.input)
        return read_content(self._job.input)

    @cached_property
    def _hash(self) -> str:
        return hash_bytes(self._content)

    def read(self, target: str | None) -> Document:
        """Parsed for each target, as what is left to translate in a PO file depends on it."""
        if self._parsed is None or self._parsed[0] != target:
            chosen, self._parsed = self._job.options, None
            options = ReadOptions(chosen.encoding, chosen.source, (target,) if target else ())
            self._parsed = target, parse_document(self._job.input, self._content, options)
        return self._parsed[1]

    def check(self) -> None:
        if not self.targets and not self._job.options.summary:
            raise InputError(
                "A document needs a language to be translated into.",
                "Choose one with --to, or ask for --summary.",
            )

    def content_hash(self, cancel: CancelToken) -> str:
        return self._hash

    def recipe(self, glossary: Glossary) -> str:
        return recipes.for_document(self._job.input, self._job.options)

    def needs(self, options: JobOptions, *, has_text: bool = False) -> list[Need]:
        return text_needs(options)

    def open(self, stages: Stages, result: Result) -> Steps[Result]:
        document = self.read(next(iter(self.targets), None))
        yield from map(Notice, document.notices)
        if not document.passages:
            yield Notice("No text to translate was found.")
        if self._job.options.bilingual and not self.bilingual:
            yield Notice("This format cannot be bilingual, so it holds the translation alone.")
        return self.fitted(result)

    def extract(self, stages: Stages, result: Result) -> Steps[Result]:
        from backend.text.detection import detect_language

        yield from ()
        options = result.job.options
        source_matters = options.bilingual or options.summary or options.reviewable or result.scans
        if not source_matters or result.source != UNKNOWN_LANGUAGE:
            return result
        passages = self._passages(result, next(iter(self.targets), None))
        detected = detect_language([passage.text for passage in passages])
        return replace(result, source=detected or UNKNOWN_LANGUAGE)

    def diarize(self, stages: Stages, result: Result) -> Steps[Result]:
        yield from ()
        return result

    def translate(
        self, stages: Stages, result: Result, target: str, *, only_stale: bool = False
    ) -> Steps[Result]:
        made = yield from stages.translate(self._passages(result, target), self.language, target)
        return replace(result, translations={**result.translations, target: made})

    def original(self, result: Result) -> Sequence[Passage]:
        self._check_unchanged(result)
        return self._passages(result, None)

    def fitted(self, result: Result) -> Result:
        if not result.translations:
            return result
        self._check_unchanged(result)
        stored = result.translations
        fitted = {code: realigned(stored[code], self._passages(result, code)) for code in stored}
        if all(fitted[code] is stored[code] for code in stored):
            return result
        notice = Message(
            "The document is now divided otherwise than when it was translated. Corrections "
            "stay with their sentences, and new text is flagged."
        )
        # A version of its own, as a correction may have found no sentence.
        origin = replace(result.origin, number=0, editor=f"{result.origin.editor}+")
        return replace(
            result, translations=fitted, origin=origin, notices=(*result.notices, notice)
        )

    def outputs_of(self, result: Result) -> tuple[Output, ...]:
        return result.outputs

    def file_flags(self, result: Result, output: Output) -> tuple[Flag, ...]:
        return ()

    def typeset(self, stages: Stages, result: Result, output: Output) -> Steps[Result]:
        yield from ()
        return result

    def render(self, result: Result, output: Output) -> bytes:
        return result.render(output, self)

    def _passages(self, result: Result, target: str | None) -> Sequence[Passage]:
        return self.read(target).passages

    def _check_unchanged(self, result: Result) -> None:
        if self._hash != result.input_hash:
            raise InputError(
                Message("{name} has changed since it was translated.", name=self._job.input.name),
                "Translate it again, replacing the earlier translation.",
            )
