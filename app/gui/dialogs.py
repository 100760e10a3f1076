"""The few things that need a dialog of their own."""

from collections.abc import Callable, Iterable
from importlib.metadata import version

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QPlainTextEdit, QWidget

import resources
from app.gui import desktop
from app.gui.settings.fields import card
from app.gui.theme import application_icon
from app.gui.widgets.controls import STRETCH, button, column, label, row, scrolling
from backend.logs import log_file


class Dialogs(QObject):
    """None of them blocks: each opens over the window and deletes itself when closed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self._window = window

    def ask_to_stop(self, stop: Callable[[], None]) -> None:
        box = self._message(
            self.tr("Tolka is still working. Stop and quit?"),
            self.tr("Unfinished files continue when you open Tolka again."),
        )
        leave = box.addButton(self.tr("Stop and quit"), QMessageBox.ButtonRole.DestructiveRole)
        keep = box.addButton(self.tr("Keep working"), QMessageBox.ButtonRole.RejectRole)
        keep.setProperty("role", "primary")
        keep.style().polish(keep)
        box.setDefaultButton(keep)
        leave.clicked.connect(stop, Qt.ConnectionType.QueuedConnection)
        box.open()

    def show_log(self) -> None:
        if not log_file().exists():
            self._message(self.tr("The log is empty."), "").open()
        elif not desktop.show_in_folder(log_file()):
            self._message(self.tr("The log is in this file:"), str(log_file())).open()

    def show_about(self) -> None:
        about = self.tr(
            "Transcribes and translates on your own computer. "
            "The network is used only to download models.\n\n"
            "Free software, built with Qt, FFmpeg, LiteRT and CTranslate2."
        )
        box = self._message(f"Tolka {version('tolka')}", about)
        if resources.NOTICES.exists():
            licences = box.addButton(self.tr("Licences"), QMessageBox.ButtonRole.ActionRole)
            licences.clicked.connect(self._show_licences, Qt.ConnectionType.QueuedConnection)
            box.addButton(self.tr("Close"), QMessageBox.ButtonRole.RejectRole)
        box.open()

    def show_shortcuts(self, pages: Iterable[QWidget]) -> None:
        sections = [
            column(label(page.accessibleName(), "strong"), card(*rows))
            for page in pages
            if (rows := _shortcut_rows(page))
        ]
        sheet = scrolling(column(*sections, STRETCH, gap=16, margins=(0, 0, 6, 0)))
        self._show_sheet(self.tr("Keyboard shortcuts"), sheet, width=460)

    def _show_licences(self) -> None:
        sheet = QPlainTextEdit(resources.NOTICES.read_text(encoding="utf-8"), readOnly=True)
        sheet.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._show_sheet(self.tr("Licences"), sheet, width=780)

    def _show_sheet(self, title: str, sheet: QWidget, width: int) -> None:
        dialog = QDialog(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(title)
        sheet.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        sheet.setAccessibleName(dialog.windowTitle())
        close = row(STRETCH, button(self.tr("Close"), dialog.accept))
        dialog.setLayout(column(sheet, close, gap=12, margins=(20, 18, 14, 18)))
        dialog.resize(width, 560)
        dialog.open()

    def _message(self, heading: str, text: str) -> QMessageBox:
        box = QMessageBox(self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setIconPixmap(application_icon().pixmap(56))
        box.setText(heading)
        box.setInformativeText(text)
        return box


def _shortcut_rows(page: QWidget) -> list[QLayout]:
    native = QKeySequence.SequenceFormat.NativeText
    return [
        row(label(command.iconText()), STRETCH, label(keys, "muted"), margins=(14, 6, 14, 6))
        for command in page.actions()
        if (keys := command.shortcut().toString(native))
    ]
