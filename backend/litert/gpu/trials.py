"""One window on the GPU and on the CPU, made once for a model and an adapter, and remembered."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from backend.litert.gpu.process import Adapter, Floats, GpuProcess
from backend.storage.records import fingerprint, read_record, write_record
from models.cancellation import CancelToken
from models.errors import OutputError
from models.paths import home

LEAST_AGREEMENT = 0.98
# On a recording the CPU does better than here: it runs windows side by side, and merges positions.
LEAST_GAIN = 1.5


@dataclass(frozen=True)
class Specimen:
    """A window of `seconds`: the GPU graph's inputs, and how the CPU gets the same states."""

    seconds: float
    inputs: Sequence[Floats]
    on_cpu: Callable[[], Floats]


@dataclass(frozen=True)
class Trial:
    """`agreement` is the states' mean cosine. `cpu` and `gpu` are seconds for one of sound."""

    adapter: str
    failure: str = ""
    agreement: float = 0.0
    cpu: float = 0.0
    gpu: float = 0.0
    start_seconds: float = 0.0
    stamp: str = ""

    @property
    def agrees(self) -> bool:
        return self.agreement >= LEAST_AGREEMENT

    @property
    def is_faster(self) -> bool:
        return self.gpu * LEAST_GAIN < self.cpu

    def pays(self, seconds: float | None) -> bool:
        """Whether a recording of this length ends sooner on the GPU, its start included."""
        saved = self.cpu / LEAST_GAIN - self.gpu
        is_enough = seconds is None or seconds * saved > self.start_seconds
        return self.agrees and self.is_faster and is_enough


def make_trial(process: GpuProcess, specimen: Specimen, cancel: CancelToken) -> Trial:
    """Each side's first run compiles or packs, so its second is timed."""
    process.run(specimen.inputs, cancel)
    started = process.busy_seconds
    found = process.run(specimen.inputs, cancel)
    gpu = process.busy_seconds - started
    specimen.on_cpu()
    began = time.perf_counter()
    expected = specimen.on_cpu()
    cpu = time.perf_counter() - began
    found = found[: expected.size].reshape(expected.shape)
    lengths = np.linalg.norm(found, axis=1) * np.linalg.norm(expected, axis=1)
    return Trial(
        process.adapter.name,
        agreement=float(np.mean((found * expected).sum(axis=1) / (lengths + 1e-12))),
        cpu=cpu / specimen.seconds,
        gpu=gpu / specimen.seconds,
        start_seconds=max(started - gpu, 0),
    )


def stored_trial(folder: Path, adapter: Adapter) -> Trial | None:
    with suppress(OutputError):  # a later release's
        trial = read_record(_path(folder, adapter.name), Trial)
        if trial and trial.stamp == _stamp(folder):
            return trial
    return None


def store_trial(folder: Path, trial: Trial) -> None:
    with suppress(OutputError):  # then it is made again next time
        write_record(_path(folder, trial.adapter), replace(trial, stamp=_stamp(folder)))


def _path(folder: Path, adapter: str) -> Path:
    return home() / "gpu-trials" / f"{fingerprint(folder.name, adapter)}.json"


def _stamp(folder: Path) -> str:
    """A model's manifest is among these files, and is written again when LiteRT changes."""
    return fingerprint(sorted((p.name, p.stat().st_mtime_ns) for p in folder.glob("*.json")))
