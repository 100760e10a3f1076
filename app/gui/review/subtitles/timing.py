"""The commands that time subtitles."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.player import Player
from app.gui.review.subtitles.dialogs import (
    FrameRateDialog,
    Point,
    ShiftDialog,
    StretchDialog,
    TimingDialog,
)
from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.review.views import CueView
from app.gui.widgets.controls import action
from backend.library import edits

if TYPE_CHECKING:
    from backend.jobs.subtitler import Media
    from backend.library.result import Result

Dialog = TypeVar("Dialog", bound=TimingDialog)
USUAL_FRAME_RATE = 25


class TimingMenu(QMenu):
    def __init__(
        self,
        page: QWidget,
        draft: Draft,
        assistant: Assistant,
        lines: LineModel,
        table: LineTable,
        player: Player,
    ) -> None:
        super().__init__(page)
        self._page, self._draft, self._assistant = page, draft, assistant
        self._lines, self._table, self._player = lines, table, player
        self._media: Media | None = None
        self._dialog: TimingDialog | None = None
        self.setTitle(self.tr("Timing"))
        self.start = action(page, self.tr("Start here"), partial(self._set, 0))
        self.end = action(page, self.tr("End here"), partial(self._set, 1))
        # Brackets need AltGr on many keyboards.
        self.start.setShortcuts([QKeySequence("F9"), QKeySequence("Ctrl+[")])
        self.end.setShortcuts([QKeySequence("F10"), QKeySequence("Ctrl+]")])
        self.fit = action(page, self.tr("Fit to the sound"), self._fit)
        self._at_playhead = (
            self.start,
            self.end,
            action(page, self.tr("A frame back"), partial(self._step, -1), "Alt+Left"),
            action(page, self.tr("A frame on"), partial(self._step, 1), "Alt+Right"),
        )
        moving = (
            action(page, self.tr("Shift…"), self._ask_for_shift, "Ctrl+Shift+A"),
            action(page, self.tr("Stretch between two points…"), self._ask_for_stretch),
            action(page, self.tr("Convert the frame rate…"), self._ask_for_rate),
            self.fit,
        )
        mending = (
            action(page, self.tr("Give fast subtitles the free time"), self._lengthen),
            action(page, self.tr("Break the lines automatically"), self._balance, "Ctrl+Shift+L"),
        )
        for group in (moving, mending, self._at_playhead):
            self.addActions(group)
            self.addSeparator()
        lines.modelReset.connect(self._close_dialog)
        lines.modelReset.connect(self._enable)
        lines.revised.connect(self._enable)

    def use(self, media: "Media | None") -> None:
        self._media = media
        self._enable()

    @property
    def _view(self) -> CueView:
        assert isinstance(self._lines.view, CueView)
        return self._lines.view

    @property
    def _row(self) -> int:
        return max(self._table.currentIndex().row(), 0)

    def _enable(self) -> None:
        possible, result = self._lines.as_cues and bool(self._lines.lines), self._draft.result
        for command in self.actions():
            command.setEnabled(
                possible and (self._media is not None or command not in self._at_playhead)
            )
            command.setVisible(self._lines.as_cues)
        self.fit.setVisible(self._lines.as_cues and result is not None and result.is_subtitle_file)
        self.fit.setEnabled(possible and bool(self._media and self._media.has_sound))

    def _change(self, edit: Callable[["Result"], "Result"], row: int = -1) -> bool:
        self._table.finish_editing()
        return self._draft.apply(edit, self._view.segment_of(row))

    def _set(self, edge: int) -> None:
        """A start that is set past the cue's end takes the whole cue along."""
        self._table.finish_editing()
        row, now = self._row, self._player.now()
        start, end = self._view.lines[row].start, self._view.lines[row].end
        times = (start, now) if edge else (now, end if now < end else now + end - start)
        self._change(lambda result: self._view.with_times(result, row, *times), row)
        if not self._player.playing:
            self._player.place(now)

    def _step(self, frames: int) -> None:
        rate = (self._media and self._media.frame_rate) or USUAL_FRAME_RATE
        self._player.place((round(self._player.now() * rate) + frames) / rate)

    def _lengthen(self) -> None:
        view = self._view
        if not self._change(
            lambda result: edits.with_reading_time(result, view.language, view.lines)
        ):
            self._draft.say(self.tr("No subtitle that is too fast has free time beside it."))

    def _balance(self) -> None:
        view, rows = self._view, set(self._table.selected_rows())
        self._change(
            lambda result: edits.with_lines_balanced(result, view.language, view.lines, rows),
            self._row,
        )

    def _fit(self) -> None:
        self._table.finish_editing()
        if self._media is not None:
            self._assistant.fit_to_sound(self._media)

    def _ask_for_shift(self) -> None:
        self._open(ShiftDialog, self.tr("Shift"), lambda dialog: dialog.build(self._point))

    def _ask_for_stretch(self) -> None:
        rows = self._table.selected_rows()
        first, last = (
            self._view.lines[n].start for n in ((rows[0], rows[-1]) if rows[1:] else (0, -1))
        )
        title = self.tr("Stretch between two points")
        self._open(StretchDialog, title, lambda dialog: dialog.build(self._point, first, last))

    def _ask_for_rate(self) -> None:
        rate = self._media.frame_rate if self._media else 0.0
        self._open(
            FrameRateDialog, self.tr("Convert the frame rate"), lambda dialog: dialog.build(rate)
        )

    def _open(self, kind: type[Dialog], title: str, build: Callable[[Dialog], None]) -> None:
        self._table.finish_editing()
        self._close_dialog()
        self._dialog = dialog = kind(self._page, title, self._retime)
        build(dialog)
        # For a stretch, two selected lines are its points.
        is_part = len(self._table.selected_rows()) > 1 + (kind is StretchDialog)
        dialog.scope.setCurrentIndex(int(is_part))
        dialog.finished.connect(lambda: setattr(self, "_dialog", None))
        dialog.show()

    def _close_dialog(self) -> None:
        if self._dialog is not None:
            self._dialog.reject()

    def _point(self) -> Point:
        lines = self._view.lines
        return lines[self._row].start if lines else 0.0, self._player.now()

    def _retime(self, move: edits.Retiming, for_all: bool) -> None:
        self._table.finish_editing()
        view, rows = self._view, None if for_all else set(self._table.selected_rows())
        if (result := self._draft.result) is not None and view.lines:
            self._draft.change(
                edits.with_cues_retimed(result, view.language, view.lines, move, rows), -1
            )
