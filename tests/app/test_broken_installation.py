"""The commands that are reached for when Tolka does not work, each in a process of its own."""

import subprocess
import sys

import pytest

from backend.live.events import Caption
from backend.live.journal import Journal
from backend.transcripts.transcript import Segment

RUN_WITHOUT = """
import sys
from tests.support.portaudio import FakeSoundDevice
from app.cli import main

sys.modules["sounddevice"] = device = FakeSoundDevice("Desk microphone")
device.query_devices = lambda: [
    dict(name="Desk microphone", index=0, max_input_channels=1, max_output_channels=0,
         default_samplerate=16000)
]
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
sys.exit(main(sys.argv[2:]))
"""
RUNTIMES = "numpy av ctranslate2 ai_edge_litert sentencepiece safetensors lxml PySide6"


def run(missing, *arguments):
    command = [sys.executable, "-c", RUN_WITHOUT, missing, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.fixture(autouse=True)
def broken_catalogue(tolka_home, monkeypatch):
    monkeypatch.setenv("TOLKA_CATALOG", str(tolka_home / "absent.toml"))


def test_inputs_are_listed():
    assert run(RUNTIMES, "devices").stdout == "Desk microphone\t(default)\n"


def test_a_session_is_exported(tmp_path):
    Journal().add(Caption(1, True, Segment(0, 1, "en", "Hello.")))
    assert run(RUNTIMES, "sessions", "export", "latest", tmp_path / "talk.txt").returncode == 0
    assert "Hello." in (tmp_path / "talk.txt").read_text("utf-8")


@pytest.mark.parametrize(("missing", "named"), [(RUNTIMES, "absent.toml"), ("msgspec", "msgspec")])
def test_the_doctor_gets_to_the_end_and_names_the_fault(missing, named):
    ran = run(missing, "doctor")
    assert ran.returncode == 1
    for expected in (named, "CPU:", "Desk microphone", "Home:", "Problems found"):
        assert expected in ran.stdout
