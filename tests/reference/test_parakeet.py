"""Our features, graphs and decoding beside transformers' Parakeet."""

import difflib
import shutil
from pathlib import Path

import numpy as np
import pytest

from backend.litert.interpreter import GraphFiles
from backend.speech.parakeet.decoding import decode
from backend.speech.parakeet.network.decoder import Decoder
from backend.speech.parakeet.network.encoder import Encoder
from backend.speech.parakeet.network.features import log_mel
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.parakeet.config import ParakeetConfig
from models.parakeet.convert import convert
from models.parakeet.graph_files import GRAPHS
from tests.support.media import RATE, speech
from tests.support.parakeet import write_toy_checkpoint

torch = pytest.importorskip("torch", reason="needs the reference extra")
transformers = pytest.importorskip("transformers", reason="needs the reference extra")
pytestmark = pytest.mark.reference

SAMPLES = speech("monologue")[: 20 * RATE]


def their_inputs(samples):
    extractor = transformers.ParakeetFeatureExtractor(feature_size=128)
    return extractor(samples, sampling_rate=RATE, return_tensors="pt")


def theirs(source, samples):
    """What the joint network hears, and the tokens."""
    model = transformers.ParakeetForTDT.from_pretrained(source).requires_grad_(False)
    inputs, blank = their_inputs(samples), model.config.blank_token_id
    encoded = model.encoder(**inputs, output_attention_mask=True)
    states = model.encoder_projector(encoded.last_hidden_state)[0, : encoded.attention_mask.sum()]
    tokens = model.generate(**inputs, max_new_tokens=2000, decoder_start_token_id=blank).sequences
    return states.numpy(), [token for token in tokens[0].tolist() if token != blank]


def ours(folder, samples):
    graphs, config = GraphFiles(folder, GRAPHS), ParakeetConfig.load(folder)
    states = Encoder(graphs, config, threads=2).encode(samples, CancelToken())
    return states, [emission.token for emission in decode(Decoder(graphs, config), states)]


@pytest.mark.parametrize("length", [RATE // 2, 20 * RATE])
def test_mel_features(length):
    expected = their_inputs(SAMPLES[:length])
    real = expected.input_features[0, : expected.attention_mask.sum()]
    np.testing.assert_allclose(log_mel(SAMPLES[:length], 128), real, atol=2e-3)


@pytest.mark.parametrize("seconds", [0.5, 2.58, 7.3, 30])
def test_a_toy_model_in_float32_at_any_length(tmp_path, seconds):
    source, samples = write_toy_checkpoint(tmp_path), speech("monologue")[: round(seconds * RATE)]
    convert(source, tmp_path / "model", quantise=False)
    (states, _), (expected, _) = ours(tmp_path / "model", samples), theirs(source, samples)
    np.testing.assert_allclose(states, expected, atol=5e-3)


@pytest.fixture(scope="module")
def checkpoint():
    from huggingface_hub import snapshot_download

    entry = load_catalog()["parakeet-v3"]
    names = ["generation_config.json", *(file.name for file in entry.files)]
    return snapshot_download(entry.repository, revision=entry.revision, allow_patterns=names)


@pytest.fixture(scope="module")
def expected(checkpoint):
    return theirs(checkpoint, SAMPLES)


def test_the_real_model_in_float32_token_for_token(checkpoint, expected, tmp_path):
    convert(Path(checkpoint), tmp_path, quantise=False)
    states, tokens = ours(tmp_path, SAMPLES)
    shutil.rmtree(tmp_path)
    np.testing.assert_allclose(states, expected[0], atol=2e-3 * np.abs(expected[0]).max())
    assert len(tokens) > 80
    assert tokens == expected[1]


def test_the_real_model_as_it_is_installed(installed_model, expected):
    states, tokens = ours(installed_model("parakeet-v3").folder, SAMPLES)
    assert np.linalg.norm(states - expected[0]) < 0.15 * np.linalg.norm(expected[0])
    assert difflib.SequenceMatcher(None, tokens, expected[1], False).ratio() > 0.95
