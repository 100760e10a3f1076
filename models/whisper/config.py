"""The description that is stored with a Whisper model."""

from dataclasses import dataclass

from models.tflite.weights import StoredConfig

FORMAT_VERSION = 1
CONFIG_FILE = "whisper.json"
# What the cross graph gives for each layer, and an attention graph takes, in this order.
AUDIO_CONSTANTS = ("keys", "values", "key_factors", "value_factors", "value_centre")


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
