"""The memory's entries, each shown whole."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from app.gui.settings.memory.table_model import Column, MemoryModel
from app.gui.widgets.item_models import Index
from app.gui.widgets.line_editor import LineEditor

PADDING = 14


class MemoryTable(QTableView):
    """Only the rows in view are measured."""

    def __init__(self, entries: MemoryModel) -> None:
        super().__init__()
        self.setModel(entries)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(self.tr("Entries"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(self.fontMetrics().horizontalAdvance("en-GB → zh-TW") + 30)
        for column in (Column.SOURCE, Column.TARGET):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self._fit = QTimer(self, singleShot=True, interval=0)
        self._fit.timeout.connect(self._fit_visible_rows)
        self.verticalScrollBar().valueChanged.connect(self._fit_visible_rows)
        entries.modelReset.connect(self._fit.start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit.start()

    def _fit_visible_rows(self) -> None:
        row = self.rowAt(0)
        while 0 <= row < self.model().rowCount() and self.rowViewportPosition(row) < self.height():
            self.setRowHeight(row, self.sizeHintForRow(row) + PADDING)
            row += 1


class _Cells(QStyledItemDelegate):
    def createEditor(
        self,
        parent: QWidget,
        option: QStyleOptionViewItem,
        index: Index,
    ) -> QWidget:
        editor = LineEditor(parent)
        editor.entered.connect(lambda: self._commit(editor))
        editor.stepped.connect(lambda: self._commit(editor))
        return editor

    def _commit(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)
