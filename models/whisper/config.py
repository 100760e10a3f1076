"""The description that is stored with a Whisper model."""

from dataclasses import dataclass
from itertools import pairwise

from models.tflite.weights import StoredConfig

FORMAT_VERSION = 1
CONFIG_FILE = "whisper.json"
# What the cross graph gives for each layer, and an attention graph takes, in this order.
AUDIO_CONSTANTS = ("keys", "values", "key_factors", "value_factors", "value_centre")
EARLY_SHARE = 6  # positions are merged after a sixth of the layers
# Loading a graph holds Python's lock, so none is large. But each keeps its own activations.
WEIGHTS_IN_GRAPH = 100_000_000


@dataclass(frozen=True)
class WhisperConfig(StoredConfig):
    FILE, VERSION = CONFIG_FILE, FORMAT_VERSION

    mel_bins: int
    width: int
    encoder_layers: int
    encoder_heads: int
    decoder_layers: int
    decoder_heads: int
    audio_positions: int
    text_positions: int
    vocabulary_size: int
    multilingual: bool
    translates: bool
    suppress_tokens: list[int]
    alignment_heads: list[list[int]]  # [layer, head] of those that follow the audio in time

    @property
    def encoder_stages(self) -> dict[str, range]:
        """The layers in each of the encoder's graphs. Positions are merged after the first."""
        layers, weights_in_layer = self.encoder_layers, 12 * self.width**2
        step = max(WEIGHTS_IN_GRAPH // weights_in_layer, 1)
        starts = range(max(layers // EARLY_SHARE, 1), layers, step)
        bounds = pairwise([0, *starts, layers])
        return {f"encoder.{index}": range(*pair) for index, pair in enumerate(bounds)}
