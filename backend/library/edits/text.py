"""Correcting what a line says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from backend.authorship import BY_MODEL, BY_PERSON
from backend.flags import segment_flag, without_flags_of
from backend.library.lines import line_of, segments_of
from backend.library.result import Result
from backend.transcripts.stale import as_stale
from backend.transcripts.transcript import Segment, with_author
from backend.transcripts.words import DOUBTFUL, TYPED, respelled

BORROWED = "borrowed"

Retranslated = tuple[Sequence[Segment], Sequence[Segment]]
"""A sentence's lines as they were, and with their new translations."""


def with_text(result: Result, row: int, text: str) -> Result:
    """Whoever types a line has heard it, so only the flags of its translations stay."""
    if result.transcript is None:
        return result.with_sentence(None, row, text)
    segment = reworded(segments_of(result)[row], text, result.languages)
    return result.with_lines(row, [without_flags_of(None, segment)])


def with_translation(
    result: Result, row: int, language: str, text: str, author: str = BY_PERSON
) -> Result:
    if result.transcript is None:
        return result.with_sentence(language, row, text, author)
    return result.with_lines(row, [retranslated(segments_of(result)[row], language, text, author)])


def as_checked(result: Result, row: int, language: str | None) -> Result:
    """The line as it is, without the flags and the doubts that it is shown with."""
    line = line_of(result, row, language)
    if result.transcript is None and not language:
        return with_text(result, row, line.text)
    if result.transcript is not None and line.text:
        segment = without_flags_of(None, segments_of(result)[row])
        words = (
            replace(w, probability=TYPED) if w.probability < DOUBTFUL else w for w in segment.words
        )
        result = result.with_lines(row, [replace(segment, words=tuple(words))])
    return with_translation(result, row, language, line.translation) if language else result


def as_borrowed(result: Result, row: int, language: str) -> Result:
    """Flagged as the translation of another sentence, which nobody has approved for this one."""
    if result.transcript is not None:
        line = with_author(segments_of(result)[row], language, BY_MODEL)
        flags = dict.fromkeys((*line.flags, segment_flag(BORROWED, language)))
        return result.with_lines(row, [replace(line, flags=tuple(flags))])
    translated = list(result.translations[language])
    at, number = result.sentence_places(language)[row]
    own = list(translated[at].sentences)
    own[number] = replace(own[number], flags=(BORROWED,), author=BY_MODEL)
    translated[at] = replace(translated[at], sentences=tuple(own))
    return replace(result, translations={**result.translations, language: tuple(translated)})


def with_fresh_translations(result: Result, sentences: Iterable[Retranslated]) -> Result:
    """A sentence that has been changed since it was translated again stays as it is."""
    segments = list(segments_of(result))
    rows: dict[tuple[float, str], list[int]] = {}  # a file may have one line in several layers
    for row, segment in enumerate(segments):
        rows.setdefault((segment.start, segment.text), []).append(row)
    for old, new in sentences:
        for row in rows.get((old[0].start, old[0].text), ()):
            if segments[row : row + len(old)] == list(old):
                segments[row : row + len(old)] = new
    return result.with_segments(segments)


def reworded(segment: Segment, text: str, languages: Iterable[str]) -> Segment:
    corrected = replace(segment, text=text, words=respelled(segment, text))
    return corrected if text.split() == segment.text.split() else as_stale(corrected, languages)


def retranslated(segment: Segment, language: str, text: str, author: str = BY_PERSON) -> Segment:
    translations = {**segment.translations, language: text}
    worded = with_author(replace(segment, translations=translations), language, author)
    return without_flags_of(language, worded)
