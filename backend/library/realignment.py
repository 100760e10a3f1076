"""Stored translations on a document's passages, which a later reader may divide otherwise."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import pairwise

from backend.authorship import BY_MODEL
from backend.languages import UNKNOWN_LANGUAGE
from backend.text.translation import Sentence, Translation
from backend.typography.passage import Passage
from models.errors import InputError


def realigned(
    translations: tuple[Translation, ...], passages: Sequence[Passage]
) -> tuple[Translation, ...]:
    """One for each passage; the very same tuple if it fits. New text stays as it is, flagged."""
    if len(translations) == len(passages) and all(map(_fits, translations, passages)):
        return translations
    originals = [_letters("".join(s.source for s in each.sentences)) for each in translations]
    matcher = SequenceMatcher(None, originals, [_letters(passage.text) for passage in passages])
    kept = {
        new + step: old + step
        for old, new, size in matcher.get_matching_blocks()
        for step in range(size)
        if _fits(translations[old + step], passages[new + step])
    }
    placed = set(kept.values())
    loose = {
        sentence.source.strip(): each.passage.text[sentence.start : sentence.end].strip()
        for index, each in enumerate(translations)
        if index not in placed
        for sentence in each.sentences
        if sentence.source.strip()
    }
    language = translations[0].language if translations else UNKNOWN_LANGUAGE
    return tuple(
        translations[kept[index]] if index in kept else _from_sentences(passage, language, loose)
        for index, passage in enumerate(passages)
    )


def _fits(translation: Translation, passage: Passage) -> bool:
    keys = [{span.key for span in each.spans} for each in (translation.passage, passage)]
    return keys[0] == keys[1] and all(s.source in passage.text for s in translation.sentences)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _from_sentences(passage: Passage, language: str, known: dict[str, str]) -> Translation:
    from backend.text.spans.correction import correct_sentence

    sentences = _divided(passage.text, known)
    translation = Translation(passage, language, sentences)
    for index, sentence in enumerate(sentences):
        if sentence.source in known:
            with suppress(InputError):  # it stays flagged
                translation = correct_sentence(translation, index, known[sentence.source], BY_MODEL)
    return translation


def _divided(text: str, known: dict[str, str]) -> tuple[Sentence, ...]:
    """The known sentences where they stand in the text, and what lies between them."""
    found: list[tuple[int, int]] = []
    for source in sorted((each for each in known if each in text), key=len, reverse=True):
        start = text.find(source)
        while start >= 0:
            end = start + len(source)
            in_word = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
            is_free = all(end <= first or last <= start for first, last in found)
            if is_free and not (in_word and source.isascii()):
                found.append((start, end))
            start = text.find(source, end)
    borders = sorted({0, len(text), *(edge for extent in found for edge in extent)})
    sentences = []
    for start, end in pairwise(borders):
        if source := text[start:end].strip():
            start = text.index(source, start)
            sentences.append(Sentence(source, start, start + len(source), ("untranslated",)))
    return tuple(sentences)
