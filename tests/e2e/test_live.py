"""The real command, model and PortAudio, on a sound server that the tests start for themselves."""

import json
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest

from tests.support.command import QUICKLY, SMALL_MODELS, run_app, start_app, wait_until
from tests.support.media import TEXTS, join, plain_words, silence, speech, write_audio

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        sys.platform != "linux" or not shutil.which("pulseaudio"), reason="needs PulseAudio"
    ),
]


@pytest.fixture
def server(monkeypatch):
    """Its default input is the 48 kHz stereo sink `mic`. The sink `film` is another."""
    with tempfile.TemporaryDirectory() as folder:  # pytest's own paths are too long for a socket
        for name in ("XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"):
            monkeypatch.setenv(name, folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/native")
        modules = [
            "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0",
            "module-null-sink sink_name=mic rate=48000 norewinds=1",
            "module-null-sink sink_name=film norewinds=1 sink_properties=device.description=Film",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error"]
        with subprocess.Popen([*command, *(f"--load={module}" for module in modules)]) as process:
            try:
                choose = ["pactl", "set-default-source", "mic.monitor"]
                wait_until(lambda: not subprocess.run(choose, check=False).returncode, process)
                yield process
            finally:
                process.kill()


@pytest.fixture
def live(server, use_models, tmp_path):
    use_models("whisper-tiny", "t5-small")

    @contextmanager
    def start(*arguments):
        with (
            (tmp_path / "out").open("wb") as out,
            (tmp_path / "err").open("wb") as err,
            start_app(
                "--headless", "--live", *SMALL_MODELS, *QUICKLY, *arguments, stdout=out, stderr=err
            ) as process,
        ):
            try:
                process.wait_for = lambda name, text: wait_until(
                    lambda: text in (tmp_path / name).read_text("utf-8"), process
                )
                process.wait_for("err", "Listening")
                yield process
            finally:
                process.kill()

    return start


def say(name, folder, sink="mic"):
    samples = join(silence(0.5), speech(name), silence(0.3))
    write_audio(folder / f"{name}.wav", samples)
    subprocess.run(["paplay", "-d", sink, folder / f"{name}.wav"], check=True)


def test_captions_and_translations_until_interrupted(live, tmp_path):
    with live("--format", "jsonl", "--to", "de", "--save", tmp_path / "talk.srt") as process:
        say("weather", tmp_path)
        process.wait_for("out", "translation")
        say("garden", tmp_path)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    lines = [json.loads(line) for line in (tmp_path / "out").read_text("utf-8").splitlines()]
    finals = [plain_words(line["text"]) for line in lines if line.get("final")]
    assert finals == [plain_words(TEXTS["weather"]), plain_words(TEXTS["garden"])]
    assert [line["id"] for line in lines if "translation" in line] == [1, 2]
    assert "Garten" in (tmp_path / "talk.de.srt").read_text("utf-8")


def test_system_audio_is_captioned_and_survives_a_kill(live, tmp_path):
    assert "Computer sound: Film\t(system audio)" in run_app("devices").stdout
    with live("--device", "film") as process:
        say("garden", tmp_path)
        say("weather", tmp_path, sink="film")
        process.wait_for("out", "\n")
    assert run_app("sessions", "export", "latest", tmp_path / "kept.txt").returncode == 0
    assert plain_words((tmp_path / "kept.txt").read_text("utf-8")) == plain_words(TEXTS["weather"])


@pytest.mark.parametrize("failure", ["SIGKILL", "SIGSTOP"])
def test_a_sound_server_that_dies_or_hangs(live, server, tmp_path, failure):
    with live() as process:
        say("weather", tmp_path)
        server.send_signal(signal.Signals[failure])
        assert process.wait(120) == 1
    assert plain_words((tmp_path / "out").read_text("utf-8")) == plain_words(TEXTS["weather"])
    assert "has stopped" in (tmp_path / "err").read_text("utf-8")
