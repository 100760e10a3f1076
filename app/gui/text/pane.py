"""One side of the Text page."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from app.gui import theme
from app.gui.drops import dropped_paths
from app.gui.text.pictures import picture_in
from app.gui.widgets.direction import direct_document
from backend import languages


class Pane(QPlainTextEdit):
    picture_given = Signal(object)

    def __init__(self, name: str, placeholder: str, *, editable: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(18)
        self._doubts: list[tuple[QTextCursor, str]] = []
        self.textChanged.connect(self._mark_doubts)
        if not editable:
            self.setUndoRedoEnabled(False)
            self.setTextInteractionFlags(
                Qt.TextInteractionFlag.TextSelectableByMouse
                | Qt.TextInteractionFlag.TextSelectableByKeyboard
            )

    def set_language(self, code: str) -> None:
        direct_document(self.document(), languages.is_right_to_left(code))

    def replace_text(self, text: str) -> None:
        """Unlike `setPlainText`, this can be undone, and keeps the reader's place."""
        if text != self.toPlainText():
            place = self.verticalScrollBar().value()
            cursor = QTextCursor(self.document())
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            self.verticalScrollBar().setValue(place)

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
        marks = []
        for word, _ in self._doubts:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = word
            mark.format.setBackground(QColor(theme.colours().warning_soft))
            mark.format.setForeground(QColor(theme.colours().warning))
            mark.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            marks.append(mark)
        self.setExtraSelections(marks)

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
