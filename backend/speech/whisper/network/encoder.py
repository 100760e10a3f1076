"""Audio in, the states that the decoder attends to out."""

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import Floats
from backend.speech.whisper.network.features import log_mel
from models.tflite.weights import require_weight
from models.whisper.config import WhisperConfig


class Encoder:
    def __init__(self, graphs: GraphFiles, config: WhisperConfig, threads: int) -> None:
        self._graph = graphs.open_packed("encoder", threads)
        self._positions = require_weight(graphs.folder, "encoder.embed_positions.weight")
        self._mel_bins = config.mel_bins

    def encode(self, samples: Floats, positions: int) -> Floats:
        """States [positions, width]. Fewer positions than the model's 30 s are faster."""
        features = log_mel(samples, positions, self._mel_bins)
        self._graph.run(
            features=features[None, None], positions=self._positions[None, None, :positions]
        )
        return self._graph["encoded"][0, 0].copy()
