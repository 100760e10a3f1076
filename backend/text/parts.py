"""A very long passage as parts that are translated one by one, and their translations as one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

import regex

from backend.languages import base_code
from backend.text.segmentation.fragments import UNSPACED_SENTENCES, needs_space
from backend.text.segmentation.protection import code_ranges
from backend.text.translation import Sentence, Translation
from backend.typography.passage import Passage, Span
from backend.typography.scripts import UNSPACED
from backend.typography.sentence_ends import CONTEXT, ends_clause, ends_sentence

PART_CHARACTERS = 10_000
# The model gets a sentence longer than this in pieces anyway.
_SEARCHED_CHARACTERS = 1_000

_GAP = regex.compile(r"\s+(?=\S)|(?<=[。！？，、；።។။])(?=[\p{L}\p{N}])")
_WORD_BOUNDARY = regex.compile(
    rf"\s(?=\S)|(?<={UNSPACED})(?={UNSPACED})(?!\p{{M}})|(?<=\p{{L}}[,;])(?=\p{{L}})", regex.V1
)
# A stop after a shorter word, a capital or a digit may be an abbreviation's or an ordinal's.
_PLAIN_END = regex.compile(r"(?r)(?:\b\p{Ll}{5,}\.|[^.])$")
# A span that runs on into the next part holds this on both sides of the cut, which keeps it at
# the edge of each translation.
_PAD = " "

_Ranged = TypeVar("_Ranged", Span, Sentence)


def split_passage(passage: Passage) -> tuple[Passage, ...]:
    """Parts that end where sentences do, if any does. An ordinary passage is its own one part."""
    if len(passage.text) < 2 * PART_CHARACTERS:
        return (passage,)
    parts = []
    waiting = list(reversed(passage.spans))
    running_on: list[Span] = []
    for start, end in pairwise([0, *_cuts(passage), len(passage.text)]):
        lead = _PAD if running_on else ""
        spans = [replace(span, start=start - len(lead)) for span in running_on]
        while waiting and (waiting[-1].start < end or waiting[-1].end == end):
            spans.append(waiting.pop())
        running_on = [span for span in spans if span.end > end]
        text = lead + passage.text[start:end] + (_PAD if running_on else "")
        moved = (_moved(span, len(lead) - start, 0, len(text)) for span in spans)
        parts.append(Passage(text, tuple(moved), passage.place))
    return tuple(parts)


def join_parts(
    parts: Sequence[Passage], translations: Sequence[Translation], target: str
) -> Translation:
    """The translation of the passage that `split_passage` made these parts of."""
    if len(parts) == 1:
        return translations[0]
    texts: list[str] = []
    spans: dict[int, Span] = {}
    sentences: list[Sentence] = []
    languages: Counter[str] = Counter()
    length = lead = 0
    for number, (part, translation) in enumerate(zip(parts, translations, strict=True)):
        text, pad, space = translation.passage.text[lead:], 0, ""
        own = translation.passage.spans
        if number + 1 < len(parts):
            following = parts[number + 1]
            if running_on := _keys(part) & _keys(following):
                pad = len(_PAD)
                own = _without_stragglers(part, translation.passage, running_on)
            text, source = text[: len(text) - pad], part.text[: len(part.text) - pad]
            after = translations[number + 1].passage.text[pad:]
            if needs_space(source[-2:] + following.text[pad], text[-1:] + after[:1]):
                space = " "
            elif _is_space_unwanted(source, translation.passage, pad, target):
                text = text.rstrip(" ")
        limits = (length - lead, length, length + len(text))
        for span in (_moved(span, *limits) for span in own):
            spans[span.key] = replace(spans.get(span.key, span), end=span.end)
        sentences += (_moved(sentence, *limits) for sentence in translation.sentences)
        languages[translation.language] += len(part.text)
        texts.append(text + space)
        length, lead = length + len(texts[-1]), pad
    whole = Passage("".join(texts), tuple(spans.values()), parts[0].place)
    return Translation(whole, languages.most_common(1)[0][0], tuple(sentences))


def _cuts(passage: Passage) -> Iterator[int]:
    text = passage.text
    is_verbatim = bytearray(len(text))
    for span in (span for span in passage.spans if span.verbatim):
        is_verbatim[span.start + 1 : span.end] = b"\1" * (span.end - span.start - 1)
    start = PART_CHARACTERS
    while start <= len(text) - PART_CHARACTERS // 2:
        end = start + _SEARCHED_CHARACTERS
        code = code_ranges(text, start, end)
        for cut in _places_to_cut(text, start, end):
            if not is_verbatim[cut] and not any(first < cut < last for first, last in code):
                yield cut
                end = cut + PART_CHARACTERS
                break
        start = end


def _places_to_cut(text: str, start: int, end: int) -> Iterator[int]:
    """The best first."""
    for is_good in (_ends_plainly, _ends_sentence, lambda before, _: ends_clause(before)):
        for at in (gap.end() for gap in _GAP.finditer(text, start, end)):
            if is_good(text[max(at - CONTEXT, 0) : at].rstrip(), text[at : at + CONTEXT]):
                yield at
    yield from (boundary.end() for boundary in _WORD_BOUNDARY.finditer(text, start, end))


def _ends_plainly(before: str, after: str) -> bool:
    return _ends_sentence(before, after) and after[0].isalpha() and bool(_PLAIN_END.search(before))


def _ends_sentence(before: str, after: str) -> bool:
    """Neither what stands before the stop nor what follows it leaves a doubt."""
    return ends_sentence(before) and ends_sentence(before, after)


def _keys(part: Passage) -> set[int]:
    return {span.key for span in part.spans}


def _without_stragglers(
    part: Passage, translated: Passage, running_on: set[int]
) -> tuple[Span, ...]:
    """Anchors that were put behind a span that runs on would end up in it. They go before it."""
    order = {span.key: number for number, span in enumerate(part.spans)}
    stragglers = [span for span in translated.spans if span.start == len(translated.text)]
    spans: list[Span] = []
    for span in translated.spans[: len(translated.spans) - len(stragglers)]:
        if span.key in running_on:
            earlier = [each for each in stragglers if order[each.key] < order[span.key]]
            stragglers = [each for each in stragglers if order[each.key] > order[span.key]]
            spans += (replace(each, start=span.start, end=span.start) for each in earlier)
        spans.append(span)
    return (*spans, *stragglers)


def _is_space_unwanted(source: str, translated: Passage, pad: int, target: str) -> bool:
    """Whether translated words end in a space that the target does without and no format needs."""
    words = translated.text[: len(translated.text) - pad].rstrip(" ")
    return (
        base_code(target) in UNSPACED_SENTENCES
        and words[-1:] != source.rstrip(" ")[-1:]
        and not any(span.verbatim and span.end > len(words) for span in translated.spans)
    )


def _moved(ranged: _Ranged, shift: int, lowest: int, highest: int) -> _Ranged:
    start, end = (min(max(at + shift, lowest), highest) for at in (ranged.start, ranged.end))
    return replace(ranged, start=start, end=end)
