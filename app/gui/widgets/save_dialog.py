"""Asking where to write a file, without blocking the window."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget


def ask_where(
    parent: QWidget,
    folder: str,
    stem: str,
    kinds: Mapping[str, str],
    write: Callable[[Path], object],
) -> None:
    """`kinds` maps name filters to their suffixes. The first is the usual one."""
    title = QCoreApplication.translate("SaveDialog", "Export")
    dialog = QFileDialog(parent, title, folder or str(Path.home()))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix(next(iter(kinds.values())))
    dialog.selectFile(f"{stem}.{dialog.defaultSuffix()}")
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.fileSelected.connect(lambda path: write(Path(path)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
