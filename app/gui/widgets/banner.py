"""A message shown in place, with what can be done about it."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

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
        for text in (self.headline, self.detail):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._choices = row()
        self._dismiss = button(self.tr("Dismiss"), self.hide, "icon", "close")
        words = column(self.headline, self.detail, gap=2)
        layout = row(
            self._icon, words, self._choices, self._dismiss, gap=12, margins=(14, 10, 10, 10)
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def tell(self, headline: str, detail: str = "", *choices: Choice, kind: Kind = "info") -> None:
        self._show(kind, headline, detail, choices)
        self._dismiss.show()

    def ask(self, headline: str, detail: str, *choices: Choice) -> None:
        """Like `tell`, but only a choice closes it. The first is the recommended one."""
        self._show("info", headline, detail, choices)
        self._dismiss.hide()

    def show_error(self, error: TolkaError, *choices: Choice) -> None:
        self.tell(for_window(error.cause), for_window(error.remedy), *choices, kind="error")

    def _show(self, kind: Kind, headline: str, detail: str, choices: tuple[Choice, ...]) -> None:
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
            offered.show()
