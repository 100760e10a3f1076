"""Keeping the sound and the lines together, and the keys that work the player."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from app.gui.review.draft import Draft
from app.gui.review.player import Player
from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import action
from app.gui.wording import for_window
from backend.library.finding import Place
from models.errors import DeviceError, TolkaError

if TYPE_CHECKING:
    from backend.jobs.subtitler import Media


class Listening(QObject):
    def __init__(
        self,
        page: QWidget,
        draft: Draft,
        model: LineModel,
        table: LineTable,
        player: Player,
        banner: Banner,
    ) -> None:
        super().__init__(table)
        self._draft, self._model, self._table = draft, model, table
        self._player, self._banner = player, banner
        self._silent = False
        self._media: Media | None = None
        self.play = action(page, self.tr("Play or pause"), player.toggle, "Ctrl+P")
        self.hear = action(page, self.tr("Play this line"), self._hear_line, "Ctrl+L")
        self._actions = (
            self.play,
            action(page, self.tr("Skip back"), partial(player.skip, -1), "Ctrl+B"),
            action(page, self.tr("Skip forward"), partial(player.skip, 1), "Ctrl+Shift+B"),
            action(page, self.tr("Slower"), partial(player.change_speed, -1), "Ctrl+-"),
            faster := action(page, self.tr("Faster"), partial(player.change_speed, 1)),
        )
        faster.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        table.clicked.connect(self._hear_clicked)
        table.space_pressed.connect(self.play.trigger)
        table.sought.connect(self._go_there)
        table.tabbed.connect(self._go_on)
        player.heard.connect(self._follow)
        player.stopped.connect(partial(table.show_heard, -1))
        player.failed.connect(self._show_error)

    def load(self, sound: bool, media: "Media | None" = None) -> None:
        """A recording that gave no `media` is still tried, so that its fault is named."""
        result, player = self._draft.result, self._player
        self._media, self._silent = media, True
        player.unload()
        if result is not None and result.transcript is not None:
            job, duration = result.job, result.transcript.duration
            self._silent = not (media or (sound and not result.is_subtitle_file))
            if not self._silent:
                length = (
                    max(duration, media.duration) if media and result.is_subtitle_file else duration
                )
                path = media.path if media else job.input
                player.load(
                    path, job.options.audio_track, length, mute=bool(media and not media.has_sound)
                )
        player.setVisible(not self._silent)

    def show_current(self) -> None:
        row, timed = self._table.currentIndex().row(), self._model.timed
        if timed and row >= 0:
            self._player.cue(self._model.lines[row].start, self._model.lines[row].end)
        for command in self._actions:
            command.setEnabled(timed)
        self.hear.setEnabled(timed and row >= 0)

    def _hear_clicked(self) -> None:
        if not self._silent and len(self._table.selected_rows()) == 1:
            self.hear.trigger()

    def _hear_line(self) -> None:
        if (result := self._draft.result) is not None:
            self._player.play_line(
                *self._model.view.span_to_hear(result, self._table.currentIndex().row())
            )

    def _go_on(self) -> None:
        """A recording that plays is left to. Someone who listens line by line gets the next."""
        if self._player.by_line and not self._silent:
            self.hear.trigger()

    def _go_there(self, place: Place) -> None:
        """Or the sound would pull the lines back at once."""
        result = self._draft.result
        if result is not None and self._player.playing and not self._player.by_line:
            self._player.seek(self._model.view.time_to_hear(result, place))

    def _follow(self, seconds: float) -> None:
        table, row = self._table, self._model.view.row_at(seconds)
        if self._player.playing:
            table.show_heard(row)
        is_elsewhere = row not in (len(self._model.lines), table.currentIndex().row())
        # A menu or a dialog is about the line that it was opened on.
        is_asked = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if is_elsewhere and not (table.editing or is_asked or len(table.selected_rows()) > 1):
            table.go_to(row)

    def _show_error(self, error: TolkaError) -> None:
        if self._media and self._media.has_picture:
            self._player.go_on_mute()
        else:
            self._silent = True  # or every click on a line would say it again
        if isinstance(error, DeviceError):
            self._banner.show_error(error)
        else:
            remedy = self.tr("It cannot be played, but its text can still be corrected.")
            self._banner.tell(for_window(error.cause), remedy, kind="warning")
