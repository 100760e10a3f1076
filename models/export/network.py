"""Whisper in TensorFlow, limited to what TFLite's built-in operators do at a fixed size.

Activations are [positions, width]; in attention they are [heads, positions, size]. The order of
the arithmetic follows models/whisper/graphs.py: int8 magnifies any rounding difference.
"""

from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from models.export.int8_weights import Int8Weights
from models.tflite.weights import read_weight, require_weight
from models.whisper.config import WhisperConfig

# Finite, because TFLite can turn -inf into NaN, after which Whisper emits token 0 for ever.
MASKED = np.float32(-1e9)
NORM_EPSILON = 1e-5

Memory = list[tuple[tf.Tensor, tf.Tensor]]
"""For each decoder layer, keys [heads, positions, size] and values [heads, size, positions]."""


class WhisperNetwork(tf.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.config = WhisperConfig.load(folder)
        self._folder = folder
        self._variables: dict[str, tf.Variable] = {}
        self.int8_weights = Int8Weights()

    def encode(self, features: tf.Tensor) -> Memory:
        """What the decoder listens to, from log-mel features [mel bins, frames]."""
        x = _gelu(self._convolve(tf.transpose(features)[None, None], "encoder.conv1", stride=1))
        x = _gelu(self._convolve(x, "encoder.conv2", stride=2))
        x = tf.reshape(x, [-1, self.config.width]) + self._weight("encoder.embed_positions.weight")
        for index in range(self.config.encoder_layers):
            layer = f"encoder.layers.{index}"
            x = self._feed_forward(x + self._encoder_attention(x, f"{layer}.self_attn"), layer)
        x = self._norm(x, "encoder.layer_norm")
        return [
            self._keys_and_values(x, f"decoder.layers.{index}.encoder_attn")
            for index in range(self.config.decoder_layers)
        ]

    def empty_memory(self) -> Memory:
        config = self.config
        heads, size = config.decoder_heads, config.width // config.decoder_heads
        keys = tf.zeros([heads, config.text_positions, size])
        values = tf.zeros([heads, size, config.text_positions])
        return [(keys, values)] * config.decoder_layers

    def step(
        self, token: tf.Tensor, position: tf.Tensor, text: Memory, audio: Memory
    ) -> tuple[tf.Tensor, Memory]:
        """The logits [vocabulary] of what follows `token`, and `text` with the token added."""
        positions = tf.range(self.config.text_positions)
        # Writing by a sum keeps every tensor's size fixed, which XNNPACK needs.
        slot = tf.cast(positions == position, tf.float32)
        future = tf.cast(positions > position, tf.float32) * MASKED
        place = tf.gather(self._weight("decoder.embed_positions.weight"), position[None])
        x = self._embed(token) + place
        remembered = []
        for index, (keys, values) in enumerate(text):
            layer = f"decoder.layers.{index}"
            normal = self._norm(x, f"{layer}.self_attn_layer_norm")
            new_keys, new_values = self._keys_and_values(normal, f"{layer}.self_attn")
            keys, values = keys + slot[:, None] * new_keys, values + slot * new_values
            remembered.append((keys, values))
            x += self._attend(normal, f"{layer}.self_attn", keys, values, future)
            normal = self._norm(x, f"{layer}.encoder_attn_layer_norm")
            x += self._attend(normal, f"{layer}.encoder_attn", *audio[index])
            x = self._feed_forward(x, layer)
        logits = self._dense(self._norm(x, "decoder.layer_norm"), "decoder.embed_tokens")
        return tf.reshape(logits, [-1]), remembered

    def _encoder_attention(self, x: tf.Tensor, name: str) -> tf.Tensor:
        heads, normal = self.config.encoder_heads, self._norm(x, f"{name}_layer_norm")
        queries = tf.split(self._query(normal, name, heads), heads, 1)
        keys = tf.split(self._dense(normal, f"{name}.k_proj"), heads, 1)
        values = tf.split(self._dense(normal, f"{name}.v_proj"), heads, 1)
        # Head by head, only one square of scores is in memory at a time.
        mixed = [
            tf.nn.softmax(tf.matmul(q[None], k[None], transpose_b=True)) @ v[None]
            for q, k, v in zip(queries, keys, values, strict=True)
        ]
        return self._dense(tf.reshape(tf.concat(mixed, 2), x.shape), f"{name}.out_proj")

    def _attend(
        self, x: tf.Tensor, name: str, keys: tf.Tensor, values: tf.Tensor, mask: tf.Tensor = 0.0
    ) -> tf.Tensor:
        heads = self.config.decoder_heads
        query = tf.reshape(self._query(x, name, heads), [heads, -1, 1])
        probabilities = tf.nn.softmax(tf.reshape(keys @ query, [heads, -1]) + mask)
        mixed = values @ probabilities[:, :, None]
        return self._dense(tf.reshape(mixed, [1, -1]), f"{name}.out_proj")

    def _query(self, x: tf.Tensor, attention: str, heads: int) -> tf.Tensor:
        return self._dense(x, f"{attention}.q_proj", (self.config.width // heads) ** -0.5)

    def _keys_and_values(self, x: tf.Tensor, attention: str) -> tuple[tf.Tensor, tf.Tensor]:
        by_head = [x.shape[0], self.config.decoder_heads, -1]
        keys = tf.reshape(self._dense(x, f"{attention}.k_proj"), by_head)
        values = tf.reshape(self._dense(x, f"{attention}.v_proj"), by_head)
        return tf.transpose(keys, [1, 0, 2]), tf.transpose(values, [1, 2, 0])

    def _feed_forward(self, x: tf.Tensor, layer: str) -> tf.Tensor:
        inner = _gelu(self._dense(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return x + self._dense(inner, f"{layer}.fc2")

    def _norm(self, x: tf.Tensor, name: str) -> tf.Tensor:
        centred = x - tf.reduce_mean(x, -1, keepdims=True)
        variance = tf.reduce_mean(centred * centred, -1, keepdims=True)
        normal = centred * tf.math.rsqrt(variance + NORM_EPSILON)
        # As rows: plain vectors would be folded into the next matrix by the converter.
        return normal * self._weight(f"{name}.weight")[None] + self._weight(f"{name}.bias")[None]

    def _dense(self, x: tf.Tensor, name: str, factor: float = 1.0) -> tf.Tensor:
        if name not in self._variables:
            scales = self._weight(f"{name}.weight.scales") * np.float32(factor)
            matrix = self.int8_weights.widen(self._weight(f"{name}.weight"), scales)
            # Variables, unlike constants, are not bound by protobuf's limit of 2 GB.
            with tf.init_scope():
                self._variables[name] = tf.Variable(matrix, trainable=False)
        product = tf.matmul(x, self._variables[name], transpose_b=True)
        bias = read_weight(self._folder, f"{name}.bias")
        return product if bias is None else product + bias * np.float32(factor)

    def _convolve(self, x: tf.Tensor, name: str, stride: int) -> tf.Tensor:
        """torch's Conv1d with a padding of 1, on [1, 1, frames, channels]."""
        kernel = self._weight(f"{name}.weight").transpose(2, 1, 0)[None]
        padded = tf.pad(x, [[0, 0], [0, 0], [1, 1], [0, 0]])
        return tf.nn.conv2d(padded, kernel, [1, stride], "VALID") + self._weight(f"{name}.bias")

    def _embed(self, token: tf.Tensor) -> tf.Tensor:
        row = tf.gather(self._weight("decoder.embed_tokens.weight"), token[None])
        scale = tf.gather(self._weight("decoder.embed_tokens.weight.scales"), token[None])
        return tf.cast(row, tf.float32) * scale

    def _weight(self, name: str) -> NDArray[Any]:
        return require_weight(self._folder, name)


def _gelu(x: tf.Tensor) -> tf.Tensor:
    return tf.nn.gelu(x, approximate=False)
