"""A suggestion, and how it is drawn."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui import theme
from app.gui.widgets.direction import direct_document
from app.gui.widgets.item_models import Index
from app.gui.wording import describe_flags
from backend import languages

if TYPE_CHECKING:
    from backend.text.memory.similarity import Match

SUGGESTION = Qt.ItemDataRole.UserRole
PADDING_X, PADDING_Y = 8, 4


@dataclass(frozen=True)
class Suggestion:
    """One from the memory has its `match`."""

    text: str
    flags: tuple[str, ...] = ()
    match: "Match | None" = None

    @property
    def is_borrowed(self) -> bool:
        """Whether it translates another sentence."""
        return self.match is not None and self.match.percent < 100

    @property
    def doubts(self) -> tuple[str, ...]:
        """The flags that go with it when it is used."""
        return ("borrowed",) if self.is_borrowed else self.flags


class SuggestionDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self.language = ""

    def tag(self, suggestion: Suggestion) -> str:
        match = suggestion.match
        if match is None:
            return self.tr("Model")
        return self.tr("Memory {percent}%").format(percent=match.percent)

    def spoken(self, suggestion: Suggestion) -> str:
        """For a screen reader, which sees no colours."""
        forms = {"removed": self.tr("Was: {words}."), "added": self.tr("Now: {words}.")}
        parts = suggestion.match.differences if suggestion.match else ()
        changes = (
            forms[kind].format(words=words.strip()) for kind, words in parts if kind in forms
        )
        heading = f"{self.tag(suggestion)}: {suggestion.text}"
        return " ".join([heading, *changes, describe_flags(suggestion.flags)]).strip()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._document(index.data(SUGGESTION)).size().height()
        return QSize(self._view.viewport().width(), round(height) + 2 * PADDING_Y)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        suggestion, colours = index.data(SUGGESTION), theme.colours()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent_soft))
            painter.drawRoundedRect(option.rect, 6, 6)
        inside = option.rect.adjusted(PADDING_X, PADDING_Y, 0, 0)
        painter.setPen(QColor(colours.accent_text if suggestion.match else colours.muted))
        painter.drawText(inside, 0, self.tag(suggestion))
        painter.translate(inside.x() + self._tag_width(), inside.y())
        self._document(suggestion).drawContents(painter)
        painter.restore()

    def _tag_width(self) -> int:
        widest = self.tr("Memory {percent}%").format(percent=100)
        return self._view.fontMetrics().horizontalAdvance(widest) + 2 * PADDING_X

    def _document(self, suggestion: Suggestion) -> QTextDocument:
        colours, document = theme.colours(), QTextDocument()
        document.setDefaultFont(self._view.font())
        document.setDocumentMargin(0)
        direct_document(document, languages.is_right_to_left(self.language))
        cursor = QTextCursor(document)
        if suggestion.match and suggestion.is_borrowed:
            removed = _ink(colours.danger, colours.danger_soft)
            removed.setFontStrikeOut(True)
            added = _ink(colours.text, colours.success_soft)
            added.setFontUnderline(True)
            looks = {"same": _ink(colours.muted), "removed": removed, "added": added}
            after_removal = False
            for kind, words in suggestion.match.differences:
                is_spaced = words[0].isspace() or (after_removal and kind == "added")
                cursor.insertText(" " * is_spaced, looks["same"])
                cursor.insertText(words.lstrip(), looks[kind])
                after_removal = kind == "removed"
            cursor.insertBlock()
        cursor.insertText(suggestion.text.replace("\n", " "), _ink(colours.text))
        if suggestion.flags:
            cursor.insertText(f"   {describe_flags(suggestion.flags)}", _ink(colours.warning))
        document.setTextWidth(self._view.viewport().width() - self._tag_width() - 2 * PADDING_X)
        return document


def _ink(colour: str, background: str = "") -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(colour))
    if background:
        look.setBackground(QColor(background))
    return look
