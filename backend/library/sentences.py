"""A result's translations by whole sentences, which in a transcript may take several lines."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from backend.authorship import BY_MODEL, BY_PERSON, joint_author
from backend.languages import UNKNOWN_LANGUAGE, base_code
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.pacing import paced
from backend.text.memory.entries import Entry, on_one_line
from backend.transcripts.splitting import running_text
from backend.transcripts.stale import is_stale
from backend.transcripts.translation import passage_segments
from backend.typography.passage import Passage, Span
from backend.typography.scripts import has_letters, weight
from backend.typography.spread import join

Extent = tuple[int, int]


@dataclass(frozen=True)
class TranslatedSentence:
    """`rows` are a document's sentences or a transcript's segments. A cue may hold several."""

    rows: range
    source_language: str
    source: str
    target_language: str
    target: str
    author: str = BY_MODEL
    is_stale: bool = False

    def pairs(self) -> list[tuple[Extent, Extent]]:
        """Sentence by sentence, where the two sides plainly pair up. Otherwise the whole."""
        from backend.text.segmentation.fragments import Fragment
        from backend.text.segmentation.sentences import split_sentences

        sources, targets = (
            list(split_sentences(Fragment(text), base_code(language)))
            for text, language in (
                (self.source, self.source_language),
                (self.target, self.target_language),
            )
        )
        if len(sources) == len(targets):
            pairs = list(zip(sources, targets, strict=True))
            if len(pairs) == 1 or all(self._is_in_proportion(*pair) for pair in pairs):
                return pairs
        return [((0, len(self.source)), (0, len(self.target)))]

    def entries(self) -> Iterator[Entry]:
        if base_code(self.source_language) == base_code(self.target_language) or self.is_stale:
            return
        for source, target in self.pairs():
            texts = (
                on_one_line(self.source[slice(*source)]),
                on_one_line(self.target[slice(*target)]),
            )
            if has_letters(texts[0]) and texts[1]:
                yield Entry(self.source_language, texts[0], self.target_language, texts[1])

    def _is_in_proportion(self, source: Extent, target: Extent) -> bool:
        expected = weight(self.source[slice(*source)]) * weight(self.target) / weight(self.source)
        return expected / 2 - 8 <= weight(self.target[slice(*target)]) <= 2 * expected + 8


def translated_sentences(result: Result, language: str) -> list[TranslatedSentence]:
    if result.transcript is not None:
        runs = passage_segments(result.transcript)
        return [_of_lines(result, run, language) for run in paced(runs)]
    pairs = ((t, s) for t in result.translations.get(language, ()) for s in t.sentences)
    return [
        TranslatedSentence(
            range(row, row + 1),
            _original_language(result, translation.language, language),
            sentence.source,
            language,
            translation.passage.text[sentence.start : sentence.end],
            sentence.author,
        )
        for row, (translation, sentence) in enumerate(paced(list(pairs)))
    ]


def sentence_at(result: Result, row: int, language: str) -> TranslatedSentence | None:
    """None for a line without words."""
    return next((each for each in translated_sentences(result, language) if row in each.rows), None)


def approved_entries(result: Result) -> dict[Entry, None]:
    """What a person has corrected or confirmed, in the order of the text."""
    approved = (
        sentence
        for language in result.languages
        if _has_approved(result, language)
        for sentence in translated_sentences(result, language)
        if sentence.author == BY_PERSON
    )
    return dict.fromkeys(
        entry for sentence in paced(list(approved)) for entry in sentence.entries()
    )


def source_passage(result: Result, sentence: TranslatedSentence) -> Passage:
    """With the code and fields marked that its translation has to keep."""
    pairs = [
        (t, s) for t in result.translations.get(sentence.target_language, ()) for s in t.sentences
    ]
    spans: list[Span] = []
    for translation, own in pairs[sentence.rows.start : sentence.rows.stop]:
        for span in translation.passage.spans:
            wording = translation.passage.text[span.start : span.end]
            if (
                span.verbatim
                and own.start <= span.start
                and span.end <= own.end
                and wording.strip()
            ):
                after = max(
                    (s.end for s in spans if sentence.source[s.start : s.end] == wording), default=0
                )
                start = sentence.source.find(wording, after)
                end = start + len(wording)
                if start >= 0 and all(end <= s.start or s.end <= start for s in spans):
                    spans.append(replace(span, start=start, end=end))
    return Passage(sentence.source, tuple(sorted(spans, key=lambda span: span.start)))


def typed_so_far(result: Result, sentence: TranslatedSentence, row: int, typed: str) -> str:
    """The sentence's translation up to what has been `typed` in one of its lines."""
    earlier = segments_of(result)[sentence.rows.start : row]
    before = (segment.translations.get(sentence.target_language, "") for segment in earlier)
    return running_text([*before, *typed.splitlines()]) + " " * typed[-1:].isspace()


def _of_lines(result: Result, run: range, language: str) -> TranslatedSentence:
    lines = segments_of(result)[run.start : run.stop]
    shares = filter(None, (on_one_line(line.translations.get(language, "")) for line in lines))
    return TranslatedSentence(
        run,
        _original_language(result, lines[0].language, language),
        join([Passage(on_one_line(line.text)) for line in lines]).text,
        language,
        join([*map(Passage, shares)] or [Passage("")]).text,
        joint_author(line.authors.get(language, BY_MODEL) for line in lines),
        any(is_stale(line, language) for line in lines),
    )


def _original_language(result: Result, judged: str, target: str) -> str:
    """A sentence that a person had to translate was not in the target language already."""
    return result.source if judged in (UNKNOWN_LANGUAGE, base_code(target)) else judged


def _has_approved(result: Result, language: str) -> bool:
    sentences = (s for t in result.translations.get(language, ()) for s in t.sentences)
    return any(s.author == BY_PERSON for s in sentences) or any(
        segment.authors.get(language) == BY_PERSON for segment in segments_of(result)
    )
