"""Drawing and editing one cell of the table of lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QAbstractItemModel, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QTextCharFormat,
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
from app.gui.review.table_model import TEXT_COLUMNS, Column, LineModel
from app.gui.widgets.direction import direct, direct_document
from app.gui.widgets.item_models import Index
from app.gui.widgets.line_editor import LineEditor
from app.gui.widgets.positions import qt_length
from backend.authorship import BY_PERSON
from backend.library import cues
from backend.library.finding import Matches, Place
from backend.library.lines import Line

PADDING_X, PADDING_Y = 10, 9
KEPT_LAYOUTS = 400  # a few screens of cells
RUN_ON_INDENT = 28
_FAULTS_OF = {
    Column.START: {cues.OVERLAP},
    Column.END: {cues.OVERLAP, cues.TOO_SHORT, cues.TOO_LONG},
    Column.SPEED: {cues.READING_SPEED},
    Column.WIDTH: {cues.TOO_WIDE, cues.TOO_MANY_LINES},
}


class CellDelegate(QStyledItemDelegate):
    """`pointed` is the match or the doubt that was stepped to, and `heard` the row being said."""

    opened = Signal(object)  # a LineEditor

    def __init__(self, lines: LineModel, view: QTableView) -> None:
        super().__init__(view)
        self._lines = lines
        self._view = view
        self.matches: Sequence[Matches] = ()
        self.pointed: tuple[Place, ...] = ()
        self.heard = -1
        self.colours = theme.colours()
        self._layout_of = lru_cache(KEPT_LAYOUTS)(self._new_layout)
        lines.modelReset.connect(self.forget_layouts)

    def forget_layouts(self) -> None:
        self._layout_of.cache_clear()

    def height(self, row: int, column: Column, width: int, typed: str | None = None) -> int:
        text_height = self._lay_out(row, column, width, typed).boundingRect().height()
        return max(round(text_height), self._view.fontMetrics().height()) + 2 * PADDING_Y

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, area = self.colours, option.rect
        row, column = index.row(), Column(index.column())
        line = self._lines.lines[row]
        flagged = bool(line.flags)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.accent_soft))
        elif flagged and (line.flags != ("stale",) or column == Column.TRANSLATION):
            painter.fillRect(area, QColor(colours.warning_soft))
        painter.setPen(QColor(colours.border))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        if column == Column.TEXT and flagged and not self._lines.text(row, column):
            painter.setPen(QColor(colours.warning))
            inside = area.adjusted(PADDING_X, PADDING_Y, -PADDING_X, 0)
            painter.drawText(inside, 0, self._lines.text(row, Column.FLAG))
        elif column == Column.SPEAKER:
            self._paint_speaker(painter, area, row)
        elif column != Column.FLAG:
            is_stale = column == Column.TRANSLATION and line.is_stale
            is_text = column in TEXT_COLUMNS and not is_stale
            colour = colours.text if is_text else colours.muted
            if flagged and _FAULTS_OF.get(column, set()).intersection(line.flags):
                colour = colours.danger
                painter.fillRect(area.adjusted(4, 5, -4, -6), QColor(colours.danger_soft))
            painter.setPen(QColor(colour))
            layout = self._lay_out(row, column, area.width())
            corner = QPointF(area.x() + PADDING_X, area.y() + PADDING_Y)
            layout.draw(painter, corner, list(self._marks(row, column, layout.text())))
        elif flagged or line.author:
            mark = QRect(area.x() + 11, area.y() + PADDING_Y + 1, 16, 16)
            theme.icon(*_sign_of(line), 16).paint(painter, mark)
        if column == Column.FLAG and row == self.heard:
            painter.fillRect(QRect(area.x(), area.y(), 4, area.height()), QColor(colours.accent))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.accent))
            painter.drawRoundedRect(area.toRectF().adjusted(1.5, 1.5, -1.5, -2.5), 6, 6)
        painter.restore()

    def _paint_speaker(self, painter: QPainter, area: QRect, row: int) -> None:
        """A bar in their colour runs along a turn, whose first line has the name in bold."""
        if not (name := self._lines.lines[row].speaker):
            return
        opens = row == 0 or self._lines.lines[row - 1].speaker != name
        colour, font = QColor(self._lines.colour_of(name)), self._view.font()
        top = area.y() + 6 * opens
        bar = QRect(area.right() - 3, top, 3, area.bottom() + 1 - top)
        painter.fillRect(QStyle.visualRect(self._view.layoutDirection(), area, bar), colour)
        font.setWeight(QFont.Weight.DemiBold if opens else QFont.Weight.Normal)
        painter.setFont(font)
        painter.setPen(colour)
        inside = area.adjusted(PADDING_X, PADDING_Y, -PADDING_X, 0)
        name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, inside.width())
        painter.drawText(inside, Qt.TextFlag.TextSingleLine, name)

    def _lay_out(
        self, row: int, column: Column, width: int, typed: str | None = None
    ) -> QTextLayout:
        text = self._lines.text(row, column) if typed is None else typed
        keeps_breaks = typed is not None or self._lines.as_cues
        text = text.replace("\n", "\N{LINE SEPARATOR}" if keeps_breaks else " ")
        right_to_left = self._lines.is_right_to_left(row, column)
        return self._layout_of(text, width, right_to_left, column in TEXT_COLUMNS)

    def _new_layout(self, text: str, width: int, right_to_left: bool, wraps: bool) -> QTextLayout:
        option = direct(QTextOption(), right_to_left)
        if wraps:
            option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        else:
            option.setWrapMode(QTextOption.WrapMode.NoWrap)
            room = width - 2 * PADDING_X
            text = self._view.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        layout = QTextLayout(text, self._view.font())
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        top = 0.0
        starts = [0, *accumulate(qt_length(each) + 1 for each in text.split("\N{LINE SEPARATOR}"))]
        while (line := layout.createLine()).isValid():
            # A subtitle's line that only the column has wrapped must not look like two.
            runs_on = self._lines.as_cues and line.textStart() not in starts
            indent = RUN_ON_INDENT if runs_on else 0
            line.setLineWidth(width - 2 * PADDING_X - indent)
            line.setPosition(QPointF(0 if right_to_left else indent, top))
            top += line.height()
        layout.endLayout()
        return layout

    def _marks(self, row: int, column: Column, text: str) -> Iterator[QTextLayout.FormatRange]:
        if column not in TEXT_COLUMNS:
            return
        doubts = self._lines.lines[row].doubts if column == Column.TEXT else ()
        if not (doubts or self.matches or self.pointed):
            return
        colours, cell = self.colours, (row, column == Column.TRANSLATION)
        for start, end in doubts:
            doubt = _marked(text, start, end, colours.warning_soft)
            doubt.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            doubt.format.setForeground(QColor(colours.warning))
            yield doubt
        found = (place for matches in self.matches for place in matches.in_row(row))
        for places, colour in ((found, colours.match), (self.pointed, colours.pointed)):
            yield from (_marked(text, p.start, p.end, colour) for p in places if p[:2] == cell)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QWidget
        if index.column() in TEXT_COLUMNS:
            editor = text_editor = LineEditor(parent, takes_breaks=self._lines.as_cues)
            right_to_left = self._lines.is_right_to_left(index.row(), Column(index.column()))
            direct_document(text_editor.document(), right_to_left)
            text_editor.entered.connect(lambda: self.commit(editor))
            self.opened.emit(editor)
        else:
            editor = QLineEdit(parent)
        editor.setAccessibleName(self._lines.heading(Column(index.column())))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        text = self._lines.text(index.row(), Column(index.column()))
        if isinstance(editor, QPlainTextEdit):
            # Qt asks again whenever the row changes, which must not undo the typing so far.
            if not editor.document().isModified() and editor.toPlainText() != text:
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
        editor.setGeometry(option.rect)

    def commit(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)


def _sign_of(line: Line) -> tuple[str, str]:
    """An icon's name and its tone."""
    if line.flags:
        return "again" if line.is_stale else "flag", theme.WARNING_TONE
    return (
        ("done", theme.SUCCESS_TONE) if line.author == BY_PERSON else ("memory", theme.ACCENT_TONE)
    )


def _marked(text: str, start: int, end: int, background: str) -> QTextLayout.FormatRange:
    marked = QTextLayout.FormatRange()
    marked.start, marked.length = qt_length(text[:start]), qt_length(text[start:end])
    marked.format.setBackground(QColor(background))
    return marked
