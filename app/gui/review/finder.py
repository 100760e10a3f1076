"""Searching the lines, and replacing what is found."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from app.gui.review.doubts import DoubtStepper, arrows
from app.gui.review.table import LineTable
from app.gui.review.table_model import Column, LineModel
from app.gui.settings.fields import Menu
from app.gui.theme import icon
from app.gui.widgets.controls import (
    STRETCH,
    action,
    action_button,
    button,
    column,
    frame,
    label,
    row,
)
from backend.library.finding import Place, Query

Key = QKeySequence.StandardKey
FIELD_WIDTH = 200
FIELD_STRETCH = 100  # a field reaches its width before the space beside it grows


class Finder(QWidget):
    """`replace_asked` gives the matches to replace, and their new wording."""

    replace_asked = Signal(object, str)

    def __init__(self, page: QWidget, lines: LineModel, table: LineTable) -> None:
        super().__init__()
        self._lines, self._table = lines, table
        self.field = self._make_field(self.tr("Search"))
        self.field.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._step_by_return)
        self.count = label(role="muted")
        action(page, self.tr("Search"), self._focus_field, Key.Find)
        self.previous = action(
            page, self.tr("Previous match"), partial(self._step, -1), Key.FindPrevious
        )
        self.next = action(page, self.tr("Next match"), partial(self._step, 1), Key.FindNext)
        action(page, self.tr("Find and replace"), partial(self._show_replacing, True), "Ctrl+H")
        replacing = button(
            self.tr("Find and replace"),
            lambda: self._show_replacing(not self.replacing),
            "icon",
            "swap",
        )
        self.doubts = DoubtStepper(page, lines, table)
        self.flag_count = self.doubts.count
        self.previous_flag, self.next_flag = self.doubts.previous, self.doubts.next
        self._replace_row = self._make_replace_row()
        steps = row(*arrows(self.previous, self.next), replacing, gap=0)
        searching = row(self.field, steps, self.count, STRETCH, self.doubts)
        searching.setStretch(0, FIELD_STRETCH)
        self.setLayout(column(searching, self._replace_row, gap=6, margins=(10, 8, 10, 8)))
        self.setTabOrder(self.field, self.wording)
        lines.modelReset.connect(self._offer_scopes)
        lines.revised.connect(self._recount)
        table.selectionModel().currentRowChanged.connect(self._show_count)
        self._recount()

    def _make_field(self, name: str) -> QLineEdit:
        field = QLineEdit()
        field.setPlaceholderText(name)
        field.setAccessibleName(name)
        field.setMinimumWidth(FIELD_WIDTH // 2)
        field.setMaximumWidth(FIELD_WIDTH)
        field.setAcceptDrops(False)
        field.installEventFilter(self)
        return field

    def _make_replace_row(self) -> QWidget:
        self.wording = self._make_field(self.tr("Replace with"))
        self.replace = action(self, self.tr("Replace"), self._replace_current)
        self.replace_all = action(self, self.tr("Replace all"), self._replace_all)
        self.wording.returnPressed.connect(self.replace.trigger)
        self.whole_words = QCheckBox(self.tr("Whole words"))
        self.whole_words.setChecked(True)
        self.match_case = QCheckBox(self.tr("Match case"))
        self.scope = Menu({})
        self.scope.setFixedWidth(120)
        self.scope.setAccessibleName(self.tr("Where to replace"))
        for changed in (self.whole_words.toggled, self.match_case.toggled, self.scope.activated):
            changed.connect(self._search)
        buttons = map(action_button, (self.replace, self.replace_all))
        parts = row(self.wording, *buttons, self.whole_words, self.match_case, STRETCH, self.scope)
        parts.setStretch(0, FIELD_STRETCH)
        made = frame("", parts)
        made.hide()
        return made

    @property
    def replacing(self) -> bool:
        return not self._replace_row.isHidden()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Esc leads back to the lines."""
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if not (is_escape and event.type() == QEvent.Type.KeyPress):
            return False
        self._replace_row.hide()
        self._recount()
        self._table.setFocus()
        return True

    def _show_replacing(self, shown: bool) -> None:
        self._replace_row.setVisible(shown)
        self._focus_field()
        self._search()
        if self.replacing and self.field.text():
            self.wording.setFocus()
            self.wording.selectAll()

    def _offer_scopes(self) -> None:
        lines = self._lines
        scopes = (
            {"original": lines.heading(Column.TEXT)} if lines.main_column == Column.TEXT else {}
        )
        if lines.language:
            scopes["translation"] = lines.heading(Column.TRANSLATION)
        self.scope.offer(scopes | ({"both": self.tr("Both")} if len(scopes) > 1 else {}))
        self.scope.setVisible(len(scopes) > 1)
        self._recount()

    def _focus_field(self) -> None:
        if (editor := self._table.line_editor) and editor.textCursor().hasSelection():
            selected = editor.textCursor().selectedText()
            self._table.finish_editing()
            self.field.setText(selected)
        self.field.setFocus()
        self.field.selectAll()

    def _search(self) -> None:
        self._recount()
        self._go_on_from(Place(self._table.currentIndex().row(), False, 0, 0), 1)

    def _step_by_return(self) -> None:
        backwards = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        self._step(-1 if backwards else 1)

    def _step(self, direction: int) -> None:
        self._table.finish_editing()
        self._go_on_from(self._table.place_to_step_from(direction), direction)

    def _go_on_from(self, place: Place, direction: int) -> None:
        """To the first match from `place` on, or to the last before it, and round at the ends."""
        nearest = [
            matches[(matches.before(place) - (direction < 0)) % len(matches)]
            for matches in filter(len, self._table.matches)
        ]
        if nearest:
            choose = min if direction > 0 else max
            self._table.point_to(choose(nearest, key=lambda match: (match[0] < place, match[0])))
        self._show_count()

    def _replace_current(self) -> None:
        if self._number() is None:
            self._search()
            return
        first = (match := self._table.pointed)[0]
        wording = self.wording.text().strip()
        self.replace_asked.emit([match], wording)
        self._go_on_from(first._replace(start=first.start + len(wording), end=0), 1)

    def _replace_all(self) -> None:
        matches = [match for each in self._table.matches for match in each]
        self.replace_asked.emit(matches, self.wording.text().strip())

    def _recount(self) -> None:
        query, sides = Query(self.field.text(), loose=True), [False, True]
        if self.replacing:
            query = Query(query.text, self.match_case.isChecked(), self.whole_words.isChecked())
            sides = {"original": [False], "translation": [True]}.get(
                self.scope.currentData(), sides
            )
        self._table.highlight(query.pattern(), sides)
        self._show_count()

    def _number(self) -> int | None:
        """Which match is pointed to, counted from 1."""
        pointed, number, is_match = self._table.pointed, 1, False
        for matches in self._table.matches if pointed else ():
            before = matches.before(pointed[0])
            number += before
            is_match = is_match or (before < len(matches) and matches[before] == pointed)
        return number if is_match else None

    def _show_count(self) -> None:
        total = sum(map(len, self._table.matches))
        if not self.field.text().strip():
            self.count.clear()
        elif place := self._number():
            self.count.setText(self.tr("{place} of {total}").format(place=place, total=total))
        else:
            self.count.setText(
                self.tr("{count} found").format(count=total) if total else self.tr("Not found")
            )
        for command in (self.previous, self.next, self.replace, self.replace_all):
            command.setEnabled(bool(total))
