"""The Files page."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QStackedWidget

import resources
from app.gui.files.choices import ChoicesBar
from app.gui.files.glossary_choice import GlossaryChoice
from app.gui.files.queue import UNFINISHED, FileQueue, Item, State
from app.gui.files.runner import QueueRunner
from app.gui.models.consent import ask_first
from app.gui.models.offers import Offers
from app.gui.page import Page
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import button, column
from app.gui.widgets.empty_state import EmptyState
from app.gui.wording import for_window
from app.gui.worker import SETTLING_MILLISECONDS
from models.cancellation import CancelToken
from models.errors import OutputError
from models.paths import home

if TYPE_CHECKING:
    from app.gui.files.panel import QueuePanel
    from backend.events import Download
    from backend.job import Job, Outcome


class FilesPage(Page):
    def build(self) -> None:
        self.queue = FileQueue()
        self.runner = QueueRunner(self.session, self.queue, self)
        self.glossary = GlossaryChoice(self.session)
        self.choices = ChoicesBar(self.session.settings, self.glossary)
        self.question = Banner()
        self.banner = Banner()
        self._watched = column()
        self.panel: QueuePanel | None = None
        self._body = QStackedWidget()
        self._empty = self._make_empty_state()
        self._body.addWidget(self._empty)
        tools = (
            button(self.tr("Add folder…"), self.choose_folder, "", "files"),
            button(self.tr("Add files…"), self.choose_files, "", "add"),
        )
        self.lay_out(
            self.choices, self._watched, self.question, self.banner, self._body, tools=tools
        )
        self._connect()
        QTimer.singleShot(SETTLING_MILLISECONDS, self.runner, self.runner.restore)
        QTimer.singleShot(SETTLING_MILLISECONDS, self.glossary, self.glossary.refresh)
        QTimer.singleShot(3 * SETTLING_MILLISECONDS, self, self.make_panel)

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "recording",
            self.tr("Drop recordings or documents here"),
            self.tr(
                "Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, "
                "e-book, web and subtitle files are translated. Scans and photos are read."
            ),
            button(self.tr("Choose files…"), self.choose_files, "primary"),
            button(self.tr("Try a sample"), self.try_sample),
            role="dropzone",
        )

    def make_panel(self) -> "QueuePanel":
        """After the start and before a job, as Qt's item views take a noticeable time to load."""
        if self.panel is None:
            from app.gui.files.panel import QueuePanel

            self.panel = QueuePanel(self, self.queue, self.runner, self.choices.recipe)
            self.panel.commands.review_requested.connect(self.session.review_requested)
            self.panel.commands.redo_requested.connect(self._consider_redo)
            self.panel.commands.not_opened.connect(self._say_not_opened)
            self.panel.commands.details_requested.connect(self._show_details)
            self._body.addWidget(self.panel)
        return self.panel

    def _connect(self) -> None:
        self.session.sample_requested.connect(self.try_sample)
        self.session.history_cleared.connect(self._forget_all)
        self.queue.changed.connect(self._show_queue)
        self.runner.download_needed.connect(self._ask_to_download)
        self.runner.choice_needed.connect(self._ask_to_choose)
        self.runner.nothing_found.connect(self._say_nothing_found)
        self.runner.partly_restored.connect(self._say_partly_restored)
        self.runner.failed.connect(self.banner.show_error)
        self.glossary.failed.connect(self.banner.show_error)

    def add(self, paths: Sequence[Path]) -> None:
        self.raise_requested.emit()
        self.banner.hide()
        self.make_panel()
        self.runner.add(paths, self.choices.recipe())

    def choose_files(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Add recordings or documents"))
        if names:
            self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if folder := self._ask_for_folder(self.tr("Add a folder")):
            self.add([folder])

    def choose_watched_folder(self) -> None:
        if folder := self._ask_for_folder(self.tr("Watch a folder")):
            self.watch(folder)

    def _ask_for_folder(self, title: str) -> Path | None:
        from PySide6.QtWidgets import QFileDialog

        name = QFileDialog.getExistingDirectory(self, title)
        return Path(name) if name else None

    def watch(self, folder: Path) -> None:
        self.raise_requested.emit()
        task = self.runner.watch(folder, self.choices.recipe())
        notice = Banner()
        self._watched.addWidget(notice)
        notice.ask(
            self.tr("Watching {folder}").format(folder=folder.name or folder),
            self.tr("Each new file is added as soon as it has been saved completely."),
            (self.tr("Stop watching"), task.cancel),
        )
        task.ended.connect(notice.deleteLater)

    def try_sample(self) -> None:
        task = self.session.workers.start(_copy_sample)
        task.succeeded.connect(self.add)
        task.failed.connect(self.banner.show_error)

    def _forget_all(self) -> None:
        self.runner.cancel(self.queue.in_state(*UNFINISHED))
        self.queue.remove(self.queue.items)

    def _show_queue(self) -> None:
        done = self.queue.in_state(State.DONE)
        self.session.latest_done = done[-1].job if done else None
        self.choices.allow_advice(bool(done))
        shown = self.make_panel() if self.queue.items else self._empty
        if shown is not self._body.currentWidget():
            self._body.setCurrentWidget(shown)
            self.first_focus = self.make_panel().view if self.queue.items else self
            self.take_focus()
        if not self.queue.in_state(State.ASKING):
            self.question.hide()

    def _ask_to_download(self, downloads: Sequence["Download"]) -> None:
        ask_first(
            self.session,
            self.question,
            downloads,
            self.runner.allow_download,
            self.runner.refuse_download,
        )

    def _ask_to_choose(self, offers: Sequence[Offers]) -> None:
        from app.gui.models.choice import ModelChoice

        choice = ModelChoice(self.session, offers)
        choice.ask(self.question, self.runner.allow_download, self.runner.refuse_download)

    def _show_details(self, outcome: "Outcome") -> None:
        headline = self.tr("Details for {name}").format(name=outcome.job.input.name)
        self.banner.tell(headline)
        self.banner.details.setText(for_window(outcome.details))
        self.banner.toggle_details()

    def _consider_redo(self, items: list[Item]) -> None:
        def check() -> None:
            jobs = [item.job for item in items]
            task = self.session.start(
                lambda engine, _: [job for job in jobs if engine.review.has_corrections(job)]
            )
            task.succeeded.connect(partial(self._ask_to_redo, items))
            task.failed.connect(self.banner.show_error)

        self.session.after_saving(check)

    def _ask_to_redo(self, items: list[Item], corrected: list["Job"]) -> None:
        redo = partial(self.runner.retry, items, self.choices.recipe(), redo=True)
        if not corrected:
            redo()
            return
        one = self.tr("{name} has corrections. Start over?").format(name=corrected[0].input.name)
        several = self.tr("%n of these files have corrections. Start over?", "", len(corrected))
        self.banner.ask(
            one if len(corrected) == 1 else several,
            self.tr(
                "The new text and files will not have them. The corrected text is kept as an "
                "earlier version, which you can restore in the Library."
            ),
            (self.tr("Keep my text"), lambda: None),
            (self.tr("Start over"), redo),
        )

    def _say_partly_restored(self, notice: str) -> None:
        self.banner.tell(
            self.tr("The list of files is damaged."), for_window(notice), kind="warning"
        )

    def _say_nothing_found(self) -> None:
        self.banner.tell(
            self.tr("There is nothing to do in that folder."),
            self.tr("It holds no recording or document of a kind that Tolka reads."),
            kind="warning",
        )

    def _say_not_opened(self, path: Path) -> None:
        self.banner.tell(
            self.tr("{path} could not be opened.").format(path=path),
            self.tr("It may have been moved, or no program is set to open this kind of file."),
            kind="error",
        )


def _copy_sample(cancel: CancelToken) -> list[Path]:
    """Results go beside their input, and the app's own folder may be read-only."""
    copy = home() / "sample" / resources.SAMPLE.name
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(resources.SAMPLE, copy)
    except OSError as error:
        cause = QCoreApplication.translate("FilesPage", "The sample cannot be copied to {path}.")
        remedy = QCoreApplication.translate("FilesPage", "Check that the disk has room.")
        raise OutputError(cause.format(path=copy), remedy) from error
    return [copy]
