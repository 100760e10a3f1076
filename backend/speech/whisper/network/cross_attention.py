"""What the decoder's layers hear of one window."""

import numpy as np

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import MASKED, Bools, Floats
from models.whisper.config import AUDIO_CONSTANTS, WhisperConfig


class AudioAttention:
    """A small graph for each layer, with the window's keys and values as its constants.

    XNNPACK packs a constant once, but an input at every step, which takes five times as long as
    the product itself.
    """

    def __init__(
        self, graphs: GraphFiles, config: WhisperConfig, encoded: Floats, threads: int
    ) -> None:
        self.length = len(encoded)
        cross = graphs.open("cross", threads)  # quick to open, and large to keep
        cross.run(encoded=encoded[None, None])
        self._layers = [
            graphs.open_with(
                f"attention.{self.length}", [cross[f"{name}.{layer}"] for name in AUDIO_CONSTANTS]
            )
            for layer in range(config.decoder_layers)
        ]
        self._aligned = [
            [head for aligned_layer, head in config.alignment_heads if aligned_layer == layer]
            for layer in range(config.decoder_layers)
        ]
        self._share = np.float32(1 / len(config.alignment_heads))
        self._unmasked = np.zeros((1, 1, 1, self.length), np.float32)

    def attend(self, layer: int, query: Floats, audible: Bools | None, alignment: Floats) -> Floats:
        """What queries [heads, columns, size] hear. Adds to `alignment` [columns, positions]."""
        graph = self._layers[layer]
        mask = self._unmasked if audible is None else (~audible * MASKED)[None, None]
        graph.run(query=query[None], mask=mask)
        if heads := self._aligned[layer]:
            alignment += graph["probabilities"][0, heads].sum(axis=0) * self._share
        return graph["heard"][0].copy()
