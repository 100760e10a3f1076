import pickle

import numpy as np
import pytest

from models.campplus.convert import convert, graphs_are_sound
from models.campplus.graph_files import GRAPH, GRAPHS
from models.errors import ModelError
from models.tflite.graph_cache import graph_path
from models.torch_file import TorchCheckpoint
from tests.support.campplus import toy_tensors, write_torch_zip, write_toy_campplus


def test_a_torch_file_is_read_without_torch(tmp_path):
    values = np.arange(6, dtype="f4").reshape(2, 3)
    checkpoint = TorchCheckpoint(write_toy_campplus(tmp_path, {"a": values}))
    assert checkpoint.take("a", 2, 3).tolist() == values.tolist()


def test_one_error_names_every_missing_misshapen_and_unused_tensor(tmp_path):
    tensors = toy_tensors()
    del tensors["xvector.block2.tdnnd1.linear1.weight"]
    tensors |= {"head.bn1.bias": np.zeros(3, "f4"), "stranger": np.zeros(1, "f4")}
    write_toy_campplus(tmp_path / "source", tensors)
    with pytest.raises(ModelError) as caught:
        convert(tmp_path / "source", tmp_path / "model")
    assert "xvector.block2.tdnnd1.linear1.weight is missing" in caught.value.details
    assert "head.bn1.bias has shape (3,)" in caught.value.details
    assert "stranger is not used" in caught.value.details
    assert not (tmp_path / "model").exists()


def test_a_lost_graph_is_rebuilt_from_the_weights(tmp_path):
    convert(write_toy_campplus(tmp_path / "source").parent, tmp_path)
    original = graph_path(tmp_path, GRAPH).read_bytes()
    graph_path(tmp_path, GRAPH).unlink()
    assert not graphs_are_sound(tmp_path)
    assert GRAPHS.load(tmp_path, GRAPH) == original


def test_a_pickle_that_names_another_function_is_refused_before_it_runs(tmp_path):
    class MakesAFile:
        def __reduce__(self):
            return open, (str(tmp_path / "made"), "w")

    path = write_torch_zip(tmp_path / "model.pt", pickle.dumps({"a": MakesAFile()}))
    with pytest.raises(ModelError, match=r"io\.open, which is not allowed"):
        TorchCheckpoint(path)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("pickled", [b"", b"nonsense", pickle.dumps([]), pickle.dumps({"a": 1})])
def test_what_is_no_state_dict_is_refused(tmp_path, pickled):
    with pytest.raises(ModelError, match=r"model\.pt cannot be read"):
        TorchCheckpoint(write_torch_zip(tmp_path / "model.pt", pickled))


def test_a_tensor_cannot_reach_beyond_its_storage(tmp_path):
    far_apart = np.zeros(100, "f4")[::50]
    with pytest.raises(ModelError, match="cannot be read"):
        TorchCheckpoint(write_toy_campplus(tmp_path, {"a": far_apart}))
