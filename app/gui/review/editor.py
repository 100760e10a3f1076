"""The lines of the open result, with the player and what can be done to the current line."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.finder import Finder
from app.gui.review.line_commands import LineCommands
from app.gui.review.listening import Listening
from app.gui.review.page_panel import PagePanel
from app.gui.review.player import Player
from app.gui.review.speakers import SpeakerMenu
from app.gui.review.subtitles.panel import VideoPanel
from app.gui.review.subtitles.timing import TimingMenu
from app.gui.review.suggesting import Suggesting
from app.gui.review.table import LineTable
from app.gui.review.table_model import Column, LineModel
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, action, action_button, column, frame, row, rule
from backend.library import lines
from backend.library.cues import FAULTS
from backend.library.finding import Place

if TYPE_CHECKING:
    from backend.jobs.subtitler import Media

SHORTEST_DRAGGED_SECONDS = 0.1
# Beside a picture, the lines get this share of the width, or what a whole subtitle needs.
LINES_SHARE, LINES_WIDTH = 0.6, 640


class Editor(QWidget):
    def __init__(
        self, page: QWidget, session: Session, draft: Draft, assistant: Assistant, banner: Banner
    ) -> None:
        super().__init__()
        self._draft, self._assistant, self._banner = draft, assistant, banner
        self._has_sound = True
        self.lines = LineModel(draft)
        self.table = LineTable(self.lines)
        self.finder = Finder(page, self.lines, self.table)
        self.commands = LineCommands(page, draft, self.lines, self.table)
        self.speakers = SpeakerMenu(page, draft, assistant, self.lines, self.table)
        self.player = Player(session.workers)
        self.listening = Listening(page, draft, self.lines, self.table, self.player, banner)
        self.play, self.hear = self.listening.play, self.listening.hear
        self.check = action(page, self.tr("Looks right"), self._mark_checked, "Ctrl+K")
        self.transcribe = action(
            page, self.tr("Transcribe again"), self._transcribe, "Ctrl+Shift+T"
        )
        self.translate = action(page, self.tr("Translate again"), self._translate, "Ctrl+T")
        self.refresh = action(
            page,
            self.tr("Update the translations of changed lines"),
            self._translate_stale,
            "Ctrl+Shift+U",
        )
        self.timing = TimingMenu(page, draft, assistant, self.lines, self.table, self.player)
        self.video = VideoPanel(draft, self.lines, self.player, self.timing)
        self.page = PagePanel(session, draft, self.lines)
        self.suggesting = Suggesting(page, session, draft, self.lines, self.table)
        self.as_subtitles = action(
            self, self.tr("Show as subtitles"), partial(self.video.view_chosen.emit, True)
        )
        self.hint = ElidedLabel(role="muted")
        self._buttons = {
            self.check: action_button(self.check, "quiet", "done"),
            self.refresh: action_button(self.refresh, "link"),
            self.transcribe: action_button(self.transcribe, "icon", "recording"),
            self.translate: action_button(self.translate, "icon", "text"),
            self.suggesting.action: action_button(self.suggesting.action, "icon", "alternatives"),
        }
        tools = *self._buttons.values(), *self.commands.buttons
        footer = row(self.hint, *tools, gap=0, margins=(16, 6, 8, 6))
        footer.setStretch(0, 1)
        rows = column(self.table, self.suggesting.panel, gap=0)
        rows.setStretch(0, 1)
        sheet = frame("card", column(self.finder, rule(), rows, rule(), footer, gap=0))
        sides = self._sides = QSplitter(childrenCollapsible=False, handleWidth=12)
        sides.addWidget(sheet)
        sides.addWidget(self.video)
        sides.addWidget(self.page)
        self.setLayout(layout := column(sides, self.player, gap=12))
        layout.setStretch(0, 1)
        self._connect()

    def _connect(self) -> None:
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.doubleClicked.connect(self._rename_speaker)
        self.finder.replace_asked.connect(self._replace)
        self.lines.refused.connect(self._banner.show_error)
        self.player.waveform.span_dragged.connect(self._retime)
        self.video.picture.projector.failed.connect(self._banner.show_error)
        self._draft.is_typed_in = lambda: self.table.editing
        self._draft.changed.connect(self._show_change)
        self._draft.said.connect(self.hint.setText)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            lines = max(round(LINES_SHARE * self.width()), LINES_WIDTH)
            video = max(self.width() - lines, self.video.minimumWidth())
            page = round(lines * (1 - LINES_SHARE) / LINES_SHARE)
            self._sides.setSizes([lines, video, page])

    @property
    def row(self) -> int:
        return self.table.currentIndex().row()

    @property
    def segment(self) -> int:
        """The current line's. A segment may be several subtitles."""
        return self.lines.view.segment_of(self.row)

    def show_draft(
        self,
        row: int = 0,
        language: str | None = None,
        sound: bool = True,
        media: "Media | None" = None,
        as_cues: bool = False,
    ) -> None:
        self._has_sound = sound
        self.listening.load(sound, media)
        self.video.load(media)
        self.page.load()
        self.show_language(language, row, as_cues)
        self.table.centre_current()

    def show_language(self, language: str | None, row: int, as_cues: bool = False) -> None:
        """Subtitles in the original have the language "". None is for the first translation."""
        codes = self._draft.result.languages if self._draft.result else ()
        is_known = language in codes or (as_cues and language == "")
        self.lines.show(
            (language if is_known else next(iter(codes), None)) or None, as_cues=as_cues
        )
        self._show_change(row)

    def _show_change(self, segment: int) -> None:
        """A `segment` below 0 is for a change all over, which leaves the user where they are."""
        # A correction made by clicking on another line must not pull the user back.
        row = self.row if segment < 0 else self.lines.view.row_of(segment, self.row)
        keeps_selection = row == self.row and len(self.table.selected_rows()) > 1
        if self.lines.lines and not (self.table.editing or keeps_selection):
            self.table.go_to(min(max(row, 0), len(self.lines.lines) - 1))
        stale = lines.stale_count(self._draft.result) if self._draft.result else 0
        self.refresh.setEnabled(bool(stale))
        self._buttons[self.refresh].setText(
            self.tr("Update translations ({count})").format(count=stale)
        )
        self._buttons[self.refresh].setVisible(bool(stale))
        self._show_current()

    def _show_current(self) -> None:
        line = self.lines.lines[self.row] if self.row >= 0 else None
        timed, language = self.lines.timed, self.lines.view.language
        result = self._draft.result
        is_heard = timed and self._has_sound and not (result and result.is_subtitle_file)
        self.listening.show_current()
        self.video.show_current(self.row)
        self.page.show_current(self.row)
        self.commands.update()
        self.transcribe.setEnabled(is_heard and line is not None)
        self.translate.setEnabled(bool(line and line.text and language))
        self.suggesting.show_current()
        self.check.setEnabled(
            bool(line and line.text and (set(line.flags) - FAULTS or line.doubts or language))
        )
        self._buttons[self.check].setVisible(self.check.isEnabled())
        self._buttons[self.transcribe].setVisible(is_heard)
        self._buttons[self.translate].setVisible(bool(language))
        self._buttons[self.suggesting.action].setVisible(bool(language))
        if line is None:
            self.hint.setText(self.tr("There are no lines in this result."))
        elif concerns := self.lines.concerns(self.row):
            self.hint.setText(concerns)
        elif self.lines.as_cues:
            self.hint.setText(self.tr("Double-click to correct. Shift+Enter breaks the line."))
        elif timed and not self._has_sound:
            self.hint.setText(self.tr("Double-click a line to correct it."))
        elif timed:
            self.hint.setText(self.tr("Click a line to hear it. Double-click to correct it."))
        elif not language:
            self.hint.setText(self.tr("Double-click a sentence to correct it."))
        else:
            self.hint.setText(self.tr("Double-click a translation to correct it."))

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for group in ((self.hear, *self._buttons), self.commands.actions):
            menu.addActions([command for command in group if command.isEnabled()])
            menu.addSeparator()
        if self.lines.as_cues:
            menu.addMenu(self.timing)
        elif self.lines.timed:
            menu.addMenu(self.speakers)
            menu.addAction(self.as_subtitles)
        menu.popup(self.table.viewport().mapToGlobal(place))

    def _rename_speaker(self, index: QModelIndex) -> None:
        if index.column() == Column.SPEAKER and index.data():
            self.speakers.rename(index.data())

    def _replace(self, matches: Sequence[Sequence[Place]], wording: str) -> None:
        view = self.lines.view
        if not self._draft.apply(
            lambda result: view.with_replacements(result, matches, wording), self.segment
        ):
            return
        one, several = self.tr("Replaced once."), self.tr("Replacements made: {count}.")
        done = several.format(count=len(matches)) if len(matches) > 1 else one
        # Not between single replacements, since a banner moves the buttons.
        is_over = len(matches) > 1 or not any(self.table.matches)
        in_translation = matches[0][0].in_translation or (self.lines.as_cues and view.language)
        if is_over and any(map(str.isalpha, wording)) and not in_translation:
            why = self.tr(
                "In the glossary, “{term}” is expected in new recordings and never translated."
            )
            add = partial(self._assistant.add_to_glossary, wording)
            self._banner.tell(done, why.format(term=wording), (self.tr("Add to glossary"), add))
        else:
            self._draft.say(done)

    def _retime(self, start: float, end: float) -> None:
        if (result := self._draft.result) is not None and self.row >= 0:
            earliest, latest = self.lines.view.room_for(result, self.row)
            start, end = max(start, earliest), min(end, latest)
            if end - start >= SHORTEST_DRAGGED_SECONDS:
                retimed = partial(self.lines.view.with_times, row=self.row, start=start, end=end)
                self._draft.apply(retimed, self.segment)
            self._show_current()

    def _mark_checked(self) -> None:
        self.table.finish_editing()
        self._draft.confirm(self.segment, self.lines.view.language)

    def _transcribe(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None:
            self._assistant.transcribe_again(result, self.segment)

    def _translate_stale(self) -> None:
        self.table.finish_editing()
        self._assistant.translate_stale()

    def _translate(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None and (language := self.lines.view.language):
            self._assistant.translate_again(result, self.segment, language)
