"""Drawing the queue. Rows are painted, not built, so that a folder of thousands stays quick."""

import math
import time

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui import theme
from app.gui.files.queue import FileQueue, Item, State
from app.gui.localisation.names import language_labels
from app.gui.widgets.item_models import Index

PADDING = 12
TILE = 40
TEXT_LEFT = PADDING + TILE + 14
BAR_ROOM = 14
SHOWN_NOTICES = 3
FRAME_MILLISECONDS = 80
WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class QueueView(QListView):
    def __init__(self, queue: FileQueue) -> None:
        super().__init__()
        self._queue = queue
        self.setAccessibleName(self.tr("Files"))
        self.setModel(queue)
        self.setItemDelegate(_RowPainter(queue, self))
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.verticalScrollBar().setSingleStep(20)
        self._animation = QTimer(self, interval=FRAME_MILLISECONDS)
        self._animation.timeout.connect(self.viewport().update)
        queue.progressed.connect(self._show_progress)
        queue.changed.connect(self._show_progress)
        queue.dataChanged.connect(self._keep_current_whole)

    def _keep_current_whole(self) -> None:
        """A row grows when it starts or fails, which may push part of it out of view."""
        if self.viewport().rect().intersects(self.visualRect(self.currentIndex())):
            self.doItemsLayout()
            self.scrollTo(self.currentIndex())

    def _show_progress(self) -> None:
        self.viewport().update()
        running = self._queue.in_state(State.RUNNING)
        if not any(item.progress and not item.progress.fraction for item in running):
            self._animation.stop()
        elif not self._animation.isActive():
            self._animation.start()

    def selected_items(self) -> list[Item]:
        rows = sorted(index.row() for index in self.selectionModel().selectedIndexes())
        return [self._queue.items[row] for row in rows]

    def select(self, item: Item) -> None:
        index = self._queue.index(self._queue.items.index(item))
        selection = self.selectionModel()
        selection.setCurrentIndex(index, selection.SelectionFlag.ClearAndSelect)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, queue: FileQueue, view: QListView) -> None:
        super().__init__(view)
        self._queue = queue
        self._view = view
        self._plain_size = QSize(0, max(TILE, 2 * view.fontMetrics().height() + 4) + 2 * PADDING)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        item = self._queue.items[index.row()]
        if item.state not in (State.RUNNING, State.FAILED) and not item.notices:
            return self._plain_size
        lines = sum(self._height(text, wraps) for text, _, wraps in self._paragraphs(item))
        bar = BAR_ROOM if item.state == State.RUNNING else 0
        height = max(TILE, self._view.fontMetrics().height() + 2 + lines + bar)
        return QSize(0, height + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, area, colours = self._queue.items[index.row()], option.rect, theme.colours()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            outline = colours.accent if focused else colours.border
            _fill(painter, area.adjusted(1, 2, -1, -2), colours.window, 9, outline)
        tile = QRect(area.x() + PADDING, area.y() + PADDING, TILE, TILE)
        self._paint_tile(painter, item, self._mirrored(tile, area))
        line = QRect(area.x() + TEXT_LEFT, area.y() + PADDING, self._text_width(), 0)
        line.setHeight(self._view.fontMetrics().height())
        line = self._mirrored(line, area)
        painter.setLayoutDirection(self._view.layoutDirection())
        self._paint_heading(painter, item, line)
        top = line.bottom() + 3
        if item.state == State.RUNNING and item.progress:
            self._paint_bar(painter, QRect(line.x(), top + 4, line.width(), 6), item)
            top += BAR_ROOM
        for text, colour, wraps in self._paragraphs(item):
            box = QRect(line.x(), top, line.width(), self._height(text, wraps))
            painter.setPen(QColor(colour))
            painter.drawText(box, WRAPPED, text if wraps else _elide(painter, text, box.width()))
            top += box.height()
        painter.restore()

    def _paragraphs(self, item: Item) -> list[tuple[str, str, bool]]:
        """What stands under the name: text, colour, and whether it may take several lines."""
        colours = theme.colours()
        failed = item.state == State.FAILED
        trouble = colours.warning if item.is_partly_done else colours.danger
        paragraphs = [(self._queue.status(item), trouble if failed else colours.muted, failed)]
        notices = item.notices[:SHOWN_NOTICES]
        if hidden := len(item.notices) - len(notices):
            notices.append(self.tr("And {count} more.").format(count=hidden))
        return paragraphs + [(notice, colours.warning, True) for notice in notices]

    def _mirrored(self, part: QRect, whole: QRect) -> QRect:
        """As it is, unless the interface reads from right to left."""
        return QStyle.visualRect(self._view.layoutDirection(), whole, part)

    def _text_width(self) -> int:
        return self._view.viewport().width() - TEXT_LEFT - PADDING - 4

    def _height(self, text: str, wraps: bool) -> int:
        metrics = self._view.fontMetrics()
        if not wraps:
            return metrics.height() + 2
        return metrics.boundingRect(0, 0, self._text_width(), 0, WRAPPED, text).height() + 2

    def _paint_tile(self, painter: QPainter, item: Item, tile: QRect) -> None:
        colours = theme.colours()
        kind = item.job.kind
        name, tone, ground = {
            State.DONE: ("done", theme.SUCCESS_TONE, colours.success_soft),
            State.FAILED: ("warning", theme.DANGER_TONE, colours.danger_soft),
            State.RUNNING: (kind, theme.ACCENT_TONE, colours.accent_soft),
        }.get(item.state, (kind, None, colours.hover))
        if item.is_partly_done:
            tone, ground = theme.WARNING_TONE, colours.warning_soft
        _fill(painter, tile, ground, 10)
        theme.icon(name, tone, 22).paint(
            painter, tile.adjusted(9, 9, -9, -9), mode=QIcon.Mode.Normal
        )

    def _paint_heading(self, painter: QPainter, item: Item, line: QRect) -> None:
        targets = language_labels(item.job.options.targets)
        targets = targets and self.tr("Translation: {languages}").format(languages=targets)
        targets = _elide(painter, targets, line.width() // 3)
        painter.setPen(QColor(theme.colours().muted))
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, targets)
        room = line.width() - painter.fontMetrics().horizontalAdvance(targets) - 16
        bold = self._view.font()
        bold.setWeight(QFont.Weight.DemiBold)
        painter.setFont(bold)
        painter.setPen(QColor(theme.colours().text))
        name = painter.fontMetrics().elidedText(
            item.job.input.name, Qt.TextElideMode.ElideMiddle, room
        )
        painter.drawText(line, Qt.TextFlag.TextSingleLine, name)
        painter.setFont(self._view.font())

    def _paint_bar(self, painter: QPainter, bar: QRect, item: Item) -> None:
        whole = QRect(bar)
        _fill(painter, whole, theme.colours().border, 3)
        if item.progress and item.progress.fraction:
            bar.setWidth(max(bar.height(), round(bar.width() * item.progress.fraction)))
        else:  # how far it has come is unknown: a piece slides to and fro
            sway = (1 + math.sin(2 * time.monotonic())) / 2
            bar.adjust(
                round(bar.width() * 0.85 * sway), 0, round(bar.width() * 0.85 * (sway - 1)), 0
            )
        _fill(painter, self._mirrored(bar, whole), theme.colours().accent, 3)


def _fill(painter: QPainter, area: QRect, colour: str, radius: int, outline: str = "") -> None:
    painter.setPen(QPen(QColor(outline)) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def _elide(painter: QPainter, text: str, width: int) -> str:
    return painter.fontMetrics().elidedText(
        " ".join(text.splitlines()), Qt.TextElideMode.ElideRight, width
    )
