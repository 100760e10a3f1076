import json
from dataclasses import replace

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter

from backend.litert.interpreter import GraphFiles
from backend.speech.whisper.network.encoder import Encoder
from models.errors import ModelError
from models.tflite.graph_cache import graph_path
from models.tflite.weights import read_weight
from models.whisper import graph_files as whisper_graph_files
from models.whisper.config import WhisperConfig
from models.whisper.convert import convert, graphs_are_sound
from models.whisper.graph_files import GRAPHS, load_graph
from tests.support.whisper import toy_tensors, write_toy_checkpoint


@pytest.fixture
def model(tmp_path):
    convert(write_toy_checkpoint(tmp_path / "checkpoint"), tmp_path / "model")
    return tmp_path / "model"


def test_matrices_become_int8_within_half_a_step(model):
    name = "decoder.layers.1.fc1.weight"
    matrix, scales = read_weight(model, name), read_weight(model, f"{name}.scales")[:, None]
    assert matrix.dtype == np.int8
    assert (np.abs(matrix * scales - toy_tensors()[f"model.{name}"]) <= scales * 0.5001).all()


@pytest.mark.parametrize(
    "name", ["encoder", "cross", "attention.300", "decoder.0", "decoder.1", "decoder.2", "logits"]
)
def test_xnnpack_takes_each_graph_whole(model, name):
    interpreter = Interpreter(model_content=load_graph(model, name))
    interpreter.allocate_tensors()
    (delegate,) = (op for op in interpreter._get_ops_details() if op["op_name"] == "DELEGATE")
    assert set(delegate["outputs"]) == {out["index"] for out in interpreter.get_output_details()}


def test_an_encoder_cut_into_more_graphs_gives_the_same_states(tmp_path, monkeypatch):
    source = write_toy_checkpoint(tmp_path / "checkpoint")
    samples = np.random.default_rng(0).normal(0, 0.1, 16_000).astype(np.float32)

    def encoded(folder):
        convert(source, folder, quantise=False)
        config = WhisperConfig.load(folder)
        merged = Encoder(GraphFiles(folder), config, threads=1).encode_merged(samples)
        return list(config.encoder_stages.values()), merged.states

    stages, expected = encoded(tmp_path / "two")
    assert stages == [range(1), range(1, 3)]
    monkeypatch.setattr("models.whisper.config.WEIGHTS_IN_GRAPH", 1)
    stages, states = encoded(tmp_path / "three")
    assert stages == [range(1), range(1, 2), range(2, 3)]
    np.testing.assert_allclose(states, expected, atol=1e-3)


def test_one_error_lists_every_fault(tmp_path):
    tensors = toy_tensors()
    del tensors["model.encoder.conv1.bias"]
    tensors["model.decoder.layers.0.fc1.bias"] = np.zeros(3, np.float32)
    tensors["model.adapter.weight"] = np.zeros(3, np.float32)
    with pytest.raises(ModelError) as raised:
        convert(write_toy_checkpoint(tmp_path / "checkpoint", tensors), tmp_path / "model")
    for name in "conv1.bias is missing", "fc1.bias has shape", "adapter.weight is not used":
        assert name in raised.value.details


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"x")])
def test_a_lost_or_damaged_graph_is_rebuilt_from_the_weights(model, harm):
    path = graph_path(model, "decoder.1")
    original = path.read_bytes()
    harm(path)
    assert not graphs_are_sound(model)
    assert load_graph(model, "decoder.1") == original
    assert graphs_are_sound(model)


def test_graphs_of_another_release_are_not_used(model, monkeypatch):
    monkeypatch.setattr(whisper_graph_files, "GRAPHS", replace(GRAPHS, version=GRAPHS.version + 1))
    assert not graphs_are_sound(model)


def test_a_model_from_a_newer_release_is_refused_by_name(model):
    stored = json.loads((model / "whisper.json").read_text())
    (model / "whisper.json").write_text(json.dumps(stored | {"version": 99}))
    with pytest.raises(ModelError, match="newer Tolka"):
        WhisperConfig.load(model)
