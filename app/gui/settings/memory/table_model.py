"""The memory's entries as rows and columns."""

from enum import IntEnum
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor

from app.gui import theme
from app.gui.widgets.controls import as_literal
from app.gui.widgets.item_models import ROOT, Index, Role

if TYPE_CHECKING:
    from backend.text.memory.entries import Entry
    from backend.translation_memory import Found


class Column(IntEnum):
    SOURCE = 0
    TARGET = 1
    LANGUAGES = 2
    DATE = 3


class MemoryModel(QAbstractTableModel):
    """`edited` gives an entry, and the sentence and translation that it is to have."""

    edited = Signal(object, str, str)

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._overruled: frozenset[int] = frozenset()

    def show(self, found: "Found") -> None:
        self.beginResetModel()
        self.entries, self._overruled = found.entries, found.overruled
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        names = (
            self.tr("Original"),
            self.tr("Translation"),
            self.tr("Languages"),
            self.tr("Changed"),
        )
        return names[section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        is_overruled = entry.id in self._overruled
        if role in (Role.DisplayRole, Role.EditRole):
            return self._text(entry, Column(index.column()))
        if role == Role.ForegroundRole and (is_overruled or index.column() > Column.TARGET):
            return QColor(theme.colours().muted)
        if role == Role.ToolTipRole and is_overruled:
            return as_literal(self.tr("A newer translation of this sentence is used instead."))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        readable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return (
            readable | Qt.ItemFlag.ItemIsEditable if index.column() <= Column.TARGET else readable
        )

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        entry = self.entries[index.row()]
        texts = [entry.source, entry.target]
        if texts[index.column()] == value:
            return False
        texts[index.column()] = value
        self.edited.emit(entry, *texts)
        return True

    def _text(self, entry: "Entry", column: Column) -> str:
        if column == Column.LANGUAGES:
            source = entry.source_tag or entry.source_language
            return f"{source} → {entry.target_tag or entry.target_language}"
        if column != Column.DATE:
            return entry.source if column == Column.SOURCE else entry.target
        if entry.id in self._overruled:
            return self.tr("Replaced")
        day = QDateTime.fromSecsSinceEpoch(int(entry.changed)).date()
        return QLocale().toString(day, QLocale.FormatType.ShortFormat) if entry.changed > 0 else ""
