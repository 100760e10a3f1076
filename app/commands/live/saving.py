"""Checking the files that captions are to be saved in, before anything is written."""

from collections.abc import Sequence
from pathlib import Path

from backend.engine import Live
from models.errors import OutputError, UsageError


def check_destinations(files: Sequence[Path], overwrite: bool) -> None:
    for file in files:
        if file.is_dir():
            raise UsageError(f"{file} is a folder.", "Name a file.")
        if file.exists() and not overwrite:
            raise UsageError(f"{file} exists already.", "Choose another name, or add --overwrite.")
        try:
            Live.saved.check_destination(file)
        except OutputError as error:
            raise UsageError(error.cause, error.remedy) from error
