"""The lines of a result as a table that stays quick however long the result is."""

import re

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QTableView,
)

from app.gui.review.cells import PADDING_X, PADDING_Y, CellDelegate
from app.gui.review.table_model import TEXT_COLUMNS, Column, LineModel


class LineTable(QTableView):
    """Only the rows in view are measured. `space_pressed` is for play and pause."""

    space_pressed = Signal()

    def __init__(self, lines: LineModel) -> None:
        super().__init__()
        self._lines = lines
        self._cells = CellDelegate(lines, self)
        self.setAccessibleName(self.tr("Lines"))
        self.setModel(lines)
        self.setItemDelegate(self._cells)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 2 * PADDING_Y)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self._fit = QTimer(self, singleShot=True, interval=0)
        self._fit.timeout.connect(self._fit_visible_rows)
        self.verticalScrollBar().valueChanged.connect(self._fit_visible_rows)
        lines.dataChanged.connect(self._fit_soon)
        lines.modelReset.connect(self._arrange_columns)

    def highlight(self, pattern: re.Pattern[str] | None) -> None:
        self._cells.pattern = pattern
        self.viewport().update()

    def go_to(self, row: int) -> None:
        column = self.currentIndex().column()
        if column < 0 or self.isColumnHidden(column):
            column = self._lines.main_column
        self.setCurrentIndex(self._lines.index(row, column))
        self._fit_visible_rows()
        self.scrollTo(self.currentIndex())

    def centre_current(self) -> None:
        """Once the table has its size, which a page that is just being shown has not."""

        def centre() -> None:
            for _ in range(2):  # the rows that come into view get their heights
                self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)
                self._fit_visible_rows()

        QTimer.singleShot(0, self, centre)

    @property
    def editing(self) -> bool:
        return self.state() == QTableView.State.EditingState

    def finish_editing(self) -> None:
        if self.editing and (editor := self.indexWidget(self.currentIndex())):
            self._cells.commit(editor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.editing or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Space:
            self.space_pressed.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, text: str) -> None:
        """Typing does not jump about: the search field is for that."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_soon()

    def _arrange_columns(self) -> None:
        header = self.horizontalHeader()
        header.setMinimumSectionSize(1)
        time_width = self.fontMetrics().horizontalAdvance("0:00:00.00") + 2 * PADDING_X + 2
        widths = {Column.FLAG: 30, Column.PLACE: 3 * time_width // 2}
        for column in Column:
            self.setColumnHidden(column, column not in self._lines.columns)
            if column in TEXT_COLUMNS:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
                header.resizeSection(column, widths.get(column, time_width))
        self._fit_soon()

    def _fit_soon(self) -> None:
        self._fit.start()

    def _fit_visible_rows(self) -> None:
        row = self.rowAt(0)
        while 0 <= row < self._lines.rowCount() and self.rowViewportPosition(row) < self.height():
            columns = [column for column in TEXT_COLUMNS if column in self._lines.columns]
            tallest = max(self._cells.height(row, c, self.columnWidth(c)) for c in columns)
            self.setRowHeight(row, tallest)
            row += 1
