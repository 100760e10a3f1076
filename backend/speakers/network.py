"""CAM++: a phrase's sound gives an embedding of its voice, and each word's part in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from backend.audio.clock import SAMPLE_RATE
from backend.litert.interpreter import GraphFiles
from backend.speakers.features import HOP, WINDOW, filterbanks
from models.campplus.graph_files import GRAPH, GRAPHS
from models.campplus.weights import EMBEDDING_SIZE, MOST_FRAMES, STRIDE, Floats, read_weights

FRAME_SECONDS = HOP / SAMPLE_RATE
FEWEST_SAMPLES = WINDOW + 9 * HOP  # a tenth of a second says nothing of a voice
SILENCE = -13.0  # the log energy of the loudest band, a little above that of digital silence
AUDIBLE_RANGE = 8.0  # below a phrase's loudest frame, in nepers of power: 35 dB


@dataclass(frozen=True)
class Evidence:
    """For each word, its `seconds` of sound and its row of `shares` [words, embedding size].

    A phrase's shares add up to its embedding, scaled to the length of its seconds.
    """

    seconds: Floats
    shares: Floats

    @classmethod
    def none(cls, words: int) -> "Evidence":
        return cls(np.zeros(words, np.float32), np.zeros((words, EMBEDDING_SIZE), np.float32))


class NetworkFiles(GraphFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, GRAPHS)

    @cached_property
    def dense(self) -> tuple[Floats, Floats]:
        weights = read_weights(self.folder, "xvector.dense.")
        return weights["xvector.dense.linear.weight"][:, :, 0], weights["xvector.dense.linear.bias"]


class Network:
    """For one thread."""

    def __init__(self, files: NetworkFiles) -> None:
        self._weight, self._bias = files.dense
        self._graph = files.open_packed(GRAPH, threads=1)

    def hear(self, samples: Floats, changes: Sequence[float] = ()) -> Evidence:
        """`changes` are the seconds at which the second word and each later one begins."""
        if len(samples) < FEWEST_SAMPLES:
            return Evidence.none(len(changes) + 1)
        features = filterbanks(samples)
        first = _loudest_stretch(features)
        features = features[first : first + MOST_FRAMES]
        levels = features.max(axis=1)
        audible = levels > max(levels.max() - AUDIBLE_RANGE, SILENCE)
        frames = np.rint(np.divide(changes, FRAME_SECONDS)).astype(int) - first
        frames = np.clip(frames, 0, len(features))
        seconds = np.array([part.sum() * FRAME_SECONDS for part in np.split(audible, frames)], "f4")
        shares = self.embed(features, (frames // STRIDE).tolist())
        return Evidence(seconds, shares * seconds.sum() / np.linalg.norm(shares.sum(axis=0)))

    def embed(self, features: Floats, cuts: Sequence[int] = ()) -> Floats:
        """Upstream's embedding, as a sum of one row for each part of the output between `cuts`."""
        self._graph.run(features=(features - features.mean(axis=0))[None, :, :, None])
        activations = self._graph["activations"][0, :, 0].copy()
        count = len(activations)
        # The mean is a sum over frames, and so is the deviation: variance / deviation.
        squares = np.square(activations - activations.mean(axis=0)) / (count - 1)
        deviation = np.sqrt(squares.sum(axis=0)) + np.float32(1e-12)
        pooled = np.concatenate([activations / count, squares / deviation], axis=1)
        parts = np.split(pooled, cuts)
        statistics = np.array([part.sum(axis=0) for part in parts])
        fractions = np.array([[len(part) / count] for part in parts], np.float32)
        return np.einsum("ps,es->pe", statistics, self._weight) + fractions * self._bias


def _loudest_stretch(features: Floats) -> int:
    """Where to begin in a word whose times hold more than the graph takes."""
    if len(features) <= MOST_FRAMES:
        return 0
    return int(np.convolve(features.max(axis=1), np.ones(MOST_FRAMES), "valid").argmax())
