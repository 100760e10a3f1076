"""A speaker for each word, from the sound of its voice and the places where turns change."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from backend.speakers.clustering import find_voices
from backend.speakers.network import Evidence
from backend.speakers.phrases import Numbers, Phrase
from models.campplus.weights import Floats
from models.cancellation import CancelToken

# What a change of speaker has to gain, in seconds of speech times cosine.
CHANGE_AT_BREAK, CHANGE_IN_FLOW = 0.01, 0.25


def assign_speakers(
    evidence: Evidence,
    phrases: Sequence[Phrase],
    strengths: Numbers,
    count: int | None,
    cancel: CancelToken,
) -> tuple[int, ...]:
    """Speakers are numbered by their first word."""
    firsts = [phrase.first for phrase in phrases]
    sums = np.add.reduceat(evidence.shares, firsts)
    voices = find_voices(_unit(sums), np.add.reduceat(evidence.seconds, firsts), count, cancel)
    if len(voices) < 2:
        return (0,) * len(strengths)
    centroids = _unit(np.array([sums[voice].sum(axis=0) for voice in voices]))
    costs = CHANGE_IN_FLOW * (CHANGE_AT_BREAK / CHANGE_IN_FLOW) ** strengths
    scores = evidence.shares @ centroids.T
    if count:
        # The count is met: each voice keeps the longest word of its most typical phrase.
        for number, voice in enumerate(voices):
            typical = phrases[voice[(sums[voice] @ centroids[number]).argmax()]]
            word = typical.first + evidence.seconds[typical.words].argmax()
            scores[word, np.arange(len(voices)) != number] = -np.inf
    path = best_path(scores, costs, cancel)
    numbers: dict[int, int] = {}
    return tuple(numbers.setdefault(voice, len(numbers)) for voice in path.tolist())


def best_path(scores: Floats, costs: Numbers, cancel: CancelToken) -> NDArray[np.intp]:
    """Viterbi over scores [words, voices]. `costs` are those of a change before each word."""
    totals = np.zeros(scores.shape[1])
    voices = np.arange(len(totals))
    earlier = np.zeros(scores.shape, np.intp)
    for word, (row, cost) in enumerate(zip(scores, costs, strict=True)):
        cancel.check()
        changed = totals.max() - cost
        earlier[word] = np.where(totals >= changed, voices, totals.argmax())
        totals = np.maximum(totals, changed) + row
    path = np.full(len(scores), totals.argmax())
    for word in range(len(scores) - 1, 0, -1):
        path[word - 1] = earlier[word, path[word]]
    return path


def _unit(rows: Floats) -> Floats:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
