"""A result's translations by whole sentences, which in a transcript may take several lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from backend.authorship import BY_MODEL, joint_author
from backend.languages import UNKNOWN_LANGUAGE, base_code
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.library.subtitle_files import sentence_rows
from backend.text.memory.entries import on_one_line
from backend.transcripts.splitting import running_text
from backend.transcripts.stale import is_stale, share_a_sentence
from backend.transcripts.transcript import Transcript
from backend.transcripts.translation import passage_segments
from backend.typography.passage import Passage, Span
from backend.typography.spread import join

# The lines on either side that are looked at, where no full stop ends a sentence sooner.
_REACH = 12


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


def sentences_at(
    result: Result, rows: Iterable[int], language: str
) -> Iterator[TranslatedSentence]:
    """Those that these lines belong to, each once. A line without words is in none."""
    if result.transcript is None:
        translated, places = result.translations[language], result.sentence_places(language)
        for row in rows:
            translation = translated[places[row][0]]
            sentence = translation.sentences[places[row][1]]
            yield TranslatedSentence(
                range(row, row + 1),
                _original_language(result, translation.language, language),
                sentence.source,
                language,
                translation.passage.text[sentence.start : sentence.end],
                sentence.author,
            )
        return
    done: set[int] = set()
    for row in rows:
        if row not in done and (run := _run_at(result, row)):
            done.update(run)
            yield _of_lines(result, run, language)


def sentence_at(result: Result, row: int, language: str) -> TranslatedSentence | None:
    return next(sentences_at(result, [row], language), None)


def source_passage(result: Result, sentence: TranslatedSentence) -> Passage:
    """With the code and fields marked that its translation has to keep."""
    from backend.text.spans.correction import find_verbatim

    if result.transcript is not None:
        return Passage(sentence.source)
    at, number = result.sentence_places(sentence.target_language)[sentence.rows.start]
    translation = result.translations[sentence.target_language][at]
    own = translation.sentences[number]
    kept = find_verbatim(translation.passage, own.start, own.end, sentence.source, spaces=False)
    spans = (Span(each.start, each.end, key, verbatim=True) for key, each in enumerate(kept))
    return Passage(sentence.source, tuple(spans))


def typed_so_far(result: Result, sentence: TranslatedSentence, row: int, typed: str) -> str:
    """The sentence's translation up to what has been `typed` in one of its lines."""
    earlier = segments_of(result)[sentence.rows.start : row]
    before = (segment.translations.get(sentence.target_language, "") for segment in earlier)
    return running_text([*before, *typed.splitlines()]) + " " * typed[-1:].isspace()


def _run_at(result: Result, row: int) -> range | None:
    """The lines that were translated together with this one."""
    segments = segments_of(result)
    if not segments[row].text.strip():
        return None
    first = last = row
    while first > max(row - _REACH, 0) and share_a_sentence(*segments[first - 1 : first + 1]):
        first -= 1
    limit = min(row + _REACH, len(segments) - 1)
    while last < limit and share_a_sentence(*segments[last : last + 2]):
        last += 1
    if first == last:
        return range(row, row + 1)
    near = Transcript(0, segments[first : last + 1])
    runs = sentence_rows(result.job, near) if result.is_subtitle_file else passage_segments(near)
    run = next((run for run in runs if row - first in run), range(row - first, row - first + 1))
    return range(first + run.start, first + run.stop)


def _of_lines(result: Result, run: range, language: str) -> TranslatedSentence:
    lines = segments_of(result)[run.start : run.stop]
    shares = [on_one_line(line.translations.get(language, "")) for line in lines]
    return TranslatedSentence(
        run,
        _original_language(result, lines[0].language, language),
        join([Passage(on_one_line(line.text)) for line in lines]).text,
        language,
        join([*map(Passage, filter(None, shares))] or [Passage("")]).text,
        joint_author(line.authors.get(language, BY_MODEL) for line in lines),
        any(is_stale(line, language) for line in lines),
    )


def _original_language(result: Result, judged: str, target: str) -> str:
    """A sentence that a person had to translate was not in the target language already."""
    return result.source if judged in (UNKNOWN_LANGUAGE, base_code(target)) else judged
