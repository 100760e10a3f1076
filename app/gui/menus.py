"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from app.gui.widgets.controls import action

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
        action(menu, self.tr("&Open Files…"), lambda: window.files.choose_files(), Key.Open)
        action(menu, self.tr("Open &Folder…"), lambda: window.files.choose_folder(), "Ctrl+Shift+O")
        action(menu, self.tr("&Watch a Folder…"), lambda: window.files.choose_watched_folder())
        action(menu, self.tr("Try the &Sample"), lambda: window.files.try_sample())
        menu.addSeparator()
        show_settings = partial(window.show_page, "settings")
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
        for number, page in enumerate(self._window.entries.values(), start=1):
            show = partial(self._window.show_page, page.name)
            entry = action(menu, page.title, show, f"Ctrl+{number}")
            entry.setMenuRole(QAction.MenuRole.NoRole)

    def _fill_help(self, menu: QMenu) -> None:
        action(menu, self.tr("&Keyboard Shortcuts"), self._show_shortcuts, Key.HelpContents)
        action(menu, self.tr("Show the &Log"), lambda: self._window.dialogs.show_log())
        about = action(menu, self.tr("&About Tolka"), lambda: self._window.dialogs.show_about())
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _edit(self, method: str) -> None:
        """Give an Edit command to the widget with the focus, or else to the page."""
        for receiver in (QApplication.focusWidget(), self._window.current_page):
            if hasattr(receiver, method):
                getattr(receiver, method)()
                return

    def _show_shortcuts(self) -> None:
        window = self._window
        window.files.make_panel()
        window.dialogs.show_shortcuts(map(window.page, window.entries))
