"""The newest lines of a text, as many as fit."""

import unicodedata

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

PROVISIONAL_OPACITY = 0.75
OVERHANG = 6  # pixels by which a J or an f may reach out of its line


class RollingText(QWidget):
    """Only whole lines are drawn. Each caption starts a line, so words do not jump about."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.finals: list[str] = []
        self.provisional = ""
        self._font = QFont()
        self._colour = QColor()

    def set_look(self, points: int, colour: str) -> None:
        self._font = QFont(self.font())
        self._font.setPointSize(points)
        self._font.setWeight(QFont.Weight.DemiBold)
        self._colour = QColor(colour)
        self.setMinimumHeight(QFontMetrics(self._font).height() + 1)
        self.update()

    def set_text(self, finals: list[str], provisional: str = "") -> None:
        self.finals, self.provisional = finals, provisional
        self.setAccessibleDescription(provisional or (finals[-1] if finals else ""))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        texts = [(text, 1.0) for text in self.finals] + [(self.provisional, PROVISIONAL_OPACITY)]
        layouts = [(self._lay_out(text), opacity) for text, opacity in texts if text]
        lines = [(line, opacity) for layout, opacity in layouts for line in _lines(layout)]
        top = float(self.height())
        with QPainter(self) as painter:
            painter.setPen(self._colour)
            for line, opacity in reversed(lines):
                if top < min(line.height(), self.height()):
                    break
                top -= line.height()
                painter.setOpacity(opacity)
                line.draw(painter, QPointF(OVERHANG, top))

    def _lay_out(self, text: str) -> QTextLayout:
        layout = QTextLayout(text, self._font)
        option = QTextOption(Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        if _runs_leftwards(text):
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width() - 2 * OVERHANG)
        layout.endLayout()
        return layout


def _runs_leftwards(text: str) -> bool:
    kinds = [unicodedata.bidirectional(character) for character in text]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def _lines(layout: QTextLayout) -> list[QTextLine]:
    return [layout.lineAt(number) for number in range(layout.lineCount())]
