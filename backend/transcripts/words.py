"""Keeping a segment's timed words in step with its text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

import regex

from backend.transcripts.transcript import Segment, Word
from backend.typography.scripts import UNSPACED

# Below this, Review marks a word. benchmarks/doubtful_words.py measures what the marks catch.
DOUBTFUL = 0.8
TYPED = 1.0  # the probability of what a person has written or confirmed

Extent = tuple[int, int]

_LETTERS = regex.compile(r"\w(?:.*\w)?")
_TOKEN = regex.compile(rf"\s*(?:{UNSPACED}[\p{{M}}\p{{P}}]*|[\S--{UNSPACED}]+)", regex.V1)


def extents(words: Sequence[Word], text: str) -> list[Extent] | None:
    """Where each word stands in `text`. None if they do not spell it."""
    found, position = [], 0
    for word in words:
        spelling = word.word.strip()
        start = text.find(spelling, position)
        if start < 0 or text[position:start].strip():
            return None
        position = start + len(spelling)
        found.append((start, position))
    return None if text[position:].strip() else found


def doubtful_extents(segment: Segment) -> tuple[Extent, ...]:
    """In the segment's stripped text, without punctuation, so that they can be typed over."""
    if all(word.probability >= DOUBTFUL for word in segment.words):
        return ()
    text = segment.text.strip()
    placed = zip(segment.words, extents(segment.words, text) or (), strict=False)
    found = (_LETTERS.search(text, *place) for word, place in placed if word.probability < DOUBTFUL)
    return tuple(letters.span() for letters in found if letters)


def timed_words(segment: Segment) -> tuple[Word, ...]:
    """Words that spell the text, with estimated times where the segment has none."""
    return respelled(segment, segment.text)


def time_at(segment: Segment, offset: int) -> float:
    """When the word at `offset` of the stripped text is said."""
    _, later = divided(segment, offset)
    return later[0].start if later else segment.end


def respelled(segment: Segment, text: str) -> tuple[Word, ...]:
    """The words of `text`. Those that stay keep their times, and new ones share what is left."""
    words, text = segment.words, text.strip()
    if _tokens("".join(word.word for word in words)) == _tokens(text):
        return words
    # In a script without spaces, one before the first word says that a sentence begins.
    tokens = _TOKEN.findall(" " * bool(words and words[0].word.startswith(" ")) + text)
    made: list[Word] = []
    old = new = 0
    for kept, first, stop in [*_kept(words, tokens), (len(words), len(tokens), len(tokens))]:
        earliest = made[-1].end if made else segment.start
        latest = words[kept].start if kept < len(words) else segment.end
        made += _in_place_of(words[old:kept], tokens[new:first], min(earliest, latest), latest)
        if kept < len(words):
            made.append(replace(words[kept], word="".join(tokens[first:stop])))
        old, new = kept + 1, stop
    return tuple(made)


def divided(segment: Segment, offset: int) -> tuple[tuple[Word, ...], tuple[Word, ...]]:
    """The words before and after `offset` of the stripped text, which may divide one."""
    text, words = segment.text.strip(), timed_words(segment)
    before: list[Word] = []
    after: list[Word] = []
    for word, (start, end) in zip(words, extents(words, text) or (), strict=True):
        if start < offset < end:
            time = round(word.start + (word.end - word.start) * (offset - start) / (end - start), 3)
            indent = word.word[: len(word.word) - len(word.word.lstrip())]
            head = text[start:offset].rstrip()
            before.append(replace(word, end=time, word=indent + head))
            after.append(replace(word, start=time, word=text[start + len(head) : end]))
        else:
            (before if end <= offset else after).append(word)
    return tuple(before), tuple(after)


def within(segment: Segment, start: float, end: float) -> Segment:
    """The segment with these times, and no word outside them."""
    words = tuple(
        replace(word, start=min(max(word.start, start), end), end=min(max(word.end, start), end))
        for word in segment.words
    )
    return replace(segment, start=start, end=end, words=words)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.strip())


def _kept(words: Sequence[Word], tokens: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Each word that is still there, and the range of tokens that spell it."""
    spellings = [[token.strip() for token in _tokens(word.word)] for word in words]
    old = [token for spelling in spellings for token in spelling]
    matcher = SequenceMatcher(None, old, [token.strip() for token in tokens], autojunk=False)
    borders = list(pairwise([0, *accumulate(map(len, spellings))]))
    for was, now, size in matcher.get_matching_blocks():
        for index, (first, stop) in enumerate(borders):
            if was <= first < stop <= was + size:
                yield index, first - was + now, stop - was + now


def _in_place_of(
    old: Sequence[Word], tokens: Sequence[str], start: float, end: float
) -> list[Word]:
    if len(old) == len(tokens):
        return [replace(w, word=t, probability=TYPED) for w, t in zip(old, tokens, strict=True)]
    if not tokens:
        return []
    if old:
        start, end = old[0].start, old[-1].end
    lengths = [0, *accumulate(len(token.strip()) for token in tokens)]
    total = max(lengths[-1], 1)
    times = [min(round(start + (end - start) * n / total, 3), end) for n in lengths]
    spans = pairwise(max(time, start) for time in times)
    return [Word(*span, token, TYPED) for span, token in zip(spans, tokens, strict=True)]
