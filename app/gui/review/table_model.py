"""A draft's lines as rows and columns."""

import math
from collections.abc import Sequence
from enum import IntEnum
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from app.gui import theme
from app.gui.localisation.names import language_label
from app.gui.localisation.places import place_text
from app.gui.review.draft import Draft
from app.gui.review.views import CueView, LineView
from app.gui.widgets.item_models import ROOT, Index, Role
from app.gui.wording import describe_author, describe_flags
from backend import languages
from backend.library import edits, lines
from backend.library.cues import CueLine
from backend.transcripts.clock import hundredths

if TYPE_CHECKING:
    from backend.library.result import Result


class Column(IntEnum):
    FLAG = 0
    START = 1
    END = 2
    PLACE = 3
    TEXT = 4
    TRANSLATION = 5
    SPEAKER = 6
    SPEED = 7
    WIDTH = 8


TEXT_COLUMNS = (Column.TEXT, Column.TRANSLATION)
_TYPED_IN = frozenset({Column.START, Column.END, *TEXT_COLUMNS})
_READABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READABLE | Qt.ItemFlag.ItemIsEditable


class LineModel(QAbstractTableModel):
    """`columns` are those to show. `refused` gives the reason why a correction was not taken.

    `speakers` has each one's number among the colours. `revised` follows every edit.
    """

    refused = Signal(object)
    revised = Signal()
    columns_changed = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._draft = draft
        self.view = LineView(None)
        self.lines: Sequence[lines.Line] = []
        self.columns: tuple[Column, ...] = (Column.TEXT,)
        self.timed = False
        self.speakers: dict[str, int] = {}
        self._shown: Result | None = None
        draft.changed.connect(self._take_change)
        draft.refused.connect(self.refused)

    @property
    def main_column(self) -> Column:
        """What a user most likely wants to correct."""
        return Column.TEXT if self.timed or not self.language else Column.TRANSLATION

    @property
    def as_cues(self) -> bool:
        return isinstance(self.view, CueView)

    @property
    def language(self) -> str | None:
        """That of the translation's column, which subtitles do not have."""
        return None if self.as_cues else self.view.language

    def show(self, language: str | None, *, as_cues: bool = False) -> None:
        """Read the draft afresh: with its translation into `language`, or as subtitles in that."""
        result = self._draft.result
        self.beginResetModel()
        self.view = CueView(language) if as_cues else LineView(language)
        self.lines = self.view.read(result) if result else []
        self.timed = result is not None and result.transcript is not None
        self.speakers = self.speakers if result is self._shown else {}
        self._shown = result
        self._arrange()
        self.endResetModel()

    def colour_of(self, speaker: str) -> str:
        colours = theme.colours().speakers
        return colours[self.speakers[speaker] % len(colours)]

    def text(self, row: int, column: Column) -> str:
        line = self.lines[row]
        match column:
            case Column.FLAG:
                return describe_flags(line.flags) if line.flags else describe_author(line.author)
            case Column.START | Column.END:
                return hundredths(line.start if column == Column.START else line.end)
            case Column.PLACE:
                return place_text(line.place)
            case Column.SPEAKER:
                return line.speaker
            case Column.SPEED | Column.WIDTH:
                if not (isinstance(line, CueLine) and line.text):
                    return ""
                # Rounded up, so that a cue that is too fast never reads as just at the limit.
                speed = math.ceil(round(10 * line.speed, 6)) / 10
                return f"{speed:.1f}" if column == Column.SPEED else str(line.width)
        return (line.text if column == Column.TEXT else line.translation).strip()

    def concerns(self, row: int) -> str:
        """Why the line deserves a look, or else where its translation is from."""
        text, doubts = self.text(row, Column.TEXT), self.lines[row].doubts
        words = ", ".join(text[start:end] for start, end in doubts)
        parts = (
            self.text(row, Column.FLAG),
            words and self.tr("Doubtful: {words}").format(words=words),
        )
        return "  ·  ".join(filter(None, parts))

    def heading(self, column: Column) -> str:
        if column == Column.TEXT and self.as_cues:
            return self.tr("Subtitle")
        if column == Column.TRANSLATION:
            return language_label(self.language or "")
        return {
            Column.START: self.tr("Start"),
            Column.END: self.tr("End"),
            Column.PLACE: self.tr("Place"),
            Column.SPEAKER: self.tr("Speaker"),
            Column.SPEED: self.tr("Speed"),
            Column.WIDTH: self.tr("Width"),
            Column.TEXT: self.tr("Transcript") if self.timed else self.tr("Original"),
        }.get(column, "")

    def is_right_to_left(self, row: int, column: Column) -> bool:
        spoken = {Column.TEXT: self.lines[row].language, Column.TRANSLATION: self.language}
        return languages.is_right_to_left(spoken.get(column) or "")

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.heading(Column(section))
        if role == Role.ToolTipRole and section in (Column.SPEED, Column.WIDTH):
            widest = self.tr("Characters in the widest line")
            return self.tr("Characters a second") if section == Column.SPEED else widest
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole, Role.AccessibleTextRole):
            return self.text(index.row(), Column(index.column()))
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return self.concerns(index.row()) or None
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        column = index.column()
        editable = column in _TYPED_IN if self.timed else column == self.main_column
        return _EDITABLE if editable else _READABLE

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        row, column, typed = index.row(), Column(index.column()), self.view.tidied(value)
        if self._draft.result is None or typed == self.view.tidied(self.text(row, column)):
            return False
        segment = self.view.segment_of(row)
        return self._draft.apply(
            lambda result: self._corrected(result, row, column, typed), segment
        )

    def _corrected(self, result: "Result", row: int, column: Column, typed: str) -> "Result":
        line = self.lines[row]
        match column:
            case Column.START:
                return self.view.with_times(result, row, lines.parse_time(typed), line.end)
            case Column.END:
                return self.view.with_times(result, row, line.start, lines.parse_time(typed))
            case Column.TRANSLATION if self.language:
                return edits.with_translation(result, row, self.language, typed)
        return self.view.with_text(result, row, typed)

    def _take_change(self, row: int) -> None:
        """Only what has changed is made and drawn again, as a transcript may be hours long."""
        result, old, columns = self._draft.result, self.lines, self.columns
        assert result is not None and self._shown is not None
        new, self._shown = self.view.read(result, self._shown), result
        first, old_stop, new_stop = lines.changed_rows(old, new)
        if new_stop > old_stop:
            self.beginInsertRows(ROOT, old_stop, new_stop - 1)
        elif new_stop < old_stop:
            self.beginRemoveRows(ROOT, new_stop, old_stop - 1)
        self.lines = new
        self._arrange()
        if new_stop != old_stop:
            (self.endInsertRows if new_stop > old_stop else self.endRemoveRows)()
        if columns != self.columns:
            self.columns_changed.emit()
        if first < new_stop:
            self.dataChanged.emit(self.index(first, 0), self.index(new_stop - 1, len(Column) - 1))
        self.revised.emit()

    def _arrange(self) -> None:
        """A speaker keeps their colour, and a new name takes the first that is free."""
        names = [*filter(None, dict.fromkeys(map(attrgetter("speaker"), self.lines)))]
        kept = {name: number for name, number in self.speakers.items() if name in names}
        free = (number for number in count() if number not in kept.values())
        numbers = {name: kept[name] if name in kept else next(free) for name in names}
        self.speakers = dict(sorted(numbers.items(), key=lambda pair: pair[1]))
        leading = (Column.START, Column.END) if self.timed else (Column.PLACE,)
        texts = TEXT_COLUMNS if self.language else (Column.TEXT,)
        if self.as_cues:
            self.columns = (Column.FLAG, *leading, Column.TEXT, Column.SPEED, Column.WIDTH)
        else:
            self.columns = (Column.FLAG, *leading, *[Column.SPEAKER] * bool(names), *texts)
