"""Audio in, the states that the decoder attends to out."""

from functools import cached_property, partial

import numpy as np

from backend.audio.clock import FRAME, FRAME_RATE, frames
from backend.litert.gpu.accelerator import Accelerator
from backend.litert.gpu.trials import Specimen
from backend.litert.interpreter import Graph, GraphFiles
from backend.speech.arrays import MASKED, Floats
from backend.speech.specimen import sample_speech
from backend.speech.whisper.network.features import log_mel
from backend.speech.whisper.network.merging import Merged
from models.tflite.weights import require_weight
from models.whisper.config import WhisperConfig
from models.whisper.graph_files import encoder_graphs

MARGIN = frames(0.5)  # of the padding, which is kept whole
PADDING_GROUP = 8  # positions of the rest that one stands for
KEPT = 0.8  # of the sound's positions
LEAST_KEPT = frames(6)  # merging so few would gain nothing
STEP = 128  # each count of positions has an attention graph of its own


class Encoder:
    def __init__(
        self,
        graphs: GraphFiles,
        config: WhisperConfig,
        threads: int,
        gpu: Accelerator | None = None,
    ) -> None:
        self._graphs, self._threads, self._gpu = graphs, threads, gpu
        self._positions = require_weight(graphs.folder, "encoder.embed_positions.weight")
        self._mel_bins, self._names = config.mel_bins, encoder_graphs(config)

    def encode(self, samples: Floats, positions: int) -> Floats:
        """States [positions, width]. Fewer positions than the model's 30 s are faster."""
        if (states := self._on_gpu(samples, positions)) is not None:
            return states
        embedded = self._convolve(samples, positions) + self._positions[:positions]
        return self._layers(Merged.unmerged(embedded), positions).states

    def specimen(self) -> Specimen:
        whole = len(self._positions)
        samples = sample_speech(whole)
        on_cpu = partial(self.encode, samples, whole)
        return Specimen(whole / FRAME_RATE, self._gpu_inputs(samples, whole), on_cpu)

    def encode_merged(self, samples: Floats) -> Merged:
        """A whole window, at a cost that follows the sound's length and not the window's."""
        whole = len(self._positions)
        if (states := self._on_gpu(samples, whole)) is not None:
            return Merged.unmerged(states)
        sound = min(len(samples) // FRAME + MARGIN, whole)
        padding = whole - sound
        groups = -(-padding // PADDING_GROUP)
        kept = max(round(KEPT * sound), min(sound, LEAST_KEPT)) + groups
        count = min(-(-kept // STEP) * STEP, whole)

        groups = max(groups, count - sound)
        bounds = np.r_[:sound, np.linspace(sound, whole, groups + 1).round().astype(np.intp)]
        middles = (bounds[:-1] + bounds[1:]) // 2
        # Padding is the same throughout, but for the last position, which sees the edge.
        rows = np.where(middles < sound, middles, sound - 2)
        embedded = self._convolve(samples, sound)[rows] + self._positions[middles]
        return self._layers(Merged(embedded, np.diff(bounds)), count)

    def _on_gpu(self, samples: Floats, positions: int) -> Floats | None:
        if not (self._gpu and self._gpu.is_running):
            return None
        states = self._gpu.run(self._gpu_inputs(samples, positions))
        return None if states is None else states.reshape(self._positions.shape)[:positions]

    def _gpu_inputs(self, samples: Floats, positions: int) -> list[Floats]:
        beyond = len(self._positions) - positions
        features = np.pad(log_mel(samples, positions, self._mel_bins), ((0, 2 * beyond), (0, 0)))
        return [
            features,
            np.pad(np.zeros(positions, np.float32), (0, beyond), constant_values=MASKED),
        ]

    @cached_property
    def _stages(self) -> list[Graph]:
        """Not opened while the GPU does their work."""
        return [self._graphs.open_packed(name, self._threads) for name in self._names]

    def _convolve(self, samples: Floats, positions: int) -> Floats:
        graph = self._stages[0]
        graph.run(features=log_mel(samples, positions, self._mel_bins)[None, None])
        return graph["after"][0, 0].copy()

    def _layers(self, merged: Merged, count: int) -> Merged:
        for graph in self._stages[1:]:
            graph.run(
                before=merged.states[None, None], log_sizes=merged.log_sizes[None, None, None]
            )
            merged = Merged(graph["after"][0, 0].copy(), merged.sizes).reduced_to(count)
        return merged
