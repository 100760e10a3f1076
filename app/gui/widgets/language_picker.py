"""A button that shows a language, and opens the list to choose another from."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QPushButton,
)

from app.gui.localisation.names import language_label
from app.gui.settings_store import SettingsStore
from backend.languages import NO_LANGUAGE


class LanguagePicker(QPushButton):
    """`chosen` gives a code, or `NO_LANGUAGE` for the first entry, if `no_language` names one."""

    chosen = Signal(str)

    def __init__(self, name: str, settings: SettingsStore, no_language: str = "") -> None:
        super().__init__()
        self._settings = settings
        self._no_language = no_language
        self._name = name
        self.setProperty("role", "picker")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * 18 + 52)
        self.clicked.connect(lambda: self.offer_languages(self._choose, no_language))
        self.set_language(NO_LANGUAGE)

    def set_language(self, code: str, caption: str = "") -> None:
        """Show a choice, under another `caption` if one is given. Emits nothing."""
        self.language = code
        caption = caption or (language_label(code) if code else self._no_language)
        room = self.width() - 44
        self.setText(self.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, room))
        self.setAccessibleName(f"{self._name}: {caption}")

    def offer_languages(self, picked: Callable[[str], None], no_language: str = "") -> None:
        """Open the list, and give the language that is picked to `picked`."""
        from app.gui.widgets.language_list import LanguageList

        popup = LanguageList(self, self._settings, no_language)
        popup.chosen.connect(picked)
        popup.open_at(self.language)

    def _choose(self, code: str) -> None:
        self.set_language(code)
        self.chosen.emit(code)
