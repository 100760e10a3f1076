"""A transcript as prose: sentences gathered into paragraphs at the speaker's pauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backend.pacing import paced
from backend.transcripts.transcript import Segment, Transcript
from backend.transcripts.translation import passage_segments, text_in
from backend.typography.breaks import display_width, sentence_separator
from backend.typography.passage import Passage
from backend.typography.spread import join

# The longer a paragraph has grown, the shorter the pause that ends it.
PAUSE_S = 2.0
PARAGRAPH_COLUMNS = 700


@dataclass(frozen=True)
class Paragraph:
    """`text` is empty where speech was not transcribed, and `flags` then say why."""

    start: float
    end: float
    language: str
    text: str
    translation: str
    flags: tuple[str, ...]
    speaker: str = ""


def paragraph_texts(transcript: Transcript, language: str | None = None) -> list[str]:
    """What was said, or its translation into `language`, one string for each paragraph."""
    return [p.translation for p in paragraphs(transcript, language) if p.translation]


def paragraphs(
    transcript: Transcript, language: str | None, columns: int = PARAGRAPH_COLUMNS
) -> list[Paragraph]:
    """Paragraphs of up to about `columns`, cut at the same places whatever the `language`."""
    result: list[Paragraph] = []
    for sentence in paced(_sentences(transcript, language)):
        if result and _continues(result[-1], sentence, columns):
            result[-1] = _joined(result[-1], sentence)
        else:
            result.append(sentence)
    return result


def _sentences(transcript: Transcript, language: str | None) -> Iterator[Paragraph]:
    segments = transcript.segments
    gaps = [range(i, i + 1) for i, s in enumerate(segments) if s.flags and not s.text.strip()]
    for run in sorted([*passage_segments(transcript), *gaps], key=lambda run: run.start):
        cues = segments[run.start : run.stop]
        flags = tuple(dict.fromkeys(flag for cue in cues for flag in cue.flags))
        texts = _text(cues, None), _text(cues, language)
        first = cues[0]
        yield Paragraph(first.start, cues[-1].end, first.language, *texts, flags, first.speaker)


def _text(cues: Sequence[Segment], language: str | None) -> str:
    return join([Passage(text_in(cue, language)) for cue in cues]).text


def _continues(paragraph: Paragraph, sentence: Paragraph, columns: int) -> bool:
    same_voice = (paragraph.language, paragraph.speaker) == (sentence.language, sentence.speaker)
    if not (paragraph.text and sentence.text and same_voice):
        return False
    room = 1 - display_width(paragraph.text) / columns
    return room > 0 and sentence.start - paragraph.end < PAUSE_S * min(1.0, 2 * room)


def _joined(paragraph: Paragraph, sentence: Paragraph) -> Paragraph:
    def both(before: str, after: str) -> str:
        return before + sentence_separator(before, after) + after

    return replace(
        paragraph,
        end=sentence.end,
        text=both(paragraph.text, sentence.text),
        translation=both(paragraph.translation, sentence.translation),
        flags=tuple(dict.fromkeys(paragraph.flags + sentence.flags)),
    )
