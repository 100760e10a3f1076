"""LiteRT's accelerator on a software Vulkan device, which proves numbers and nothing of speed."""

import os
import signal
from contextlib import closing

import numpy as np
import psutil
import pytest

from app.cli import main
from backend.compute import GpuPolicy
from backend.litert.gpu import process
from backend.litert.gpu.accelerator import LIVE, Accelerator
from backend.litert.interpreter import GraphFiles
from backend.speech.parakeet.network.encoder import Encoder as ParakeetEncoder
from backend.speech.whisper.network.encoder import Encoder as WhisperEncoder
from backend.speech.whisper.transcriber import Transcriber
from models.cancellation import CancelToken
from models.parakeet.config import ParakeetConfig
from models.parakeet.convert import convert as convert_parakeet
from models.parakeet.graph_files import GRAPHS
from models.whisper.config import WhisperConfig
from models.whisper.convert import convert as convert_whisper
from tests.support import parakeet, whisper
from tests.support.media import RATE, TEXTS, fixture_path, likeness, speech

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def lavapipe(monkeypatch):
    if not os.environ.get("TOLKA_TEST_VULKAN"):
        pytest.skip("set TOLKA_TEST_VULKAN to the ICD file of lavapipe 26 or later")
    monkeypatch.setenv("VK_ICD_FILENAMES", os.environ["TOLKA_TEST_VULKAN"])


def whisper_encoders(folder, quantise):
    convert_whisper(whisper.write_toy_checkpoint(folder / "toy"), folder, quantise=quantise)
    gpu = Accelerator("whisper", folder, GpuPolicy("gpu"))
    parts = GraphFiles(folder), WhisperConfig.load(folder), 1
    on_cpu, on_gpu = WhisperEncoder(*parts), WhisperEncoder(*parts, gpu)
    gpu.start(LIVE, on_cpu.specimen, CancelToken())
    return gpu, [lambda s, e=e: e.encode(s, len(s) // 320 + 50) for e in (on_cpu, on_gpu)]


def parakeet_encoders(folder, quantise):
    convert_parakeet(parakeet.write_toy_checkpoint(folder / "toy"), folder, quantise=quantise)
    gpu = Accelerator("parakeet", folder, GpuPolicy("gpu"))
    parts = GraphFiles(folder, GRAPHS), ParakeetConfig.load(folder), 1
    on_cpu = ParakeetEncoder(*parts)
    gpu.start(LIVE, lambda: on_cpu.specimen(500), CancelToken())
    return gpu, [
        lambda s, e=e: e.encode(s, CancelToken()) for e in (on_cpu, ParakeetEncoder(*parts, gpu))
    ]


def gpu_process():
    (child,) = (each for each in psutil.Process().children() if process.MODULE in each.cmdline())
    return child


@pytest.mark.parametrize(("quantise", "tolerance"), [(False, 0.002), (True, 0.1)])
@pytest.mark.parametrize("encoders", [whisper_encoders, parakeet_encoders])
def test_a_window_of_any_length_agrees_with_the_cpu(tmp_path, encoders, quantise, tolerance):
    gpu, (on_cpu, on_gpu) = encoders(tmp_path, quantise)
    with closing(gpu):
        for seconds in 1, 5:
            samples = speech("monologue")[: seconds * RATE]
            expected, found = on_cpu(samples), on_gpu(samples)
            assert 0 < np.linalg.norm(found - expected) < tolerance * np.linalg.norm(expected)
        assert gpu.is_running


@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])
@pytest.mark.parametrize("encoders", [whisper_encoders, parakeet_encoders])
def test_a_driver_that_fails_later_loses_nothing(tmp_path, encoders, harm):
    gpu, (on_cpu, on_gpu) = encoders(tmp_path, True)
    child, gpu._process._patience = gpu_process(), 1.0
    child.send_signal(harm)
    np.testing.assert_array_equal(on_gpu(speech("garden")), on_cpu(speech("garden")))
    assert not gpu.is_running
    assert not child.is_running()


def test_a_real_model_transcribes_and_doctor_shows_its_trial(use_models, tmp_path, capsys):
    use_models("whisper-tiny")
    options = ["--speech-model", "whisper-tiny", "--compute", "gpu", "-o", str(tmp_path)]
    assert main(["--headless", str(fixture_path("garden")), *options]) == 0
    assert "GPU cannot" not in capsys.readouterr().err
    assert likeness((tmp_path / "garden.txt").read_text(), TEXTS["garden"]) > 0.85
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    assert "llvmpipe" in printed
    assert "whisper-tiny: agrees with the CPU (cosine 0.99" in printed


def test_auto_leaves_a_software_device_alone(installed_model):
    gpu = Accelerator("whisper", installed_model("whisper-tiny").folder, GpuPolicy("auto"))
    assert process.find_adapter().is_software
    gpu.start(None, lambda: pytest.fail("a trial was made"), CancelToken())
    assert not gpu.is_running


def test_with_no_driver_the_cpu_does_the_work_and_says_so(installed_model, monkeypatch):
    monkeypatch.setenv("VK_ICD_FILENAMES", os.devnull)
    policy = GpuPolicy("gpu")
    tiny = Transcriber(installed_model("whisper-tiny").folder, 2, policy)
    segments, _ = whisper.transcribe(tiny, fixture_path("garden"))
    assert likeness(whisper.text_of(segments), TEXTS["garden"]) > 0.85
    assert "no graphics driver" in policy.notices[0]
