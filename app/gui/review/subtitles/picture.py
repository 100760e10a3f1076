"""The video's picture, with the subtitles of the moment over it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QHideEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.gui.review.player import Player
from app.gui.review.subtitles.projector import Projector
from backend import languages
from backend.library.cues import CueLine

TICK_MILLISECONDS = 10
# Shares of the picture's height.
LETTER_SHARE, MARGIN_SHARE = 0.066, 0.04
SMALLEST_LETTER = 12
BACKING = QColor(0, 0, 0, 170)


class Picture(QWidget):
    """It follows the player's clock. `showing` are the cues that are drawn."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Picture"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 90)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._player = player
        self.projector = Projector(self)
        self.projector.shown.connect(self._take_image)
        self.image, self.time = QImage(), 0.0
        self.showing: list[CueLine] = []
        self._cues: Sequence[CueLine] = ()
        self._reached: list[float] = []
        self._ticks = QTimer(self, interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._ticks.timeout.connect(self._follow)
        player.moved.connect(self._follow)

    def load(self, path: Path | None) -> None:
        self.image = QImage()
        self.projector.load(path)
        self._follow()
        self.update()

    def show_cues(self, cues: Sequence[CueLine]) -> None:
        self._cues = sorted(cues, key=lambda cue: cue.start)
        self._reached = list(accumulate((cue.end for cue in self._cues), max))
        self._follow()

    def _follow(self) -> None:
        if not (self._player.playing and self.isVisible()):
            self._ticks.stop()
        elif not self._ticks.isActive():
            self._ticks.start()
        if not self.isVisible():
            return
        now, size = self._player.now(), self.size() * self.devicePixelRatioF()
        self.projector.request(now, size.width(), size.height())
        begun = bisect_right(self._cues, now, key=lambda cue: cue.start)
        recent = self._cues[bisect_right(self._reached, now) : begun]
        # A line that a file has in several layers is drawn once.
        showing = [*{cue.drawn: cue for cue in recent if now < cue.end and cue.drawn}.values()]
        if showing != self.showing:
            self.showing = showing
            self.update()

    def _take_image(self, image: QImage, time: float) -> None:
        self.image, self.time = image, time
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self.projector.rest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._player.toggle()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(area, Qt.GlobalColor.black)
            if not self.image.isNull():
                fitting = Qt.AspectRatioMode.KeepAspectRatio
                area.setSize(QSizeF(self.image.size()).scaled(area.size(), fitting))
                area.moveCenter(QRectF(self.rect()).center())
                painter.drawImage(area, self.image)
            for on_top in (False, True):
                self._draw_cues(painter, area, on_top)

    def _draw_cues(self, painter: QPainter, area: QRectF, on_top: bool) -> None:
        """The letters shrink to fit, since a line that was broken again would not be the file's."""
        cues = [cue for cue in self.showing if cue.on_top == on_top]
        lines = [(text, cue.language) for cue in cues for text in cue.drawn]
        if not lines:
            return
        font = self.font()
        font.setPixelSize(
            max(round(LETTER_SHARE * min(area.height(), 0.75 * area.width())), SMALLEST_LETTER)
        )
        widest = max(QFontMetricsF(font).horizontalAdvance(text) for text, _ in lines)
        fitting = min(1.0, 0.96 * self.width() / max(widest, 1))
        font.setPixelSize(max(int(font.pixelSize() * fitting), 1))
        metrics, margin = QFontMetricsF(font), MARGIN_SHARE * area.height()
        height = round(metrics.height())
        top = round(area.top() + margin if on_top else area.bottom() - margin - height * len(lines))
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        for number, (text, language) in enumerate(lines):
            width = metrics.horizontalAdvance(text) + height / 2
            box = QRectF(area.center().x() - width / 2, top + number * height, width, height)
            painter.fillRect(box, BACKING)
            backwards = languages.is_right_to_left(language)
            painter.setLayoutDirection(Qt.LayoutDirection(int(backwards)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
