"""The window's entry point. It imports Qt only once that can fail with a readable message."""

import sys
from collections.abc import Sequence
from pathlib import Path

from app.gui import startup
from models.errors import TolkaError


def run(files: Sequence[Path]) -> int:
    """Show the window with `files` queued, and give the exit status once it has closed."""
    try:
        startup.require_display()
        try:
            from app.gui.application import Application
        except ImportError as error:
            raise startup.explain_import_failure(error) from error
        return Application().run(files)
    except TolkaError as error:
        startup.report(error, sys.stderr)
        return 1
