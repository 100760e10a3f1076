"""Starting one of Tolka's own modules as a child process, from source or from a frozen build."""

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import IO


def start_child(
    module: str,
    frozen_command: Sequence[str],
    arguments: Sequence[str],
    stdin: int,
    stdout: int | IO[bytes],
    stderr: IO[bytes],
) -> "subprocess.Popen[bytes]":
    """A frozen build has no `python -m`, so there `frozen_command` must lead to the module."""
    if getattr(sys, "frozen", False):
        launcher, environment = frozen_command, None
    else:
        # -P, or a folder called `models` in the user's working directory would be imported.
        launcher = ["-P", "-m", module]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(
        [sys.executable, *launcher, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        env=environment,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
