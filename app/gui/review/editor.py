"""The lines of the open result, with the player and what can be done to the current line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.finder import Finder
from app.gui.review.line_commands import LineCommands
from app.gui.review.listening import Listening
from app.gui.review.player import Player
from app.gui.review.speakers import SpeakerMenu
from app.gui.review.table import LineTable
from app.gui.review.table_model import Column, LineModel
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, action, action_button, column, frame, row, rule
from backend.library import edits, lines
from backend.library.finding import Place

SHORTEST_DRAGGED_SECONDS = 0.1


class Editor(QWidget):
    def __init__(
        self, page: QWidget, session: Session, draft: Draft, assistant: Assistant, banner: Banner
    ) -> None:
        super().__init__()
        self._draft, self._assistant, self._banner = draft, assistant, banner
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
            page, self.tr("Translate all stale lines"), self._translate_stale, "Ctrl+Shift+U"
        )
        self.hint = ElidedLabel(role="muted")
        self._buttons = {
            self.check: action_button(self.check, "quiet", "done"),
            self.refresh: action_button(self.refresh, "link"),
            self.transcribe: action_button(self.transcribe, "icon", "recording"),
            self.translate: action_button(self.translate, "icon", "text"),
        }
        tools = *self._buttons.values(), *self.commands.buttons
        footer = row(self.hint, *tools, gap=0, margins=(16, 6, 8, 6))
        footer.setStretch(0, 1)
        rows = column(self.table, margins=(0, 0, 0, 0))
        sheet = frame("card", column(self.finder, rule(), rows, rule(), footer, gap=0))
        self.setLayout(column(sheet, self.player, gap=12))
        self._connect()

    def _connect(self) -> None:
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.doubleClicked.connect(self._rename_speaker)
        self.finder.replace_asked.connect(self._replace)
        self.lines.refused.connect(self._banner.show_error)
        self.player.waveform.span_dragged.connect(self._retime)
        self._draft.is_typed_in = lambda: self.table.editing
        self._draft.changed.connect(self._show_change)
        self._draft.said.connect(self.hint.setText)

    @property
    def row(self) -> int:
        return self.table.currentIndex().row()

    def show_draft(self, row: int = 0, language: str | None = None, sound: bool = True) -> None:
        result = self._draft.result
        self.listening.load(sound)
        codes = result.languages if result else ()
        self.show_language(language if language in codes else next(iter(codes), None), row)
        self.table.centre_current()

    def show_language(self, language: str | None, row: int) -> None:
        self.lines.show(language)
        self._show_change(row)

    def _show_change(self, row: int) -> None:
        """A `row` below 0 is for a change all over, which leaves the user where they are."""
        # A correction made by clicking on another line must not pull the user back.
        row = self.row if row < 0 else row
        keeps_selection = row == self.row and len(self.table.selected_rows()) > 1
        if self.lines.lines and not (self.table.editing or keeps_selection):
            self.table.go_to(min(max(row, 0), len(self.lines.lines) - 1))
        stale = lines.stale_count(self._draft.result) if self._draft.result else 0
        self.refresh.setEnabled(bool(stale))
        self._buttons[self.refresh].setText(self.tr("Translate {} stale").format(stale))
        self._buttons[self.refresh].setVisible(bool(stale))
        self._show_current()

    def _show_current(self) -> None:
        line = self.lines.lines[self.row] if self.row >= 0 else None
        timed = self.lines.timed
        self.listening.show_current()
        self.commands.update()
        self.transcribe.setEnabled(timed and line is not None)
        self.translate.setEnabled(bool(line and line.text and self.lines.language))
        self.check.setEnabled(bool(line and line.text and (line.flags or line.doubts)))
        self._buttons[self.check].setVisible(self.check.isEnabled())
        self._buttons[self.transcribe].setVisible(timed)
        self._buttons[self.translate].setVisible(bool(self.lines.language))
        if line is None:
            self.hint.setText(self.tr("There are no lines in this result."))
        elif concerns := self.lines.concerns(self.row):
            self.hint.setText(concerns)
        elif timed:
            self.hint.setText(self.tr("Click a line to hear it. Double-click to correct it."))
        else:
            self.hint.setText(self.tr("Double-click a translation to correct it."))

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for group in ((self.hear, *self._buttons), self.commands.actions):
            menu.addActions([command for command in group if command.isEnabled()])
            menu.addSeparator()
        if self.lines.timed:
            menu.addMenu(self.speakers)
        menu.popup(self.table.viewport().mapToGlobal(place))

    def _rename_speaker(self, index: QModelIndex) -> None:
        if index.column() == Column.SPEAKER and index.data():
            self.speakers.rename(index.data())

    def _replace(self, matches: Sequence[Sequence[Place]], wording: str) -> None:
        language = self.lines.language
        if not self._draft.apply(
            lambda result: edits.with_replacements(result, language, matches, wording), self.row
        ):
            return
        one, several = self.tr("Replaced once."), self.tr("Replaced {} times.")
        done = several.format(len(matches)) if len(matches) > 1 else one
        # Not between single replacements, since a banner moves the buttons.
        is_over = len(matches) > 1 or not any(self.table.matches)
        if is_over and any(map(str.isalpha, wording)) and not matches[0][0].in_translation:
            why = self.tr(
                "In the glossary, “{}” is expected in new recordings and never translated."
            )
            add = partial(self._assistant.add_to_glossary, wording)
            self._banner.tell(done, why.format(wording), (self.tr("Add to glossary"), add))
        else:
            self._draft.say(done)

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

    def _translate_stale(self) -> None:
        self.table.finish_editing()
        self._assistant.translate_stale()

    def _translate(self) -> None:
        self.table.finish_editing()
        if (result := self._draft.result) is not None and self.lines.language:
            self._assistant.translate_again(result, self.row, self.lines.language)
