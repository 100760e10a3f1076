"""What an export does around TensorFlow. tests/reference runs the converter itself."""

import sys

import pytest

from app.cli import main
from models.store import Store
from tests.support.installing import flip_a_byte


@pytest.fixture
def failing_tensorflow(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("libraries")
    (folder / "tensorflow.py").write_text("raise MemoryError('no room for the graph')")
    monkeypatch.delitem(sys.modules, "tensorflow", raising=False)
    monkeypatch.syspath_prepend(folder)


@pytest.fixture
def refusal(capsys, tmp_path):
    def refusal(name, *options, output="whisper.tflite", status=1):
        assert main(["models", "export", name, "-o", str(tmp_path / output), *options]) == status
        return capsys.readouterr().err

    return refusal


def test_without_the_extra_it_says_how_to_get_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorflow", None)
    assert "packaging/run.py --extra export" in refusal("whisper-tiny")


def test_a_failed_export_leaves_the_old_file_and_nothing_else(
    refusal, failing_tensorflow, use_models, tmp_path
):
    use_models("whisper-tiny")
    output = tmp_path / "whisper.tflite"
    output.write_bytes(b"old")
    assert "--overwrite" in refusal("whisper-tiny")
    assert "no room for the graph" in refusal("whisper-tiny", "--overwrite")
    assert (list(tmp_path.iterdir()), output.read_bytes()) == ([output], b"old")


def test_faults_are_found_before_the_converter_starts(refusal, failing_tensorflow, use_models):
    use_models("whisper-tiny", "t5-small")
    assert "not installed" in refusal("whisper-base")
    assert "not a Whisper model" in refusal("t5-small", status=2)
    assert "cannot be written" in refusal("whisper-tiny", output="absent/whisper.tflite")
    assert "is a folder" in refusal("whisper-tiny", "--overwrite", output=".")
    flip_a_byte(Store().require("whisper-tiny").folder / "weights.safetensors")
    assert "weights.safetensors" in refusal("whisper-tiny")
