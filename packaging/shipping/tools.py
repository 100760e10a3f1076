"""Running the system's own packaging programs."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """Says what stopped the build, and what to do about it."""


def call(program: str | Path, *arguments: str | Path) -> str:
    """The program's output. The arguments may hold passwords, so no message repeats them."""
    found = shutil.which(str(program))
    if found is None:
        raise BuildError(f"{program} is missing. docs/internals/building.md lists the tools.")
    done = subprocess.run([found, *arguments], stdout=subprocess.PIPE, text=True, errors="replace")
    if done.returncode != 0:
        raise BuildError(f"{done.stdout}\n{program} ended with status {done.returncode}.".strip())
    return done.stdout
