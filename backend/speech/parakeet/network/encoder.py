"""Audio in, what the joint network hears out."""

import threading

import numpy as np

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import Floats
from backend.speech.parakeet.network.features import log_mel
from models.cancellation import CancelToken
from models.parakeet.config import MOST_POSITIONS, SUBSAMPLING, ParakeetConfig
from models.parakeet.graph_files import block_graphs

CHUNK = 32 * SUBSAMPLING  # columns: the first convolution makes 8,192 values of each


class Encoder:
    """Threads share it as a pipeline, each in another graph, so the weights are held once."""

    def __init__(self, graphs: GraphFiles, config: ParakeetConfig, threads: int) -> None:
        self._mel_bins = config.mel_bins
        self._subsampling = graphs.open_packed("subsampling", threads)
        self._subsampling_lock = threading.Lock()
        self._stages = [
            (graphs.open_packed(name, threads), threading.Lock()) for name in block_graphs(config)
        ]

    def encode(self, samples: Floats, cancel: CancelToken) -> Floats:
        """[positions, decoder width] for up to 30 s."""
        states = self.subsample(log_mel(samples, self._mel_bins))[None, None]
        positions = np.arange(states.shape[2], dtype=np.int32)
        # Where query i finds key j among all the queries' scores for all distances.
        distances = positions[:, None] * (2 * MOST_POSITIONS - 1) + MOST_POSITIONS + positions
        for graph, lock in self._stages:
            cancel.check()
            with lock:
                graph.run(before=states, distances=distances)
                states = graph["after"].copy()
        return states[0, 0]

    def subsample(self, features: Floats) -> Floats:
        parts = []
        with self._subsampling_lock:
            for start in range(0, len(features), CHUNK):
                lead = min(start, SUBSAMPLING)  # a position also sees the columns before its own
                self._subsampling.run(
                    features=features[None, start - lead : start + CHUNK, :, None]
                )
                parts.append(self._subsampling["after"][0, 0, lead // SUBSAMPLING :].copy())
        return np.concatenate(parts)
