"""A window's tokens become timed words, and the words sentences."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from backend.audio.activity import Clip
from backend.audio.clock import FRAME_RATE, frames
from backend.speech.parakeet.decoding import Emission
from backend.speech.word_edges import widen
from backend.transcripts.transcript import Segment, Word
from backend.typography.sentence_ends import ends_sentence

POSITION = frames(0.08)
SHORTEST_WORD = frames(0.06)
LONG_PAUSE = 1.0  # seconds


@dataclass(frozen=True)
class Spelling:
    """A word with its leading space and its punctuation, and the tokens that were spoken."""

    text: str
    spoken: tuple[Emission, ...]


def split_words(emissions: Iterable[Emission], pieces: Sequence[str]) -> list[Spelling]:
    words: list[Spelling] = []
    for emission in emissions:
        piece = pieces[emission.token]
        spoken = (emission,) if any(map(str.isalnum, piece)) else ()
        if words and (not piece.startswith(" ") or not words[-1].spoken):
            last = words.pop()
            words.append(Spelling(last.text + piece, last.spoken + spoken))
        elif spoken or piece.startswith(" "):
            words.append(Spelling(f" {piece.lstrip()}", spoken))
    return [Spelling(f" {word.text.lstrip()}", word.spoken) for word in words if word.spoken]


def time_words(spellings: Sequence[Spelling], clip: Clip) -> list[Word]:
    """A token's duration runs into the silence after it, so each word is trimmed to its sound."""
    audible, spans, free = clip.audible(), [], 0
    for spelling in spellings:
        start = min(max(spelling.spoken[0].start * POSITION, free), len(clip) - 1)
        stop = min(max(spelling.spoken[-1].stop * POSITION, start + SHORTEST_WORD), len(clip))
        sound = start + np.flatnonzero(audible[start:stop])
        if len(sound) >= SHORTEST_WORD:
            start, stop = int(sound[0]), int(sound[-1]) + 1
        spans.append((start, stop))
        free = stop
    words = []
    for spelling, span in zip(spellings, widen(spans, audible), strict=True):
        began, ended = (round((clip.first + frame) / FRAME_RATE, 2) for frame in span)
        probability = math.exp(fmean(emission.logprob for emission in spelling.spoken))
        words.append(Word(began, ended, spelling.text, round(probability, 3)))
    return words


def build_segments(words: Sequence[Word]) -> list[Segment]:
    """One for each sentence, or for each part of one between long pauses. Of no language yet."""
    stops = [
        count
        for count, (word, following) in enumerate(itertools.pairwise(words), 1)
        if ends_sentence(word.word, following.word) or following.start - word.end >= LONG_PAUSE
    ]
    runs = (tuple(words[a:b]) for a, b in itertools.pairwise([0, *stops, len(words)]) if a < b)
    return [Segment(run[0].start, run[-1].end, "", text_of(run).strip(), words=run) for run in runs]


def words_of(segments: Iterable[Segment]) -> list[Word]:
    return [word for segment in segments for word in segment.words]


def text_of(words: Iterable[Word]) -> str:
    return "".join(word.word for word in words)


def confidence(words: Sequence[Word]) -> float:
    """The mean probability, in which a long word counts for more than a short one."""
    return fmean([word.probability for word in words], [len(word.word) for word in words])
