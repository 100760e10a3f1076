"""One side of the Text page."""

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from app.gui.drops import dropped_paths
from app.gui.widgets.direction import direct_document
from backend import languages


class Pane(QPlainTextEdit):
    def __init__(self, name: str, placeholder: str, *, editable: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(18)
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

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is left to the window, which queues it."""
        return not dropped_paths(source) and super().canInsertFromMimeData(source)
