"""Pages drawn with Qt, and then spoilt as a scanner or a camera does. They need a `qapp`."""

import math

import av
import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QTextLayout

from backend.documents.scans.pages import PageImage, PageImages
from backend.documents.scans.pixels import filtered

A4 = (595.0, 842.0)


class Paper:
    """Lengths are in points, and `printed` collects the text."""

    def __init__(self, size=A4, dpi=200, family="DejaVu Sans"):
        self.size, self.family, self.printed = size, family, []
        self._scale = dpi / 72
        pixels = (round(side * self._scale) for side in size)
        self._image = QImage(*pixels, QImage.Format.Format_RGB32)
        self._image.fill(QColor("white"))

    def write(self, text, x, baseline, size=11, *, right=False, colour="black", bold=False):
        """Returns its width. If `right`, it ends at `x`."""
        font = self._font(size, bold)
        width = QFontMetricsF(font).horizontalAdvance(text) / self._scale
        with QPainter(self._image) as painter:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(QPointF(x - width * right, baseline) * self._scale, text)
        self.printed.append(text)
        return width

    def paragraph(self, text, x, top, width, size=11, bottom=math.inf):
        """Returns where it ends, or None if it would pass `bottom` and so is left out."""
        layout = QTextLayout(text, self._font(size))
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * self._scale)
            line.setPosition(QPointF(x, top) * self._scale)
            top += max(1.3 * size, line.height() / self._scale)
        layout.endLayout()
        if top > bottom:
            return None
        with QPainter(self._image) as painter:
            layout.draw(painter, QPointF())
        self.printed.append(text)
        return top

    def fill(self, paragraphs, size=11, margin=60):
        """Takes from the iterator until the page is full."""
        width, height = self.size
        top = margin
        for text in paragraphs:
            top = self.paragraph(text, margin, top, width - 2 * margin, size, height - margin)
            if top is None:
                break
            top += size / 2
        return self

    def rule(self, x0, y0, x1, y1, thickness=0.7):
        with QPainter(self._image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Qt.GlobalColor.black, thickness * self._scale))
            painter.drawLine(QPointF(x0, y0) * self._scale, QPointF(x1, y1) * self._scale)

    def shade(self, x, y, width, height, colour):
        with QPainter(self._image) as painter:
            area = QRectF(*(each * self._scale for each in (x, y, width, height)))
            painter.fillRect(area, QColor(colour))

    def place(self, pixels, x, y):
        rows, columns = pixels.shape
        image = QImage(pixels.tobytes(), columns, rows, columns, QImage.Format.Format_Grayscale8)
        with QPainter(self._image) as painter:
            painter.drawImage(QPointF(x, y) * self._scale, image)

    @property
    def pixels(self):
        grey = self._image.convertToFormat(QImage.Format.Format_Grayscale8)
        rows = np.frombuffer(grey.constBits(), np.uint8).reshape(grey.height(), -1)
        return rows[:, : grey.width()].copy()

    def _font(self, size, bold=False):
        font = QFont(self.family)
        font.setPixelSize(round(size * self._scale))
        font.setBold(bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        return font


def skewed(pixels, degrees):
    """Clockwise, about the centre."""
    return filtered(pixels, "rotate", f"a={math.radians(degrees)}:c=white")


def noisy(pixels, deviation=18, seed=0):
    """Blurred a little, on grey paper, with grain and specks."""
    random = np.random.default_rng(seed)
    soft = filtered(pixels, "gblur", "sigma=0.6") * 0.8 + 25
    soft[random.random(pixels.shape) < 0.0005] = 40
    return np.clip(soft + random.normal(0, deviation, pixels.shape), 0, 255).astype(np.uint8)


def shadowed(pixels, seed=0):
    """Lit from one side, with the edge of a hand's shadow across it."""
    rows, columns = pixels.shape
    y, x = np.mgrid[:rows, :columns] / np.array([rows, columns])[:, None, None]
    edge = 1 / (1 + np.exp(-(x + 0.6 * y - 0.85) * 60))
    light = (0.95 - 0.25 * y) * (1 - 0.5 * edge)
    grain = np.random.default_rng(seed).normal(0, 3, pixels.shape)
    return np.clip((pixels * 0.88 + 25) * light + grain, 0, 255).astype(np.uint8)


def photograph(rows, columns, seed=0):
    """Clouds with detail at every scale, and no text."""
    random = np.random.default_rng(seed)
    frequency = np.hypot(np.fft.fftfreq(rows)[:, None], np.fft.rfftfreq(columns)) + 0.002
    spectrum = np.fft.rfft2(random.normal(size=(rows, columns))) / frequency**1.3
    field = np.fft.irfft2(spectrum, (rows, columns))
    return np.clip(115 + 55 * (field - field.mean()) / field.std(), 0, 255).astype(np.uint8)


def as_pages(*pages, dpi=200):
    def render(number):
        rows, columns = pages[number - 1].shape
        return PageImage(number, pages[number - 1], columns * 72 / dpi, rows * 72 / dpi)

    return PageImages(tuple(range(1, len(pages) + 1)), render)


def encoded(pixels, codec="png", layout=None, source=None, **options):
    """A picture file. `source` is the pixels' format and `layout` the file's, in FFmpeg's names."""
    source = source or ("gray" if pixels.ndim == 2 else "rgb24")
    frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), source)
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height = frame.width, frame.height
    encoder.pix_fmt = layout or {"mjpeg": "yuvj420p", "libwebp": "bgra"}.get(codec, source)
    encoder.time_base, encoder.options = 1, options
    return b"".join(map(bytes, [*encoder.encode(frame), *encoder.encode(None)]))


def text_of(scan):
    lines = ("".join(" " * w.spaced + w.text for w in line.words).strip() for line in scan.lines)
    return "\n".join(lines)


ENGLISH = (
    "The committee met on Tuesday and agreed that the new library should open in March. "
    "Nobody voted against the plan, although two members wished for longer hours."
)
GERMAN = (
    "Die Gemeinde möchte die alte Brücke über den Fluss erneuern. "
    "Für die Bürger ändert sich während der Arbeiten nur wenig."
)
RUSSIAN = (
    "Городской совет решил открыть новую библиотеку весной. Жители района давно просили об этом, "
    "потому что старое здание стало слишком тесным для всех читателей и их детей."
)


def note(text, height=110):
    """A small page, which is quick to read."""
    return Paper((360, height)).fill([text], 10, margin=20).pixels
