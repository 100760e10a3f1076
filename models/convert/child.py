"""Conversion in a child process, so that its memory is returned and a crash spares the app."""

import json
import logging
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

from models.cancellation import CancelToken
from models.children import start_child
from models.convert.registry import converter_for
from models.errors import ModelError, TolkaError

FROZEN_COMMAND = "_convert"
"""A frozen build has no `python -m`: there, `app models _convert ARGS` must reach `main`."""

_FAULT_FILE = "conversion-fault.json"
_log = logging.getLogger(__name__)


def convert_in_child(family: str, source: Path, target: Path, cancel: CancelToken) -> None:
    """Fill the empty folder `target`. Raises the converter's `ModelError` as our own."""
    arguments = [family, str(source.absolute()), str(target.absolute()), str(os.getpid())]
    command = ["models", FROZEN_COMMAND]
    with (
        tempfile.TemporaryFile(dir=target.parent) as output,
        start_child(__name__, command, arguments, subprocess.DEVNULL, output, output) as child,
    ):
        try:
            while child.poll() is None:
                cancel.sleep(0.05)
        finally:
            child.kill()
        output.seek(0)
        printed = output.read().decode(errors="replace").strip()
    if child.returncode != 0:
        cancel.check()  # Ctrl-C reaches the child too.
        raise _explain_failure(child.returncode, printed, target)


def _explain_failure(status: int, printed: str, target: Path) -> ModelError:
    try:
        return ModelError(*json.loads((target / _FAULT_FILE).read_bytes()))
    except (OSError, ValueError):
        _log.error("The converter ended with status %d:\n%s", status, printed)
    last_line = printed.rpartition("\n")[2] or f"exit status {status}"
    return ModelError(
        "Preparing the model stopped unexpectedly.",
        "If memory or disk space is short, free some and try again: the download is kept.",
        last_line,
    )


def main(arguments: list[str]) -> int:
    """The child's side. `arguments` are the family, both folders and the parent's process id."""
    family, source, target, parent = arguments
    # CTranslate2 imports torch wherever it finds it, which costs seconds and 200 MB for nothing.
    sys.modules["torch"] = None  # type: ignore[assignment]
    # Windows has no harmless signal: there an orphan finishes a draft that is later cleared away.
    if os.name == "posix":
        threading.Thread(target=_exit_with, args=(int(parent),), daemon=True).start()
    try:
        converter_for(family).convert(Path(source), Path(target))
    except TolkaError as error:
        (Path(target) / _FAULT_FILE).write_text(
            json.dumps([error.cause, error.remedy, error.details]), "ascii"
        )
        return 1
    return 0


def _exit_with(parent: int) -> None:
    with suppress(ProcessLookupError):
        while True:
            os.kill(parent, 0)
            time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
