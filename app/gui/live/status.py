"""The level meter, and words that tell a quiet room from an input that has failed."""

import math

from PySide6.QtWidgets import QProgressBar, QWidget

from app.gui.theme import ACCENT_TONE, DANGER_TONE, SUCCESS_TONE, WARNING_TONE
from app.gui.widgets.controls import ElidedLabel, label, row
from backend.live.events import NOTICEABLE_DELAY, Status

METER_DECIBELS = 60
IDLE_TONE = "#7a8396"
TONES = {
    "quiet": SUCCESS_TONE,
    "speech": SUCCESS_TONE,
    "no-signal": WARNING_TONE,
    "stalled": DANGER_TONE,
    "paused": WARNING_TONE,
}


class StatusLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lamp = label()
        self._lamp.setFixedSize(10, 10)
        self.words = ElidedLabel()
        self.meter = QProgressBar()
        self.meter.setRange(0, METER_DECIBELS)
        self.meter.setTextVisible(False)
        self.meter.setFixedWidth(120)
        self.meter.setAccessibleName(self.tr("Loudness of the input"))
        layout = row(self._lamp, self.words, self.meter, gap=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.show_status(None)

    def show_status(self, status: Status | None) -> None:
        """None means that no session is running."""
        level = status.level if status else 0
        self.meter.setValue(max(round(METER_DECIBELS + 20 * math.log10(level)), 0) if level else 0)
        self.words.setText(self._describe(status))
        tone = TONES.get(status.state, ACCENT_TONE) if status else IDLE_TONE
        style = f"background: {WARNING_TONE if _is_behind(status) else tone}; border-radius: 5px"
        if style != self._lamp.styleSheet():
            self._lamp.setStyleSheet(style)

    def _describe(self, status: Status | None) -> str:
        if status is None:
            return self.tr("Not listening")
        state = {
            "starting": self.tr("Starting…"),
            "quiet": self.tr("Listening. Nobody is speaking"),
            "speech": self.tr("Listening"),
            "no-signal": self.tr("No sound. The input is muted, or nothing is playing"),
            "stalled": self.tr("The input has stopped delivering sound"),
            "paused": self.tr("Paused"),
            "finishing": self.tr("Finishing the last words…"),
        }[status.state]
        if _is_behind(status):
            return self.tr("{state}  ·  Captions are {seconds} s behind").format(
                state=state, seconds=round(status.delay)
            )
        return state


def is_healthy(status: Status | None) -> bool:
    return status is not None and status.state in ("quiet", "speech") and not _is_behind(status)


def _is_behind(status: Status | None) -> bool:
    return status is not None and status.delay >= NOTICEABLE_DELAY
