"""Transcripts with plausible word times, and a reader of the subtitles written from them."""

import re
from dataclasses import dataclass

from backend.transcripts.transcript import Segment, Word


def spoken(text, start=0.0, language="en", pace=0.06, flags=()):
    """A segment said at `pace` seconds a character. Unspaced scripts get a word per character."""
    tokens = list(text) if language in ("ja", "zh", "th") else [f" {w}" for w in text.split()]
    words = []
    for token in tokens:
        end = round(start + pace * len(token), 3)
        words.append(Word(start, end, token, 0.9))
        start = end
    return Segment(words[0].start, start, language, text, words=tuple(words), flags=flags)


@dataclass(frozen=True)
class ShownCue:
    start: float
    end: float
    lines: list


def shown_cues(content):
    """The cues of a well-formed SRT or VTT file."""
    time = r"(\d\d+):(\d\d):(\d\d)[,.](\d{3})"
    cues = []
    for *fields, text in re.findall(rf"^{time} --> {time}\n((?:.+\n)*)", content.decode(), re.M):
        start, end = (
            (((int(h) * 60 + int(m)) * 60 + int(s)) * 1000 + int(ms)) / 1000
            for h, m, s, ms in (fields[:4], fields[4:])
        )
        cues.append(ShownCue(start, end, text.split("\n")[:-1]))
    return cues
