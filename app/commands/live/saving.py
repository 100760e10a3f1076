"""Checking the files that captions are to be saved in, before anything is written."""

from collections.abc import Sequence
from pathlib import Path

from backend.engine import Live
from models.errors import OutputError, UsageError
from models.messages import Message


def check_destinations(files: Sequence[Path], overwrite: bool) -> None:
    for file in files:
        if file.is_dir():
            raise UsageError(Message("{path} is a folder.", path=file), "Name a file.")
        if file.exists() and not overwrite:
            raise UsageError(
                Message("{path} exists already.", path=file),
                "Choose another name, or add --overwrite.",
            )
        try:
            Live.saved.check_destination(file)
        except OutputError as error:
            raise UsageError(error.cause, error.remedy) from error
