"""The Files page."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

import resources
from app.gui.files.choices import ChoicesBar
from app.gui.files.commands import CommandBar
from app.gui.files.queue import UNFINISHED, FileQueue, State
from app.gui.files.rows import QueueView
from app.gui.files.runner import QueueRunner
from app.gui.models.consent import ask_to_download
from app.gui.page import Page
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, button, column, frame, label, row, rule
from app.gui.widgets.empty_state import EmptyState
from models.cancellation import CancelToken
from models.errors import OutputError
from models.paths import home

if TYPE_CHECKING:
    from backend.model_choice import Download


class FilesPage(Page):
    icon_name = "files"

    def title(self) -> str:
        return self.tr("Files")

    def build(self) -> None:
        self.queue = FileQueue()
        self.runner = QueueRunner(self.session, self.queue, self)
        self.choices = ChoicesBar(self.session.settings)
        self.question = Banner()
        self.banner = Banner()
        self.view = QueueView(self.queue)
        self.commands = CommandBar(self, self.queue, self.view, self.runner, self.choices.options)
        self._body = QStackedWidget()
        self._body.addWidget(self._make_empty_state())
        self._body.addWidget(self._make_list())
        tools = (
            button(self.tr("Add folder…"), self.choose_folder, "", "files"),
            button(self.tr("Add files…"), self.choose_files, "", "add"),
        )
        self.lay_out(self.choices, self.question, self.banner, self._body, tools=tools)
        self._connect()
        QTimer.singleShot(0, self.runner, self.runner.restore)

    def _make_empty_state(self) -> EmptyState:
        return EmptyState(
            "recording",
            self.tr("Drop recordings or documents here"),
            self.tr(
                "Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, "
                "e-book, web and subtitle files are translated."
            ),
            button(self.tr("Choose files…"), self.choose_files, "primary"),
            button(self.tr("Try a sample"), self.try_sample),
            role="dropzone",
        )

    def _make_list(self) -> QWidget:
        self.tally = label(role="muted")
        self._cancel_all = button(self.tr("Cancel all"), self.cancel_all, "link")
        self._tidy = button(self.tr("Clear finished"), self.clear_finished, "link")
        heading = row(self.tally, STRETCH, self._cancel_all, self._tidy, margins=(18, 5, 8, 5))
        rows = column(self.view, margins=(6, 4, 6, 4))
        return frame("card", column(heading, rule(), rows, rule(), self.commands, gap=0))

    def _connect(self) -> None:
        self.session.files_offered.connect(self.add)
        self.session.sample_requested.connect(self.try_sample)
        self.session.history_cleared.connect(self._forget_all)
        self.queue.changed.connect(self._show_tally)
        self.runner.added.connect(self.view.select)
        self.runner.download_needed.connect(self._ask_to_download)
        self.runner.nothing_found.connect(self._say_nothing_found)
        self.runner.failed.connect(self.banner.show_error)
        self.commands.review_requested.connect(self.session.review_requested)
        self.commands.not_opened.connect(self._say_not_opened)

    def add(self, paths: Sequence[Path]) -> None:
        self.raise_requested.emit()
        self.banner.hide()
        self.runner.add(paths, self.choices.options())

    def choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Add recordings or documents"))
        if names:
            self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, self.tr("Add a folder")):
            self.add([Path(name)])

    def try_sample(self) -> None:
        task = self.session.workers.start(_copy_sample)
        task.succeeded.connect(self.add)
        task.failed.connect(self.banner.show_error)

    def cancel_all(self) -> None:
        self.runner.cancel(self.queue.in_state(*UNFINISHED))

    def clear_finished(self) -> None:
        self.queue.remove(self.queue.in_state(State.DONE, State.CANCELLED))

    def _forget_all(self) -> None:
        self.cancel_all()
        self.queue.remove(self.queue.items)

    def _show_tally(self) -> None:
        queue = self.queue
        done, failed = queue.in_state(State.DONE), queue.in_state(State.FAILED)
        self.session.latest_done = done[-1].job if done else None
        parts = [self.tr("{done} of {total} done").format(done=len(done), total=len(queue.items))]
        if failed:
            parts.append(self.tr("{count} failed").format(count=len(failed)))
        self.tally.setText("  ·  ".join(parts))
        self._cancel_all.setVisible(bool(queue.in_state(*UNFINISHED)))
        self._tidy.setEnabled(bool(queue.in_state(State.DONE, State.CANCELLED)))
        self._body.setCurrentIndex(1 if queue.items else 0)
        self.setFocusProxy(self.view if queue.items else self.choices.target)
        if not queue.in_state(State.ASKING):
            self.question.hide()
        if queue.items and not self.view.currentIndex().isValid():
            self.view.select(next(iter(queue.in_state(*UNFINISHED)), queue.items[-1]))

    def _ask_to_download(self, downloads: Sequence["Download"]) -> None:
        ask_to_download(
            self.question, downloads, self.runner.allow_download, self.runner.refuse_download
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
