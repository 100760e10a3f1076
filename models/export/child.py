"""The child process of an export: greedy decoding around the network, then the converter.

python -m models.export.whisper_tflite MODEL_FOLDER OUTPUT
"""

import sys
from pathlib import Path

import numpy as np
import tensorflow as tf
from tokenizers import Tokenizer

from models.export.network import MASKED, Memory, WhisperNetwork
from models.tflite.weights import TOKENIZER_FILE, damaged_model

Loop = tuple[tf.Tensor, tf.Tensor, tf.Tensor, Memory]


class GreedyWhisper(tf.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.network = WhisperNetwork(folder)
        tokenizer = Tokenizer.from_buffer((folder / TOKENIZER_FILE).read_bytes())
        if (end := tokenizer.token_to_id("<|endoftext|>")) is None:
            raise damaged_model(folder)
        self._end = end

    def signature(self) -> tf.types.experimental.ConcreteFunction:
        config = self.network.config
        return tf.function(self._generate, autograph=False).get_concrete_function(
            tf.TensorSpec([1, config.mel_bins, 2 * config.audio_positions], name="features"),
            tf.TensorSpec([None], tf.int32, name="forced_tokens"),
        )

    def _generate(self, features: tf.Tensor, forced_tokens: tf.Tensor) -> dict[str, tf.Tensor]:
        """The text's tokens, filled up with the end token to the decoder's number of positions."""
        network, room = self.network, self.network.config.text_positions
        audio = network.encode(features[0])
        positions, forced = tf.range(room), tf.size(forced_tokens)
        prompt = tf.gather(forced_tokens, tf.minimum(positions, forced - 1))

        def goes_on(position: tf.Tensor, token: tf.Tensor, *_: object) -> tf.Tensor:
            return (position < room) & ((position < forced) | (token != self._end))

        def advance(position: tf.Tensor, token: tf.Tensor, tokens: tf.Tensor, text: Memory) -> Loop:
            token = tf.where(position < forced, tf.gather(prompt, position), token)
            logits, text = network.step(token, position, text, audio)
            written = position + 1 - forced  # negative until the last forced token
            token = self._choose(logits, is_first=written == 0)
            return position + 1, token, tf.where(positions == written, token, tokens), text

        start = (0, self._end, tf.fill([room], self._end), network.empty_memory())
        _, _, tokens, _ = tf.while_loop(goes_on, advance, start)
        return {"tokens": tokens}

    def _choose(self, logits: tf.Tensor, is_first: tf.Tensor) -> tf.Tensor:
        """Tolka's own rules without timestamps: only text, and at least one token of it."""
        config = self.network.config
        ids = np.arange(config.vocabulary_size)
        never = (ids > self._end) | np.isin(ids, config.suppress_tokens)
        not_first = tf.cast(is_first, tf.float32) * ((ids == self._end) * MASKED)
        return tf.argmax(logits + never * MASKED + not_first, output_type=tf.int32)


def convert(folder: Path, output: Path) -> None:
    """Write `output`, and TensorFlow's intermediate form beside it."""
    saved = str(output.with_name("saved_model"))
    model = GreedyWhisper(folder)
    tf.saved_model.save(model, saved, model.signature())
    int8_weights = model.network.int8_weights
    del model
    converter = tf.lite.TFLiteConverter.from_saved_model(saved)
    converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS]
    output.write_bytes(int8_weights.restore(converter.convert()))


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
