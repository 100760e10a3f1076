"""What the window asks of each of its pages."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.gui.session import Session
from app.gui.widgets.controls import STRETCH, Part, column, label, row


class Page(QWidget):
    """The Edit menu calls a page's `undo`, `redo` and `copy`, if it has them."""

    raise_requested = Signal()

    def __init__(self, session: Session, title: str) -> None:
        super().__init__()
        self.session = session
        # Not a focus proxy, which would make Tab jump over the controls before it.
        self.first_focus: QWidget = self
        self.setAccessibleName(title)
        self.build()

    def build(self) -> None:
        """Make the widgets, and hand them to `lay_out`."""
        raise NotImplementedError

    def take_focus(self) -> None:
        if self.isVisible():
            self.first_focus.setFocus()

    def enter(self) -> None:
        """The page has come into view."""

    def leave_for_good(self) -> None:
        """The window is closing: hand unsaved work to an essential task now."""

    def lay_out(self, *parts: Part, subtitle: Part = STRETCH, tools: tuple[Part, ...] = ()) -> None:
        """Put the title with `tools` beside it, and below them `parts`, the last stretching."""
        title = label(self.accessibleName(), "title")
        title.setMinimumHeight(36)
        title.setContentsMargins(0, 0, 8, 0)
        heading = row(title, subtitle, *tools)
        heading.setStretch(1, 1)
        layout = column(heading, *parts, gap=12, margins=(24, 18, 24, 20))
        layout.setStretch(len(parts), 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.enter()
