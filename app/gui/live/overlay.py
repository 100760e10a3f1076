"""Captions in a window of their own, above all others."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QByteArray, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QActionGroup,
    QCloseEvent,
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLayout, QMenu, QSizeGrip, QWidget

from app.gui.live.placement import clear_place
from app.gui.live.rolling_text import RollingText
from app.gui.settings_store import SettingsStore
from app.gui.theme import GREY_TONE
from app.gui.widgets.controls import (
    GAP,
    STRETCH,
    ElidedLabel,
    action,
    action_button,
    button,
    column,
    row,
)
from backend.live.events import Caption, CaptionTranslation

SIZES = (12, 14, 17, 20, 24, 29, 35, 42, 50, 60, 72)  # points
KEPT_CAPTIONS = 12  # to fill the lines with when they come into view
USUAL_LINES, FEWEST_LINES = 3, 2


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
    pause_asked = Signal()
    start_or_stop_asked = Signal()

    def __init__(
        self, settings: SettingsStore, clock: Callable[[], float] = time.monotonic
    ) -> None:
        kind = Qt.WindowType
        super().__init__(None, kind.Tool | kind.FramelessWindowHint | kind.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setWindowTitle(self.tr("Tolka captions"))
        self._settings, self._clock = settings, clock
        self._finals: deque[tuple[float, str]] = deque(maxlen=KEPT_CAPTIONS)
        self._translations: deque[tuple[float, str]] = deque(maxlen=KEPT_CAPTIONS)
        self._awaited: dict[int, str] = {}  # captions whose translation has not come, by id
        self._provisional, self._translating = "", False
        self._grabbed_at: QPoint | None = None
        self._made_way = QRect()
        self.original = RollingText(self.tr("Captions"), clock)
        self.translation = RollingText(self.tr("Translation"), clock)
        self.trouble = ElidedLabel(role="strong")
        lines = column(self.original, self.translation)
        footer = self._make_footer()
        self.setLayout(column(lines, self.trouble, footer, gap=0, margins=(16, 8, 8, 4)))
        self.reset(translating=False)
        self._dress()
        self.setGeometry(self._own_place())

    def _make_footer(self) -> QLayout:
        self.start_button = button(self.tr("Start"), self.start_or_stop_asked.emit)
        self.pause_button = button(self.tr("Pause"), self.pause_asked.emit)
        self.choices = QMenu(self)
        group = QActionGroup(self)
        for name, text in (
            ("both", self.tr("Original and translation")),
            ("original", self.tr("Original only")),
            ("translation", self.tr("Translation only")),
        ):
            choice = group.addAction(action(self.choices, text, partial(self._choose, name)))
            choice.setCheckable(True)
            choice.setChecked(name == self._settings.current.overlay_shows)
        self._choice_button = button(self.tr("Languages"), lambda: None)
        self._choice_button.setMenu(self.choices)
        self.smaller = action(self, self.tr("Smaller text"), lambda: self._resize_text(-1), "-")
        self.larger = action(self, self.tr("Larger text"), lambda: self._resize_text(1), "+")
        self.contrast = action(self, self.tr("Colours"), self._next_look, "C")
        leave = action(self, self.tr("Close"), self.close, "Esc")
        tools = [action_button(each) for each in (self.smaller, self.larger, self.contrast, leave)]
        for tool, text in zip(tools, ("A−", "A+"), strict=False):
            tool.setText(text)
            tool.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        commands = (self.start_button, self.pause_button, STRETCH, self._choice_button)
        return row(*commands, *tools, QSizeGrip(self), gap=2)

    def open_clear_of(self, window: QRect, free: QRect) -> None:
        """Show it, but not over `window`, except for its part that is `free`."""
        wanted, screen = self._own_place(), self._screen_at(window.center())
        place = clear_place(wanted, self.minimumSizeHint(), screen, window, free)
        self._made_way = place if place != wanted or not self._stored_place() else QRect()
        self.setGeometry(place)
        self.show()

    def reset(self, translating: bool) -> None:
        self._finals.clear()
        self._translations.clear()
        self._awaited.clear()
        self._provisional = ""
        self.set_translating(translating)
        self._refill(self.original, self.translation)

    def set_translating(self, translating: bool) -> None:
        self._translating = translating
        self._choice_button.setVisible(translating)
        self._show_chosen()

    def show_caption(self, caption: Caption) -> None:
        text = caption.segment.text
        self._provisional = "" if caption.final else text
        if caption.final:
            self._finals.append((self._clock(), text))
            if self._translating:
                self._awaited[caption.id] = text
        if self.original.isVisible():
            self.original.add(text, caption.final)

    def show_translation(self, translation: CaptionTranslation) -> None:
        self._awaited.pop(translation.id, None)
        self.show_untranslated(translation.id)
        self._add_translation(translation.text)

    def show_untranslated(self, last: float = math.inf) -> None:
        """No translation will come for the captions up to this id, so they stand in for it."""
        for text in [self._awaited.pop(id) for id in list(self._awaited) if id <= last]:
            if self.original.isHidden():
                self._add_translation(text)

    def _add_translation(self, text: str) -> None:
        self._translations.append((self._clock(), text))
        if self.translation.isVisible():
            self.translation.add(text)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refill(self.original, self.translation)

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
        # A place that Tolka chose is chosen afresh next time.
        if self.isVisible() and self.geometry() != self._made_way:
            geometry = bytes(self.saveGeometry().toBase64().data()).decode()
            self._settings.update(overlay_geometry=geometry)
        self.closed.emit()

    def _stored_place(self) -> QByteArray:
        return QByteArray.fromBase64(self._settings.current.overlay_geometry.encode())

    def _own_place(self) -> QRect:
        if self.restoreGeometry(self._stored_place()):
            return self.geometry()
        screen = self.screen().availableGeometry()
        is_alone = self.original.isHidden() or self.translation.isHidden()
        lines = USUAL_LINES if is_alone else FEWEST_LINES
        height = min(self._height_for(lines), screen.height() // 2)
        place = QRect(0, 0, min(screen.width() * 3 // 4, 1100), height)
        place.moveCenter(screen.center())
        place.moveBottom(screen.bottom() - 40)
        return place

    def _screen_at(self, point: QPoint) -> QRect:
        return (self.screen().virtualSiblingAt(point) or self.screen()).availableGeometry()

    def _height_for(self, lines: int) -> int:
        panes = [pane for pane in (self.original, self.translation) if not pane.isHidden()]
        extra = sum(pane.height_for(lines) - pane.minimumHeight() for pane in panes)
        return self.minimumSizeHint().height() + extra + GAP

    def _choose(self, name: str) -> None:
        self._settings.update(overlay_shows=name)
        self._show_chosen()

    def _show_chosen(self) -> None:
        hidden = [pane for pane in (self.original, self.translation) if pane.isHidden()]
        shows = self._settings.current.overlay_shows if self._translating else "original"
        self.original.setVisible(shows != "translation")
        self.translation.setVisible(shows != "original")
        if layout := self.layout():
            layout.activate()
        self._refill(*hidden)

    def _refill(self, *panes: RollingText) -> None:
        if self.original in panes:
            self.original.set_text(self._finals, self._provisional)
        if self.translation in panes:
            self.translation.set_text(self._translations)

    def _resize_text(self, step: int) -> None:
        points = self._settings.current.overlay_points
        nearest = min(range(len(SIZES)), key=lambda at: abs(SIZES[at] - points))
        self._settings.update(overlay_points=SIZES[min(max(nearest + step, 0), len(SIZES) - 1)])
        self._dress()
        # It grows upwards, so that the button stays under the pointer.
        place, screen = self.geometry(), self._screen_at(self.geometry().center())
        top = max(place.bottom() + 1 - self._height_for(FEWEST_LINES), screen.top())
        place.setTop(min(place.top(), top))
        self.setGeometry(place)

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
            f"QPushButton:disabled {{ color: {GREY_TONE}; }}"
            f"QPushButton:hover, QPushButton:focus {{ border-color: {look.original}; }}"
        )
        self.update()
