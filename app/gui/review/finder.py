"""Searching the lines, and stepping through the flagged ones."""

import re
from bisect import bisect_left, bisect_right

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.theme import icon
from app.gui.widgets.controls import STRETCH, action, action_button, label, row

Key = QKeySequence.StandardKey


class Finder(QWidget):
    def __init__(self, page: QWidget, lines: LineModel, table: LineTable) -> None:
        super().__init__()
        self._lines, self._table = lines, table
        self._found: list[int] = []
        self._flagged: list[int] = []
        self.field = QLineEdit()
        self.field.setPlaceholderText(self.tr("Search"))
        self.field.setAccessibleName(self.tr("Search"))
        self.field.setFixedWidth(220)
        self.field.setAcceptDrops(False)
        self.field.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._step_by_return)
        self.count = label(role="muted")
        self.flag_count = label(role="muted")
        action(page, self.tr("Search"), self._focus_field, Key.Find)
        self.previous = action(
            page, self.tr("Previous match"), lambda: self._step(self._found, -1), Key.FindPrevious
        )
        self.next = action(
            page, self.tr("Next match"), lambda: self._step(self._found, 1), Key.FindNext
        )
        self.previous_flag = action(
            page,
            self.tr("Previous flagged line"),
            lambda: self._step(self._flagged, -1),
            "Shift+F8",
        )
        self.next_flag = action(
            page, self.tr("Next flagged line"), lambda: self._step(self._flagged, 1), "F8"
        )
        matches = row(*_arrows(self.previous, self.next), gap=0)
        flags = row(*_arrows(self.previous_flag, self.next_flag), gap=0)
        self.setLayout(
            row(
                self.field,
                matches,
                self.count,
                STRETCH,
                self.flag_count,
                flags,
                margins=(10, 8, 10, 8),
            )
        )
        lines.modelReset.connect(self._recount)
        lines.dataChanged.connect(self._recount)
        table.selectionModel().currentRowChanged.connect(self._show_counts)
        self._recount()

    def _focus_field(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _search(self) -> None:
        self._recount()
        if self._found:
            place = bisect_left(self._found, self._table.currentIndex().row())
            self._table.go_to(self._found[place % len(self._found)])

    def _step_by_return(self) -> None:
        backwards = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        self._step(self._found, -1 if backwards else 1)

    def _step(self, rows: list[int], direction: int) -> None:
        if rows:
            here = self._table.currentIndex().row()
            place = bisect_right(rows, here) if direction > 0 else bisect_left(rows, here) - 1
            self._table.go_to(rows[place % len(rows)])

    def _recount(self) -> None:
        words = self.field.text().split()
        pattern = re.compile(r"\s+".join(map(re.escape, words)), re.IGNORECASE) if words else None
        numbered = list(enumerate(self._lines.lines))
        self._found = [
            number
            for number, line in numbered
            if pattern and (pattern.search(line.text) or pattern.search(line.translation))
        ]
        self._flagged = [number for number, line in numbered if line.flags]
        self._table.highlight(pattern)
        self._show_counts()

    def _show_counts(self) -> None:
        here, total = self._table.currentIndex().row(), len(self._found)
        if not self.field.text().strip():
            self.count.clear()
        elif here in self._found:
            place = self._found.index(here) + 1
            self.count.setText(self.tr("{place} of {total}").format(place=place, total=total))
        else:
            self.count.setText(self.tr("{} found").format(total) if total else self.tr("Not found"))
        flagged = self.tr("{} to check").format(len(self._flagged))
        self.flag_count.setText(flagged if self._flagged else self.tr("Nothing flagged"))
        for step in (self.previous, self.next):
            step.setEnabled(bool(self._found))
        for step in (self.previous_flag, self.next_flag):
            step.setEnabled(bool(self._flagged))


def _arrows(back: QAction, forward: QAction) -> tuple[QWidget, QWidget]:
    return action_button(back, "icon", "up"), action_button(forward, "icon", "down")
