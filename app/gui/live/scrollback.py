"""All the captions so far, each with its translation under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextCursor

from app.gui.text.pane import Pane
from app.gui.theme import colours
from backend.live.events import Caption, CaptionTranslation
from backend.transcripts.transcript import Transcript

TRANSLATED = 1  # a block's state


class Scrollback(Pane):
    """The last block holds the provisional words. It follows them unless the reader scrolls up."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder, editable=False)
        self._blocks: dict[int, QTextBlock] = {}
        self._provisional, self._translated = QTextCharFormat(), QTextCharFormat()
        self._provisional.setFontItalic(True)
        self._recolour()
        self._follows = True
        bar = self.verticalScrollBar()
        bar.valueChanged.connect(self._note_place)
        # The text also grows longer when it is wrapped again, as for a banner or the scroll bar.
        bar.rangeChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and hasattr(self, "_translated"):
            self._recolour()

    def _recolour(self) -> None:
        """The text holds its colours, so they do not follow the theme by themselves."""
        accent = QColor(colours().accent_text)
        if self._translated.foreground().color() == accent:
            return
        self._translated.setForeground(accent)
        self._provisional.setForeground(QColor(colours().muted))
        block, cursor = self.document().firstBlock(), QTextCursor(self.document())
        cursor.beginEditBlock()
        while block.isValid():
            if block.userState() == TRANSLATED or not block.next().isValid():
                cursor.setPosition(block.position())
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                is_translated = block.userState() == TRANSLATED
                cursor.setCharFormat(self._translated if is_translated else self._provisional)
            block = block.next()
        cursor.endEditBlock()

    def reset(self) -> None:
        self._blocks.clear()
        self.clear()
        self._follows = True

    def show_transcript(self, transcript: Transcript) -> None:
        """The reader keeps their place if it is the text that is shown already."""
        lines = []
        for segment in transcript.segments:
            lines.append((spoken := " ".join(segment.text.split()), False))
            lines += [
                (text, True) for text in segment.translations.values() if text not in ("", spoken)
            ]
        if self.text() == "".join(f"{text}\n" for text, _ in lines):
            return
        self.reset()
        cursor, plain = QTextCursor(self.document()), QTextCharFormat()
        cursor.beginEditBlock()
        for text, is_translation in lines:
            cursor.insertText(text, self._translated if is_translation else plain)
            cursor.block().setUserState(TRANSLATED if is_translation else -1)
            cursor.insertBlock()
        cursor.endEditBlock()
        self._follows = True
        self._follow()

    def show_caption(self, caption: Caption) -> None:
        cursor = QTextCursor(self.document().lastBlock())
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        with self._following():
            style = QTextCharFormat() if caption.final else self._provisional
            cursor.insertText(" ".join(caption.segment.text.split()), style)
            if caption.final:
                self._blocks[caption.id] = cursor.block()
                cursor.insertBlock()

    def show_translation(self, translation: CaptionTranslation) -> None:
        block = self._blocks[translation.id]
        if translation.text and translation.text != block.text():
            cursor = QTextCursor(block)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            with self._following():
                cursor.insertBlock()
                cursor.insertText(translation.text, self._translated)
                cursor.block().setUserState(TRANSLATED)

    @contextmanager
    def _following(self) -> Iterator[None]:
        follows = self._follows
        yield
        self._follows = follows
        self._follow()

    def _note_place(self, value: int) -> None:
        self._follows = value >= self.verticalScrollBar().maximum()

    def _follow(self) -> None:
        bar = self.verticalScrollBar()
        if self._follows and not bar.isSliderDown():
            bar.setValue(bar.maximum())
