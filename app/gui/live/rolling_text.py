"""Running text that rolls up no faster than it can be read."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.gui.live.pacing import PATIENCE_SECONDS, Pacer
from app.gui.widgets.positions import qt_length, text_before

PROVISIONAL_OPACITY = 0.75
OVERHANG = 6  # pixels by which a J or an f may reach out of its line
LINE_SPACING = 1.5  # with room for Chinese and Arabic, whose fonts are tall
TICK_MILLISECONDS = 100
SMALLEST_POINTS = 8
# When text has waited too long for room, the type shrinks by steps until the speaker pauses.
LONGEST_DELAY, STEP_SECONDS, CALM_SECONDS = 6.5, 1.0, 12.0
SHRINKING = 0.85


@dataclass(frozen=True)
class _Row:
    layout: QTextLayout  # which owns the line
    line: QTextLine
    top: float
    end: int


class RollingText(QWidget):
    """Only whole lines are drawn. `clock` gives seconds."""

    def __init__(self, name: str, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(3 * SMALLEST_POINTS)
        self._clock = clock
        self._pacer = Pacer(clock())
        self._points, self._scale, self._shrunk_at = SMALLEST_POINTS, 1.0, 0.0
        self._colour = QColor()
        self._rows: list[_Row] = []
        self._laid_out: tuple[object, ...] = ()
        self._timer = QTimer(self, interval=TICK_MILLISECONDS)
        self._timer.timeout.connect(self.tick)

    @property
    def shown(self) -> str:
        """What is on screen."""
        return self._pacer.text[: self._rows[-1].end] if self._rows else ""

    @property
    def points(self) -> int:
        """The size in use: the chosen one, unless there is too little room for it."""
        points = max(round(self._points * self._scale), SMALLEST_POINTS)
        while points > SMALLEST_POINTS and self._line_height(points) > self.height():
            points -= 1
        return points

    def height_for(self, lines: int) -> int:
        return lines * self._line_height(self._points)

    def set_look(self, points: int, colour: str) -> None:
        self._points, self._scale, self._colour = points, 1.0, QColor(colour)
        self.tick()

    def set_text(self, finals: Sequence[tuple[float, str]], provisional: str = "") -> None:
        """Begin again with what has just come, or else at the end. Each final has its time."""
        now = self._clock()
        self._pacer, self._scale, self._laid_out = Pacer(now), 1.0, ()
        recent = [text for came, text in finals if now - came < PATIENCE_SECONDS]
        is_news = bool(recent or provisional)
        for text in recent if is_news else (text for _, text in finals):
            self._pacer.put(text, True)
        self._pacer.put(provisional, False)
        if is_news:
            self.tick()
        else:
            self._pacer.skip_to_end(self._fit)

    def add(self, text: str, final: bool = True) -> None:
        self.tick()
        self._pacer.put(text, final)
        self.setAccessibleDescription(text)
        self.tick()

    def tick(self) -> None:
        now, pacer = self._clock(), self._pacer
        pacer.advance(now, self._fit)
        if pacer.delay > LONGEST_DELAY and now - self._shrunk_at >= STEP_SECONDS:
            self._scale, self._shrunk_at = self.points / self._points * SHRINKING, now
        elif self._scale < 1 and not pacer.delay and now - pacer.last_came > CALM_SECONDS:
            self._scale = 1.0
        else:
            return
        pacer.advance(now, self._fit)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tick()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self._colour)
            for row in self._rows:
                row.line.draw(painter, QPointF(OVERHANG, row.top))

    def _font(self, points: int) -> QFont:
        font = QFont(self.font())
        font.setPointSize(points)
        font.setWeight(QFont.Weight.DemiBold)
        return font

    def _line_height(self, points: int) -> int:
        return round(QFontInfo(self._font(points)).pixelSize() * LINE_SPACING)

    def _fit(self, text: str) -> list[int]:
        state = text, self._pacer.final_length, self.size(), self.points, self._colour
        if state != self._laid_out:
            self._laid_out, self._rows = state, self._lay_out(text)
            self.update()
        return [row.end for row in self._rows]

    def _lay_out(self, text: str) -> list[_Row]:
        pitch = self._line_height(self.points)
        most = max(self.height() // pitch, 1)
        rows: list[_Row] = []
        start = 0
        for paragraph in text.split("\n"):
            if paragraph and len(rows) < most:
                layout = self._layout(paragraph, start)
                layout.beginLayout()
                while len(rows) < most and (line := layout.createLine()).isValid():
                    line.setLineWidth(self.width() - 2 * OVERHANG)
                    length = len(text_before(paragraph, line.textStart() + line.textLength()))
                    top = len(rows) * pitch + (pitch - line.height()) / 2
                    rows.append(_Row(layout, line, top, start + length))
                layout.endLayout()
            start += len(paragraph) + 1
        return rows

    def _layout(self, paragraph: str, start: int) -> QTextLayout:
        layout = QTextLayout(paragraph, self._font(self.points))
        leftwards = self._pacer.runs_leftwards(start)
        side = Qt.AlignmentFlag.AlignRight if leftwards else Qt.AlignmentFlag.AlignLeft
        option = QTextOption(side | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        direction = Qt.LayoutDirection
        option.setTextDirection(direction.RightToLeft if leftwards else direction.LeftToRight)
        layout.setTextOption(option)
        colour, style = QColor(self._colour), QTextCharFormat()
        colour.setAlphaF(PROVISIONAL_OPACITY)
        style.setForeground(colour)
        provisional = QTextLayout.FormatRange()
        provisional.start = qt_length(paragraph[: max(self._pacer.final_length - start, 0)])
        provisional.length, provisional.format = qt_length(paragraph) - provisional.start, style
        layout.setFormats([provisional])
        return layout
