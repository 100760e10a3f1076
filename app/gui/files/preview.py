"""The text of the recording that is being transcribed, as far as it has been heard."""

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from app.gui.widgets.controls import ElidedLabel, column, rule
from backend.transcripts.clock import clock
from backend.transcripts.transcript import Segment


class Preview(QFrame):
    """Hidden until there are words. It follows the newest, unless it has been scrolled back."""

    def __init__(self) -> None:
        super().__init__()
        self._final = 0  # where the draft begins
        self._draft = ""
        self._heading = ElidedLabel(role="muted")
        self.text = QPlainTextEdit(readOnly=True, undoRedoEnabled=False)
        self.text.setAccessibleName(self.tr("Text so far"))
        self.text.document().setDocumentMargin(0)
        self.setLayout(
            column(rule(), column(self._heading, self.text, margins=(18, 8, 6, 8)), gap=0)
        )
        self.hide()

    def add(self, name: str, segment: Segment) -> None:
        if said := segment.text.strip():
            self._write(name, f"{clock(segment.start)}   ", said)
            self._final = self.text.document().characterCount() - 1

    def show_draft(self, name: str, draft: str) -> None:
        """In grey, in place of the draft before."""
        if draft != self._draft:
            self._write(name, draft and f"{draft}…", "")
            self._draft = draft

    def end(self) -> None:
        self.hide()
        self.text.clear()
        self._final, self._draft = 0, ""

    def _write(self, name: str, grey: str, plain: str) -> None:
        self._heading.setText(self.tr("Heard so far in {name}").format(name=name))
        self.show()
        bar = self.text.verticalScrollBar()
        follows = bar.value() == bar.maximum()
        cursor, muted = QTextCursor(self.text.document()), QTextCharFormat()
        cursor.setPosition(self._final)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        muted.setForeground(self.palette().placeholderText())
        cursor.insertText("\n" * bool(self._final and grey) + grey, muted)
        cursor.insertText(plain, QTextCharFormat())
        self._draft = ""
        if follows:
            bar.setValue(bar.maximum())
