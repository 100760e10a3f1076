"""Wording a whole sentence's translation, and its repeats in the same work."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from backend.authorship import BY_MEMORY, BY_MODEL, BY_PERSON, PARTLY_BY_MEMORY
from backend.flags import segment_flag
from backend.library.edits.text import retranslated
from backend.library.lines import changed_rows, segments_of
from backend.library.result import Result
from backend.library.sentences import TranslatedSentence, sentence_at, translated_sentences
from backend.text.memory.entries import key_of
from backend.transcripts.translation import with_sentences
from backend.typography.passage import Passage
from models.errors import InputError

_BORROWED = "borrowed"
_MOST_SOUGHT = 50  # sentences that are looked for inside others, after one edit

# By the keys of a source and of its former translation, the new translation.
_Corrections = Mapping[tuple[str, str], str]
_Wording = tuple[TranslatedSentence, str, str]  # with its text and its author


def with_wording(result: Result, row: int, language: str, text: str) -> Result:
    """A person's choice for the sentence that this line belongs to."""
    if result.transcript is None:
        return result.with_sentence(language, row, text)
    sentence = sentence_at(result, row, language)
    return _over_lines(result, language, [(sentence, text, BY_PERSON)]) if sentence else result


def with_borrowed(result: Result, row: int, language: str, text: str) -> Result:
    """A similar sentence's translation, flagged until a person has seen to it."""
    if (sentence := sentence_at(result, row, language)) is None:
        return result
    if result.transcript is None:
        worded = result.with_sentence(language, row, text, BY_MODEL)
        translated = list(worded.translations[language])
        at, number = worded.sentence_places(language)[row]
        own = list(translated[at].sentences)
        own[number] = replace(own[number], flags=(_BORROWED,))
        translated[at] = replace(translated[at], sentences=tuple(own))
        return replace(worded, translations={**worded.translations, language: tuple(translated)})
    worded = _over_lines(result, language, [(sentence, text, BY_MODEL)])
    line = segments_of(worded)[row]
    flags = (*line.flags, segment_flag(_BORROWED, language))
    return worded.with_lines(row, [replace(line, flags=flags)])


def with_repeats(before: Result, after: Result) -> Result:
    """What a person changed, also wherever the same sentence had the same translation."""
    for language in (code for code in after.languages if _was_approved(before, after, code)):
        sentences = translated_sentences(after, language)
        corrections = _corrections(translated_sentences(before, language), sentences)
        if wordings := list(_repeats(sentences, corrections)):
            apply = _in_passages if after.transcript is None else _over_lines
            after = apply(after, language, wordings)
    return after


def _was_approved(before: Result, after: Result, language: str) -> bool:
    """Quick, as it is asked after every edit."""
    if after.transcript is None:
        return after.translations.get(language) is not before.translations.get(language)
    old, new = segments_of(before), segments_of(after)
    first, old_stop, new_stop = changed_rows(old, new)
    return old_stop == new_stop and any(
        now.authors.get(language) == BY_PERSON
        and (was.authors, was.translations) != (now.authors, now.translations)
        for was, now in zip(old[first:old_stop], new[first:new_stop], strict=True)
    )


def _corrections(
    before: Sequence[TranslatedSentence], after: Sequence[TranslatedSentence]
) -> _Corrections:
    earlier = {(each.rows, each.source): each for each in before}
    corrections = {}
    for now in (each for each in after if each.author == BY_PERSON and not each.is_stale):
        was = earlier.get((now.rows, now.source))
        if was is None or was == now or not now.target.strip():
            continue
        old = {source: was.target[slice(*target)] for source, target in was.pairs()}
        for source, target in (pair for pair in now.pairs() if pair[0] in old):
            keys = key_of(now.source[slice(*source)]), key_of(old[source])
            corrections[keys] = now.target[slice(*target)]
        corrections[key_of(now.source), key_of(was.target)] = now.target
    return corrections


def _repeats(
    sentences: Sequence[TranslatedSentence], corrections: _Corrections
) -> Iterator[_Wording]:
    sources = {source for source, _ in corrections}
    for sentence in (each for each in sentences if each.author != BY_PERSON and not each.is_stale):
        key = key_of(sentence.source)
        if key in sources and (text := corrections.get((key, key_of(sentence.target)))):
            yield sentence, text, BY_MEMORY
        elif len(sources) < _MOST_SOUGHT and any(source in key for source in sources):
            yield from _repeats_within(sentence, corrections)


def _repeats_within(sentence: TranslatedSentence, corrections: _Corrections) -> Iterator[_Wording]:
    """A cue may hold the corrected sentence beside another."""
    text, pairs, found = sentence.target, sentence.pairs(), 0
    for source, (start, end) in reversed(pairs):
        keys = key_of(sentence.source[slice(*source)]), key_of(text[start:end])
        if keys in corrections:
            text, found = text[:start] + corrections[keys] + text[end:], found + 1
    if found:
        is_whole = found == len(pairs) or sentence.author == BY_MEMORY
        yield sentence, text, BY_MEMORY if is_whole else PARTLY_BY_MEMORY


def _in_passages(result: Result, language: str, wordings: Sequence[_Wording]) -> Result:
    from backend.text.spans.correction import correct_sentence

    translated = list(result.translations[language])
    places = result.sentence_places(language)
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
