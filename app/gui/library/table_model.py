"""The library's entries as rows and columns."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    Qt,
    Signal,
)

from app.gui import theme
from app.gui.localisation.names import language_labels
from app.gui.widgets.controls import as_literal
from app.gui.widgets.item_models import ROOT, Index, Role
from backend.library.entries import LibraryEntry
from backend.transcripts.clock import clock


class Column(IntEnum):
    NAME = 0
    DATE = 1
    LENGTH = 2
    LANGUAGES = 3
    STATE = 4


class EntryModel(QAbstractTableModel):
    """`renamed` gives an entry and the name that was typed for it."""

    renamed = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[LibraryEntry] = []
        self.excerpts: dict[str, str] = {}
        self._order = Column.DATE, Qt.SortOrder.DescendingOrder

    def show(self, entries: list[LibraryEntry]) -> None:
        self.entries, self.excerpts = entries, {}
        self.sort(*self._order)

    def add_excerpts(self, excerpts: dict[str, str]) -> None:
        self.excerpts |= excerpts
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.entries) - 1, 0))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        keys: dict[int, Callable[[LibraryEntry], Any]] = {
            Column.DATE: lambda entry: entry.saved,
            Column.LENGTH: lambda entry: entry.duration or 0,
        }
        key = keys.get(column, lambda entry: self.text(entry, Column(column)).casefold())
        self._order = Column(column), order
        self.beginResetModel()
        self.entries = sorted(self.entries, key=key, reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def text(self, entry: LibraryEntry, column: Column) -> str:
        match column:
            case Column.NAME:
                return entry.name or self.tr("Live session")
            case Column.DATE:
                return date_text(entry.saved) if entry.saved else ""
            case Column.LENGTH:
                return "" if entry.duration is None else clock(entry.duration)
            case Column.LANGUAGES:
                return language_labels(entry.languages)
        if entry.problem:
            return self.tr("Unreadable")
        return self.tr("Has corrections") if entry.corrected else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        names = (self.tr("Name"), self.tr("Date"), self.tr("Length"), self.tr("Languages"))
        return (*names, self.tr("State"))[section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        entry, column = self.entries[index.row()], Column(index.column())
        if role in (Role.DisplayRole, Role.EditRole, Role.AccessibleTextRole):
            return self.text(entry, column)
        if role == Role.DecorationRole and column == Column.NAME:
            return theme.icon(entry.kind)
        if role == Role.AccessibleDescriptionRole:
            return self.excerpts.get(entry.key)
        return as_literal(str(entry.path)) if role == Role.ToolTipRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        readable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return readable | Qt.ItemFlag.ItemIsEditable if index.column() == Column.NAME else readable

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != index.data():
            self.renamed.emit(self.entries[index.row()], value)
        return True


def date_text(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
