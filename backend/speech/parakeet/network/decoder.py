"""The prediction network, which reads the text so far, and the joint network."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import Floats, log_softmax
from models.parakeet.config import ParakeetConfig
from models.tflite.weights import read_weight, require_weight


@dataclass(frozen=True)
class DecoderState:
    predicted: Floats  # [1, width]
    lstm: Floats


class Decoder:
    """For one thread. A step is too small to divide among more."""

    def __init__(self, graphs: GraphFiles, config: ParakeetConfig) -> None:
        self.config = config
        self._prediction = graphs.open_packed("prediction", 1)
        self._joint = graphs.open_packed("joint", 1)
        self._embedding = require_weight(graphs.folder, "decoder.embedding.weight")
        self._scales = read_weight(graphs.folder, "decoder.embedding.weight.scales")

    @cached_property
    def start(self) -> DecoderState:
        zeros = np.zeros(
            (1, 2 * self.config.decoder_layers * self.config.decoder_width), np.float32
        )
        return self.step(DecoderState(zeros, zeros), self.config.blank)

    def step(self, state: DecoderState, token: int) -> DecoderState:
        embedded = self._embedding[token] * (1 if self._scales is None else self._scales[token])
        graph = self._prediction
        graph.run(embedded=embedded[None], state=state.lstm)
        return DecoderState(graph["predicted"].copy(), graph["following"].copy())

    def joint(self, encoded: Floats, state: DecoderState) -> tuple[Floats, int]:
        """At one position, the tokens' log probabilities and the likeliest duration."""
        self._joint.run(encoded=encoded[None], predicted=state.predicted)
        tokens, durations = np.split(self._joint["logits"][0], [self.config.vocabulary_size])
        return log_softmax(tokens), self.config.durations[durations.argmax()]
