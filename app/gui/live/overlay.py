"""Captions in a window of their own, above all others."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtCore import QByteArray, QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizeGrip, QWidget

from app.gui.live.rolling_text import RollingText
from app.gui.settings_store import SettingsStore
from app.gui.widgets.controls import GAP, ElidedLabel, action, action_button, column, row
from backend.live.events import Caption, CaptionTranslation

SIZES = (12, 14, 17, 20, 24, 29, 35, 42, 50, 60, 72)  # points
KEPT_CAPTIONS = 12


@dataclass(frozen=True)
class Look:
    background: str
    original: str
    translation: str


LOOKS = {
    "dark": Look("#000000", "#ffffff", "#9fd8ff"),
    "yellow": Look("#000000", "#ffee33", "#ffffff"),
    "light": Look("#ffffff", "#000000", "#12309c"),
    "translucent": Look("#b0000000", "#ffffff", "#9fd8ff"),
}


class Overlay(QWidget):
    """It has no parent, so that it stays when the main window is minimised."""

    closed = Signal()

    def __init__(self, settings: SettingsStore) -> None:
        kind = Qt.WindowType
        super().__init__(None, kind.Tool | kind.FramelessWindowHint | kind.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setWindowTitle(self.tr("Tolka captions"))
        self._settings = settings
        self._finals: deque[str] = deque(maxlen=KEPT_CAPTIONS)
        self._translations: deque[str] = deque(maxlen=KEPT_CAPTIONS)
        self._grabbed_at: QPoint | None = None
        self.original = RollingText(self.tr("Captions"))
        self.translation = RollingText(self.tr("Translation"))
        self.trouble = ElidedLabel(role="strong")
        self.smaller = action(self, self.tr("Smaller text"), lambda: self._resize_text(-1), "-")
        self.larger = action(self, self.tr("Larger text"), lambda: self._resize_text(1), "+")
        self.contrast = action(self, self.tr("Contrast"), self._next_look, "C")
        leave = action(self, self.tr("Close"), self.close, "Esc")
        tools: list[QPushButton] = [
            action_button(each) for each in (self.smaller, self.larger, self.contrast, leave)
        ]
        tools[0].setText("A−")
        tools[1].setText("A+")
        footer = row(self.trouble, *tools, QSizeGrip(self), gap=2)
        footer.setStretch(0, 1)
        self.setLayout(column(self.original, self.translation, footer, margins=(20, 10, 8, 4)))
        self.reset(translating=False)
        self._dress()
        self._place()

    def reset(self, translating: bool) -> None:
        for texts, lines in ((self._finals, self.original), (self._translations, self.translation)):
            texts.clear()
            lines.set_text([])
        self.translation.setVisible(translating)

    def show_caption(self, caption: Caption) -> None:
        if caption.final:
            self._finals.append(caption.segment.text)
        self.original.set_text(list(self._finals), "" if caption.final else caption.segment.text)

    def show_translation(self, translation: CaptionTranslation) -> None:
        self._translations.append(translation.text)
        self.translation.set_text(list(self._translations))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(LOOKS[self._settings.current.overlay_look].background))
            painter.drawRoundedRect(self.rect(), 12, 12)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Wayland lets only the system move a window.
        moving = event.button() == Qt.MouseButton.LeftButton
        by_hand = moving and not self.windowHandle().startSystemMove()
        self._grabbed_at = event.position().toPoint() if by_hand else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed_at is not None:
            self.move(event.globalPosition().toPoint() - self._grabbed_at)

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._settings.update(overlay_geometry=geometry)
        self.closed.emit()

    def _place(self) -> None:
        stored = QByteArray.fromBase64(self._settings.current.overlay_geometry.encode())
        if not self.restoreGeometry(stored):
            screen = self.screen().availableGeometry()
            two_lines_each = self.sizeHint().height() + 3 * self.original.minimumHeight() + GAP
            self.resize(min(screen.width() * 3 // 4, 1100), two_lines_each)
            self.move(screen.center().x() - self.width() // 2, screen.bottom() - self.height() - 40)

    def _resize_text(self, step: int) -> None:
        points = self._settings.current.overlay_points
        nearest = min(range(len(SIZES)), key=lambda at: abs(SIZES[at] - points))
        self._settings.update(overlay_points=SIZES[min(max(nearest + step, 0), len(SIZES) - 1)])
        self._dress()

    def _next_look(self) -> None:
        names = list(LOOKS)
        following = names.index(self._settings.current.overlay_look) + 1
        self._settings.update(overlay_look=names[following % len(names)])
        self._dress()

    def _dress(self) -> None:
        chosen = self._settings.current
        look = LOOKS[chosen.overlay_look]
        self.original.set_look(chosen.overlay_points, look.original)
        self.translation.set_look(chosen.overlay_points, look.translation)
        self.setStyleSheet(
            f"QLabel, QPushButton {{ color: {look.original}; background: transparent; }}"
            "QPushButton { border-color: transparent; padding: 2px 8px; }"
            f"QPushButton:hover, QPushButton:focus {{ border-color: {look.original}; }}"
        )
        self.update()
