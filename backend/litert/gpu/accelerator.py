"""Whether a model's encoder runs on the GPU, and the way back to the CPU when that fails."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from backend.compute import GpuPolicy, gpu_unusable
from backend.litert.gpu.process import Floats, GpuFailure, GpuProcess
from backend.litert.gpu.trials import Specimen, Trial, make_trial, store_trial, stored_trial
from models.cancellation import CancelToken
from models.messages import Message

logger = logging.getLogger(__name__)

SHORTEST_WORTH_ASKING = 90.0  # seconds of sound
LIVE = 0.0  # as a length: a trial says nothing of short windows, so `auto` starts no GPU for them


class Accelerator:
    """One model's. Any number of threads may `run` it."""

    def __init__(self, family: str, folder: Path, policy: GpuPolicy) -> None:
        self._family, self._folder, self._policy = family, folder, policy
        self._is_named = policy.compute == "gpu"
        self._is_ruled_out = policy.compute == "cpu"
        self._trial: Trial | None = None
        self._process: GpuProcess | None = None
        self._closing = CancelToken()
        self._lock = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(
        self, seconds: float | None, specimen: Callable[[], Specimen], cancel: CancelToken
    ) -> None:
        """Before `seconds` of sound, or an unknown length: start the GPU if it is to be used."""
        if self._is_ruled_out or self.is_running or not self._is_wanted(seconds):
            return
        with self._lock, ExitStack() as unless_kept:
            try:
                process = unless_kept.enter_context(closing(GpuProcess(cancel)))
                if self._prepare(process, seconds, specimen, cancel):
                    self._process = process
                    unless_kept.pop_all()
            except GpuFailure as failure:
                self._give_up(failure)

    def run(self, inputs: Sequence[Floats]) -> Floats | None:
        """The encoder's states, flat, or None if the CPU has to make them."""
        with self._lock:
            try:
                return self._process.run(inputs, self._closing) if self._process else None
            except GpuFailure as failure:
                self._give_up(failure)
                return None

    def close(self) -> None:
        self._closing.cancel()
        with self._lock:
            if self._process:
                self._process.close()
            self._process, self._closing = None, CancelToken()

    def _is_wanted(self, seconds: float | None) -> bool:
        if self._is_named:
            return True
        if self._trial:
            return self._trial.pays(seconds)
        return seconds is None or seconds >= SHORTEST_WORTH_ASKING

    def _prepare(
        self,
        process: GpuProcess,
        seconds: float | None,
        specimen: Callable[[], Specimen],
        cancel: CancelToken,
    ) -> bool:
        if process.adapter.is_software and not self._is_named:
            raise GpuFailure(Message("{name} is a software adapter", name=process.adapter.name))
        load = partial(process.load, self._family, self._folder, cancel)
        self._trial = stored_trial(self._folder, process.adapter)
        # Naming the GPU gives it another chance, as after a driver's update.
        if self._trial is None or (self._is_named and not self._trial.agrees):
            try:
                load()
                self._trial = make_trial(process, specimen(), cancel)
            except GpuFailure as failure:
                store_trial(self._folder, Trial(process.adapter.name, failure.reason))
                raise
            store_trial(self._folder, self._trial)
        elif self._is_wanted(seconds):
            load()
        if not self._trial.agrees:
            raise GpuFailure(self._trial.failure or Message("its results differ from the CPU's"))
        return self._is_wanted(seconds)

    def _give_up(self, failure: GpuFailure) -> None:
        self._process, self._is_ruled_out = None, True
        logger.info("Speech runs on the CPU: %s", failure)
        if self._is_named:
            self._policy.notices.append(gpu_unusable(failure.reason))
