"""Our features beside transformers' Kaldi filterbanks, and our graph beside CAM++ in torch."""

import numpy as np
import pytest

from backend.speakers import selftest
from backend.speakers.features import filterbanks
from backend.speakers.network import Network, NetworkFiles
from models.campplus.convert import convert
from models.errors import ModelError
from models.torch_file import TorchCheckpoint
from tests.support.campplus import real_checkpoint, real_model, write_toy_campplus
from tests.support.media import RATE, noise, speech

torch = pytest.importorskip("torch", reason="needs the reference extra")
audio_utils = pytest.importorskip("transformers.audio_utils", reason="needs the reference extra")
pytestmark = pytest.mark.reference

# With noise, since the logarithm of an empty band is all rounding.
SAMPLES = speech("monologue")[: 3 * RATE] + noise(3)


@pytest.fixture(scope="module")
def theirs():
    from benchmarks.speakers_peer import CamPlusPlus

    return CamPlusPlus(real_checkpoint())


@pytest.fixture(scope="module")
def ours():
    return Network(NetworkFiles(real_model().folder))


def their_features(samples):
    filters = audio_utils.mel_filter_bank(
        257, 80, 20, RATE // 2, RATE, mel_scale="kaldi", triangularize_in_mel_space=True
    )
    window = audio_utils.window_function(400, "povey", periodic=False)
    kaldi = {"center": False, "preemphasis": 0.97, "remove_dc_offset": True, "log_mel": "log"}
    floor = np.finfo(np.float32).eps
    return audio_utils.spectrogram(
        samples, window, 400, 160, 512, 2.0, mel_filters=filters, mel_floor=floor, **kaldi
    ).T


def test_features_are_kaldis():
    np.testing.assert_allclose(filterbanks(SAMPLES), their_features(SAMPLES), atol=5e-3)


@pytest.mark.parametrize("frames", [10, 37, 150, 199, 200])
def test_embeddings_are_torchs(ours, theirs, frames):
    (embedding,) = ours.embed(filterbanks(SAMPLES)[:frames])
    np.testing.assert_allclose(embedding, theirs(their_features(SAMPLES)[:frames]), atol=2e-3)


def test_the_self_test_expects_what_torch_computes(theirs):
    (expected,) = selftest.EXPECTED.values()
    for pitch, values in zip(selftest.PITCHES, expected, strict=True):
        embedding = theirs(their_features(selftest.synthetic_voice(pitch)))
        np.testing.assert_allclose(embedding[: len(values)], values, atol=2e-3)


def test_every_tensor_is_read_as_torch_reads_it(theirs):
    checkpoint = TorchCheckpoint(real_checkpoint())
    for name, tensor in theirs.state.items():
        assert np.array_equal(checkpoint.take(name, *tensor.shape), tensor.float().numpy())


@pytest.mark.parametrize(
    "name", ["head.bn2.running_var", "xvector.block3.tdnnd16.cam_layer.linear2.bias"]
)
def test_a_removed_tensor_is_missed_by_name(theirs, tmp_path, name):
    (tmp_path / "source").mkdir()
    state = {key: tensor for key, tensor in theirs.state.items() if key != name}
    torch.save(state, tmp_path / "source" / "model.pt")
    with pytest.raises(ModelError, match=f"{name} is missing"):
        convert(tmp_path / "source", tmp_path / "model")


def test_torch_reads_the_tests_own_torch_files(tmp_path):
    path = write_toy_campplus(tmp_path, {"a": np.eye(2, dtype="f4")})
    assert torch.load(path, weights_only=True)["a"].tolist() == [[1, 0], [0, 1]]
