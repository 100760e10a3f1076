"""The typesetter that the engine is given. Qt shapes, orders and breaks, and embeds the fonts."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from app.typesetting.fonts import font_for
from backend.documents.pdf.typesetting.typesetter import EM, GAP, Break, Run, Text

_PIXELS = 100  # To an em. Text is laid out at one size, and scaled where it is placed.
_PAGE = QSizeF(500 * EM, 10 * EM)
_RADICALS = "".join(map(chr, range(0x2E80, 0x2FD6)))
_SHIFTS = {
    0: QTextCharFormat.VerticalAlignment.AlignNormal,
    1: QTextCharFormat.VerticalAlignment.AlignSuperScript,
    -1: QTextCharFormat.VerticalAlignment.AlignSubScript,
}
_WrapMode = QTextOption.WrapMode


class QtTypesetter:
    """Make a `QGuiApplication` first."""

    def missing(self, letters: str) -> str:
        metrics = QFontMetricsF(font_for(Run(""), "", _PIXELS))
        visible = (each for each in dict.fromkeys(letters) if each.isprintable())
        return "".join(each for each in visible if not metrics.inFontUcs4(ord(each)))

    def twins(self, usual: str, language: str) -> dict[str, str]:
        def glyph(letter: str) -> tuple[str, int] | None:
            layout = _layout(Text((Run(letter),), language))
            runs = _one_line(layout).glyphRuns()
            return (runs[0].rawFont().familyName(), runs[0].glyphIndexes()[0]) if runs else None

        owners = {glyph(letter): letter for letter in usual if letter > _RADICALS[-1]}
        found = {letter: owners.get(glyph(letter)) for letter in _RADICALS} if owners else {}
        return {"\t": " ", "\xad": "-"} | {letter: twin for letter, twin in found.items() if twin}

    def shape(self, text: Text) -> "_Shaped":
        return _Shaped(text)

    def extents(self, line: Text) -> list[tuple[float, float]]:
        layout = _layout(line)
        only, extents = _one_line(layout), []
        for start, end in pairwise(_offsets(line)):
            boxes = [each.boundingRect() for each in only.glyphRuns(start, end - start)]
            left = min((box.left() for box in boxes), default=0)
            right = max((box.right() for box in boxes), default=0)
            extents.append((left / _PIXELS, right / _PIXELS))
        return extents

    def draw(self, lines: Iterable[Text]) -> bytes:
        file = QBuffer()
        file.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(file)
        writer.setResolution(round(72 * _PIXELS / EM))
        writer.setPageSize(QPageSize(_PAGE, QPageSize.Unit.Point))
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            for number, line in enumerate(lines):
                if number:
                    writer.newPage()
                layout = _layout(line)
                only = _one_line(layout)
                only.draw(painter, QPointF(0, _PAGE.height() / 2 * _PIXELS / EM - only.ascent()))
        return bytes(file.data().data())


class _Shaped:
    def __init__(self, text: Text) -> None:
        self._layout = _layout(text)
        # Qt counts in UTF-16.
        units = accumulate((1 + (ord(each) > 0xFFFF) for each in text.letters), initial=0)
        self._letters = {unit: at for at, unit in enumerate(units)}
        # A line's end has no glyph, for which Qt gives an enormous box.
        inks = [
            QFontMetricsF(_font(run, text)).tightBoundingRect(" ".join(run.text.split()))
            for run in text.runs
        ]
        self.ascent = max(0.7, *(-ink.top() / _PIXELS for ink in inks))
        self.descent = max(0.2, *(ink.bottom() / _PIXELS for ink in inks))

    def lines(self, widths: Iterable[float], *, within_words: bool = False) -> list[Break]:
        layout, breaks = self._layout, []
        option = layout.textOption()
        option.setWrapMode(
            _WrapMode.WrapAtWordBoundaryOrAnywhere if within_words else _WrapMode.WordWrap
        )
        layout.setTextOption(option)
        layout.beginLayout()
        for width in widths:
            line = layout.createLine()
            line.setLineWidth(width * _PIXELS)
            start, end = line.textStart(), line.textStart() + line.textLength()
            breaks.append(
                Break(self._letters[start], self._letters[end], line.naturalTextWidth() / _PIXELS)
            )
            if self._letters[end] == len(self._letters) - 1:
                break
        layout.endLayout()
        return breaks


def _layout(text: Text) -> QTextLayout:
    layout = QTextLayout(text.letters, _font(text.runs[0], text))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    directions = Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft
    option.setTextDirection(directions[text.right_to_left])
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    ranges = []
    for run, (start, end) in zip(text.runs, pairwise(_offsets(text)), strict=True):
        look = QTextCharFormat()
        look.setFont(_font(run, text))
        look.setForeground(QColor(*run.colour))
        look.setVerticalAlignment(_SHIFTS[run.shift])
        ranges.append(QTextLayout.FormatRange())
        ranges[-1].start, ranges[-1].length, ranges[-1].format = start, end - start, look
    layout.setFormats(ranges)
    return layout


def _font(run: Run, text: Text) -> QFont:
    font = font_for(run, text.language, round(run.scale * _PIXELS))
    if run.gap:
        spacing = run.gap * _PIXELS - QFontMetricsF(font).horizontalAdvance(GAP)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    else:
        font.setWordSpacing(text.stretch * _PIXELS)
    return font


def _offsets(text: Text) -> list[int]:
    lengths = (len(run.text.encode("utf-16-le", "replace")) // 2 for run in text.runs)
    return list(accumulate(lengths, initial=0))


def _one_line(layout: QTextLayout) -> QTextLine:
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(_PAGE.width() / EM * _PIXELS)
    layout.endLayout()
    return line
