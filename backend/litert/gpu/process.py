"""Tolka's side of the GPU process. A driver that crashes or hangs takes only that process."""

import logging
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from backend.litert.gpu.pipe import receive, send
from models.cancellation import CancelToken
from models.children import start_child
from models.messages import Message

logger = logging.getLogger(__name__)

Floats = NDArray[np.float32]
MODULE, FROZEN_COMMAND = "backend.litert.gpu.child", "--gpu-process"
PATIENCE, SOFTWARE_PATIENCE = 90.0, 1800.0  # seconds, for any one answer
# LiteRT's Python interface tells the adapter nowhere but in its log.
_ADAPTER = re.compile(r"Selected adapter: (.*), arch=.*backend=(\w+), adapterType=(.*)")
_NO_ADAPTER = "No adapters found"


class GpuFailure(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Adapter:
    """`is_software` unless it is known to be hardware."""

    name: str
    is_software: bool


def adapter_in(log: str) -> Adapter:
    if found := _ADAPTER.search(log):
        name, backend, kind = found.groups()
        return Adapter(f"{name} through {backend}", "GPU" not in kind)
    # LiteRT's Metal accelerator names none, and Apple silicon always has one.
    return Adapter("unnamed adapter", sys.platform != "darwin")


def find_adapter() -> Adapter:
    """Raises `GpuFailure` if there is none."""
    with closing(GpuProcess(CancelToken())) as process:
        return process.adapter


class GpuProcess:
    """Whatever goes wrong raises `GpuFailure`, after which the process is gone."""

    def __init__(self, cancel: CancelToken) -> None:
        self.busy_seconds = 0.0  # without those that a job spends giving way to urgent work
        self._patience = PATIENCE
        self._talker = ThreadPoolExecutor(1, "gpu")
        try:
            self._log = tempfile.TemporaryFile()  # noqa: SIM115
            pipe = subprocess.PIPE
            self._child = start_child(MODULE, [FROZEN_COMMAND], [], pipe, pipe, self._log)
        except OSError as error:
            raise GpuFailure(str(error)) from error
        self._ask([], cancel)
        self.adapter = adapter_in(self._printed())
        if self.adapter.is_software:
            self._patience = SOFTWARE_PATIENCE

    def load(self, family: str, folder: Path, cancel: CancelToken) -> None:
        self._ask([family.encode(), os.fsencode(folder.absolute())], cancel)

    def run(self, inputs: Sequence[Floats], cancel: CancelToken) -> Floats:
        """The graph's output, flat."""
        reply = self._ask([values.astype(np.float32).tobytes() for values in inputs], cancel)
        output = np.frombuffer(reply, np.float32)
        # A lost device answers with zeros.
        if not (np.isfinite(output).all() and output.any()):
            self.close()
            raise GpuFailure(Message("its results are not valid numbers"))
        return output

    def close(self) -> None:
        self._child.kill()
        self._talker.shutdown()
        self._log.close()
        with suppress(OSError), self._child:  # which closes the pipes, and waits
            pass

    def _ask(self, messages: Sequence[bytes], cancel: CancelToken) -> bytes:
        def exchange() -> bytes:
            assert self._child.stdin and self._child.stdout
            began = time.perf_counter()
            send(self._child.stdin, *messages)
            answer = receive(self._child.stdout)
            self.busy_seconds += time.perf_counter() - began
            return answer

        reply, deadline = self._talker.submit(exchange), time.monotonic() + self._patience
        try:
            while not wait([reply], 0.05).done:
                if time.monotonic() > deadline:
                    raise GpuFailure(Message("its driver does not answer"))
                cancel.check()
            if reply.exception():
                raise self._failure()
            return reply.result()
        except BaseException:
            self.close()
            raise

    def _failure(self) -> GpuFailure:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(2)
        printed = self._printed()
        if _NO_ADAPTER in printed:
            return GpuFailure(Message("no graphics driver offers one"))
        logger.warning("The GPU process ended with %s:\n%s", self._child.returncode, printed)
        return GpuFailure(Message("its driver failed, as the log describes"))

    def _printed(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")
