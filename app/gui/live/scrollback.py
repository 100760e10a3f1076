"""All the captions so far, each with its translation under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QColor, QPaintEvent, QTextBlock, QTextCharFormat, QTextCursor

from app.gui.text.pane import Pane
from app.gui.theme import colours
from app.gui.widgets.direction import direct
from backend.live.events import Caption, CaptionTranslation
from backend.transcripts.transcript import Transcript

TRANSLATED = 1  # a block's state
BLOCKS_AT_ONCE = 200


class Scrollback(Pane):
    """The last block holds the provisional words. It follows them unless the reader scrolls up."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder, editable=False)
        self._blocks: dict[int, QTextBlock] = {}
        self._provisional, self._translated = QTextCharFormat(), QTextCharFormat()
        self._provisional.setFontItalic(True)
        self._outdated = QTextBlock()  # the last that may still have another theme's colour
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
        self._outdated = self.document().lastBlock()
        self._recolour_some()

    def _recolour_some(self) -> None:
        """From the end backwards, as hours of captions at once would hold up the window."""
        block, cursor = self._outdated, QTextCursor(self.document())
        cursor.beginEditBlock()
        for _ in range(BLOCKS_AT_ONCE):
            if not block.isValid():
                break
            if block.userState() == TRANSLATED or not block.next().isValid():
                cursor.setPosition(block.position())
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                is_translated = block.userState() == TRANSLATED
                cursor.setCharFormat(self._translated if is_translated else self._provisional)
            block = block.previous()
        cursor.endEditBlock()
        self._outdated = block
        if block.isValid():
            QTimer.singleShot(0, self, self._recolour_some)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt gives all paragraphs of plain text one alignment, whichever way each of them runs."""
        block = self.firstVisibleBlock()
        while block.isValid():
            place = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if place.top() > event.rect().bottom():
                break
            is_leftwards = block.textDirection() == Qt.LayoutDirection.RightToLeft
            block.layout().setTextOption(direct(block.layout().textOption(), is_leftwards))
            block = block.next()
        super().paintEvent(event)

    def reset(self) -> None:
        self._blocks.clear()
        self._outdated = QTextBlock()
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
