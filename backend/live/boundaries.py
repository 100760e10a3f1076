"""Where running speech can be divided, so that the part before becomes final."""

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from backend.audio.activity import Clip, runs, smoothed
from backend.audio.clock import frames
from backend.transcripts.transcript import Word
from backend.typography.sentence_ends import ends_clause, ends_sentence

LOOK_AHEAD = 1.0  # seconds of sound that must follow a word before it can be trusted
GLIMPSE = 0.25  # seconds: enough instead, after a breath
BREATH = 0.22  # seconds between two words
LONG_PHRASE = 2.0  # seconds; shorter ones wait for the rest of their sentence
LULL, LULL_DEPTH = frames(0.26), 20.0  # dB under the loud frames, as a drawn breath is
SHORTEST_PHRASE = frames(1)
SEARCH = frames(0.12)  # how far word times may be off
SENTENCE_BONUS, CLAUSE_BONUS = 12.0, 6.0  # dB of quietness
LATENESS_BONUS = 1.5  # dB for each second that becomes final


def sentences(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    stops = [count for count, word in enumerate(words[:-1], 1) if ends_sentence(word.word)]
    for start, stop in itertools.pairwise([0, *stops, len(words)]):
        if start < stop:
            yield words[start:stop]


def settled_words(words: Sequence[Word], earlier: Sequence[Word], clip: Clip) -> int:
    """How many words end at a breath, or make up sentences that were heard alike twice."""
    count = 0
    for stop, (word, following) in enumerate(itertools.pairwise(words), 1):
        heard_after = clip.end - following.start
        closes = ends_sentence(word.word)
        if following.start - word.end >= BREATH and heard_after >= GLIMPSE:
            if closes or word.end - words[count].start >= LONG_PHRASE:
                count = stop
        elif (
            closes and heard_after >= LOOK_AHEAD and _spelt(words[:stop]) == _spelt(earlier[:stop])
        ):
            count = stop
    return count


def last_lull(clip: Clip) -> int:
    """A frame early in the last pause between a phrase and more speech, or zero."""
    loud = smoothed(clip.levels, frames(0.06)) > np.percentile(clip.levels, 95) - LULL_DEPTH
    sounds = runs(clip.voiced & loud, bridge=LULL)
    if len(sounds) < 2 or sounds[-2][1] - sounds[0][0] < SHORTEST_PHRASE:
        return 0
    return sounds[-2][1] + LULL - frames(0.06)


def words_before_lull(words: Sequence[Word], lull: int, clip: Clip) -> int:
    """How many words come before that frame, if they end a sentence or make a long phrase."""
    before = [word for word in words if frames((word.start + word.end) / 2) < clip.first + lull]
    if not lull or not before:
        return 0
    is_long = before[-1].end - before[0].start >= LONG_PHRASE
    return len(before) if is_long or ends_sentence(before[-1].word) else 0


def best_division(words: Sequence[Word], clip: Clip) -> int:
    """How many words to take when the speaker leaves no pause. Zero if none can be trusted."""
    quietness = _quietness(clip)

    def merit(count: int) -> float:
        word = words[count - 1]
        is_clause = ends_clause(word.word) and not word.word.endswith(".")  # as in "Mr."
        punctuation = SENTENCE_BONUS if ends_sentence(word.word) else CLAUSE_BONUS * is_clause
        depth = quietness[frame_between(word, words[count], clip)]
        return float(depth + punctuation + LATENESS_BONUS * word.end)

    counts = [n for n in range(1, len(words)) if words[n].start <= clip.end - LOOK_AHEAD]
    return max(counts, key=merit, default=0)


def frame_between(before: Word, after: Word, clip: Clip) -> int:
    """The clip's quietest frame where two words meet."""
    end, start = (frames(time) - clip.first for time in (before.end, after.start))
    low = min(max(end - SEARCH, frames(before.start) - clip.first + 1), len(clip) - 1)
    high = max(min(start + SEARCH, frames(after.end) - clip.first), low + 1)
    return low + int(_quietness(clip)[low:high].argmax())


def _quietness(clip: Clip) -> np.ndarray:
    levels = np.maximum(clip.levels, clip.levels.max() - 50)
    return -(smoothed(levels, frames(0.06)) + smoothed(levels, frames(0.2))) / 2


def _spelt(words: Sequence[Word]) -> list[str]:
    return [word.word for word in words]
