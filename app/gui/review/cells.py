"""Drawing and editing one cell of the table of lines."""

import re

from PySide6.QtCore import QAbstractItemModel, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QTextCursor,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QPlainTextEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from app.gui import theme
from app.gui.review.table_model import TEXT_COLUMNS, Column, Index, LineModel
from app.gui.widgets.direction import direct, direct_document

PADDING_X, PADDING_Y = 10, 9


class CellDelegate(QStyledItemDelegate):
    def __init__(self, lines: LineModel, view: QTableView) -> None:
        super().__init__(view)
        self._lines = lines
        self._view = view
        self.pattern: re.Pattern[str] | None = None

    def height(self, row: int, column: Column, width: int) -> int:
        text_height = self._lay_out(row, column, width).boundingRect().height()
        return max(round(text_height), self._view.fontMetrics().height()) + 2 * PADDING_Y

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, area = theme.colours(), option.rect
        row, column = index.row(), Column(index.column())
        flagged = bool(self._lines.lines[row].flags)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.accent_soft))
        elif flagged:
            painter.fillRect(area, QColor(colours.warning_soft))
        painter.setPen(QColor(colours.border))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        if column == Column.TEXT and flagged and not self._lines.text(row, column):
            painter.setPen(QColor(colours.warning))
            inside = area.adjusted(PADDING_X, PADDING_Y, -PADDING_X, 0)
            painter.drawText(inside, 0, self._lines.text(row, Column.FLAG))
        elif column != Column.FLAG:
            painter.setPen(QColor(colours.text if column in TEXT_COLUMNS else colours.muted))
            layout = self._lay_out(row, column, area.width())
            corner = QPointF(area.x() + PADDING_X, area.y() + PADDING_Y)
            layout.draw(
                painter, corner, self._matches(layout.text()) if column in TEXT_COLUMNS else []
            )
        elif flagged:
            mark = QRect(area.x() + 11, area.y() + PADDING_Y + 1, 16, 16)
            theme.icon("flag", theme.WARNING_TONE, 16).paint(painter, mark)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.accent))
            painter.drawRoundedRect(area.toRectF().adjusted(1.5, 1.5, -1.5, -2.5), 6, 6)
        painter.restore()

    def _lay_out(self, row: int, column: Column, width: int) -> QTextLayout:
        text = self._lines.text(row, column).replace("\n", " ")
        option = direct(QTextOption(), self._lines.is_right_to_left(row, column))
        if column in TEXT_COLUMNS:
            option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        else:
            option.setWrapMode(QTextOption.WrapMode.NoWrap)
            room = width - 2 * PADDING_X
            text = self._view.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        layout = QTextLayout(text, self._view.font())
        layout.setTextOption(option)
        layout.beginLayout()
        top = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width - 2 * PADDING_X)
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def _matches(self, text: str) -> list[QTextLayout.FormatRange]:
        ranges = []
        for found in self.pattern.finditer(text) if self.pattern else ():
            marked = QTextLayout.FormatRange()
            marked.start, marked.length = _qt_length(text[: found.start()]), _qt_length(found[0])
            marked.format.setBackground(QColor(theme.colours().match))
            ranges.append(marked)
        return ranges

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QWidget
        if index.column() in TEXT_COLUMNS:
            editor = text_editor = _TextEditor(parent)
            right_to_left = self._lines.is_right_to_left(index.row(), Column(index.column()))
            direct_document(text_editor.document(), right_to_left)
            text_editor.entered.connect(lambda: self.commit(editor))
        else:
            editor = QLineEdit(parent)
        editor.setAccessibleName(self._lines.heading(Column(index.column())))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        text = self._lines.text(index.row(), Column(index.column()))
        if isinstance(editor, QPlainTextEdit):
            # Qt asks again whenever the row changes, which must not undo the typing so far.
            if not editor.document().isModified():
                editor.setPlainText(text)
                editor.moveCursor(QTextCursor.MoveOperation.End)
        elif isinstance(editor, QLineEdit):
            editor.setText(text)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(
            index, editor.property("plainText" if index.column() in TEXT_COLUMNS else "text")
        )

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        area = QRect(option.rect)
        if index.column() in TEXT_COLUMNS:  # room for one more line
            area.setHeight(area.height() + self._view.fontMetrics().height())
            area.moveBottom(min(area.bottom(), self._view.viewport().height() - 1))
        editor.setGeometry(area)

    def commit(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)


class _TextEditor(QPlainTextEdit):
    entered = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTabChangesFocus(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


def _qt_length(text: str) -> int:
    """Qt counts in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
