"""A stretch of the recording around the playhead, with the current line marked on it."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.gui import theme

PEAKS_PER_SECOND = 50
SHOWN_SECONDS = 24.0
BAR_PITCH = 3
GRIP = 6
# Below this, the loudest peak is noise and should not be stretched to full height.
QUIETEST_SCALE = 40

Span = tuple[float, float]


class Waveform(QWidget):
    """A click seeks, and a double click picks. An edge of the marked line gives `span_dragged`."""

    picked = Signal(float)
    sought = Signal(float)
    span_dragged = Signal(float, float)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Waveform"))
        self.setMouseTracking(True)
        self.setFixedHeight(56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.reset(0.0)

    def reset(self, duration: float) -> None:
        self.peaks = bytearray()
        self._drawn: tuple[object, list[QLineF]] = None, []
        self._loudest = QUIETEST_SCALE
        self._duration = duration
        self._shown = min(duration, SHOWN_SECONDS) or SHOWN_SECONDS
        self._left = self._position = 0.0
        self._span: Span | None = None
        self._others: Sequence[Span] = ()
        self._span_before: Span | None = None
        self._dragged_edge: int | None = None
        self.update()

    def add_peaks(self, peaks: bytes) -> None:
        self.peaks += peaks
        self._loudest = max(self._loudest, max(peaks, default=0))
        self.update()

    def mark(self, span: Span | None) -> None:
        self._span = span
        if span and not (self._left <= span[0] and span[1] <= self._left + self._shown):
            self._scroll_to(span[0] - self._shown / 8)
        self.update()

    def outline(self, spans: Sequence[Span]) -> None:
        """Show where the other subtitles lie."""
        self._others = spans
        self.update()

    def set_position(self, seconds: float) -> None:
        self._position = seconds
        if not self._left <= seconds <= self._left + self._shown:
            self._scroll_to(seconds - self._shown / 8)
        self.update()

    def x_of(self, seconds: float) -> float:
        return (seconds - self._left) / self._shown * self.width()

    def _time_at(self, x: float) -> float:
        return min(max(self._left + x / self.width() * self._shown, 0.0), self._duration)

    def _scroll_to(self, seconds: float) -> None:
        self._left = max(0.0, min(seconds, self._duration - self._shown))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, height = theme.colours(), self.height()
        first, last = (self.x_of(edge) for edge in self._span) if self._span else (-1.0, -1.0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.outline))
            for start, end in self._others:
                if start < self._left + self._shown and end > self._left:
                    left, right = self.x_of(start) + 0.5, self.x_of(end) - 0.5
                    painter.drawRoundedRect(QRectF(left, 0.5, right - left, height - 1), 5, 5)
            if self._span:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.accent_soft))
                painter.drawRoundedRect(QRectF(first, 0, last - first, height), 5, 5)
            bars = self._bars()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # far quicker
            for colour, inside in ((colours.faint, False), (colours.accent, True)):
                painter.setPen(QPen(QColor(colour), 2))
                painter.drawLines([bar for bar in bars if (first <= bar.x1() <= last) == inside])
            painter.setPen(QPen(QColor(colours.text), 2))
            playhead = round(self.x_of(self._position))
            painter.drawLine(playhead, 0, playhead, height)

    def _bars(self) -> list[QLineF]:
        middle = self.height() / 2
        scale = (middle - 5) / self._loudest
        peaks_per_pixel = self._shown * PEAKS_PER_SECOND / self.width()
        view = (self._left, peaks_per_pixel, len(self.peaks))
        if view != self._drawn[0]:
            self._drawn = view, []
            for x in range(1, self.width(), BAR_PITCH):
                begin = int(self._left * PEAKS_PER_SECOND + x * peaks_per_pixel)
                stretch = self.peaks[begin : begin + 1 + int(BAR_PITCH * peaks_per_pixel)]
                reach = max(max(stretch, default=0) * scale, 0.1)
                self._drawn[1].append(QLineF(x, middle - reach, x, middle + reach))
        return self._drawn[1]

    def _edge_at(self, x: float) -> int | None:
        near = [n for n, edge in enumerate(self._span or ()) if abs(self.x_of(edge) - x) <= GRIP]
        return near[0] if near else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged_edge = self._edge_at(event.position().x())
        self._span_before = self._span
        if self._dragged_edge is None:
            self.sought.emit(self._time_at(event.position().x()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self._time_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        if self._dragged_edge is None or self._span is None:
            on_edge = self._edge_at(x) is not None
            self.setCursor(Qt.CursorShape.SizeHorCursor if on_edge else Qt.CursorShape.ArrowCursor)
            return
        start, end = self._span
        time = round(self._time_at(x), 2)
        self._span = (start, max(time, start)) if self._dragged_edge else (min(time, end), end)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        edge, self._dragged_edge = self._dragged_edge, None
        if edge is not None and self._span and self._span != self._span_before:
            self.span_dragged.emit(*self._span)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().x() or event.angleDelta().y()
        self._scroll_to(self._left - turn / 120 * self._shown / 8)
