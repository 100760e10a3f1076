"""Wording a whole sentence's translation, and its repeats in the same work."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from backend.authorship import BY_MEMORY, BY_MODEL, BY_PERSON, PARTLY_BY_MEMORY
from backend.library.approvals import Approval
from backend.library.edits.text import as_borrowed, retranslated
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.library.sentences import TranslatedSentence, sentence_at, sentences_at
from backend.text.memory.entries import key_of
from backend.transcripts.translation import with_sentences
from backend.typography.passage import Passage
from backend.typography.scripts import WORD
from models.errors import InputError

# By the keys of a source and of its former translation, the new translation.
_Corrections = Mapping[tuple[str, str], str]
_Wording = tuple[TranslatedSentence, str, str]  # with its text and its author


def with_wording(
    result: Result, row: int, language: str, text: str, author: str = BY_PERSON
) -> Result:
    """For the whole sentence that this line belongs to."""
    if result.transcript is None:
        return result.with_sentence(language, row, text, author)
    sentence = sentence_at(result, row, language)
    return _over_lines(result, language, [(sentence, text, author)]) if sentence else result


def with_borrowed(result: Result, row: int, language: str, text: str) -> Result:
    """A similar sentence's translation, flagged until a person has seen to it."""
    return as_borrowed(with_wording(result, row, language, text, BY_MODEL), row, language)


def with_repeats(result: Result, approvals: Sequence[Approval]) -> Result:
    """What a person has approved, also wherever the same sentence had the same translation."""
    for language in dict.fromkeys(each.entry.target_language for each in approvals):
        corrections = {
            (key_of(each.entry.source), key_of(each.former)): each.entry.target
            for each in approvals
            if each.entry.target_language == language
        }
        rows = _rows_with(result, language, {each.entry.source for each in approvals})
        unchecked = (s for s in sentences_at(result, rows, language) if s.author != BY_PERSON)
        if wordings := [w for s in unchecked if not s.is_stale for w in _repeats(s, corrections)]:
            apply = _in_passages if result.transcript is None else _over_lines
            result = apply(result, language, wordings)
    return result


def _rows_with(result: Result, language: str, sources: set[str]) -> list[int]:
    """Those that may be in one of these sentences: they have its longest word."""
    if result.transcript is None:
        lines = [(s.source, s.author) for t in result.translations[language] for s in t.sentences]
    else:
        lines = [(s.text, s.authors.get(language, BY_MODEL)) for s in segments_of(result)]
    clues = {max(WORD.findall(source), key=len, default=source) for source in sources}
    has_clue = re.compile("|".join(map(re.escape, clues))).search
    return [
        row for row, (text, author) in enumerate(lines) if author != BY_PERSON and has_clue(text)
    ]


def _repeats(sentence: TranslatedSentence, corrections: _Corrections) -> Iterator[_Wording]:
    """A cue may hold the corrected sentence beside another."""
    from backend.text.memory import pairing

    key = key_of(sentence.source)
    if not any(source in key for source, _ in corrections):
        return
    languages = sentence.source_language, sentence.target_language
    pairs = pairing.pairs(sentence.source, sentence.target, languages)
    for tried in ([pairing.whole(pairs)], pairs) if pairs else ():
        text, found = sentence.target, 0
        for source, target in reversed(tried):
            if wording := corrections.get((key_of(sentence.source[source]), key_of(text[target]))):
                text, found = text[: target.start] + wording + text[target.stop :], found + 1
        if found:
            is_whole = found == len(tried) or sentence.author == BY_MEMORY
            yield sentence, text, BY_MEMORY if is_whole else PARTLY_BY_MEMORY
            return


def _in_passages(result: Result, language: str, wordings: Sequence[_Wording]) -> Result:
    from backend.text.spans.correction import correct_sentence

    translated, places = list(result.translations[language]), result.sentence_places(language)
    for sentence, text, author in wordings:
        at, number = places[sentence.rows.start]
        with suppress(InputError):  # here it has code or a field that the correction lacks
            translated[at] = correct_sentence(translated[at], number, text, author)
    return replace(result, translations={**result.translations, language: tuple(translated)})


def _over_lines(result: Result, language: str, wordings: Sequence[_Wording]) -> Result:
    assert result.transcript is not None
    changed = {each.rows: Passage(text) for each, text, _ in wordings if text != each.target}
    spread = with_sentences(result.transcript, language, changed, result.job.options.limits)
    segments = list(spread.segments)
    for sentence, _, author in wordings:
        for row in sentence.rows:
            share = segments[row].translations[language]
            segments[row] = retranslated(segments[row], language, share, author)
    return result.with_segments(segments)
