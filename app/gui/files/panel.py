"""The queue as a card: how far it is, its rows, and what can be done with them."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from app.gui.files.commands import CommandBar
from app.gui.files.preview import Preview
from app.gui.files.queue import UNFINISHED, FileQueue, State
from app.gui.files.rows import QueueView
from app.gui.files.runner import QueueRunner
from app.gui.settings.job_options import OptionsRecipe
from app.gui.widgets.controls import STRETCH, button, column, label, row, rule


class QueuePanel(QFrame):
    def __init__(
        self,
        page: QWidget,
        queue: FileQueue,
        runner: QueueRunner,
        choices: Callable[[], OptionsRecipe],
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._queue, self._runner = queue, runner
        self.view = QueueView(queue)
        self.commands = CommandBar(page, queue, self.view, runner, choices)
        self.tally = label(role="muted")
        self._cancel_all = button(self.tr("Cancel all"), self.cancel_all, "link")
        self._tidy = button(self.tr("Clear finished"), self.clear_finished, "link")
        heading = row(self.tally, STRETCH, self._cancel_all, self._tidy, margins=(18, 5, 8, 5))
        rows = column(self.view, margins=(6, 4, 6, 4))
        self.preview = Preview()
        layout = column(heading, rule(), rows, self.preview, rule(), self.commands, gap=0)
        layout.setStretchFactor(rows, 1)
        layout.setStretchFactor(self.preview, 1)
        self.setLayout(layout)
        runner.heard.connect(self.preview.add)
        runner.drafted.connect(self.preview.show_draft)
        runner.moved_on.connect(self.preview.end)
        runner.added.connect(self.view.select)
        queue.changed.connect(self._update)
        self._update()

    def cancel_all(self) -> None:
        self._runner.cancel(self._queue.in_state(*UNFINISHED))

    def clear_finished(self) -> None:
        self._queue.remove(self._queue.in_state(State.DONE, State.CANCELLED))

    def _update(self) -> None:
        queue = self._queue
        done, failed = len(queue.in_state(State.DONE)), len(queue.in_state(State.FAILED))
        parts = [self.tr("{done} of {total} done").format(done=done, total=len(queue.items))]
        if partly := sum(item.is_partly_done for item in queue.items):
            parts.append(self.tr("{count} partly done").format(count=partly))
        if failed > partly:
            parts.append(self.tr("{count} failed").format(count=failed - partly))
        self.tally.setText("  ·  ".join(parts))
        unfinished = queue.in_state(*UNFINISHED)
        self._cancel_all.setVisible(bool(unfinished))
        self._tidy.setEnabled(bool(queue.in_state(State.DONE, State.CANCELLED)))
        if queue.items and not self.view.selectionModel().hasSelection():
            self.view.select(unfinished[0] if unfinished else queue.items[-1])
