"""One segment made into two, and several into one, with their words and translations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from backend.authorship import BY_MODEL, joint_author
from backend.transcripts.set_cues import set_cues
from backend.transcripts.transcript import Cue, Segment, Word
from backend.transcripts.translation import text_in
from backend.transcripts.words import divided, timed_words, within
from backend.typography.breaks import separator
from backend.typography.passage import Passage
from backend.typography.spread import spread


def split(segment: Segment, offset: int) -> tuple[Segment, Segment]:
    """At `offset` of the stripped text, which must have some text on either side."""
    text = segment.text.strip()
    texts = text[:offset].rstrip(), text[offset:].lstrip()
    before, after = divided(segment, offset)
    end, start = min(before[-1].end, after[0].start), after[0].start
    if not segment.start < end <= start < segment.end:  # the words on one side were given no time
        end = start = segment.start + (segment.end - segment.start) * offset / len(text)
    shares = {code: _shares(whole, texts) for code, whole in segment.translations.items()}

    def half(n: int, words: tuple[Word, ...], start: float, end: float) -> Segment:
        translations = {code: both[n] for code, both in shares.items()}
        cues = {key: _during(set_cues(segment, key) or (), start, end) for key in segment.cues}
        made = replace(segment, text=texts[n], words=words, translations=translations, cues=cues)
        return within(made, start, end)

    return half(0, before, segment.start, end), half(1, after, start, segment.end)


def merged(segments: Sequence[Segment]) -> Segment:
    """It has the speaker and the language of the longest. Cues that were set stay apart."""
    words: list[Word] = []
    for own in filter(None, map(timed_words, segments)):
        spaced = words and separator(words[-1].word, own[0].word) and own[0].word[:1] != " "
        words += [replace(own[0], word=f" {own[0].word}") if spaced else own[0], *own[1:]]
    codes = dict.fromkeys(code for segment in segments for code in segment.translations)
    return replace(
        max(segments, key=lambda segment: len(segment.text)),
        start=segments[0].start,
        end=max(segment.end for segment in segments),
        text="".join(word.word for word in words).strip(),
        words=tuple(words),
        translations={
            code: running_text(s.translations.get(code, s.text) for s in segments) for code in codes
        },
        flags=tuple(dict.fromkeys(flag for segment in segments for flag in segment.flags)),
        cues={
            key: tuple(cue for segment in segments for cue in _cues_of(segment, key))
            for key in dict.fromkeys(key for segment in segments for key in segment.cues)
        },
        pinned=any(segment.pinned for segment in segments),
        authors={
            code: joint_author(segment.authors.get(code, BY_MODEL) for segment in segments)
            for code in dict.fromkeys(code for segment in segments for code in segment.authors)
        },
    )


def running_text(lines: Iterable[str]) -> str:
    text = ""
    for line in map(str.strip, lines):
        text += separator(text, line) + line
    return text


def text_of(cues: Iterable[Cue]) -> str:
    return running_text(line for cue in cues for line in cue.text.split("\n"))


def _during(cues: Sequence[Cue], start: float, end: float) -> tuple[Cue, ...]:
    """Those that lie mostly within these times, or else the nearest."""
    own = tuple(cue for cue in cues if start <= (cue.start + cue.end) / 2 < end)
    return own or tuple(sorted(cues, key=lambda c: abs(c.start + c.end - start - end))[:1])


def _cues_of(segment: Segment, key: str) -> tuple[Cue, ...]:
    if (cues := set_cues(segment, key)) is not None:
        return cues
    text = text_in(segment, key)
    return (Cue(segment.start, segment.end, text, automatic=True),) if text else ()


def _shares(translation: str, texts: tuple[str, str]) -> tuple[str, ...]:
    if not translation.strip():
        return "", ""
    return tuple(share.text for share in spread(Passage(translation), [*map(Passage, texts)]))
