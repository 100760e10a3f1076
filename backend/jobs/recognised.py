"""Recognised text as sentences, and the flags of those that may have been misread."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from backend.library.misreadings import doubts_in
from backend.library.result import Result
from backend.text.translation import Sentence, Translation
from models.messages import Message

if TYPE_CHECKING:
    from backend.documents.pdf.document import PdfDocument
    from backend.documents.scans.scan import Scan


def sentences(document: PdfDocument, language: str) -> tuple[Translation, ...]:
    """Each passage as its own translation, which a person may then correct."""
    from backend.text.segmentation.fragments import Fragment
    from backend.text.segmentation.sentences import split_sentences

    made = []
    for index, passage in enumerate(document.passages):
        ranges = list(split_sentences(Fragment(passage.text), language)) or [(0, len(passage.text))]
        own = tuple(Sentence(passage.text[start:end], start, end) for start, end in ranges)
        made.append(_flagged(Translation(passage, language, own), document, index))
    return tuple(made)


def with_doubts(result: Result, target: str, document: PdfDocument) -> tuple[Translation, ...]:
    """What a person has checked in the recognised text is no longer doubtful."""
    checked = {index for index, each in enumerate(result.recognised) if not each.flagged}
    return tuple(
        each if index in checked else _flagged(each, document, index)
        for index, each in enumerate(result.translations[target])
    )


def notices(scans: Sequence[Scan]) -> Iterator[str]:
    from backend.documents.pdf.notices import listed

    empty = [scan.page for scan in scans if not scan.lines]
    if empty == [1] and len(scans) == 1:
        yield Message(
            "No text was found in the picture. Handwriting and blurred print cannot be read."
        )
    elif empty:
        yield Message(
            "No text was found in the pictures of these pages: {listed}.", listed=listed(empty)
        )


def _flagged(translation: Translation, document: PdfDocument, index: int) -> Translation:
    block = document.block_of(index)
    words = [word for row in block.rows for word in row.words if word.doubtful] if block else []
    if not words:
        return translation
    texts = {word.text for word in words}
    kinds = [doubts_in(sentence.source, texts) for sentence in translation.sentences]
    if not any(kinds):  # An item's number, or half of a hyphenated word.
        kinds[:1] = [doubts_in(" ".join(texts), texts)]
    pairs = zip(translation.sentences, kinds, strict=False)
    return replace(
        translation, sentences=tuple(replace(s, flags=(*own, *s.flags)) for s, own in pairs)
    )
