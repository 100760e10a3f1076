"""Array types and the one piece of arithmetic that several speech modules share."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Bools = NDArray[np.bool_]

# Finite, because TFLite can turn -inf into NaN, after which Whisper emits token 0 for ever.
MASKED = np.float32(-1e9)


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    # Clipped, because exp is many times slower on values that underflow.
    powers = shifted.clip(np.float32(-60), np.float32(0))
    shifted -= np.log(np.exp(powers, out=powers).sum(axis=-1, keepdims=True))
    return shifted


Tokens = tuple[int, ...]
