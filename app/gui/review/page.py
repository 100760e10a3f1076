"""The Review page."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.gui.localisation.names import language_label
from app.gui.locating import ask_where
from app.gui.page import Page
from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.editor import Editor
from app.gui.review.export import ExportMenu
from app.gui.review.opening import Bookmarker, Opened, Request, open_work
from app.gui.review.sessions import SessionBar
from app.gui.session import Newest
from app.gui.settings.fields import Menu
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, action, action_button, button, frame, label, row
from app.gui.widgets.empty_state import EmptyState
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from backend.job import OutputExists
from models.errors import InputError, TolkaError

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.job import Job
    from backend.jobs.subtitler import Media
    from backend.library.result import Result


class ReviewPage(Page):
    def build(self) -> None:
        self.banner = Banner()
        self.save_banner = Banner()
        self.progress = ProgressStrip()
        self.draft = Draft(self.session, self)
        self.assistant = Assistant(self.session, self.draft, self.banner, self.progress)
        self.editor = Editor(self, self.session, self.draft, self.assistant, self.banner)
        self.session_bar = SessionBar(self.session, self.draft)
        self.session_bar.reopen.connect(self._reopen)
        self._loader = Newest(self.session, self)
        self._bookmarker = Bookmarker(self.session, self)
        self._wanted: Request | None = None
        self._opened: Opened | None = None
        self._body = QStackedWidget()
        self._body.addWidget(self._make_empty_state())
        self._body.addWidget(self.editor)
        self._name = ElidedLabel(role="muted")
        self._tools = self._make_tools()
        banners = (self.save_banner, self.banner, self.progress, self.session_bar)
        self.lay_out(*banners, self._body, subtitle=self._name, tools=(self._tools,))
        self._loader.succeeded.connect(self._take)
        self._loader.failed.connect(self.banner.show_error)
        self.draft.opened.connect(self._show_draft)
        self.draft.changed.connect(lambda: self.saving.setText(self.tr("Saving…")))
        self.draft.saved.connect(self._show_saved)
        self.draft.save_failed.connect(self._show_save_error)
        self.editor.table.selectionModel().currentRowChanged.connect(self._note_place)
        self.editor.video.view_chosen.connect(self._switch_view)
        self.editor.video.video_chosen.connect(self._choose_video)
        self.assistant.video_exported.connect(self._note_export)
        self.session.works_leaving.connect(self._close_if_among)
        self.session.job_started.connect(self._close_if_open)
        self.session.history_cleared.connect(self._close)
        self._show_draft()

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "review",
            self.tr("Nothing to review yet"),
            self.tr("When a file is done, open it here to listen, search and correct it."),
            button(self.tr("Try a sample"), self.session.sample_requested.emit),
        )

    def _make_tools(self) -> QWidget:
        self.saving = label(role="muted")
        undo, redo = (
            button(self.tr("Undo"), self.undo, "icon", "undo"),
            button(self.tr("Redo"), self.redo, "icon", "redo"),
        )
        for control, possible in (
            (undo, self.draft.history.canUndoChanged),
            (redo, self.draft.history.canRedoChanged),
        ):
            control.setEnabled(False)
            possible.connect(control.setEnabled)
        self.language = Menu({})
        self.language.setFixedWidth(140)
        self.language.setAccessibleName(self.tr("Translation to show"))
        self.language.activated.connect(self._switch_language)
        self.summary = action(self, self.tr("Summary"), self._summarise, "Ctrl+Shift+M")
        self._export_button = button(self.tr("Export"), lambda: None, "", "download")
        exports = self.exports = ExportMenu(self, self._finished_result, self.assistant.export)
        exports.video_asked.connect(self.assistant.export_video)
        exports.word_asked.connect(lambda: self.assistant.suggest_style(exports.ask_for_word))
        exports.styled.connect(self.assistant.keep_style)
        self._export_button.setMenu(exports)
        self._speakers = button(self.tr("Speakers"), lambda: None, "", "speakers")
        self._speakers.setMenu(self.editor.speakers)
        self.export = action(self, self.tr("Export"), self._export_button.showMenu, "Ctrl+E")
        summary = action_button(self.summary, "", "document")
        tools = self.language, self._speakers, summary, self._export_button
        return frame("", row(self.saving, row(undo, redo, gap=0), *tools))

    def _finished_result(self) -> "Result | None":
        self.editor.table.finish_editing()
        return self.draft.result

    def open(self, job: "Job", notices: tuple[str, ...] = ()) -> None:
        self._open(Request(lambda engine: engine.review.load(job), job.input.name, "", notices))

    def open_work(self, key: str, query: str = "") -> None:
        self._open(self._request_for(key, query))

    def _request_for(self, key: str, query: str = "", notices: tuple[str, ...] = ()) -> Request:
        find = partial(open_work, key=key, settings=self.session.settings.current)
        return Request(find, "", query, notices)

    def _reopen(self, key: str, notices: tuple[str, ...]) -> None:
        """Without coming forward: the user may be following captions."""
        self.leave_for_good()
        self._wanted = self._request_for(key, "", notices)
        self.session.after_saving(self._load_wanted)

    def _open(self, request: Request) -> None:
        self.leave_for_good()
        self._wanted = request
        self.raise_requested.emit()
        self.session.after_saving(self._load_wanted)

    def enter(self) -> None:
        """With nothing open, what was last reviewed opens, unless a file was done since."""
        if self.draft.result is not None or self._loader.busy or self._wanted is not None:
            return
        settings = self.session.settings.current
        key, job = settings.reviewed_work, self.session.latest_done

        def find(engine: "Engine") -> "Result | None":
            with suppress(InputError):
                if key:
                    return open_work(engine, key, settings)
            return engine.review.load(job) if job else None

        if key or job:
            self._wanted = Request(find)
            self.session.after_saving(self._load_wanted)

    def leave_for_good(self) -> None:
        self.editor.table.finish_editing()
        self._bookmarker.flush()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.editor.player.pause()
            self.leave_for_good()

    def undo(self) -> None:
        self.editor.table.finish_editing()
        self.draft.history.undo()

    def redo(self) -> None:
        self.editor.table.finish_editing()
        self.draft.history.redo()

    def copy(self) -> None:
        index = self.editor.table.currentIndex()
        cells = (index.siblingAtRow(row).data() for row in self.editor.table.selected_rows())
        if text := "\n".join(filter(None, cells)):
            QGuiApplication.clipboard().setText(text)

    def _load_wanted(self) -> None:
        if (request := self._wanted) is not None:
            self._wanted = None
            self.banner.hide()
            self._loader.request(lambda engine, _: (request, request.load(engine)))

    def _take(self, loaded: tuple[Request, Opened | None]) -> None:
        request, opened = loaded
        self._bookmarker.flush()
        self._opened = opened
        self.draft.open(opened.result if opened else None)
        if opened:
            self.session.settings.update(reviewed_work=opened.result.origin.key)
            self.editor.finder.field.clear()
            self.editor.finder.field.setText(request.query)
            self._say_how_opened(opened, (*request.notices, *opened.result.notices))
        elif request.name:
            self.banner.tell(
                self.tr("The text of {name} is no longer stored.").format(name=request.name),
                self.tr("To review it, choose “Start over” on the Files page."),
                kind="warning",
            )

    def _say_how_opened(self, opened: Opened, notices: tuple[str, ...]) -> None:
        path, key = opened.result.job.input, opened.result.origin.key
        notices = tuple(map(for_window, notices))
        if not (opened.has_input or opened.result.is_live_session):
            reopen = partial(self.open_work, key)
            locate = partial(ask_where, self, self.session, key, path, self.banner, reopen)
            self.banner.tell(
                self.tr("{name} is no longer in {folder}.").format(
                    name=path.name, folder=path.parent
                ),
                " ".join([self.tr("Its text can still be corrected."), *notices]),
                (self.tr("Locate…"), locate),
                kind="warning",
            )
        elif notices:
            self.banner.tell("", "\n".join(dict.fromkeys(notices)))

    def _note_place(self) -> None:
        if self.draft.result is not None and self.editor.row >= 0:
            self._bookmarker.note(
                self.draft.result, self.editor.segment, self.language.currentData()
            )

    def _close_if_open(self, job: "Job") -> None:
        """The job is about to change the result, and a later correction would undo that."""
        if self.draft.result is not None and self.draft.result.job.input == job.input:
            self._close()

    def _close_if_among(self, keys: Sequence[str]) -> None:
        if self.draft.result is not None and self.draft.result.origin.key in keys:
            self._close()

    def _close(self) -> None:
        self.leave_for_good()
        self.banner.hide()
        self.draft.open(None)

    def _show_draft(self) -> None:
        result = self.draft.result
        opened = self._opened if self._opened and self._opened.result is result else None
        self.progress.cancel()
        self.save_banner.hide()
        self.saving.clear()
        self._name.setText(opened.name if opened else result.job.input.name if result else "")
        self._tools.setVisible(result is not None)
        self._body.setCurrentIndex(1 if result else 0)
        self.summary.setEnabled(result is not None)
        self.export.setEnabled(result is not None and result.transcript is not None)
        self._export_button.setVisible(self.export.isEnabled())
        self.exports.media = opened.media if opened else None
        self.session_bar.show_work(opened)
        if opened:
            self.editor.show_draft(
                opened.row, opened.language, opened.has_input, opened.media, opened.as_cues
            )
        else:
            self.editor.show_draft()
        self._offer_languages()
        self.first_focus = self.editor.table if result else self
        self.take_focus()

    def _offer_languages(self) -> None:
        result, lines = self.draft.result, self.editor.lines
        names = {code: language_label(code) for code in (result.languages if result else ())}
        choices = {"": self.tr("Original")} | names if lines.as_cues else names
        self.language.offer(choices, lines.view.language or "")
        self.language.setVisible(len(choices) > 1)
        self._speakers.setVisible(lines.timed and not lines.as_cues)
        self.exports.prefers_subtitles = lines.as_cues
        self._note_place()

    def _switch_language(self) -> None:
        self._show_lines(self.editor.lines.as_cues)

    def _switch_view(self, as_cues: bool) -> None:
        if (result := self.draft.result) is not None:
            self._show_lines(as_cues)
            self.session.start(
                lambda e, _: e.subtitler.choose_view(result, as_cues), essential=True
            )

    def _show_lines(self, as_cues: bool) -> None:
        self.editor.table.finish_editing()
        self.editor.show_language(self.language.currentData(), self.editor.segment, as_cues)
        self.editor.table.centre_current()
        self._offer_languages()

    def _choose_video(self, path: Path) -> None:
        def take(result: "Result", media: "Media") -> None:
            if self.draft.result is not None and self.draft.result.job == result.job:
                self.banner.hide()
                self.exports.media = media
                self.editor.show_draft(
                    self.editor.segment, self.language.currentData(), True, media, True
                )

        if (result := self._finished_result()) is not None:
            task = self.session.start(
                lambda e, _: e.subtitler.choose_video(result, path), essential=True
            )
            task.succeeded.connect(partial(take, result))
            task.failed.connect(self.banner.show_error)

    def _note_export(self, result: "Result", path: Path) -> None:
        if (media := self.editor.video.media) and path == media.copy:
            self.editor.video.note_copy(self.draft.result is result)

    def _summarise(self) -> None:
        self.editor.table.finish_editing()
        if self.draft.result is not None and not self.progress.busy:
            self.assistant.summarise(self.draft.result)

    def _show_saved(self) -> None:
        self.saving.setText(self.tr("Saved"))
        # The file that was opened is not the one that has changed.
        if (result := self.draft.result) is not None and result.is_subtitle_file:
            for path in self.draft.written[:1] if not self.editor.lines.view.language else ():
                self.saving.setText(self.tr("Saved as {name}").format(name=path.name))
        self.save_banner.hide()

    def _show_save_error(self, error: TolkaError) -> None:
        self.saving.setText(self.tr("Not saved"))
        if isinstance(error, OutputExists):
            choice = (self.tr("Replace existing files"), partial(self.draft.save, overwrite=True))
        else:
            choice = (self.tr("Try again"), partial(self.draft.save))
        self.save_banner.show_error(error, choice)
