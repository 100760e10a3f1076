"""When the GPU is used, with a scripted process in its place."""

import os
from types import SimpleNamespace

import numpy as np
import pytest

from backend.compute import GpuPolicy
from backend.litert.gpu import accelerator, trials
from backend.litert.gpu.accelerator import LIVE, Accelerator
from backend.litert.gpu.process import Adapter, GpuFailure, adapter_in
from backend.litert.gpu.trials import Specimen, stored_trial
from models.cancellation import CancelToken

STATES = np.eye(4, dtype=np.float32)
HOUR = 3600.0


class Gpu:
    """Stands for every process that is started. The CPU takes a second for the specimen."""

    def __init__(self, folder):
        self.folder, self.adapter = folder, Adapter("Card", is_software=False)
        self.answer, self.seconds, self.load_seconds, self.fails = STATES, 0.1, 2.0, False
        self.starts = self.trials = self.open = 0

    def __call__(self, cancel):
        self.starts, self.open, self.busy_seconds = self.starts + 1, self.open + 1, 0.0
        return self

    def load(self, family, folder, cancel):
        self.busy_seconds += self.load_seconds

    def run(self, inputs, cancel):
        if self.fails:
            raise GpuFailure("it crashed")
        self.busy_seconds += self.seconds
        return self.answer.ravel()

    def close(self):
        self.open -= 1

    def specimen(self):
        self.trials += 1
        return Specimen(30.0, [], lambda: STATES)

    def start(self, compute, seconds=HOUR):
        self.policy = GpuPolicy(compute)
        started = Accelerator("whisper", self.folder, self.policy)
        started.start(seconds, self.specimen, CancelToken())
        return started


@pytest.fixture
def gpu(tmp_path, monkeypatch):
    (tmp_path / "manifest.json").touch()
    made, seconds = Gpu(tmp_path), iter(range(1000))
    monkeypatch.setattr(accelerator, "GpuProcess", made)
    monkeypatch.setattr(trials, "time", SimpleNamespace(perf_counter=lambda: next(seconds)))
    return made


def test_auto_makes_one_trial_for_a_model_and_a_device(gpu):
    assert gpu.start("auto").is_running
    assert gpu.start("auto").is_running
    assert gpu.trials == 1
    gpu.adapter = Adapter("Another card", is_software=False)
    gpu.start("auto")
    os.utime(gpu.folder / "manifest.json", (0, 0))
    gpu.start("auto")
    assert gpu.trials == 3


@pytest.mark.parametrize(
    "fault",
    [
        {"answer": STATES[::-1]},
        {"seconds": 0.9},
        {"fails": True},
        {"load_seconds": HOUR},
        {"adapter": Adapter("llvmpipe", is_software=True)},
    ],
    ids=["differs", "no faster", "crashes", "slow to start", "software"],
)
def test_auto_keeps_to_the_cpu_in_silence(gpu, fault):
    vars(gpu).update(fault)
    assert not gpu.start("auto").is_running
    assert not gpu.start("auto").is_running
    assert gpu.trials <= 1
    assert (gpu.open, list(gpu.policy.notices)) == (0, [])


@pytest.mark.parametrize(("compute", "seconds"), [("cpu", HOUR), ("auto", 20.0), ("auto", LIVE)])
def test_no_process_is_started_in_vain(gpu, compute, seconds):
    gpu.start(compute, seconds)
    assert gpu.starts == 0


def test_a_named_gpu_is_used_however_slow_but_never_if_it_is_wrong(gpu):
    gpu.adapter, gpu.seconds, gpu.answer = Adapter("llvmpipe", is_software=True), 60, STATES[::-1]
    assert not gpu.start("gpu", 3.0).is_running
    assert "differ from the CPU's" in gpu.policy.notices[0]
    gpu.answer = STATES
    assert gpu.start("gpu", 3.0).is_running
    assert stored_trial(gpu.folder, gpu.adapter).agrees


def test_a_later_failure_hands_the_work_to_the_cpu_for_good(gpu):
    started = gpu.start("gpu")
    gpu.fails = True
    assert started.run([]) is None
    started.start(HOUR, gpu.specimen, CancelToken())
    assert (started.is_running, gpu.starts) == (False, 1)
    assert [notice.message for notice in gpu.policy.take_notices()] == [
        "The GPU cannot be used (it crashed). Using the CPU instead."
    ]


@pytest.mark.parametrize(
    ("kind", "is_software"),
    [("Discrete GPU", False), ("Integrated GPU", False), ("CPU", True), ("Unknown", True)],
)
def test_only_what_is_known_to_be_hardware_counts_as_such(kind, is_software):
    log = f"I0000 Selected adapter: A (b), arch=c, vendor=d, backend=Vulkan, adapterType={kind}\n"
    assert adapter_in(log) == Adapter("A (b) through Vulkan", is_software)
