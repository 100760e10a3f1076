"""The Review page."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from app.gui.page import Page
from app.gui.review.assistant import Assistant
from app.gui.review.draft import Draft
from app.gui.review.editor import Editor
from app.gui.review.export import ExportMenu
from app.gui.session import Newest
from app.gui.settings.fields import Menu
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import ElidedLabel, action, action_button, button, frame, label, row
from app.gui.widgets.empty_state import EmptyState
from app.gui.widgets.progress_strip import ProgressStrip
from backend import languages
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.job import Job
    from backend.library.result import Result


class ReviewPage(Page):
    def build(self) -> None:
        self.banner = Banner()
        self.save_banner = Banner()
        self.progress = ProgressStrip()
        self.draft = Draft(self.session, self)
        self.assistant = Assistant(self.session, self.draft, self.banner, self.progress)
        self.editor = Editor(self, self.session, self.draft, self.assistant, self.banner)
        self._loader = Newest(self.session, self)
        self._wanted: Job | None = None
        self._body = QStackedWidget()
        self._body.addWidget(self._make_empty_state())
        self._body.addWidget(self.editor)
        self._name = ElidedLabel(role="muted")
        self._tools = self._make_tools()
        banners = (self.save_banner, self.banner, self.progress)
        self.lay_out(*banners, self._body, subtitle=self._name, tools=(self._tools,))
        self._loader.succeeded.connect(self._take_result)
        self._loader.failed.connect(self.banner.show_error)
        self.draft.opened.connect(self._show_draft)
        self.draft.changed.connect(lambda: self.saving.setText(self.tr("Saving…")))
        self.draft.saved.connect(self._show_saved)
        self.draft.save_failed.connect(self._show_save_error)
        self.draft.saver.settled.connect(self._load_wanted)
        self.session.job_started.connect(self._close_if_open)
        self.session.history_cleared.connect(partial(self.draft.open, None))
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
        self._export_button.setMenu(
            ExportMenu(self, lambda: self.draft.result, self.assistant.export)
        )
        self.export = action(self, self.tr("Export"), self._export_button.showMenu, "Ctrl+E")
        summary = action_button(self.summary, "", "document")
        return frame(
            "",
            row(self.saving, row(undo, redo, gap=0), self.language, summary, self._export_button),
        )

    def open(self, job: "Job") -> None:
        self.editor.table.finish_editing()
        self._wanted = job
        self.raise_requested.emit()
        self._load_wanted()

    def enter(self) -> None:
        if self.draft.result is None and not self._loader.busy and self._wanted is None:
            self._wanted = self.session.latest_done
            self._load_wanted()

    def leave_for_good(self) -> None:
        self.editor.table.finish_editing()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.editor.player.pause()

    def undo(self) -> None:
        self.editor.table.finish_editing()
        self.draft.history.undo()

    def redo(self) -> None:
        self.draft.history.redo()

    def copy(self) -> None:
        if text := self.editor.table.currentIndex().data():
            QGuiApplication.clipboard().setText(text)

    def _load_wanted(self) -> None:
        """Not while a save is under way: what is loaded could be from before it."""
        if (job := self._wanted) is not None and not self.draft.saver.busy:
            self._wanted = None
            self.banner.hide()
            self._loader.request(lambda engine, _: (job, engine.review.load(job)))

    def _take_result(self, loaded: tuple["Job", "Result | None"]) -> None:
        job, result = loaded
        if result is None:
            self.banner.tell(
                self.tr("The text of {name} is no longer stored.").format(name=job.input.name),
                self.tr("To review it, move its results out of their folder and run it again."),
                kind="warning",
            )
        self.draft.open(result)

    def _close_if_open(self, job: "Job") -> None:
        """The job is about to change the result, and a later correction would undo that."""
        if self.draft.result is not None and self.draft.result.job.input == job.input:
            self.editor.table.finish_editing()
            self.draft.open(None)

    def _show_draft(self) -> None:
        result = self.draft.result
        self.progress.cancel()
        self.save_banner.hide()
        self.saving.clear()
        self._name.setText(result.job.input.name if result else "")
        self._tools.setVisible(result is not None)
        self._body.setCurrentIndex(1 if result else 0)
        self.summary.setEnabled(result is not None)
        self.export.setEnabled(result is not None and result.transcript is not None)
        self._export_button.setVisible(self.export.isEnabled())
        codes = result.languages if result else ()
        self.language.offer({code: languages.english_name(code) for code in codes})
        self.language.setVisible(len(codes) > 1)
        self.editor.show_draft()
        self.first_focus = self.editor.table if result else self
        self.take_focus()

    def _switch_language(self) -> None:
        self.editor.show_language(self.language.currentData(), self.editor.row)

    def _summarise(self) -> None:
        self.editor.table.finish_editing()
        if self.draft.result is not None and not self.progress.busy:
            self.assistant.summarise(self.draft.result)

    def _show_saved(self) -> None:
        self.saving.setText(self.tr("Saved"))
        self.save_banner.hide()

    def _show_save_error(self, error: TolkaError) -> None:
        from backend.job import OutputExists

        self.saving.setText(self.tr("Not saved"))
        if isinstance(error, OutputExists):
            choice = (self.tr("Replace existing files"), partial(self.draft.save, overwrite=True))
        else:
            choice = (self.tr("Try again"), partial(self.draft.save))
        self.save_banner.show_error(error, choice)
