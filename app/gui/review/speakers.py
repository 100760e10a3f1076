"""The menu for speakers: finding, naming and merging them, and giving lines to one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QInputDialog, QLabel, QMenu, QPushButton, QWidget

from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.widgets.controls import action
from app.gui.wording import speaker_counts
from backend.library import edits

DOT = 32
KEYS = 9


class SpeakerMenu(QMenu):
    def __init__(
        self, page: QWidget, draft: Draft, assistant: Assistant, lines: LineModel, table: LineTable
    ) -> None:
        super().__init__(page)
        self._draft, self._assistant, self._lines, self._table = draft, assistant, lines, table
        self.setTitle(self.tr("Speakers"))
        self.aboutToShow.connect(self._fill)
        table.digit_pressed.connect(self._give_by_number)

    def _fill(self) -> None:
        self._table.finish_editing()
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        if not self._lines.lines:
            return
        names = list(self._lines.speakers)
        for number, name in enumerate(names, 1):
            text = self.tr("Give to {name}").format(name=_plain(name)) + f"\t{number}" * (
                number <= KEYS
            )
            action(self, text, partial(self._give, name)).setIcon(self._dot(name))
        action(self, self.tr("Give to a new speaker…"), self._ask_for_new)
        if names:
            action(self, self.tr("Give to nobody"), partial(self._give, ""))
            self.addSeparator()
        for name in names:
            action(
                self,
                self.tr("Rename {name}…").format(name=_plain(name)),
                partial(self.rename, name),
            )
        if len(names) > 1:
            merging = self.addMenu(self.tr("Merge"))
            for old in names:
                into = merging.addMenu(
                    self._dot(old), self.tr("{name} into").format(name=_plain(old))
                )
                for new in (name for name in names if name != old):
                    action(into, _plain(new), partial(self._rename, old, new)).setIcon(
                        self._dot(new)
                    )
        self.addSeparator()
        finding = self.addMenu(
            self.tr("Find speakers again") if names else self.tr("Find speakers")
        )
        for count, text in speaker_counts().items():
            action(finding, text, partial(self._assistant.find_speakers, count))

    def rename(self, name: str) -> None:
        self._ask(
            self.tr("Rename {name} in every line").format(name=name),
            name,
            partial(self._rename, name),
        )

    def _rename(self, old: str, new: str) -> None:
        row = self._table.currentIndex().row()
        self._draft.apply(lambda result: edits.with_speaker_renamed(result, old, new), row)

    def _ask_for_new(self) -> None:
        if (result := self._draft.result) is not None:
            self._ask(
                self.tr("Who says the selected lines?"), edits.unused_speaker(result), self._give
            )

    def _give_by_number(self, number: int) -> None:
        """The number after the last makes a new speaker."""
        names, result = list(self._lines.speakers), self._draft.result
        if (
            result is not None
            and self._lines.timed
            and self._lines.lines
            and not self._lines.as_cues
        ):
            for name in [*names, edits.unused_speaker(result)][number - 1 : number]:
                self._give(name)

    def _give(self, name: str) -> None:
        rows, row = self._table.selected_rows(), self._table.currentIndex().row()
        self._draft.apply(lambda result: edits.with_speaker(result, rows, name), row)

    def _ask(self, question: str, name: str, take: Callable[[str], None]) -> None:
        dialog = QInputDialog(self.parentWidget())
        dialog.setWindowTitle(self.tr("Speaker"))
        dialog.setLabelText(_plain(question))
        dialog.setTextValue(name)
        for text in dialog.findChildren(QLabel):
            text.setTextFormat(Qt.TextFormat.PlainText)
        for stock in dialog.findChildren(QPushButton):
            stock.setIcon(QIcon())
        dialog.textValueSelected.connect(take)
        dialog.finished.connect(dialog.deleteLater)
        dialog.resize(340, 0)
        dialog.open()

    def _dot(self, name: str) -> QIcon:
        picture = QPixmap(DOT, DOT)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._lines.colour_of(name)))
            painter.drawEllipse(picture.rect().adjusted(6, 6, -6, -6))
        return QIcon(picture)


def _plain(name: str) -> str:
    """A single & would mark an access key."""
    return name.replace("&", "&&")
