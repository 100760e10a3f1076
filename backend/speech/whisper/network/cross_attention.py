"""What the decoder's layers hear of one window."""

import numpy as np

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import MASKED, Bools, Floats
from backend.speech.whisper.network.merging import Merged
from models.whisper.config import AUDIO_CONSTANTS, WhisperConfig


class AudioAttention:
    """A small graph for each layer, with the window's keys and values as its constants.

    XNNPACK packs a constant once, but an input at every step, which takes five times as long as
    the product itself.
    """

    def __init__(
        self, graphs: GraphFiles, config: WhisperConfig, encoded: Floats | Merged, threads: int
    ) -> None:
        merged = encoded if isinstance(encoded, Merged) else Merged.unmerged(encoded)
        self._sizes, self.length = merged.sizes, int(merged.sizes.sum())
        cross = graphs.open("cross", threads)  # quick to open, and large to keep
        cross.run(encoded=merged.states[None, None])
        self._layers = [
            graphs.open_with(
                f"attention.{len(self._sizes)}",
                [cross[f"{name}.{layer}"] for name in AUDIO_CONSTANTS],
            )
            for layer in range(config.decoder_layers)
        ]
        self._aligned = [
            [head for aligned_layer, head in config.alignment_heads if aligned_layer == layer]
            for layer in range(config.decoder_layers)
        ]
        self._shares = (1 / len(config.alignment_heads) / self._sizes).astype(np.float32)
        self._unmasked = merged.log_sizes[None, None, None]

    def attend(self, layer: int, query: Floats, audible: Bools | None, alignment: Floats) -> Floats:
        """What queries [heads, columns, size] hear. Adds to `alignment` [columns, positions]."""
        graph = self._layers[layer]
        mask = self._unmasked if audible is None else self._mask(audible)[None, None]
        graph.run(query=query[None], mask=mask)
        if heads := self._aligned[layer]:
            attended = graph["probabilities"][0, heads].sum(axis=0) * self._shares
            alignment += attended.repeat(self._sizes, axis=1)
        return graph["heard"][0].copy()

    def _mask(self, audible: Bools) -> Floats:
        counts = np.add.reduceat(audible, self._sizes.cumsum() - self._sizes, 1, np.float32)
        return np.log(counts, where=counts > 0, out=np.full_like(counts, MASKED))
