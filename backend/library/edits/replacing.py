"""Replacing the matches of a search, as one edit."""

from collections.abc import Iterable, Iterator, Sequence

from backend.library.edits.lines import without_lines
from backend.library.edits.text import BORROWED, as_borrowed, retranslated, reworded
from backend.library.finding import Place
from backend.library.lines import lines_of, segments_of
from backend.library.result import Result
from backend.transcripts.transcript import kinds_about


def with_replacements(
    result: Result, language: str | None, matches: Iterable[Sequence[Place]], wording: str
) -> Result:
    """Each match becomes `wording`. Of a document's original, only recognised text can change."""
    lines = lines_of(result, language) if result.transcript is None else []
    segments = list(segments_of(result))
    texts: dict[tuple[bool, int], str] = {}

    def text_at(place: Place) -> str:
        if (place.in_translation, place.row) in texts:
            return texts[place.in_translation, place.row]
        if lines:
            return (lines[place.row].translation if language else lines[place.row].text).strip()
        segment = segments[place.row]
        return (
            segment.translations[language or ""] if place.in_translation else segment.text
        ).strip()

    shares = [
        pair
        for places in matches
        for pair in zip(
            places, _shares(wording, [text_at(p)[p.start : p.end] for p in places]), strict=True
        )
    ]
    for place, share in sorted(shares, reverse=True):
        texts[place.in_translation, place.row] = _spliced(text_at(place), place, share)
    borrowed = [
        row
        for _, row in texts
        if BORROWED in (lines[row].flags if lines else kinds_about(segments[row].flags, language))
    ]
    # Originals first, so that a translation that was mended along with its line is not stale.
    for (in_translation, row), text in sorted(texts.items()):
        if lines:
            result = result.with_sentence(language, row, text)
        elif not in_translation:
            segments[row] = reworded(segments[row], text, result.languages)
        else:
            segments[row] = retranslated(segments[row], language or "", text)
    if not lines:
        result = result.with_segments(segments)
    for row in borrowed:  # Replacing a word is no check of the rest.
        result = as_borrowed(result, row, language or "")
    if lines:
        return result
    emptied = [row for (in_translation, row), text in texts.items() if not (in_translation or text)]
    # A translated line stays, stale, since its translation may hold a neighbour's words.
    gone = [row for row in emptied if not segments[row].translations]
    return without_lines(result, gone)


def _shares(wording: str, found: Sequence[str]) -> Iterator[str]:
    """Each line keeps as many words as it had, and the last takes the rest."""
    has_capital = found[0][:1].isupper() and found[0][1:].islower()
    # A sentence keeps its capital, unless that is the very fault.
    if has_capital and wording.islower() and " ".join(found).lower() != wording:
        wording = wording[0].upper() + wording[1:]
    for part in found[:-1]:
        words = wording.split(maxsplit=len(part.split()))
        yield " ".join(words[: len(part.split())])
        wording = "".join(words[len(part.split()) :])
    yield wording


def _spliced(text: str, place: Place, wording: str) -> str:
    before, after = text[: place.start], text[place.end :]
    if not wording and not after[:1].isalnum():  # a word that goes takes its space along
        before = before.rstrip()
    return (before + wording + after).strip()
