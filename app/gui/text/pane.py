"""One side of the Text page."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from app.gui import theme
from app.gui.drops import dropped_paths
from app.gui.text.pictures import picture_in
from app.gui.text.revision import Extent
from app.gui.widgets.direction import direct_document
from app.gui.widgets.positions import qt_length, text_before
from backend import languages


class Pane(QPlainTextEdit):
    picture_given = Signal(object)
    clicked = Signal()
    escaped = Signal()

    def __init__(self, name: str, placeholder: str, *, editable: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.setAccessibleName(name)
        # Qt keeps the margin only on a placeholder's left.
        self.setPlaceholderText("\N{EM SPACE}" * self.isRightToLeft() + placeholder)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(18)
        self.moves_alone = False
        self._doubts: list[tuple[QTextCursor, str]] = []
        self._highlights: list[QTextEdit.ExtraSelection] = []
        self.textChanged.connect(self._mark_doubts)
        if not editable:
            self.setUndoRedoEnabled(False)
            self.setTextInteractionFlags(
                Qt.TextInteractionFlag.TextSelectableByMouse
                | Qt.TextInteractionFlag.TextSelectableByKeyboard
            )

    def text(self) -> str:
        """Unlike `toPlainText`, this keeps no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    @property
    def caret(self) -> int:
        return len(text_before(self.text(), self.textCursor().position()))

    def set_language(self, code: str) -> None:
        direct_document(self.document(), languages.is_right_to_left(code))

    def replace_text(self, text: str) -> None:
        """Unlike `setPlainText`, this can be undone, and keeps the reader's place."""
        if text != self.text():
            place, caret = self.verticalScrollBar().value(), self.textCursor().position()
            self.moves_alone = True
            cursor = QTextCursor(self.document())
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            if self.hasFocus():
                cursor.setPosition(min(caret, cursor.position()))
                self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(place)
            self.moves_alone = False

    def replace_range(self, extent: Extent, text: str) -> None:
        (cursor,) = self._cursors([extent])
        self.setTextCursor(cursor)
        self.insertPlainText(text)

    def highlight(self, extents: Sequence[tuple[Extent, str]]) -> None:
        """Each range, given in order, gets its colour as a background."""
        self._highlights = []
        cursors = self._cursors([extent for extent, _ in extents])
        for cursor, (_, colour) in zip(cursors, extents, strict=True):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(QColor(colour))
            self._highlights.append(mark)
        self._mark_doubts()

    def reveal(self, offset: int) -> None:
        """Scroll there if it is out of view, and leave the other pane where it is."""
        (cursor,) = self._cursors([(offset, offset)])
        if not self.viewport().rect().contains(self.cursorRect(cursor)):
            self.scroll_to(offset, 0.5)

    def offset_at(self, height: float) -> int:
        """Of the line that is this share of the way down the view."""
        point = QPoint(self.viewport().width() // 2, round(height * self.viewport().height()))
        return len(text_before(self.text(), self.cursorForPosition(point).position()))

    def scroll_to(self, offset: int, height: float) -> None:
        """The reverse of `offset_at`. 0 and 1 are for the text's very ends."""
        bar, document = self.verticalScrollBar(), self.document()
        position = qt_length(self.text()[:offset])
        block = above = document.lastBlock() if height == 1 else document.findBlock(position)
        in_view = self.viewport().height() // self.fontMetrics().lineSpacing()
        self.moves_alone = True
        # Qt counts a paragraph as one line until it has been laid out.
        for _ in range(in_view):
            self.blockBoundingRect(above)
            above = above.previous() if above.blockNumber() else above
        inside = block.layout().lineForTextPosition(position - block.position())
        line = block.firstLineNumber() + (inside.lineNumber() if inside.isValid() else 0)
        is_inside = 0 < height < 1
        bar.setValue(line - round(height * in_view) if is_inside else round(height * bar.maximum()))
        self.moves_alone = False

    def _cursors(self, extents: Sequence[Extent]) -> Iterator[QTextCursor]:
        text, offset, position = self.text() if extents else "", 0, 0
        for start, end in extents:
            cursor = QTextCursor(self.document())
            cursor.setPosition(position := position + qt_length(text[offset:start]))
            position, offset = position + qt_length(text[start:end]), end
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            yield cursor

    def insert_recognised(self, text: str, doubts: Sequence[tuple[int, int]]) -> None:
        """At the cursor, as one step to undo. Each doubtful word is marked until it is changed."""
        cursor, at, places = self.textCursor(), 0, []
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        cursor.insertText("" if cursor.atBlockStart() else "\n")
        for start, end in doubts:
            cursor.insertText(text[at:start])
            first, at = cursor.position(), end
            cursor.insertText(text[start:end])
            places.append((first, cursor.position()))
        cursor.insertText(text[at:])
        for first, last in places:
            word = QTextCursor(self.document())
            word.setPosition(first)
            word.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
            self._doubts.append((word, word.selectedText()))
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def _mark_doubts(self) -> None:
        self._doubts = [(word, text) for word, text in self._doubts if word.selectedText() == text]
        marks = list(self._highlights)
        for word, _ in self._doubts:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = word
            mark.format.setBackground(QColor(theme.colours().warning_soft))
            mark.format.setForeground(QColor(theme.colours().warning))
            mark.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            marks.append(mark)
        self.setExtraSelections(marks)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file that is no picture is left to the window, which queues it."""
        if picture_in(source):
            return True
        return not dropped_paths(source) and super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if picture := picture_in(source):
            self.picture_given.emit(picture)
        else:
            super().insertFromMimeData(source)
