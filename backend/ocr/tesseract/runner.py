"""Tesseract in child processes, so that a page can be abandoned and a crash spares the app."""

import os
import re
import subprocess
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from backend.documents.scans.pixels import Grey
from backend.ocr.tesseract.hocr import Line, parse_hocr
from backend.ocr.tesseract.installation import find_program
from backend.ocr.tesseract.request import VARIABLES, Answer, Mode, Request
from models.cancellation import Cancelled, CancelToken
from models.children import start_child
from models.errors import ModelError
from models.messages import Message

MODULE, FROZEN_COMMAND = "backend.ocr.tesseract.child", "--tesseract-process"
Data = Mapping[str, Path]
"""Languages such as `deu`, the main one first, and the folder of each."""

_OUTPUTS = {"tessedit_create_hocr": "1", "tessedit_create_txt": "1"}
_Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Orientation:
    """The text runs `quarters` right angles clockwise."""

    quarters: int
    script: str


class Tesseract:
    """Each thread that asks gets a process. `close` ends them, and their work with `Cancelled`."""

    def __init__(self, cancel: CancelToken) -> None:
        self._program = find_program()
        self._cancel = cancel
        self._processes: dict[int, _Process] = {}
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> None:
        """Lets this thread's process load while the page is being prepared."""
        if not self._program:
            with suppress(OSError):  # The first request reports it.
                self._child()

    def read(self, pixels: Grey, dpi: int, data: Data, mode: Mode) -> list[Line]:
        return parse_hocr(self._ask(pixels, dpi, data, mode))

    def orientation(self, pixels: Grey, dpi: int, data: Data) -> Orientation | None:
        """None if there are too few letters. `data` is that called `osd`."""
        said = dict(re.findall(r"(.+): (\S+)", self._ask(pixels, dpi, data, Mode.ORIENTATION)))
        if "Script" not in said:
            return None
        quarters = int(said["Orientation in degrees"]) // 90
        return Orientation(quarters, said["Script"])

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes.values():
                process.kill()
        for process in self._processes.values():
            process.wait()
            if not self._program:  # whose pipes `communicate` closes
                _close_pipes(process)

    def _ask(self, pixels: Grey, dpi: int, data: Data, mode: Mode) -> str:
        self._cancel.check()
        folder, (rows, columns) = next(iter(data.values())), pixels.shape
        request = Request(str(folder), _languages(data, folder), mode, columns, rows, dpi)
        try:
            ask = self._ask_program if self._program else self._ask_library
            answer = ask(request, pixels.tobytes())
        except (OSError, ValueError) as error:  # The second is a pipe's, once it is closed.
            answer = Answer(failure=str(error))
        if self._closed:
            raise Cancelled
        self._cancel.check()  # Ctrl-C reaches the program too.
        if answer.failure:
            raise ModelError(
                Message(
                    "Tesseract failed with the data {names} in {folder}: {reason}.",
                    names=", ".join(data),
                    folder=folder,
                    reason=answer.failure.rstrip("."),
                ),
                "If memory is short, free some. Otherwise install that language data again.",
            )
        return answer.text

    def _child(self) -> _Process:
        with self._lock:
            if self._closed:
                raise Cancelled
            if (process := self._processes.get(threading.get_ident())) is None:
                pipe = subprocess.PIPE
                # What Tesseract prints may quote the page.
                with Path(os.devnull).open("wb") as nowhere:
                    process = start_child(MODULE, [FROZEN_COMMAND], [], pipe, pipe, nowhere)
                self._processes[threading.get_ident()] = process
        return process

    def _ask_library(self, request: Request, pixels: bytes) -> Answer:
        process = self._child()
        assert process.stdin and process.stdout
        process.stdin.writelines([msgspec.json.encode(request), b"\n", pixels])
        process.stdin.flush()
        if line := process.stdout.readline():
            return msgspec.json.decode(line, type=Answer)
        return _stopped(process)

    def _ask_program(self, request: Request, pixels: bytes) -> Answer:
        command = [str(self._program), "stdin", "stdout", "--tessdata-dir", "."]
        command += ["-l", request.languages, "--psm", str(request.mode), "--dpi", str(request.dpi)]
        if request.mode != Mode.ORIENTATION:
            for variable in (VARIABLES | _OUTPUTS).items():
                command += ["-c", "=".join(variable)]
        with self._lock:
            if self._closed:
                raise Cancelled
            process = self._processes[threading.get_ident()] = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=request.folder,
                env=os.environ | {"OMP_THREAD_LIMIT": "1"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        printed, _ = process.communicate(
            b"P5 %d %d 255\n" % (request.columns, request.rows) + pixels
        )
        # It also fails when there are too few letters to tell the orientation.
        if process.returncode and request.mode != Mode.ORIENTATION:
            return _stopped(process)
        return Answer(printed.decode(errors="replace"))


def _languages(data: Data, folder: Path) -> str:
    """Tesseract takes one folder, but a language's name may be a path from there."""
    names = []
    for name, own in data.items():
        with suppress(ValueError):  # on another drive
            path = os.path.relpath(own.resolve() / name, folder.resolve())
            names += [] if "+" in path else [path]
    return "+".join(names)


def _stopped(process: _Process) -> Answer:
    return Answer(failure=f"it stopped with status {process.wait()}")


def _close_pipes(process: _Process) -> None:
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
