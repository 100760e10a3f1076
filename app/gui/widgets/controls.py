"""Labels, buttons and layouts as every page uses them: plain text, named, evenly spaced."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.gui.theme import icon

GAP = 8
STRETCH = None

Part = QWidget | QLayout | None
Margins = tuple[int, int, int, int]
Shortcut = QKeySequence | QKeySequence.StandardKey | str
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


class ElidedLabel(QLabel):
    """One line of plain text that gives way, rather than widening the window."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


def as_literal(text: str) -> str:
    """For tooltips and stock dialogs, which take anything that looks like HTML for HTML."""
    import html  # not needed to show the window, and slow to import

    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def button(
    text: str, clicked: Callable[[], object], role: str = "", icon_name: str = ""
) -> QPushButton:
    """With the role "icon" or "round", `text` is the button's tooltip and accessible name."""
    made = QPushButton()
    made.setProperty("role", role)
    made.setAutoDefault(False)
    # A focus ring is for the keyboard; a click should leave the caret where it is.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAccessibleName(text)
    if role in ("icon", "round"):
        made.setToolTip(text)
    else:
        made.setText(f" {text}" if icon_name else text)
    if icon_name:
        made.setIcon(icon(icon_name, "white" if role in ("primary", "round") else None, 18))
        made.setIconSize(QSize(18, 18))
    made.clicked.connect(lambda: clicked())
    return made


def action(
    owner: QWidget, text: str, triggered: Callable[[], object], shortcut: Shortcut = ""
) -> QAction:
    """An action whose shortcut works while `owner` is visible."""
    made = QAction(text, owner)
    made.setShortcut(QKeySequence(shortcut))
    made.triggered.connect(lambda: triggered())
    owner.addAction(made)
    return made


def action_button(source: QAction, role: str = "", icon_name: str = "") -> QPushButton:
    """A button that triggers `source`, is enabled with it, and tells its shortcut."""
    made = button(source.iconText(), source.trigger, role, icon_name)
    keys = source.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    if keys:
        made.setToolTip(f"{source.iconText()} ({keys})")
    made.setEnabled(source.isEnabled())
    source.enabledChanged.connect(made.setEnabled)
    return made


def picture(name: str, tone: str | None = None, size: int = 20) -> QLabel:
    made = label()
    made.setPixmap(icon(name, tone, size).pixmap(size))
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def row(*parts: Part, gap: int = GAP, margins: Margins = (0, 0, 0, 0)) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = GAP, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margins)


def _fill(box: Box, parts: tuple[Part, ...], gap: int, margins: Margins) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def frame(role: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def rule(orientation: Qt.Orientation = Qt.Orientation.Horizontal) -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    if orientation == Qt.Orientation.Horizontal:
        line.setFixedHeight(1)
    else:
        line.setFixedWidth(1)
    return line


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame("sheet", layout))
    return area
