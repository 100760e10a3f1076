"""Asking how to move subtitles: by a shift, between two points, or to another frame rate."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from app.gui.settings.fields import Menu, Number, card, field
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, button, column, label, row
from backend.library import edits
from backend.library.lines import parse_time
from backend.options import FRAME_RATES
from backend.transcripts.clock import hundredths
from models.errors import TolkaError

Point = tuple[float, float]
FURTHEST_SECONDS = 24 * 3600


class TimingDialog(QDialog):
    """It leaves the window in use, so that lines can be selected and listened to meanwhile.

    `apply` takes the retiming and whether it is for all subtitles, and may raise `TolkaError`.
    """

    def __init__(
        self, parent: QWidget, title: str, apply: Callable[[edits.Retiming, bool], None]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(560)
        self._apply, self.banner = apply, Banner()
        self.scope = Menu(
            {"all": self.tr("All subtitles"), "selected": self.tr("The selected ones")}
        )

    def retiming(self) -> edits.Retiming:
        raise NotImplementedError

    def lay_out(self, *fields: QLayout) -> None:
        done = button(self.tr("Apply"), self._try, "primary")
        done.setDefault(True)
        sheet = card(*fields, field(self.tr("Move"), "", self.scope))
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), done)
        self.setLayout(column(self.banner, sheet, buttons, gap=14, margins=(20, 20, 20, 18)))

    def _try(self) -> None:
        try:
            self._apply(self.retiming(), self.scope.currentData() == "all")
        except TolkaError as error:
            self.banner.show_error(error)
        else:
            self.accept()


class ShiftDialog(TimingDialog):
    """`point` gives the current subtitle's start, and the playhead."""

    def build(self, point: Callable[[], Point]) -> None:
        self.seconds = Number(-FURTHEST_SECONDS, FURTHEST_SECONDS, decimals=3)
        self.seconds.setSingleStep(0.1)
        self.seconds.setKeyboardTracking(True)
        take = button(
            self.tr("To the playhead"), lambda: self.seconds.setValue(point()[1] - point()[0])
        )
        take.setToolTip(self.tr("So that the current subtitle starts at the playhead"))
        hint = self.tr("Below zero, they come earlier.")
        self.lay_out(field(self.tr("Seconds"), hint, self.seconds, take))
        self.seconds.setFocus()
        self.seconds.selectAll()

    def retiming(self) -> edits.Retiming:
        seconds = self.seconds.value()
        return lambda time: time + seconds


class StretchDialog(TimingDialog):
    def build(self, point: Callable[[], Point], first: float, last: float) -> None:
        self.points = [[QLineEdit(hundredths(time)) for _ in range(2)] for time in (first, last)]
        fields = []
        for name, (now, wanted) in zip(
            (self.tr("First point"), self.tr("Second point")), self.points, strict=True
        ):
            for line, meaning in ((now, self.tr("is at")), (wanted, self.tr("belongs at"))):
                line.setFixedWidth(104)
                line.setAccessibleName(meaning)
            take = button(self.tr("Take"), partial(_take, point, now, wanted))
            fields.append(field(name, "", now, label(self.tr("belongs at"), "muted"), wanted, take))
        how = self.tr(
            "For each point, select a subtitle, click on the waveform where it should start, and "
            "choose “Take”. Or type the times."
        )
        self.lay_out(row(label(how, "muted", wrap=True), margins=(16, 10, 16, 10)), *fields)

    def retiming(self) -> edits.Retiming:
        first, second = ((parse_time(a.text()), parse_time(b.text())) for a, b in self.points)
        return edits.stretching(first, second)


class FrameRateDialog(TimingDialog):
    def build(self, video_rate: float) -> None:
        rates = {str(rate): f"{rate:.3f}".rstrip("0").rstrip(".") for rate in FRAME_RATES}
        video = min(FRAME_RATES, key=lambda rate: abs(rate - (video_rate or FRAME_RATES[0])))
        self.made_for, self.wanted = Menu({}), Menu({})
        self.made_for.offer(rates, str(FRAME_RATES[0] if video == 25 else 25.0))
        self.wanted.offer(rates, str(video))
        own = self.tr("This video has {rate:.5g} frames a second.").format(rate=video_rate)
        self.lay_out(
            field(self.tr("Made for"), self.tr("Frames a second"), self.made_for),
            field(self.tr("To play at"), own if video_rate else "", self.wanted),
        )

    def retiming(self) -> edits.Retiming:
        scale = float(self.made_for.currentData()) / float(self.wanted.currentData())
        return lambda time: time * scale


def _take(point: Callable[[], Point], *lines: QLineEdit) -> None:
    for line, time in zip(lines, point(), strict=True):
        line.setText(hundredths(time))
