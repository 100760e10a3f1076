"""The field in which one line is typed, with the keys that lead out of it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.gui.widgets.positions import qt_length, text_before


class LineEditor(QPlainTextEdit):
    """`stepped` asks for the next line, or with -1 for the one before."""

    entered = Signal()
    stepped = Signal(int)
    split_asked = Signal()
    merge_asked = Signal()

    def __init__(self, parent: QWidget, *, takes_breaks: bool = False) -> None:
        super().__init__(parent)
        self._takes_breaks = takes_breaks
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def selection(self) -> tuple[int, int]:
        """In characters of the text as it will be stored: one line, stripped."""
        cursor, text = self.textCursor(), self.toPlainText()

        def offset(position: int) -> int:
            return len(one_line(f"{text_before(text, position)}|")) - 1

        return offset(cursor.selectionStart()), offset(cursor.selectionEnd())

    def select(self, start: int, end: int) -> None:
        cursor, text = self.textCursor(), self.toPlainText()
        cursor.setPosition(qt_length(text[:start]))
        cursor.setPosition(qt_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        is_enter = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (
            is_enter
            and self._takes_breaks
            and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.insertPlainText("\n")
        elif is_enter:
            splits = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            (self.split_asked if splits else self.entered).emit()
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.stepped.emit(1 if key == Qt.Key.Key_Tab else -1)
        elif key == Qt.Key.Key_Backspace and cursor.selectionEnd() == 0:
            if not event.isAutoRepeat():  # a held key only empties the line
                self.merge_asked.emit()
        else:
            super().keyPressEvent(event)


def one_line(text: str) -> str:
    return " ".join(part.strip() for part in text.splitlines() if part.strip())
