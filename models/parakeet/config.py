"""The description that is stored with a Parakeet model."""

from dataclasses import dataclass

from models.tflite.weights import StoredConfig

SUBSAMPLING = 8  # columns of the spectrogram in one position of the encoder
MOST_POSITIONS = 375  # 30 s
GPU_POSITIONS = 256  # a window of 20 s
# Loading a graph holds Python's lock, so none is large. But each keeps its own activations.
BLOCKS_IN_GRAPH = 4


@dataclass(frozen=True)
class ParakeetConfig(StoredConfig):
    FILE, VERSION = "parakeet.json", 1

    mel_bins: int
    width: int
    layers: int
    heads: int
    decoder_width: int
    decoder_layers: int
    vocabulary_size: int
    blank: int
    durations: list[int]  # positions by which each of the joint's last logits advances
    most_symbols: int  # at one position
