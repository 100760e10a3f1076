"""The lines of a result as a table that stays quick however long the result is."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from app.gui import theme
from app.gui.review.cells import PADDING_X, PADDING_Y, CellDelegate
from app.gui.review.table_model import TEXT_COLUMNS, Column, LineModel
from app.gui.widgets.line_editor import LineEditor
from backend.library.finding import AnyPattern, Matches, Place

SPEAKER_WIDTHS = (84, 170)
CRAMPED_WIDTH = 520
BEYOND = 1 << 30


class LineTable(QTableView):
    """Only the rows in view are measured. `space_pressed` is for play and pause.

    `sought` gives the place that a key or a search has led to. `tabbed` follows Tab in a line.
    """

    space_pressed = Signal()
    digit_pressed = Signal(int)
    sought = Signal(object)
    tabbed = Signal()
    split_asked = Signal()
    merge_asked = Signal()
    editing_cancelled = Signal()
    editor_opened = Signal(object)

    def __init__(self, lines: LineModel) -> None:
        super().__init__()
        self._lines = lines
        self._last_stop: Place | None = None  # it outlasts a correction, which `pointed` does not
        self._cells = CellDelegate(lines, self)
        self.setAccessibleName(self.tr("Lines"))
        self.setModel(lines)
        self.setItemDelegate(self._cells)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 2 * PADDING_Y)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().moveSection(Column.SPEAKER, Column.TEXT)
        self._fit = QTimer(self, singleShot=True, interval=0)
        self._fit.timeout.connect(self._fit_visible_rows)
        self.verticalScrollBar().valueChanged.connect(self._fit_visible_rows)
        lines.revised.connect(self._take_revision)
        lines.modelReset.connect(self._arrange_columns)
        lines.columns_changed.connect(self._arrange_columns)
        self._cells.opened.connect(self._connect_editor)
        self.selectionModel().currentRowChanged.connect(self._leave_row)

    @property
    def matches(self) -> Sequence[Matches]:
        return self._cells.matches

    @property
    def pointed(self) -> tuple[Place, ...]:
        return self._cells.pointed

    def highlight(self, pattern: AnyPattern | None, sides: Iterable[bool] = (False, True)) -> None:
        """`sides` are False for the originals and True for their translations."""
        if pattern or self.matches:
            self.viewport().update()
        lines = self._lines.lines
        self._cells.matches = [Matches(lines, pattern, side) for side in sides] if pattern else []

    def point_to(self, places: tuple[Place, ...]) -> None:
        """Go to a match or a doubt, and pick it out."""
        first = places[0]
        self.go_to(first.row, TEXT_COLUMNS[first.in_translation])
        self._cells.pointed, self._last_stop = places, first
        self.viewport().update()
        self.sought.emit(first)

    def place_to_step_from(self, direction: int) -> Place:
        """The next place is the first from this one on, and the previous the last before it."""
        if self._last_stop is None or self._last_stop.row != self.currentIndex().row():
            return Place(self.currentIndex().row(), False, 0, 0)
        return self._last_stop._replace(end=BEYOND if direction > 0 else 0)

    def show_heard(self, row: int) -> None:
        before, self._cells.heard = self._cells.heard, row
        for each in (before, row) if before != row else ():
            self.update(self._lines.index(each, Column.FLAG))

    def selected_rows(self) -> list[int]:
        """In order. With no selection, the current one."""
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return sorted(rows) or [self.currentIndex().row()]

    def go_to(self, row: int, column: int | None = None) -> None:
        column = self.currentIndex().column() if column is None else column
        if column < 0 or self.isColumnHidden(column):
            column = self._lines.main_column
        # Spelt out, or a Shift that is held for a shortcut would extend the selection.
        how = QItemSelectionModel.SelectionFlag
        index = self._lines.index(row, column)
        self.selectionModel().setCurrentIndex(index, how.ClearAndSelect | how.Rows)
        self._fit_visible_rows()
        self.scrollTo(self.currentIndex())

    def edit_line(self, row: int, column: int, selection: tuple[int, int] | None = None) -> None:
        self.go_to(row, column)
        self.setFocus()
        self.scrollTo(self.currentIndex().siblingAtRow(row + 1))
        self.edit(self.currentIndex())
        if selection and (editor := self.line_editor):
            editor.select(*selection)

    def edit_current(self) -> None:
        """What is pointed to is selected, ready to be typed over."""
        index = self.currentIndex()
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            here = (p for p in self.pointed[:1] if TEXT_COLUMNS[p.in_translation] == index.column())
            selection = next(((p.start, p.end) for p in here if p.end), None)
            self.edit_line(index.row(), index.column(), selection)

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

    @property
    def line_editor(self) -> LineEditor | None:
        editor = self.indexWidget(self.currentIndex()) if self.editing else None
        return editor if isinstance(editor, LineEditor) else None

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        self._fit_soon()
        if hint == QAbstractItemDelegate.EndEditHint.RevertModelCache:
            self.editing_cancelled.emit()

    def finish_editing(self) -> None:
        if self.editing and (editor := self.indexWidget(self.currentIndex())):
            self._cells.commit(editor)

    def cancel_editing(self) -> None:
        if editor := self.line_editor:
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.editing and event.text() in tuple("123456789"):  # some layouts need Shift
            self.digit_pressed.emit(int(event.text()))
        elif self.editing or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Space:
            self.space_pressed.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit_current()
        else:
            before = self.currentIndex().row()
            super().keyPressEvent(event)
            if (row := self.currentIndex().row()) != before:
                self.sought.emit(Place(row, False, 0, 0))

    def keyboardSearch(self, text: str) -> None:
        """Typing does not jump about: the search field is for that."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._hide_columns()
        self._fit_soon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._cells.forget_layouts()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cells.colours = theme.colours()  # once, not for each cell
        super().paintEvent(event)

    def _connect_editor(self, editor: LineEditor) -> None:
        editor.textChanged.connect(self._fit_soon)
        editor.stepped.connect(self._edit_neighbour)
        editor.split_asked.connect(self.split_asked)
        editor.merge_asked.connect(self.merge_asked)
        self.editor_opened.emit(editor)

    def _edit_neighbour(self, direction: int) -> None:
        index = self.currentIndex()
        self.finish_editing()
        if 0 <= index.row() + direction < len(self._lines.lines):
            self.edit_line(index.row() + direction, index.column())
            self.tabbed.emit()

    def _leave_row(self) -> None:
        self._last_stop = None
        self._forget_pointed()

    def _forget_pointed(self) -> None:
        if self.pointed:
            self._cells.pointed = ()
            self.viewport().update()

    def _take_revision(self) -> None:
        self._forget_pointed()
        self._fit_speakers()
        self._fit_soon()

    def _fit_speakers(self) -> None:
        if self._lines.speakers:
            widest = max(map(self.fontMetrics().horizontalAdvance, self._lines.speakers))
            least, most = SPEAKER_WIDTHS
            width = min(max(round(1.1 * widest) + 2 * PADDING_X + 4, least), most)
            self.setColumnWidth(Column.SPEAKER, width)

    def _arrange_columns(self) -> None:
        header = self.horizontalHeader()
        header.setMinimumSectionSize(1)
        time_width = self.fontMetrics().horizontalAdvance("0:00:00.00") + 2 * PADDING_X + 2
        widths = {Column.FLAG: 30, Column.PLACE: 3 * time_width // 2}
        widths |= dict.fromkeys((Column.SPEED, Column.WIDTH), 2 * time_width // 3 + 4)
        for column in Column:
            if column in TEXT_COLUMNS:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
                header.resizeSection(column, widths.get(column, time_width))
        self._hide_columns()
        self._take_revision()

    def _hide_columns(self) -> None:
        cramped = (Column.END,) if self._lines.timed and self.width() < CRAMPED_WIDTH else ()
        for column in Column:
            self.setColumnHidden(column, column not in self._lines.columns or column in cramped)

    def _fit_soon(self) -> None:
        self._fit.start()

    def _fit_visible_rows(self) -> None:
        """A line that is being typed grows, and so never covers the next."""
        row, current, editor = self.rowAt(0), self.currentIndex(), self.line_editor
        typed = {(current.row(), current.column()): editor.toPlainText()} if editor else {}
        widths = {c: self.columnWidth(c) for c in TEXT_COLUMNS if c in self._lines.columns}
        while 0 <= row < self._lines.rowCount() and self.rowViewportPosition(row) < self.height():
            heights = (
                self._cells.height(row, c, w, typed.get((row, c))) for c, w in widths.items()
            )
            self.setRowHeight(row, max(heights))
            row += 1
        if editor:
            editor.setGeometry(self.visualRect(current))
            editor.verticalScrollBar().setValue(0)
