"""Which Tesseract this computer has, and the language data that came with the system."""

import os
import platform
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from models.errors import ModelError
from models.tessdata import SUFFIX

# A program that is started from the Dock has neither Homebrew nor MacPorts on its PATH.
_PREFIXES = ("/opt/homebrew", "/usr/local", "/opt/local", "/usr")
_FOLDERS = (
    "share/tesseract-ocr/5/tessdata",
    "share/tesseract-ocr/4.00/tessdata",
    "share/tesseract/tessdata",
    "share/tessdata",
)
_OLDEST_MACOS = 15  # that tesserocr's wheel runs on


def find_program() -> str | None:
    """The `tesseract` program where it has to stand in for the library, and else None.

    Raises `ModelError` if there is neither.
    """
    if _has_library():
        return None
    folders = [*_windows_folders(), *(Path(prefix, "bin") for prefix in _PREFIXES)]
    path = os.pathsep.join([*os.get_exec_path(), *map(str, folders)])
    if program := shutil.which("tesseract", path=path):
        return program
    if sys.platform == "darwin":
        raise ModelError(
            "Reading scans and photos needs macOS 15, or else the Tesseract program.",
            "Install it with Homebrew (brew install tesseract) or MacPorts, and try again.",
        )
    raise ModelError(
        "Reading scans and photos needs the tesserocr library, which is not installed.",
        "Install Tolka again, or install the Tesseract program.",
    )


def system_data() -> dict[str, Path]:
    """For each language such as `deu`, its folder. `TESSDATA_PREFIX` names the only one."""
    if named := os.environ.get("TESSDATA_PREFIX"):
        # Before Tesseract 4 it named the folder above.
        folders = [Path(named).absolute(), Path(named, "tessdata").absolute()]
    else:
        folders = [folder / "tessdata" for folder in _windows_folders()]
        folders += [Path(prefix, folder) for prefix in _PREFIXES for folder in _FOLDERS]
    return {
        file.stem: folder
        for folder in reversed(folders)
        if os.access(folder, os.R_OK)
        for file in folder.glob(f"*{SUFFIX}")
        if os.access(file, os.R_OK)
    }


def _has_library() -> bool:
    # An installer holds the library even where it cannot be loaded.
    release = platform.mac_ver()[0].partition(".")[0]
    return find_spec("tesserocr") is not None and int(release or _OLDEST_MACOS) >= _OLDEST_MACOS


def _windows_folders() -> list[Path]:
    places = (("PROGRAMFILES", ""), ("PROGRAMFILES(X86)", ""), ("LOCALAPPDATA", "Programs"))
    return [Path(os.environ[v], inner, "Tesseract-OCR") for v, inner in places if v in os.environ]
