"""A PDF's or a picture's part in a job: its text may need recognising, and its pages setting."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from backend.documents.formats import PICTURE_SUFFIXES
from backend.documents.protocol import WriteOptions
from backend.events import DownloadNotAgreed, Notice, Steps
from backend.inference.stages import Stages
from backend.job import Flag, Job, Output
from backend.jobs import layout, recognised
from backend.jobs.documents import SourceDocument
from backend.library.realignment import realigned
from backend.library.result import Result
from backend.pacing import pausing
from backend.typography.passage import Passage
from models.errors import InputError, ModelError

if TYPE_CHECKING:
    from backend.documents.pdf.document import PdfDocument
    from backend.documents.scans.pages import PageImages
    from backend.documents.scans.scan import Scan

_OPEN: WeakValueDictionary[tuple[str, tuple[Scan, ...]], PdfDocument] = WeakValueDictionary()
# The last one of the window's stays open, so that Review need not read it for each page and save.
_REVIEWED: deque[PdfDocument] = deque(maxlen=1)


class SourcePages(SourceDocument):
    """With nothing else asked of it, its output is the recognised text."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._is_picture = job.input.suffix.lower() in PICTURE_SUFFIXES
        self._held: set[PdfDocument] = set()
        self._set: dict[Path, bytes] = {}
        if not job.options.targets and not job.options.summary:
            self.original_tag = ""
        elif job.options.keep_layout:
            self.suffixes = [".pdf"]

    def document(self, scans: tuple[Scan, ...]) -> PdfDocument:
        from backend.documents.pdf.document import PdfDocument
        from backend.documents.scans.pages import as_pdf

        key = self._hash, scans
        if (document := _OPEN.get(key)) is None:
            if scans:
                document = self.document(()).with_scans(scans)
            elif self._is_picture:
                count = len(self._images(()).numbers)
                document = PdfDocument.of_pictures(count, partial(as_pdf, self._content))
            else:
                document = PdfDocument.of_file(self._content)
            _OPEN[key] = document
        self._held.add(document)
        if self._job.options.reviewable:
            _REVIEWED.append(document)
        return document

    def check(self) -> None:
        if self.original_tag is None or self._is_picture:
            return
        from backend.documents.pdf.reading.pages import has_scans

        if not has_scans(self._content):
            super().check()

    def open(self, stages: Stages, result: Result) -> Steps[Result]:
        yield from ()
        with pausing(stages.pause):
            self.document(result.scans)
        if ".pdf" in self.suffixes:
            layout.check_fonts(stages.typesetter, self.targets)
        self.is_costly = bool(result.scans)
        return self.fitted(result)

    def extract(self, stages: Stages, result: Result) -> Steps[Result]:
        if self.document(result.scans).unread:
            result = yield from self._recognise(stages, result)
        document = self.document(result.scans)
        yield from map(Notice, document.notices)
        if ".docx" in self.suffixes:
            yield from map(Notice, document.omissions)
        if not document.blocks and not result.scans:
            raise InputError(
                "The PDF has no text, and no scanned page.", "Check that it is the right file."
            )
        yield from map(Notice, recognised.notices(result.scans))
        result = yield from super().extract(stages, result)
        if self.original_tag is not None and not result.recognised:
            result = replace(result, recognised=recognised.sentences(document, result.source))
        return result

    def translate(
        self, stages: Stages, result: Result, target: str, *, only_stale: bool = False
    ) -> Steps[Result]:
        result = yield from super().translate(stages, result, target)
        made = recognised.with_doubts(result, target, self.document(result.scans))
        return replace(result, translations={**result.translations, target: made})

    def fitted(self, result: Result) -> Result:
        if result.recognised:
            self._check_unchanged(result)
            passages = self.document(result.scans).passages
            result = replace(result, recognised=realigned(result.recognised, passages))
        return super().fitted(result)

    def typeset(self, stages: Stages, result: Result, output: Output) -> Steps[Result]:
        if output.format != "pdf" or output.language is None:
            return result
        made = yield from self.document(result.scans).typeset(
            [each.passage for each in result.translations[output.language]],
            WriteOptions(output.language, output.bilingual),
            layout.check_fonts(stages.typesetter, [output.language]),
            pause=stages.pause,
        )
        self._set[output.path] = made.content
        yield from map(Notice, layout.notices(made))
        return layout.with_flags(result, output.language, made)

    def render(self, result: Result, output: Output) -> bytes:
        if output.format == "pdf":
            return self._set.pop(output.path)
        originals = self._passages(result, None)
        options = WriteOptions(output.language or result.source, output.bilingual)
        translations = (
            result.translations[output.language] if output.language else result.recognised
        )
        passages = [each.passage for each in translations]
        return self.document(result.scans).write(passages, options, originals)

    def file_flags(self, result: Result, output: Output) -> tuple[Flag, ...]:
        return tuple(Flag("unrecognised", f"page {n}") for n in self.document(result.scans).unread)

    def _passages(self, result: Result, target: str | None) -> Sequence[Passage]:
        """Recognised text is translated as it has been corrected."""
        corrected = [each.passage for each in result.recognised]
        return corrected or self.document(result.scans).passages

    def _recognise(self, stages: Stages, result: Result) -> Steps[Result]:
        """A PDF whose other pages have text is translated even if these cannot be recognised."""
        document = self.document(())
        try:
            scans = yield from stages.recognise(self._images(document.unread), result.input_hash)
        except ModelError as error:
            if isinstance(error, DownloadNotAgreed) or not document.passages:
                raise
            yield Notice(error.brief, error.details)
            return result
        self.is_costly = True
        with pausing(stages.pause):
            return self.fitted(replace(result, scans=scans))

    def _images(self, numbers: Sequence[int]) -> PageImages:
        from backend.documents.scans.pages import picture_pages
        from backend.ocr.pdf_pages import pdf_pages

        return (
            picture_pages(self._content) if self._is_picture else pdf_pages(self._content, numbers)
        )
