"""What stands beside the lines of a video or of subtitles: the picture and the timing tools."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFileDialog, QFrame, QSizePolicy

from app.gui.review.draft import Draft
from app.gui.review.player import Player
from app.gui.review.subtitles.picture import Picture
from app.gui.review.subtitles.timing import TimingMenu
from app.gui.review.table_model import LineModel
from app.gui.review.views import CueView
from app.gui.widgets.controls import (
    STRETCH,
    ElidedLabel,
    action_button,
    button,
    column,
    frame,
    label,
    row,
)
from backend.library.cues import cue_lines
from backend.library.lines import line_of

if TYPE_CHECKING:
    from backend.jobs.subtitler import Media

# Beside the transcript, the subtitles are worked out only when the typing rests.
REST_MILLISECONDS = 250
NARROWEST, ROOMY = 200, 310


class VideoPanel(QFrame):
    """`view_chosen` gives whether the subtitles are wanted, in place of the transcript."""

    view_chosen = Signal(bool)
    video_chosen = Signal(object)

    def __init__(self, draft: Draft, lines: LineModel, player: Player, timing: TimingMenu) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._draft, self._lines, self._player, self._timing = draft, lines, player, timing
        self.media: Media | None = None
        self._has_copy = False
        self.picture = Picture(player)
        self._views = QButtonGroup(self)
        for number, name in enumerate((self.tr("Transcript"), self.tr("Subtitles"))):
            tab = button(name, partial(self.view_chosen.emit, bool(number)), "tab")
            tab.setCheckable(True)
            self._views.addButton(tab, number)
        self._tabs = frame("", row(*self._views.buttons(), STRETCH, gap=2))
        self.choose_video = button(self.tr("Choose the video…"), self._ask_for_video, "link")
        self._video_name = ElidedLabel(role="muted")
        self._file = frame("", naming := row(self._video_name, self.choose_video))
        naming.setStretch(0, 1)
        self.original, self.note = label(role="muted", wrap=True), label(role="muted", wrap=True)
        for text in (self.original, self.note):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.original.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.original.setAccessibleName(self.tr("Original"))
        menu = button(timing.title(), lambda: None)
        menu.setMenu(timing)
        self._fit = action_button(timing.fit)
        self._setters = action_button(timing.start), action_button(timing.end)
        self.setMinimumWidth(NARROWEST)
        self._tools = frame(
            "",
            column(
                row(*self._setters, menu, gap=6),
                self._fit,
                gap=6,
            ),
        )
        parts = self._tabs, self._file, self.picture, self.original, self._tools, self.note
        self.setLayout(layout := column(*parts, margins=(10, 8, 10, 10)))
        layout.setStretchFactor(self.picture, 1)
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self._show_cues)
        lines.modelReset.connect(self._arrange)
        lines.revised.connect(self._take_revision)

    def load(self, media: "Media | None") -> None:
        self.media = media
        self.picture.load(media.path if media and media.has_picture else None)
        self._timing.use(media)
        self._video_name.setText(media.path.name if media else self.tr("No video has this name"))
        self.note_copy(media.copy_is_current if media else None)

    def note_copy(self, is_current: bool | None) -> None:
        """None if there is no subtitled copy."""
        self._has_copy = is_current is not None
        outdated = self.tr("{name} lacks your latest changes. Export it again.")
        self.note.setText(outdated.format(name=self.media.copy.name) if self.media else "")
        self.note.setVisible(is_current is False)

    def show_current(self, row: int) -> None:
        view, result = self._lines.view, self._draft.result
        if result is not None and self._lines.as_cues and row >= 0:
            self.original.setText(line_of(result, view.segment_of(row), None).text.strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        for setter in self._setters:  # the menu has them too
            setter.setVisible(self.width() >= ROOMY)

    def _arrange(self) -> None:
        result, as_cues = self._draft.result, self._lines.as_cues
        is_file = result is not None and result.is_subtitle_file
        self.setVisible(as_cues or bool(self.media and self.media.has_picture))
        self._views.button(int(as_cues)).setChecked(True)
        self._tabs.setVisible(not is_file)
        for part in (self._file, self._fit):
            part.setVisible(is_file)
        self._tools.setVisible(as_cues)
        self.original.setVisible(as_cues and self._lines.view.language is not None)
        self._player.spotting = as_cues
        self._show_cues()

    def _take_revision(self) -> None:
        self.note_copy(False if self._has_copy else None)
        if self._lines.as_cues:
            self._show_cues()
        elif not self.isHidden():
            self._rest.start()

    def _show_cues(self) -> None:
        view, result = self._lines.view, self._draft.result
        cues = view.lines if isinstance(view, CueView) else ()
        self._player.waveform.outline([(cue.start, cue.end) for cue in cues])
        if result is not None and result.transcript and not (cues or self.isHidden()):
            cues = cue_lines(result, view.language)
        self.picture.show_cues(cues)

    def _ask_for_video(self) -> None:
        if (result := self._draft.result) is not None:
            dialog = QFileDialog(self, self.tr("Choose the video"), str(result.job.input.parent))
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            dialog.fileSelected.connect(lambda name: self.video_chosen.emit(Path(name)))
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()
