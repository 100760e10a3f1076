"""What is to be done with each part of a passage."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from backend.languages import base_code
from backend.text.detection import DocumentLanguages, likeliest
from backend.text.fallback import Task
from backend.text.families import Family
from backend.text.glossary.terms import term_finder
from backend.text.segmentation.fragments import (
    UNSPACED_SENTENCES,
    Fragment,
    RenderedFragment,
    Rendering,
    copied,
    spaced,
    with_terms,
)
from backend.text.segmentation.protection import prose, protect, protect_breaks
from backend.text.segmentation.sentences import split_sentences
from backend.text.segmentation.unknown_words import has_unread_word
from backend.text.translation import TranslationOptions
from backend.text.vocabulary import Vocabulary
from backend.typography.passage import Passage
from backend.typography.scripts import has_letters


@dataclass(frozen=True)
class PlannedSentence:
    """`outcome` is a task for the model, or a rendering that needs none."""

    start: int
    fragment: Fragment
    language: str
    outcome: Task | Rendering

    @property
    def end(self) -> int:
        return self.start + len(self.fragment.text)


@dataclass(frozen=True)
class Plan:
    passage: Passage
    whole: Fragment
    language: str
    sentences: tuple[PlannedSentence, ...]

    def tasks(self) -> list[Task]:
        return [each.outcome for each in self.sentences if isinstance(each.outcome, Task)]

    def pieces(self, renderings: Mapping[Task, Rendering]) -> list[RenderedFragment]:
        """The sentences and what lies between them, from end to end."""
        pieces = []
        previous = None
        for sentence in self.sentences:
            outcome = sentence.outcome
            rendering = renderings[outcome] if isinstance(outcome, Task) else outcome
            pieces.append(self._between(previous, sentence))
            pieces.append(RenderedFragment(sentence.start, sentence.fragment, rendering))
            previous = sentence
        return spaced([*pieces, self._between(previous, None)])

    def _between(
        self, left: PlannedSentence | None, right: PlannedSentence | None
    ) -> RenderedFragment:
        start = left.end if left else 0
        gap = self.whole.cut(start, right.start if right else len(self.whole.text))
        needs_no_space = all(
            side and isinstance(side.outcome, Task) and side.outcome.target in UNSPACED_SENTENCES
            for side in (left, right)
        )
        if needs_no_space and not gap.text.strip(" ") and not self._is_verbatim(start, gap):
            return RenderedFragment(start, gap, Rendering(""))
        return RenderedFragment(start, gap, with_terms(gap))

    def _is_verbatim(self, start: int, gap: Fragment) -> bool:
        spans = self.passage.spans
        first, last = (
            bisect_left(spans, offset, key=lambda span: span.start)
            for offset in (start, start + len(gap.text))
        )
        return any(span.verbatim for span in spans[first:last])


class Planner:
    """Plans the passages of one document."""

    def __init__(
        self,
        family: Family,
        vocabulary: Vocabulary,
        languages: DocumentLanguages,
        options: TranslationOptions,
    ) -> None:
        self._family = family
        self._vocabulary = vocabulary
        self._languages = languages
        self._named = options.source
        self._preset = options.preset
        self._target = base_code(options.target)
        self._assumed = languages.main or "en"
        source = options.source or languages.main
        self._terms = term_finder(options.glossary, source, options.target)

    def plan(self, passage: Passage) -> Plan:
        # Too few words to tell may still be Turkish, whose %5 is no placeholder.
        is_unclear = self._languages.main is None and "%" in passage.text
        written_in = likeliest(passage.text, self._family.sources) if is_unclear else self._assumed
        whole = protect(passage, self._terms, self._vocabulary, written_in)
        words = prose(passage)
        fixed_spaces = _fixed_spaces(passage)
        sentences = []
        shares: Counter[str] = Counter()
        for start, end in split_sentences(whole, self._assumed):
            if not has_letters(words[start:end]):
                continue
            inside = fixed_spaces[bisect_left(fixed_spaces, start) : bisect_left(fixed_spaces, end)]
            fragment = protect_breaks(whole.cut(start, end), (at - start for at in inside))
            detected = self._languages.of_sentence(words[start:end], words)
            language = detected or self._assumed
            outcome = self._outcome(fragment, words[start:end], detected)
            sentences.append(PlannedSentence(start, fragment, language, outcome))
            shares[language] += end - start
        language = shares.most_common(1)[0][0] if shares else self._assumed
        return Plan(passage, whole, language, tuple(sentences))

    def _outcome(self, sentence: Fragment, words: str, language: str | None) -> Task | Rendering:
        if language == self._target and self._is_in_target(words):
            return copied(sentence.text)
        if not has_letters(sentence.free_text()):
            copies = "".join(each.text for each in sentence.protected if each.kind == "copy")
            unknown = self._vocabulary.unwritable(copies)
            is_unread = any(has_letters(copies[start:end]) for start, end in unknown)
            return replace(with_terms(sentence), flags=("untranslated",) if is_unread else ())
        source = language or likeliest(sentence.free_text(), self._family.sources)
        if source not in self._family.sources:
            return copied(sentence.text, ("untranslated",))
        is_unread = has_unread_word(_without_terms(sentence, words), self._vocabulary)
        flags = ("unknown-word",) if is_unread else ()
        return Task(sentence, source, self._target, self._preset, flags=flags)

    def _is_in_target(self, words: str) -> bool:
        """Rather than in a relative that is read as the target, or hard to tell from it."""
        if self._target not in self._family.sources:
            return True
        if self._named and self._languages.main == self._target:
            return base_code(self._named) == self._target
        return self._languages.is_surely(self._target, words)


def _without_terms(sentence: Fragment, words: str) -> str:
    for term in (each for each in sentence.protected if each.kind == "term"):
        words = words[: term.start] + " " * (term.end - term.start) + words[term.end :]
    return words


def _fixed_spaces(passage: Passage) -> list[int]:
    """Offsets of white space that is verbatim, or that sets an anchor apart on both sides."""
    text = passage.text
    return sorted(
        span.start
        for span in passage.spans
        if (span.verbatim and text[span.start : span.end].isspace())
        or (span.start == span.end and text[max(span.start - 1, 0) : span.end + 1] == "  ")
    )
