"""A person's correction of one sentence, with the passage's formatting kept."""

from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
import regex

from backend.authorship import BY_PERSON
from backend.text.segmentation.fragments import Fragment, Kept, RenderedFragment, Rendering, copied
from backend.text.spans.alignment import affinity
from backend.text.spans.assembly import Assembly, Question
from backend.text.spans.placement import Affinity, Range
from backend.text.translation import Sentence, Translation
from backend.typography.passage import Passage
from backend.typography.scripts import WORD_OR_MARK
from models.errors import InputError
from models.messages import Message

_IN_A_WORD = regex.compile(r"\w\w|(?<=\d)[.,]\d|\d[.,]\d")
_SAME_WORD, _REPLACED_WORD = 6.0, 2.0


def correct_sentence(
    translation: Translation, index: int, text: str, author: str = BY_PERSON
) -> Translation:
    """`translation` with `text` for the sentence at `index`, whose flags are cleared.

    Raises `InputError` if `text` lacks something verbatim, such as a placeholder.
    """
    passage, old = translation.passage, translation.sentences[index]
    before, after = passage.text[: old.start], passage.text[old.end :]
    rendering = Rendering(text, find_verbatim(passage, old.start, old.end, text))
    pieces = [
        RenderedFragment(0, Fragment(before), copied(before)),
        RenderedFragment(old.start, Fragment(passage.text[old.start : old.end]), rendering),
        RenderedFragment(old.end, Fragment(after), copied(after)),
    ]
    assembly = Assembly(passage, pieces)
    if assembly.impossible_pieces():
        raise InputError(
            "The sentence's formatting cannot be kept with its fixed parts in this order.",
            "Put code and placeholders back in the order they had.",
        )
    answers = {each: affinity(each, _evidence(each)) for each in assembly.questions()}
    shift = len(text) - (old.end - old.start)
    sentences = (
        *translation.sentences[:index],
        Sentence(old.source, old.start, old.start + len(text), author=author),
        *(
            replace(each, start=each.start + shift, end=each.end + shift)
            for each in translation.sentences[index + 1 :]
        ),
    )
    return replace(translation, passage=assembly.assemble(answers), sentences=sentences)


def find_verbatim(
    passage: Passage, first: int, last: int, text: str, *, spaces: bool = True
) -> tuple[Kept, ...]:
    """Where `text` has the verbatim spans of a range of the passage. Raises `InputError`."""
    ranges: list[Range] = []
    for span in passage.spans:
        is_inside = first <= span.start < span.end <= last
        is_inside &= spaces or not passage.text[span.start : span.end].isspace()
        if span.verbatim and is_inside and not (ranges and span.end <= ranges[-1][1]):
            ranges.append((span.start, span.end))
    kept: list[Kept] = []
    # The longest first, so that {1} is not found inside {{1}}.
    for start, end in sorted(ranges, key=lambda each: each[0] - each[1]):
        wording = passage.text[start:end]
        free = [
            found.span()
            for found in regex.finditer(regex.escape(wording), text, overlapped=True)
            if not any(each.start < found.end() and found.start() < each.end for each in kept)
        ]
        if not free:
            raise InputError(
                Message(
                    "The correction lacks {wording!r}, which must stay as it is.", wording=wording
                ),
                "Put it back into the sentence.",
            )
        was_at = (start - first) / (last - first) * len(text)
        place = min(free, key=lambda each: (_splits_a_word(text, *each), abs(each[0] - was_at)))
        kept.append(Kept(start - first, end - first, *place))
    return tuple(sorted(kept, key=lambda each: each.start))


def _splits_a_word(text: str, start: int, end: int) -> bool:
    """A field that shows 4 is not the end of 14."""
    return any(at and _IN_A_WORD.match(text, at - 1) for at in (start, end))


def _evidence(question: Question) -> Affinity:
    """A word belongs to the range if it did before, or if it replaces words that did."""
    old = list(WORD_OR_MARK.finditer(question.sentence.text))
    new = list(WORD_OR_MARK.finditer(question.rendering.text))
    inside = [word.start() < question.end and question.start < word.end() for word in old]
    old_words, new_words = ([word[0].casefold() for word in words] for words in (old, new))
    evidence = np.zeros(len(question.rendering.text))
    changes = SequenceMatcher(None, old_words, new_words, autojunk=False).get_opcodes()
    for change, old_from, old_to, new_from, new_to in changes:
        for at in range(new_from, new_to):
            if change != "equal" and old_words.count(new_words[at]) == 1:
                origin, strength = old_words.index(new_words[at]), _SAME_WORD
            elif change == "insert":
                continue
            else:
                origin = old_from + (at - new_from) * (old_to - old_from) // (new_to - new_from)
                strength = _SAME_WORD if change == "equal" else _REPLACED_WORD
            evidence[new[at].start()] = strength if inside[origin] else -strength
    return evidence
