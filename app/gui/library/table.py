"""The library as a table. While searching, each name has the words that were found below it."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from app.gui import theme
from app.gui.library.table_model import Column, EntryModel, date_text
from app.gui.widgets.item_models import Index
from backend.library.entries import LibraryEntry

PADDING = 10
ICON = 20


class EntryTable(QTableView):
    """`opened` is a double click or Enter. `view_changed` says that other rows may be in view."""

    opened = Signal()
    view_changed = Signal()

    def __init__(self, entries: EntryModel) -> None:
        super().__init__()
        self._entries = entries
        self.setAccessibleName(self.tr("Past work"))
        self.setModel(entries)
        self.setItemDelegateForColumn(Column.NAME, _NamePainter(entries, self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self._arrange_columns()
        self.make_room_for_excerpts(False)
        self.doubleClicked.connect(self.opened)
        self.verticalScrollBar().valueChanged.connect(self.view_changed)
        entries.modelReset.connect(self.view_changed, Qt.ConnectionType.QueuedConnection)

    def selected(self) -> list[LibraryEntry]:
        rows = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self._entries.entries[row] for row in rows]

    def select(self, key: str) -> None:
        """That entry, or else the first."""
        rows = (row for row, entry in enumerate(self._entries.entries) if entry.key == key)
        self.setCurrentIndex(self._entries.index(next(rows, 0), Column.NAME))

    def in_view(self) -> list[LibraryEntry]:
        first, count = max(self.rowAt(0), 0), self.height() // max(self.rowHeight(0), 1) + 2
        return self._entries.entries[first : first + count]

    def edit_name(self) -> None:
        self.edit(self.currentIndex().siblingAtColumn(Column.NAME))

    def make_room_for_excerpts(self, wanted: bool) -> None:
        height = self.fontMetrics().height() * (1 + wanted)
        self.verticalHeader().setDefaultSectionSize(height + 2 * PADDING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.state() != QTableView.State.EditingState:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view_changed.emit()

    def _arrange_columns(self) -> None:
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(Column.NAME, QHeaderView.ResizeMode.Stretch)
        for column, widest in (
            (Column.DATE, date_text(1_797_977_000)),
            (Column.LENGTH, "00:00:00"),
            (Column.LANGUAGES, "English, German"),
            (Column.STATE, self.tr("Has corrections")),
        ):
            header.resizeSection(column, self.fontMetrics().horizontalAdvance(widest) + 3 * PADDING)
        header.setSortIndicator(Column.DATE, Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)


class _NamePainter(QStyledItemDelegate):
    def __init__(self, entries: EntryModel, view: QTableView) -> None:
        super().__init__(view)
        self._entries = entries

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, area = theme.colours(), option.rect
        entry, metrics = self._entries.entries[index.row()], painter.fontMetrics()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.accent_soft))
        icon = QRect(area.x() + PADDING, area.center().y() - ICON // 2, ICON, ICON)
        theme.icon(entry.kind).paint(painter, QStyle.visualRect(option.direction, area, icon))
        lines = [(index.data(), colours.text)]
        if excerpt := self._entries.excerpts.get(entry.key):
            lines.append((excerpt, colours.muted))
        left, top = icon.right() + PADDING, area.center().y() - len(lines) * metrics.height() // 2
        line = QRect(left, top + 1, area.right() - left - PADDING, metrics.height())
        line = QStyle.visualRect(option.direction, area, line)
        for text, colour in lines:
            painter.setPen(QColor(colour))
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.TextFlag.TextSingleLine, shown)
            line.translate(0, metrics.height())
        painter.restore()
