"""Where a speaker may change, from the words alone, and the phrases that the network hears."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from backend.transcripts.transcript import Word
from backend.typography.sentence_ends import ends_clause, ends_sentence

Numbers = NDArray[np.float64]

LONGEST_PHRASE = 2.0  # seconds: what the graph takes at once
SHORTEST_PHRASE = 0.3  # a shorter one takes in the pauses around it
LONGEST_WORD = 10.0  # of a longer one, only the end is searched for its sound
LONG_PAUSE = 0.6
SENTENCE_END, CLAUSE_END = 0.7, 0.25  # how far each goes towards a certain break
CLEAR_BREAK = 0.6  # no phrase spans one


@dataclass(frozen=True)
class Phrase:
    """The words from `first` on, each lasting from one of the `edges` to the next, in seconds."""

    first: int
    edges: tuple[float, ...]

    @property
    def words(self) -> slice:
        return slice(self.first, self.first + len(self.edges) - 1)


def break_strengths(words: Sequence[Word]) -> Numbers:
    """Before each word: 0 in running speech, up to 1 where punctuation and a pause part them."""
    strengths = np.ones(len(words))
    for index, (before, word) in enumerate(pairwise(words), 1):
        mark = CLAUSE_END if ends_clause(before.word) else 0.0
        if ends_sentence(before.word, ""):
            mark = SENTENCE_END
        pause = min(max(word.start - before.end, 0) / LONG_PAUSE, 1)
        strengths[index] = 1 - (1 - mark) * (1 - SENTENCE_END * math.sqrt(pause))
    return strengths


def split_phrases(words: Sequence[Word], strengths: Numbers) -> Iterator[Phrase]:
    """Every word is in one phrase, and phrases follow each other in time."""
    starts, ends = _ordered_times(words)
    breaks = np.flatnonzero(strengths >= CLEAR_BREAK).tolist()
    for first, last in pairwise([*breaks, len(words)]):
        while first < last:
            stop = _phrase_stop(starts, ends, strengths, first, last)
            start, end = starts[first], ends[stop - 1]
            margin = max(SHORTEST_PHRASE - (end - start), 0) / 2
            start = max(start - margin, ends[first - 1] if first else 0)
            end = min(end + margin, starts[stop] if stop < len(words) else math.inf)
            inner = (ends[first : stop - 1] + starts[first + 1 : stop]) / 2
            yield Phrase(first, (float(start), *inner.tolist(), float(end)))
            first = stop


def _ordered_times(words: Sequence[Word]) -> tuple[Numbers, Numbers]:
    starts = np.maximum.accumulate(np.array([max(word.start, 0) for word in words], float))
    ends = np.clip([word.end for word in words], starts, np.append(starts[1:], math.inf))
    return np.maximum(starts, ends - LONGEST_WORD), ends


def _phrase_stop(starts: Numbers, ends: Numbers, strengths: Numbers, first: int, last: int) -> int:
    """The strongest break that leaves the phrases of this run about equally long."""
    left = ends[last - 1] - starts[first]
    if left <= LONGEST_PHRASE:
        return last
    fitting = int(np.searchsorted(ends[first:last], starts[first] + LONGEST_PHRASE, "right"))
    if not fitting:
        return first + 1
    stops = np.arange(first + 1, first + fitting + 1)
    even = left / math.ceil(left / LONGEST_PHRASE)
    uneven = np.abs(ends[stops - 1] - starts[first] - even) / LONGEST_PHRASE
    return int(stops[(strengths[np.minimum(stops, last - 1)] - uneven).argmax()])
