import re

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter

from backend.litert.interpreter import GraphFiles
from backend.speech.parakeet.network.encoder import Encoder
from models.cancellation import CancelToken
from models.errors import ModelError
from models.parakeet.config import ParakeetConfig
from models.parakeet.convert import convert, graphs_are_sound
from models.parakeet.graph_files import GRAPHS, graph_names
from models.tflite.graph_cache import graph_path
from tests.support.media import speech
from tests.support.parakeet import toy_tensors, write_toy_checkpoint

KINDS_OF_TENSOR = [name for name in toy_tensors() if not re.match(r"encoder.layers.[1-9]", name)]


@pytest.fixture
def model(tmp_path):
    convert(write_toy_checkpoint(tmp_path / "checkpoint"), tmp_path / "model")
    return tmp_path / "model"


def encoded(folder):
    encoder = Encoder(GraphFiles(folder, GRAPHS), ParakeetConfig.load(folder), threads=1)
    return encoder.encode(speech("library"), CancelToken())


def test_any_tensor_that_is_removed_fails_by_name(tmp_path):
    tensors = toy_tensors()
    for name in KINDS_OF_TENSOR:
        rest = {key: values for key, values in tensors.items() if key != name}
        with pytest.raises(ModelError, match=re.escape(f"{name} is missing")):
            convert(write_toy_checkpoint(tmp_path / "checkpoint", rest), tmp_path / "model")


def test_a_tensor_that_the_graphs_would_leave_out_fails_by_name(tmp_path):
    name = "encoder.layers.2.self_attn.q_proj.bias"
    source = write_toy_checkpoint(tmp_path, toy_tensors() | {name: np.ones(32, np.float32)})
    with pytest.raises(ModelError, match=f"{name} is not used"):
        convert(source, tmp_path / "model")


def test_a_setting_that_no_shape_gives_away_is_checked(tmp_path):
    with pytest.raises(ModelError, match="scale_input"):
        convert(write_toy_checkpoint(tmp_path, scale_input=True), tmp_path / "model")


def test_int8_weights_give_much_the_same_states(model, tmp_path):
    convert(tmp_path / "checkpoint", tmp_path / "float32", quantise=False)
    rounded, exact = encoded(model), encoded(tmp_path / "float32")
    assert 0 < np.linalg.norm(rounded - exact) < 0.1 * np.linalg.norm(exact)


def test_xnnpack_takes_the_decoders_graphs_whole(model):
    for name in "prediction", "joint":
        interpreter = Interpreter(model_content=GRAPHS.load(model, name))
        interpreter.allocate_tensors()
        (delegate,) = (op for op in interpreter._get_ops_details() if op["op_name"] == "DELEGATE")
        assert set(delegate["outputs"]) >= {o["index"] for o in interpreter.get_output_details()}


def test_lost_graphs_are_rebuilt_from_the_weights(model):
    before = encoded(model)
    for name in graph_names(model):
        graph_path(model, name).write_bytes(b"x")
    assert not graphs_are_sound(model)
    np.testing.assert_array_equal(encoded(model), before)
