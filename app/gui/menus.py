"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

from app.gui import desktop
from app.gui.theme import application_icon
from app.gui.widgets.controls import action
from backend.logs import log_file

if TYPE_CHECKING:
    from app.gui.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        bar = window.menuBar()
        self._fill_file(bar.addMenu(self.tr("&File")))
        self._fill_edit(bar.addMenu(self.tr("&Edit")))
        self._fill_view(bar.addMenu(self.tr("&View")))
        self._fill_help(bar.addMenu(self.tr("&Help")))

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        action(menu, self.tr("&Open Files…"), window.files.choose_files, Key.Open)
        action(menu, self.tr("Open &Folder…"), window.files.choose_folder, "Ctrl+Shift+O")
        action(menu, self.tr("Try the &Sample"), window.files.try_sample)
        menu.addSeparator()
        show_settings = partial(window.show_page, window.pages[-1])
        settings = action(menu, self.tr("Se&ttings"), show_settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        menu.addSeparator()
        action(menu, self.tr("&Close Window"), window.close, "Ctrl+W")
        leave = action(menu, self.tr("&Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        for text, method, key in (
            (self.tr("&Undo"), "undo", Key.Undo),
            (self.tr("&Redo"), "redo", Key.Redo),
            (self.tr("Cu&t"), "cut", Key.Cut),
            (self.tr("&Copy"), "copy", Key.Copy),
            (self.tr("&Paste"), "paste", Key.Paste),
            (self.tr("Select &All"), "selectAll", Key.SelectAll),
        ):
            if method == "cut":
                menu.addSeparator()
            action(menu, text, partial(self._edit, method)).setShortcuts(key)

    def _fill_view(self, menu: QMenu) -> None:
        for number, page in enumerate(self._window.pages, start=1):
            show = partial(self._window.show_page, page)
            entry = action(menu, page.title(), show, f"Ctrl+{number}")
            entry.setMenuRole(QAction.MenuRole.NoRole)

    def _fill_help(self, menu: QMenu) -> None:
        action(menu, self.tr("&Keyboard Shortcuts"), self._show_shortcuts, Key.HelpContents)
        action(menu, self.tr("Show the &Log"), self._show_log)
        about = action(menu, self.tr("&About Tolka"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _edit(self, method: str) -> None:
        """Give an Edit command to the widget with the focus, or else to the page."""
        for receiver in (QApplication.focusWidget(), self._window.current_page):
            if hasattr(receiver, method):
                getattr(receiver, method)()
                return

    def _show_shortcuts(self) -> None:
        sections = []
        for page in self._window.pages:
            page.ensure_built()
            lines = [
                f"{entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}"
                f"  –  {entry.iconText()}"
                for entry in page.actions()
                if not entry.shortcut().isEmpty()
            ]
            if lines:
                sections.append("\n".join([page.title(), *lines]))
        self._inform(self.tr("Keyboard shortcuts"), "\n\n".join(sections))

    def _show_log(self) -> None:
        if log_file().exists():
            desktop.show_in_folder(log_file())
        else:
            self._inform(self.tr("The log is empty."), self.tr("Nothing has gone wrong so far."))

    def _show_about(self) -> None:
        from importlib.metadata import version

        about = self.tr(
            "Transcribes and translates on your own computer. "
            "The network is used only to download models.\n\n"
            "Free software under the MIT licence, built with Qt, FFmpeg, LiteRT and CTranslate2."
        )
        self._inform(f"Tolka {version('tolka')}", about)

    def _inform(self, heading: str, text: str) -> None:
        box = QMessageBox(self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setIconPixmap(application_icon().pixmap(56))
        box.setText(heading)
        box.setInformativeText(text)
        box.open()
