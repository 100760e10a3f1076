"""The export's network beside transformers' in float32, where no int8 noise can hide a fault."""

import subprocess
import sys

import numpy as np
import pytest

from models.tflite.weights import read_weight
from models.whisper.convert import convert
from tests.support.whisper import TOY_CONFIG, toy_tensors, write_toy_checkpoint

torch = pytest.importorskip("torch", reason="needs the reference extra")
transformers = pytest.importorskip("transformers", reason="needs the reference extra")
pytestmark = pytest.mark.reference

# In a process of its own, because TensorFlow and LiteRT each bring a copy of the runtime.
STEP_THROUGH = """
import pathlib, sys, numpy, tensorflow
from models.export.whisper_network import WhisperNetwork

folder = pathlib.Path(sys.argv[1])
network, given = WhisperNetwork(folder), numpy.load(folder / "given.npz")
audio, text, steps = network.encode(given["features"]), network.empty_memory(), []
for position, token in enumerate(tensorflow.constant(given["tokens"])):
    logits, text = network.step(token, tensorflow.constant(position), text, audio)
    steps.append(logits)
numpy.save(folder / "logits.npy", steps)
"""


def as_stored(tensors, folder):
    """The tensors with the values that their int8 rows stand for."""
    for name, tensor in tensors.items():
        stored = name.removeprefix("model.")
        scales = read_weight(folder, f"{stored}.scales")
        yield name, tensor if scales is None else read_weight(folder, stored) * scales[:, None]


def test_logits_at_every_position(tmp_path):
    convert(write_toy_checkpoint(tmp_path / "checkpoint"), tmp_path)
    random = np.random.default_rng(0)
    shape = TOY_CONFIG["num_mel_bins"], 2 * TOY_CONFIG["max_source_positions"]
    features = random.normal(size=shape).astype(np.float32)
    tokens = random.integers(TOY_CONFIG["vocab_size"], size=TOY_CONFIG["max_target_positions"])
    np.savez(tmp_path / "given.npz", features=features, tokens=tokens)
    subprocess.run([sys.executable, "-c", STEP_THROUGH, tmp_path], check=True)

    rounded = write_toy_checkpoint(tmp_path / "rounded", dict(as_stored(toy_tensors(), tmp_path)))
    model = transformers.WhisperForConditionalGeneration.from_pretrained(rounded)
    expected = model(torch.tensor(features[None]), decoder_input_ids=torch.tensor(tokens[None]))
    logits = np.load(tmp_path / "logits.npy")
    np.testing.assert_allclose(logits, expected.logits[0].detach(), atol=1e-3)
