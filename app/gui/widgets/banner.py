"""A message shown in place, with what can be done about it."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from app.gui.theme import ACCENT_TONE, DANGER_TONE, WARNING_TONE, icon
from app.gui.widgets.controls import button, column, label, row
from app.gui.wording import for_window
from models.errors import TolkaError

Kind = Literal["info", "warning", "error"]
Choice = tuple[str, Callable[[], object]]

_ICONS = {
    "info": ("info", ACCENT_TONE),
    "warning": ("warning", WARNING_TONE),
    "error": ("warning", DANGER_TONE),
}


class Banner(QFrame):
    """Hidden until it has something to say. Making a choice hides it again."""

    def __init__(self) -> None:
        super().__init__()
        self._icon = label()
        self.headline = label(role="strong", wrap=True)
        self.detail = label(wrap=True)
        self.details = label(wrap=True)
        # An address is one long word, which must not widen the window.
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for text in (self.headline, self.detail, self.details):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._choices = row()
        self._first_choice: QPushButton | None = None
        self._more = button(self.tr("Details"), self.toggle_details, "link")
        self._dismiss = button(self.tr("Dismiss"), self.hide, "icon", "close")
        words = column(self.headline, self.detail, gap=2)
        heading = row(self._icon, words, self._more, self._choices, self._dismiss, gap=12)
        heading.setStretch(1, 1)
        self._body: QWidget | None = None
        self._layout = column(heading, self.details, margins=(14, 10, 10, 10))
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def tell(self, headline: str, detail: str = "", *choices: Choice, kind: Kind = "info") -> None:
        self._show(kind, headline, detail, choices)
        self._dismiss.show()

    def ask(
        self, headline: str, detail: str, *choices: Choice, body: QWidget | None = None
    ) -> None:
        """Like `tell`, but only a choice closes it. The first is the recommended one."""
        self._show("info", headline, detail, choices)
        self._dismiss.hide()
        if body is not None:
            self._body = body
            self._layout.addWidget(body)

    def reword(self, headline: str, first_choice: str) -> None:
        """For a question whose body has changed what it amounts to."""
        self.headline.setText(headline)
        if self._first_choice is not None:
            self._first_choice.setText(first_choice)
            self._first_choice.setAccessibleName(first_choice)

    def show_error(self, error: TolkaError, *choices: Choice) -> None:
        self.tell(for_window(error.cause), for_window(error.remedy), *choices, kind="error")
        if error.details:
            self.details.setText(for_window(error.details))
            self._more.show()

    def toggle_details(self) -> None:
        self.details.setVisible(self.details.isHidden())

    def _show(self, kind: Kind, headline: str, detail: str, choices: tuple[Choice, ...]) -> None:
        self._more.hide()
        self.details.hide()
        if self._body is not None:
            self._body.hide()
            self._body.deleteLater()
        self._body = self._first_choice = None
        self._icon.setPixmap(icon(*_ICONS[kind]).pixmap(20))
        for part, text in ((self.headline, headline), (self.detail, detail)):
            part.setText(text)
            part.setVisible(bool(text))
        self._offer(choices)
        self.setProperty("role", kind)
        self.style().polish(self)
        self.show()
        self.setAccessibleName(f"{headline} {detail}".strip())
        self._announce()

    def _announce(self) -> None:
        """Have a screen reader say it, wherever the focus is."""
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, self.accessibleName()))

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        while (old := self._choices.takeAt(0)) and (widget := old.widget()):
            widget.hide()
            widget.deleteLater()
        for position, (text, chosen) in enumerate(choices):
            offered = button(text, self.hide, "primary" if position == 0 else "")
            offered.clicked.connect(lambda _=False, chosen=chosen: chosen())
            self._choices.addWidget(offered)
            self._first_choice = self._first_choice or offered
            offered.show()
