"""Choosing a language by typing part of its name: in the window's language, its own or English."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from app.gui.localisation.names import in_order_of_name, language_label
from app.gui.settings_store import SettingsStore
from app.gui.theme import icon
from app.gui.widgets.controls import column
from backend import languages
from backend.languages import NO_LANGUAGE

RECENT_COUNT = 5
CODE = Qt.ItemDataRole.UserRole


class LanguageList(QFrame):
    """The pop-up under `anchor`: a search field, recent choices, then every language."""

    chosen = Signal(str)

    def __init__(self, anchor: QWidget, settings: SettingsStore, no_language: str = "") -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self._anchor = anchor
        self._settings = settings
        self._no_language = no_language
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.search = QLineEdit()
        self.search.setPlaceholderText(self.tr("Search languages"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._fill)
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Languages"))
        self.list.setUniformItemSizes(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._pick)
        self.setLayout(column(self.search, self.list, margins=(8, 8, 8, 8)))
        self._fill("")

    def open_at(self, code: str) -> None:
        self._select(code)
        size = QSize(320, 420)
        start = self._anchor.width() - size.width() if self._anchor.isRightToLeft() else 0
        corner = self._anchor.mapToGlobal(QPoint(start, self._anchor.height() + 4))
        screen = self._anchor.screen().availableGeometry()
        corner.setX(max(screen.left(), min(corner.x(), screen.right() - size.width())))
        corner.setY(max(screen.top(), min(corner.y(), screen.bottom() - size.height())))
        self.resize(size)
        self.move(corner)
        self.show()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.list.currentItem())
        elif event.key() in moves:
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _fill(self, wanted: str) -> None:
        self.list.clear()
        every = in_order_of_name(languages.all_codes())
        if wanted.strip():
            found = _matches(wanted, every)
            # It leads once its first word is typed: "No" is meant for it, but "de" for German.
            key, first = wanted.strip().casefold(), self._no_language.casefold()
            leads = f"{first} ".startswith(f"{key} ")
            if leads:
                self._add(self._no_language, NO_LANGUAGE)
            self._add_section("", found[:1])
            if key in first and not leads:
                self._add(self._no_language, NO_LANGUAGE)
            self._add_section("", found[1:])
            if not self.list.count():
                self._add_section(self.tr("No such language"), [])
        else:
            recent = [code for code in self._settings.current.recent_languages if code in every]
            if self._no_language:
                self._add(self._no_language, NO_LANGUAGE)
            if recent:
                self._add_section(self.tr("Recent"), recent)
            self._add_section(self.tr("All languages"), every)
        self._select(None)

    def _add_section(self, heading: str, codes: Sequence[str]) -> None:
        if heading:
            self._add(heading, None).setFlags(Qt.ItemFlag.NoItemFlags)
        for code in codes:
            names = dict.fromkeys([language_label(code), languages.native_name(code)])
            self._add("  ·  ".join(names), code)

    def _add(self, text: str, code: str | None) -> QListWidgetItem:
        item = QListWidgetItem(text, self.list)
        item.setData(CODE, code)
        return item

    def _select(self, code: str | None) -> None:
        """Make `code` the current entry, or else the first that can be chosen."""
        items = [self.list.item(row) for row in range(self.list.count())]
        choices = [item for item in items if item.data(CODE) is not None]
        if choices:
            self.list.setCurrentItem(next((c for c in choices if c.data(CODE) == code), choices[0]))

    def _pick(self, item: QListWidgetItem | None) -> None:
        code = item.data(CODE) if item is not None else None
        if code is None:
            return
        if code:
            recent = dict.fromkeys([code, *self._settings.current.recent_languages])
            self._settings.update(recent_languages=tuple(recent)[:RECENT_COUNT])
        self.close()
        self.chosen.emit(code)


def _matches(wanted: str, codes: Sequence[str]) -> list[str]:
    """The language that `wanted` names, then names that begin with it, then those that hold it."""
    key = wanted.strip().casefold()
    namings = (language_label, languages.english_name, languages.native_name)
    names = {code: [naming(code).casefold() for naming in namings] for code in codes}
    exact = [code for code in codes if code == languages.find(wanted)]
    beginning = [code for code in codes if any(name.startswith(key) for name in names[code])]
    holding = [code for code in codes if any(key in name for name in names[code])]
    return list(dict.fromkeys(exact + beginning + holding))
