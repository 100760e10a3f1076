"""All the captions so far, each with its translation under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent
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

    def show_transcript(self, transcript: Transcript) -> None:
        self.reset()
        for number, segment in enumerate(transcript.segments):
            self.show_caption(Caption(number, True, segment))
            for language, text in segment.translations.items():
                self.show_translation(CaptionTranslation(number, language, text))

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
        bar = self.verticalScrollBar()
        at_end = bar.value() >= bar.maximum() and not bar.isSliderDown()
        yield
        if at_end:
            bar.setValue(bar.maximum())
