"""The list of pages at the window's edge."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QPushButton

from app.gui.pages import PageEntry
from app.gui.theme import ACCENT_TONE, application_icon, icon_pixmap
from app.gui.widgets.controls import STRETCH, button, column, label, picture, row


class Sidebar(QFrame):
    chosen = Signal(str)

    def __init__(self, pages: Sequence[PageEntry]) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setAccessibleName(self.tr("Pages"))
        self.setFixedWidth(self.fontMetrics().height() * 4 + 108)
        self._buttons = {page.name: self._make_button(page) for page in pages}
        logo = label()
        logo.setPixmap(application_icon().pixmap(30))
        brand = row(logo, label("Tolka", "heading"), STRETCH, gap=10, margins=(8, 6, 0, 16))
        promise = label(self.tr("Your words stay on this computer."), "muted", wrap=True)
        footer = row(picture("lock", size=16), promise, margins=(10, 0, 0, 4))
        footer.setStretch(1, 1)
        buttons = self._buttons.values()
        self.setLayout(column(brand, *buttons, STRETCH, footer, gap=3, margins=(10, 14, 10, 14)))

    def mark(self, name: str) -> None:
        self._buttons[name].setChecked(True)

    def _make_button(self, page: PageEntry) -> QPushButton:
        made = button(page.title, partial(self.chosen.emit, page.name), "page")
        made.setText(f"  {page.title}")
        made.setCheckable(True)
        made.setAutoExclusive(True)
        states, pixels = QIcon(), round(20 * self.devicePixelRatio())
        for state, tone in ((QIcon.State.Off, None), (QIcon.State.On, ACCENT_TONE)):
            states.addPixmap(icon_pixmap(page.name, tone, pixels), QIcon.Mode.Normal, state)
        made.setIcon(states)
        made.setIconSize(QSize(20, 20))
        return made
