import subprocess
import sys

import pytest

from models.cancellation import CancelToken
from models.convert.child import convert_in_child


@pytest.fixture
def target(tmp_path):
    (tmp_path / "target").mkdir()
    return tmp_path / "target"


def test_a_package_called_models_in_the_working_folder_is_not_imported(
    checkpoint, target, tmp_path, monkeypatch
):
    (tmp_path / "models.py").write_text("raise SystemExit('the wrong models')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    convert_in_child("small100", checkpoint, target, CancelToken())
    assert (target / "model.bin").is_file()


def test_a_frozen_build_converts_through_its_own_command(checkpoint, target, monkeypatch):
    def start_app(command, start=subprocess.Popen, **options):
        assert command[0] == "tolka.exe"
        return start([python, "-m", "app", *command[1:]], **options)

    python = sys.executable
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "tolka.exe")
    monkeypatch.setattr(subprocess, "Popen", start_app)
    convert_in_child("small100", checkpoint, target, CancelToken())
    assert (target / "model.bin").is_file()
