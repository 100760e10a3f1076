"""What a page shows before it has anything to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton

from app.gui.theme import ACCENT_TONE
from app.gui.widgets.controls import STRETCH, column, label, picture, row

TEXT_WIDTH = 460


class EmptyState(QFrame):
    def __init__(
        self, icon_name: str, heading: str, hint: str, *buttons: QPushButton, role: str = "card"
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        emblem = picture(icon_name, ACCENT_TONE, 34)
        emblem.setProperty("role", "emblem")
        emblem.setFixedSize(72, 72)
        explanation = label(hint, "muted", wrap=True)
        explanation.setFixedWidth(TEXT_WIDTH)
        explanation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, emblem, STRETCH, margins=(0, 0, 0, 8)),
                row(STRETCH, label(heading, "heading"), STRETCH),
                row(STRETCH, explanation, STRETCH),
                row(STRETCH, *buttons, STRETCH, margins=(0, 12, 0, 0)),
                STRETCH,
                margins=(24, 24, 24, 24),
            )
        )
