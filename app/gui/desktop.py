"""Handing files to the rest of the desktop."""

import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices


def open_file(path: Path) -> bool:
    """Open a file or folder in the program that the system has for it."""
    return path.exists() and QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def show_in_folder(path: Path) -> bool:
    """Open the file's folder, with the file selected where the system can do that."""
    commands = {"win32": ("explorer", ["/select,"]), "darwin": ("open", ["-R"])}
    if sys.platform in commands and path.exists():
        program, arguments = commands[sys.platform]
        started, _ = QProcess.startDetached(program, [*arguments, str(path)])
        return bool(started)
    return open_file(path.parent)
