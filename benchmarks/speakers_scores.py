"""How far speakers for words are from a recording's true turns."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
from numpy.typing import NDArray

from backend.transcripts.transcript import Word
from benchmarks.speakers_data import Case

RATE = 100  # frames a second


@dataclass(frozen=True)
class Score:
    """Speech is the time in which anyone speaks. No collar is left out around changes.

    `confused` is the time given to someone who is not speaking. `confused_filled` also counts
    speech that no word covers, given to the speaker of the nearest word.
    """

    recordings: int = 0
    right_counts: int = 0
    words: int = 0
    wrong_words: int = 0
    speech: float = 0.0
    confused: float = 0.0
    confused_filled: float = 0.0
    wordless: float = 0.0

    def __add__(self, other: "Score") -> "Score":
        return Score(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        return (
            f"count right {self.right_counts:2}/{self.recordings:<2}  "
            f"words wrong {self.wrong_words / self.words:6.2%}  "
            f"time confused {self.confused / self.speech:6.2%}, "
            f"filled {self.confused_filled / self.speech:6.2%}  "
            f"no word {self.wordless / self.speech:4.0%}"
        )


def score(case: Case, words: Sequence[Word], speakers: Sequence[int]) -> Score:
    """Speakers are matched one to one with the true ones, so that most words' time agrees."""
    names = sorted({turn.speaker for turn in case.turns})
    length = round(max(each.end for each in (*case.turns, *words)) * RATE) + 1
    talking = np.zeros((len(names) + 1, length), bool)  # the last row is for unmatched speakers
    for turn in case.turns:
        talking[names.index(turn.speaker), round(turn.start * RATE) : round(turn.end * RATE)] = True
    speech = talking.any(axis=0)
    spans = [slice(at := round(w.start * RATE), max(round(w.end * RATE), at + 1)) for w in words]
    said = np.full(length, -1)
    for span, speaker in zip(spans, speakers, strict=True):
        said[span] = speaker
    agreement = np.array([talking[:-1, said == n].sum(axis=1) for n in range(max(speakers) + 1)])
    match = np.array(_best_match(agreement))

    covered = np.flatnonzero(said >= 0)
    nearest = covered[np.searchsorted((covered[:-1] + covered[1:]) / 2, np.arange(length))]
    wrong = speech & ~talking[match[said[nearest]], np.arange(length)]
    overlaps = np.array([talking[:, span].sum(axis=1) for span in spans])
    own = overlaps[np.arange(len(words)), match[list(speakers)]]
    return Score(
        recordings=1,
        right_counts=len(set(speakers)) == len(names),
        words=int(overlaps.any(axis=1).sum()),
        wrong_words=int((own < overlaps.max(axis=1)).sum()),
        speech=speech.sum() / RATE,
        confused=wrong[covered].sum() / RATE,
        confused_filled=wrong.sum() / RATE,
        wordless=(speech & (said < 0)).sum() / RATE,
    )


def _best_match(agreement: NDArray[np.intp]) -> tuple[int, ...]:
    """For each row its column, or -1. The best match is kept for each set of used columns."""
    best: dict[frozenset[int], tuple[int, tuple[int, ...]]] = {frozenset(): (0, ())}
    for row in agreement:
        earlier, best = best, {}
        for used, (total, match) in earlier.items():
            for column in {-1, *range(len(row))} - used:
                option = (total + (row[column] if column >= 0 else 0), (*match, column))
                key = (used | {column}) - {-1}
                best[key] = max(option, best.get(key, option))
    return max(best.values())[1]
