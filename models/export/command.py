"""Exporting a Whisper model. TensorFlow is loaded in a child process only."""

import logging
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from models.atomic import atomic_writer
from models.errors import ModelError, OutputError, UsageError
from models.messages import Message
from models.store import InstalledModel, damaged_model

_log = logging.getLogger(__name__)


def require_tensorflow() -> None:
    if find_spec("tensorflow") is None:
        raise ModelError(
            "Exporting needs TensorFlow, which only the `export` extra installs.",
            "In a clone of Tolka's source, run: "
            "python packaging/run.py --extra export models export NAME -o FILE",
        )


def export_whisper(model: InstalledModel, output: Path) -> None:
    """Write one TFLite graph that goes from log-mel features and forced tokens to token ids."""
    if model.family != "whisper":
        raise UsageError(
            Message(
                "{name} is not a Whisper model, and only those can be exported.", name=model.name
            ),
            "To move it to another computer with Tolka, use `app models pack`.",
        )
    require_tensorflow()
    if output.is_dir():
        raise OutputError(
            Message("{output} is a folder.", output=output), "Name a file, such as whisper.tflite."
        )
    if damaged := model.damaged_files(thorough=True):
        raise damaged_model(model.name, damaged)
    try:
        with (
            atomic_writer(output) as file,
            # On the output's disk: the usual temporary folder may be held in memory.
            tempfile.TemporaryDirectory(prefix=".tolka-", dir=output.parent) as scratch,
        ):
            graph = Path(scratch).absolute() / "whisper.tflite"
            _convert_in_child(model.folder, graph)
            with graph.open("rb") as converted:
                shutil.copyfileobj(converted, file)
    except OSError as error:
        raise OutputError(
            Message("{output} cannot be written: {reason}.", output=output, reason=error.strerror),
            "Choose a folder that exists, has room and that you may write to.",
        ) from error


def _convert_in_child(folder: Path, graph: Path) -> None:
    child = subprocess.run(
        [sys.executable, "-P", "-m", "models.export.child", folder.absolute(), graph],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "CUDA_VISIBLE_DEVICES": "-1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if child.returncode != 0:
        printed = child.stderr.decode(errors="replace").strip()
        _log.error("TensorFlow ended with status %d:\n%s", child.returncode, printed)
        # A negative status is a signal, as when the system runs out of memory.
        reason = printed.rpartition("\n")[2] if child.returncode > 0 else "it was killed"
        raise ModelError(
            Message("TensorFlow's converter stopped unexpectedly ({reason}).", reason=reason),
            "If memory or disk space is short, free some and try again.",
        )
