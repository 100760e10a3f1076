"""Which words of a translation match which words of its source.

The model scores its own translation twice: given only the words in question, and given the
sentence with a marker in their place. Words that it finds likelier the first time are theirs, as
are words that resemble what it makes of them alone. Unlike attention weights, this means the same
in every model.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np
import regex

from backend.text.families import Family
from backend.text.runtime import Decoding, Runtime, Tokens
from backend.text.spans.assembly import Question
from backend.text.spans.placement import Affinity, Range, best_range
from backend.text.vocabulary import Vocabulary
from backend.typography.scripts import WORD, WORD_LETTER, has_letters
from models.cancellation import CancelToken

# In nats. One word's evidence is capped, so that it cannot pull a run of others into a span.
_STRONGEST_EVIDENCE = 6.0
_RESEMBLANCE_EVIDENCE = 4.0
_EVIDENCE_NEEDED = 0.5
_FAINT = 0.01


@dataclass(frozen=True)
class Aligner:
    runtime: Runtime
    family: Family
    vocabulary: Vocabulary

    def answer(
        self, questions: Mapping[Question, str], target: str, cancel: CancelToken
    ) -> dict[Question, Affinity]:
        """`questions` gives each one's source language."""
        evidence = {question: _obvious_evidence(question) for question in questions}
        hard = [question for question, found in evidence.items() if found is None]
        requests = [
            [
                self.family.request(self.vocabulary, text, questions[question], target)
                for text in _alone_and_without(question)
            ]
            for question in hard
        ]
        outputs = [self._tokens(question) for question in hard]
        pairs = [(each, outputs[n][0]) for n, both in enumerate(requests) for each in both]
        scores = self.runtime.score(pairs, cancel)
        batches = self.runtime.generate([alone for alone, _ in requests], Decoding(1), cancel)
        for n, hypotheses in (each for batch in batches for each in batch):
            alone = self.vocabulary.decode(hypotheses[0].tokens if hypotheses else [])
            by_sign = _resemblance(hard[n].rendering.text, alone)
            gains = np.subtract(scores[2 * n], scores[2 * n + 1])
            for (start, end), gain in zip(outputs[n][1], gains, strict=True):
                by_sign[start:end] += gain / (end - start)
            evidence[hard[n]] = by_sign
        return {
            question: affinity(question, found)
            for question, found in evidence.items()
            if found is not None
        }

    def _tokens(self, question: Question) -> tuple[Tokens, list[Range]]:
        """The translation's tokens, and the characters that each stands for."""
        kept = [(each.start, each.end) for each in question.rendering.kept]
        tokens: Tokens = []
        ranges: list[Range] = []
        for word in regex.finditer(r"\S+", _without_copies(question.rendering.text, kept)):
            pieces = self.vocabulary.encode(word[0])
            ends = np.cumsum([0, *(len(piece.lstrip("▁")) for piece in pieces)])
            # Normalisation can change a word's length.
            ends = word.start() + ends * len(word[0]) // max(ends[-1], 1)
            starts = np.minimum(ends, word.end() - 1)
            tokens += pieces
            ranges += [(a, max(a + 1, b)) for a, b in zip(starts, ends[1:], strict=False)]
        return tokens, ranges


def _obvious_evidence(question: Question) -> Affinity | None:
    """What needs no model: the range has all the words or none, or stands in the translation."""
    source, text = question.sentence.text, question.rendering.text
    start, end = _whole_words(question)
    wording = source[start:end].strip()
    if not WORD.search(source[:start] + source[end:]):
        return np.full(len(text), _STRONGEST_EVIDENCE)
    pattern = regex.escape(wording)
    if WORD.search(wording):
        pattern = rf"(?<!{WORD_LETTER}){pattern}(?!{WORD_LETTER})"
    found = list(regex.finditer(pattern, text, regex.V1))
    # A short word may be another word in the other language.
    is_distinctive = len(wording) > 4 or not wording.islower()
    if has_letters(wording) and not (len(found) == 1 and is_distinctive):
        return None
    if not found and WORD.search(wording):
        return None
    evidence = np.full(len(text), -1.0)
    if found:
        match = min(found, key=lambda each: abs(each.start() / len(text) - start / len(source)))
        evidence[match.start() : match.end()] = _STRONGEST_EVIDENCE
    return evidence


def affinity(question: Question, evidence: Affinity) -> Affinity:
    """Turn evidence for each character into a verdict on whole words."""
    source, text = question.sentence.text, question.rendering.text
    wording = source[question.start : question.end].strip()
    if not WORD.search(wording):
        return evidence
    result = np.full(len(text), -_FAINT)
    for word in WORD.finditer(text):
        total = np.clip(
            evidence[slice(*word.span())].sum(), -_STRONGEST_EVIDENCE, _STRONGEST_EVIDENCE
        )
        result[slice(*word.span())] = (total - _EVIDENCE_NEEDED) / len(word[0])
    chosen = best_range(result, text)
    if chosen is None:
        return result
    start, end = chosen
    if result[start:end].sum() <= 0:
        result[start:end] = 3 * _FAINT

    word_start, word_end = _whole_words(question)
    if WORD.fullmatch(source, word_start, word_end) and word_end - word_start > len(wording):
        # A part of one word, such as its initial, gets the same part of the matching word.
        signs = [*(sign.start() for sign in regex.compile(r"\X").finditer(text, start, end)), end]
        scale = (len(signs) - 1) / (word_end - word_start)
        first = min(round((question.start - word_start) * scale), len(signs) - 2)
        last = max(round((min(question.end, word_end) - word_start) * scale), first + 1)
        result[:] = -1.0
        result[signs[max(first, 0)] : signs[last]] = 1.0
        return result
    # Punctuation at an edge stays in the span only if it was in it.
    if not WORD.match(wording):
        result[regex.match(r"(?r)[^\w\s]*", text[:start]).start() : start] = _FAINT
    if not WORD.match(wording[-1]):
        result[end : end + regex.match(r"(?:\s(?=[:;!?»]))?[^\w\s]*", text[end:]).end()] = _FAINT
    return result


def _resemblance(text: str, other: str) -> Affinity:
    other_words = WORD.findall(other.casefold())
    evidence = np.zeros(len(text))
    for word in WORD.finditer(text):
        if get_close_matches(word[0].casefold(), other_words, n=1, cutoff=0.7):
            evidence[word.start()] = _RESEMBLANCE_EVIDENCE
    return evidence


def _whole_words(question: Question) -> Range:
    start, end = question.start, question.end
    for word in WORD.finditer(question.sentence.text):
        if word.start() < question.end and question.start < word.end():
            start, end = min(start, word.start()), max(end, word.end())
    return start, end


def _alone_and_without(question: Question) -> tuple[str, str]:
    sentence = question.sentence
    source = _without_copies(sentence.text, [(each.start, each.end) for each in sentence.protected])
    start, end = _whole_words(question)
    return source[start:end], f"{source[:start]} X1 {source[end:]}"


def _without_copies(text: str, ranges: list[Range]) -> str:
    """`text` at the same length, with a letter in place of what the model may not know."""
    signs = list(text)
    for start, end in ranges:
        signs[start:end] = ("X" if text[start:end].strip() else "").ljust(end - start)
    return "".join(signs)
