"""Asking where to write a file, without blocking the window."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget


def ask_where_to_save(
    parent: QWidget, usual: Path, suffixes: Mapping[str, str], take: Callable[[Path], object]
) -> None:
    """`suffixes` has one for each name filter."""
    title = QCoreApplication.translate("SaveDialog", "Export")
    dialog = QFileDialog(parent, title, str(usual.parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(sorted(suffixes, key=lambda kind: f".{suffixes[kind]}" != usual.suffix))
    dialog.setDefaultSuffix(usual.suffix)
    dialog.selectFile(usual.name)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
    dialog.fileSelected.connect(lambda path: take(Path(path)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
