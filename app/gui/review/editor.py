"""The lines of the open result, with the player and what can be done to the current line."""

from bisect import bisect_right

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.finder import Finder
from app.gui.review.player import Player
from app.gui.review.table import LineTable
from app.gui.review.table_model import LineModel
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, action, action_button, column, frame, row, rule
from app.gui.wording import describe_flags
from backend.library import edits, lines
from models.errors import DeviceError, TolkaError

SHORTEST_DRAGGED_SECONDS = 0.1


class Editor(QWidget):
    def __init__(
        self, page: QWidget, session: Session, draft: Draft, assistant: Assistant, banner: Banner
    ) -> None:
        super().__init__()
        self._draft, self._assistant, self._banner = draft, assistant, banner
        self._silent = False
        self.lines = LineModel(draft)
        self.table = LineTable(self.lines)
        self.finder = Finder(page, self.lines, self.table)
        self.player = Player(session.workers)
        self.play = action(page, self.tr("Play or pause"), self.player.toggle, "Ctrl+P")
        self.hear = action(page, self.tr("Play this line"), self._hear_line, "Ctrl+L")
        self.check = action(page, self.tr("Looks right"), self._mark_checked, "Ctrl+K")
        self.transcribe = action(
            page, self.tr("Transcribe again"), self._transcribe, "Ctrl+Shift+T"
        )
        self.translate = action(page, self.tr("Translate again"), self._translate, "Ctrl+T")
        self.hint = ElidedLabel(role="muted")
        self._buttons = {
            self.check: action_button(self.check, "quiet", "done"),
            self.transcribe: action_button(self.transcribe, "quiet", "recording"),
            self.translate: action_button(self.translate, "quiet", "text"),
        }
        footer = row(self.hint, *self._buttons.values(), gap=2, margins=(16, 6, 8, 6))
        footer.setStretch(0, 1)
        rows = column(self.table, margins=(0, 0, 0, 0))
        sheet = frame("card", column(self.finder, rule(), rows, rule(), footer, gap=0))
        self.setLayout(column(sheet, self.player, gap=12))
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.addActions([self.hear, *self._buttons])
        self._connect()

    def _connect(self) -> None:
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.clicked.connect(self._hear_clicked)
        self.table.space_pressed.connect(self.play.trigger)
        self.lines.refused.connect(self._banner.show_error)
        self.player.heard.connect(self._follow)
        self.player.failed.connect(self._show_playback_error)
        self.player.waveform.span_dragged.connect(self._retime)
        self._draft.changed.connect(self._show_change)

    @property
    def row(self) -> int:
        return self.table.currentIndex().row()

    def show_draft(self, row: int = 0, language: str | None = None, sound: bool = True) -> None:
        result = self._draft.result
        self._silent = not sound
        self.player.unload()
        self.player.setVisible(sound and result is not None and result.transcript is not None)
        if sound and result is not None and result.transcript is not None:
            job = result.job
            self.player.load(job.input, job.options.audio_track, result.transcript.duration)
        codes = result.languages if result else ()
        self.show_language(language if language in codes else next(iter(codes), None), row)
        self.table.centre_current()

    def show_language(self, language: str | None, row: int) -> None:
        self.lines.show(language)
        self._show_change(row)

    def _show_change(self, row: int) -> None:
        # A correction made by clicking on another line must not pull the user back.
        if self.lines.lines and not self.table.editing:
            self.table.go_to(min(max(row, 0), len(self.lines.lines) - 1))
        self._show_current()

    def _show_current(self) -> None:
        line = self.lines.lines[self.row] if self.row >= 0 else None
        timed = self.lines.timed
        if line and timed:
            self.player.cue(line.start, line.end)
        self.play.setEnabled(timed)
        self.hear.setEnabled(timed and line is not None)
        self.transcribe.setEnabled(timed and line is not None)
        self.translate.setEnabled(bool(line and line.text and self.lines.language))
        self.check.setEnabled(bool(line and line.text and line.flags))
        self._buttons[self.check].setVisible(self.check.isEnabled())
        self._buttons[self.transcribe].setVisible(timed)
        self._buttons[self.translate].setVisible(bool(self.lines.language))
        if line is None:
            self.hint.setText(self.tr("There are no lines in this result."))
        elif line.flags:
            self.hint.setText(describe_flags(line.flags))
        elif timed:
            self.hint.setText(self.tr("Click a line to hear it. Double-click to correct it."))
        else:
            self.hint.setText(self.tr("Double-click a translation to correct it."))

    def _hear_clicked(self, index: QModelIndex) -> None:
        if not self._silent:
            self.hear.trigger()

    def _hear_line(self) -> None:
        if (result := self._draft.result) is not None:
            self.player.play_line(*lines.span_to_hear(result, self.row))

    def _show_playback_error(self, error: TolkaError) -> None:
        self._silent = True  # or every click on a line would say it again
        if isinstance(error, DeviceError):
            self._banner.show_error(error)
        else:
            remedy = self.tr("It cannot be played, but its text can still be corrected.")
            self._banner.tell(error.cause, remedy, kind="warning")

    def _follow(self, seconds: float) -> None:
        """The line that is being said, or in a pause the one that comes next."""
        row = bisect_right(self.lines.lines, seconds, key=lambda line: line.end)
        if row not in (len(self.lines.lines), self.row) and not self.table.editing:
            self.table.go_to(row)

    def _retime(self, start: float, end: float) -> None:
        if (result := self._draft.result) is not None and self.row >= 0:
            earliest, latest = lines.room_for(result, self.row)
            start, end = max(start, earliest), min(end, latest)
            if end - start >= SHORTEST_DRAGGED_SECONDS:
                self._draft.change(edits.with_times(result, self.row, start, end), self.row)
            self._show_current()

    def _mark_checked(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None:
            self._draft.change(edits.as_checked(result, self.row, self.lines.language), self.row)

    def _transcribe(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None:
            self._assistant.transcribe_again(result, self.row)

    def _translate(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None and self.lines.language:
            self._assistant.translate_again(result, self.row, self.lines.language)
