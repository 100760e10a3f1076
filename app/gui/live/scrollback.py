"""All the captions so far, each with its translation under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor, QTextBlock, QTextCharFormat, QTextCursor

from app.gui.text.pane import Pane
from app.gui.theme import ACCENT_TONE
from backend.live.events import Caption, CaptionTranslation
from backend.transcripts.transcript import Transcript

PROVISIONAL_TONE = "#7a8396"


class Scrollback(Pane):
    """The last block holds the provisional words. It follows them unless the reader scrolls up."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder, editable=False)
        self._blocks: dict[int, QTextBlock] = {}
        self._provisional, self._translated = QTextCharFormat(), QTextCharFormat()
        self._provisional.setForeground(QColor(PROVISIONAL_TONE))
        self._provisional.setFontItalic(True)
        self._translated.setForeground(QColor(ACCENT_TONE))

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

    @contextmanager
    def _following(self) -> Iterator[None]:
        bar = self.verticalScrollBar()
        at_end = bar.value() >= bar.maximum() and not bar.isSliderDown()
        yield
        if at_end:
            bar.setValue(bar.maximum())
