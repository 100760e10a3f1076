"""Stepping through what deserves a look: flagged lines and doubtful words."""

from bisect import bisect_left
from functools import partial
from operator import attrgetter

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.widgets.controls import action, action_button, label, row
from backend.library.finding import Place


class DoubtStepper(QWidget):
    def __init__(self, page: QWidget, lines: LineModel, table: LineTable) -> None:
        super().__init__()
        self._lines, self._table = lines, table
        self.count = label(role="muted")
        self.count.setToolTip(self.tr("Tolka marks where it was unsure. It misses some errors."))
        self.previous = action(page, self.tr("Previous doubt"), partial(self._step, -1), "Shift+F8")
        self.next = action(page, self.tr("Next doubt"), partial(self._step, 1), "F8")
        self.setLayout(row(self.count, row(*arrows(self.previous, self.next), gap=0)))
        lines.modelReset.connect(self._recount)
        lines.revised.connect(self._recount)
        self._recount()

    def _step(self, direction: int) -> None:
        """While a line is being typed, the next doubt opens for typing too."""
        was_editing = self._table.editing
        self._table.finish_editing()
        in_translation = not self._lines.timed
        places = [
            Place(number, in_translation, *extent)
            for number, line in enumerate(self._lines.lines)
            for extent in line.doubts or [(0, 0)] * bool(line.flags)
        ]
        if places:
            number = bisect_left(places, self._table.place_to_step_from(direction))
            self._table.point_to((places[(number - (direction < 0)) % len(places)],))
            if was_editing:
                self._table.edit_current()

    def _recount(self) -> None:
        lines = self._lines.lines
        total = sum(map(len, map(attrgetter("doubts"), lines)))
        total += sum(not line.doubts for line in filter(attrgetter("flags"), lines))
        some, none = (
            self.tr("{count} to check").format(count=total),
            self.tr("No marks. Errors may remain"),
        )
        self.count.setText(some if total else none)
        for step in (self.previous, self.next):
            step.setEnabled(bool(total))


def arrows(back: QAction, forward: QAction) -> tuple[QWidget, QWidget]:
    return action_button(back, "icon", "up"), action_button(forward, "icon", "down")
