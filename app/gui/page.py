"""What the window asks of each of its pages."""

from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.gui.session import Session
from app.gui.widgets.controls import STRETCH, Part, column, label, row


class Page(QWidget):
    """A page is made at start-up but builds its widgets when first needed, in `build`."""

    icon_name: ClassVar[str]

    raise_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.built = False

    def title(self) -> str:
        raise NotImplementedError

    def build(self) -> None:
        """Make the widgets, and hand them to `lay_out`."""
        raise NotImplementedError

    def enter(self) -> None:
        """The page has come into view."""

    def leave_for_good(self) -> None:
        """The window is closing: hand unsaved work to an essential task now."""

    def ensure_built(self) -> None:
        if not self.built:
            self.built = True
            self.build()

    def lay_out(self, *parts: Part, subtitle: Part = STRETCH, tools: tuple[Part, ...] = ()) -> None:
        """Put the title with `tools` beside it, and below them `parts`, the last stretching."""
        title = label(self.title(), "title")
        title.setMinimumHeight(36)
        heading = row(title, subtitle, *tools)
        heading.setStretch(1, 1)
        title.setContentsMargins(0, 0, 8, 0)
        layout = column(heading, *parts, gap=12, margins=(24, 18, 24, 20))
        layout.setStretch(len(parts), 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.enter()
