"""Audio in, the states that the decoder attends to out."""

import numpy as np

from backend.audio.clock import FRAME, frames
from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import Floats
from backend.speech.whisper.network.features import log_mel
from backend.speech.whisper.network.merging import Merged
from models.tflite.weights import require_weight
from models.whisper.config import WhisperConfig
from models.whisper.graph_files import ENCODER_STAGES

MARGIN = frames(0.5)  # of the padding, which is kept whole
EARLY_PADDING, LATE_PADDING = 6, 24  # positions of the rest that one stands for
KEPT = 0.72  # of the sound's positions
LEAST_KEPT = frames(6)  # merging so few would gain nothing
STEP = 128  # each count of positions has an attention graph of its own


class Encoder:
    def __init__(self, graphs: GraphFiles, config: WhisperConfig, threads: int) -> None:
        self._convolutions, self._early, self._late = (
            graphs.open_packed(name, threads) for name in ENCODER_STAGES
        )
        self._positions = require_weight(graphs.folder, "encoder.embed_positions.weight")
        self._mel_bins = config.mel_bins

    def encode(self, samples: Floats, positions: int) -> Floats:
        """States [positions, width]. Fewer positions than the model's 30 s are faster."""
        embedded = self._convolve(samples, positions) + self._positions[:positions]
        return self._layers(Merged.unmerged(embedded), positions).states

    def encode_merged(self, samples: Floats) -> Merged:
        """A whole window, at a cost that follows the sound's length and not the window's."""
        whole = len(self._positions)
        sound = min(len(samples) // FRAME + MARGIN, whole)
        padding = whole - sound
        kept = max(round(KEPT * sound), min(sound, LEAST_KEPT)) + padding // LATE_PADDING
        count = min(-(-kept // STEP) * STEP, whole)

        groups = max(-(-padding // EARLY_PADDING), count - sound)
        bounds = np.r_[:sound, np.linspace(sound, whole, groups + 1).round().astype(np.intp)]
        middles = (bounds[:-1] + bounds[1:]) // 2
        # Padding is the same throughout, but for the last position, which sees the edge.
        rows = np.where(middles < sound, middles, sound - 2)
        embedded = self._convolve(samples, sound)[rows] + self._positions[middles]
        return self._layers(Merged(embedded, np.diff(bounds)), count)

    def _convolve(self, samples: Floats, positions: int) -> Floats:
        self._convolutions.run(features=log_mel(samples, positions, self._mel_bins)[None, None])
        return self._convolutions["after"][0, 0].copy()

    def _layers(self, merged: Merged, count: int) -> Merged:
        for graph in self._early, self._late:
            graph.run(
                before=merged.states[None, None], log_sizes=merged.log_sizes[None, None, None]
            )
            merged = Merged(graph["after"][0, 0].copy(), merged.sizes).reduced_to(count)
        return merged
