"""Audio in, what the joint network hears out."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import numpy as np

from backend.audio.clock import FRAME_RATE
from backend.litert.allocator import return_holes
from backend.litert.gpu.accelerator import Accelerator
from backend.litert.gpu.trials import Specimen
from backend.litert.interpreter import Graph, GraphFiles
from backend.speech.arrays import MASKED, Floats
from backend.speech.parakeet.network.features import log_mel
from backend.speech.specimen import sample_speech
from models.cancellation import CancelToken
from models.parakeet.config import GPU_POSITIONS, MOST_POSITIONS, SUBSAMPLING, ParakeetConfig
from models.parakeet.graph_files import block_graphs

CHUNK = 32 * SUBSAMPLING  # columns: the first convolution makes 8,192 values of each


class Encoder:
    """Threads share it as a pipeline, each in another graph, so the weights are held once."""

    def __init__(
        self,
        graphs: GraphFiles,
        config: ParakeetConfig,
        threads: int,
        gpu: Accelerator | None = None,
    ) -> None:
        self._graphs, self._config, self._threads, self._gpu = graphs, config, threads, gpu
        self._subsampling = graphs.open_packed("subsampling", threads)
        self._subsampling_lock = threading.Lock()
        self._locks = {name: threading.Lock() for name in block_graphs(config)}
        self._stages: dict[str, Graph] = {}
        if not (gpu and gpu.is_running):
            for name in self._locks:
                self._stage(name)

    def encode(self, samples: Floats, cancel: CancelToken) -> Floats:
        """[positions, decoder width] for up to 30 s."""
        states = self.subsample(log_mel(samples, self._config.mel_bins))
        if self._gpu and self._gpu.is_running and len(states) <= GPU_POSITIONS:
            encoded = self._gpu.run(_gpu_inputs(states))
            if encoded is not None:
                return encoded.reshape(GPU_POSITIONS, -1)[: len(states)]
        return self._on_cpu(states, cancel)

    def specimen(self, frames: int) -> Specimen:
        states = self.subsample(log_mel(sample_speech(frames), self._config.mel_bins))
        on_cpu = partial(self._on_cpu, states, CancelToken())
        return Specimen(frames / FRAME_RATE, _gpu_inputs(states), on_cpu)

    @contextmanager
    def making_room(self) -> Iterator[None]:
        """Give up two thirds of the weights for another model. Threads that need them wait."""
        with ExitStack() as held:
            for name in list(self._locks)[len(self._locks) // 3 :]:
                held.enter_context(self._locks[name])
                self._stages.pop(name, None)
            return_holes()
            yield

    def _stage(self, name: str) -> Graph:
        if name not in self._stages:
            return_holes()
            self._stages[name] = self._graphs.open_packed(name, self._threads)
        return self._stages[name]

    def _on_cpu(self, states: Floats, cancel: CancelToken) -> Floats:
        positions, states = np.arange(len(states), dtype=np.int32), states[None, None]
        # Where query i finds key j among all the queries' scores for all distances.
        distances = positions[:, None] * (2 * MOST_POSITIONS - 1) + MOST_POSITIONS + positions
        for name, lock in self._locks.items():
            with lock:
                cancel.check()
                self._stage(name).run(before=states, distances=distances)
                states = self._stage(name)["after"].copy()
        return_holes()  # which activations leave as they grow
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


def _gpu_inputs(states: Floats) -> list[Floats]:
    real = (np.arange(GPU_POSITIONS) < len(states)).astype(np.float32)
    return [np.pad(states, ((0, GPU_POSITIONS - len(states)), (0, 0))), real, (1 - real) * MASKED]
