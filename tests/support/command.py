"""The real command in a process of its own."""

import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
SMALL_MODELS = ("--speech-model", "whisper-tiny", "--translation-model", "t5-small")
QUICKLY = ("--preset", "fast", "--threads", "1", "--offline")
PATIENCE_SECONDS = 600
# Ends the process, rather than raising something that a library could swallow.
NO_SOCKETS = """
import os, sys
def forbid(event, _):
    # On Windows, platform.system() asks for this computer's own name, which needs no network.
    if event.startswith("socket.") and event != "socket.gethostname":
        os._exit(77)
sys.addaudithook(forbid)
"""


def command(*arguments, prelude=""):
    """`prelude` is Python that runs in the process first."""
    program = f"{prelude}\nimport sys\nfrom app.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", program, *map(str, arguments)]


def environment(**changes):
    return os.environ | {"PYTHONPATH": str(ROOT)} | changes


def run_app(*arguments, prelude="", env=None, **options):
    return subprocess.run(
        command(*arguments, prelude=prelude),
        env=env or environment(),
        timeout=PATIENCE_SECONDS,
        check=False,
        **{"capture_output": True, "encoding": "utf-8"} | options,
    )


def start_app(*arguments, prelude="", **options):
    return subprocess.Popen(command(*arguments, prelude=prelude), env=environment(), **options)


def wait_until(condition, process):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert process.poll() is None, "the command ended first"
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
