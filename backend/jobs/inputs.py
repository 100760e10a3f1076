"""What kind of input a file is."""

import stat
from pathlib import Path

from backend.audio.limits import RefusedRecording
from backend.audio.suffixes import MEDIA_SUFFIXES
from backend.documents.formats import PICTURE_SUFFIXES, TEXT_SUFFIXES
from models.errors import InputError
from models.messages import Message


def is_document(path: Path) -> bool:
    return path.suffix.lower() in TEXT_SUFFIXES


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def has_media_suffix(path: Path) -> bool:
    return path.suffix.lower() in MEDIA_SUFFIXES


def is_recording(path: Path) -> bool:
    """Whether the name says so or, under an extension we do not know, FFmpeg finds audio in it."""
    if has_media_suffix(path):
        return True
    if is_document(path) or not path.is_file():
        return False
    from backend.audio.decode import Recording

    try:
        Recording(path)
    except InputError as error:
        return isinstance(error, RefusedRecording)  # so that it fails with its own cause
    return True


def check_readable(path: Path) -> None:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            next(path.iterdir(), None)
        if not stat.S_ISREG(mode):
            raise InputError("This is not an ordinary file.", "Save it as a file first.")
        path.open("rb").close()
    except FileNotFoundError as error:
        raise InputError("There is no such file or folder.", "Check its name.") from error
    except OSError as error:
        raise InputError(
            Message("It cannot be read: {reason}.", reason=error.strerror or error),
            "Check that you may open it.",
        ) from error
