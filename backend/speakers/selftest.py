"""Proof that a converted speaker model computes what its makers' does, before it is trusted."""

from pathlib import Path

import numpy as np

from backend.audio.clock import SAMPLE_RATE
from backend.speakers.features import filterbanks
from backend.speakers.network import Network, NetworkFiles
from models.campplus.weights import Floats
from models.errors import ModelError

PITCHES = (110.0, 230.0)  # Hz
# By the checkpoint's sha256: how each pitch's embedding begins, as torch computes it.
EXPECTED = {
    "92f29b94e6948786a26778c9e302525d185bb08c8b9f5252ed98776902840199": (
        (-0.530, -0.837, 0.415, -0.234, -0.236, 0.045, 0.395, 0.850, 1.438, -0.587),
        (-0.310, -0.439, 0.964, -0.998, 1.039, -0.414, 0.526, 0.600, 1.375, -0.423),
    )
}
TOLERANCE = 0.02  # a hundred times what rounding does


def self_test(folder: Path, checkpoint_sha256: str) -> None:
    """Of a checkpoint with no known answers, it shows only that two sounds are told apart."""
    network = Network(NetworkFiles(folder))
    low, high = (network.embed(filterbanks(synthetic_voice(pitch)))[0] for pitch in PITCHES)
    sound = np.isfinite([low, high]).all() and not np.allclose(low, high)
    if expected := EXPECTED.get(checkpoint_sha256.lower()):
        begun = np.array([low, high])[:, : len(expected[0])]
        sound = sound and np.allclose(begun, expected, rtol=0, atol=TOLERANCE)
    if not sound:
        raise ModelError(
            "The speaker model failed its self-test: it gave wrong values for a known sound.",
            "Run `app doctor` to check the libraries, then install the model again.",
        )


def synthetic_voice(pitch: float) -> Floats:
    """1.5 s of wavering harmonics in syllables, over a sweep that leaves no band empty."""
    time = np.arange(round(1.5 * SAMPLE_RATE)) / SAMPLE_RATE
    phase = 2 * np.pi * pitch * (time + 0.01 * np.sin(2 * np.pi * 2 * time))
    voice = sum(np.sin(n * phase) / n * (1 + np.sin(n + 9 * time)) for n in range(1, 30))
    sweep = np.sin(np.pi * 100 * SAMPLE_RATE * time**2)
    return (0.1 * voice * np.sin(np.pi * 3 * time) ** 2 + 0.003 * sweep).astype(np.float32)
