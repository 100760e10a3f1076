"""A running task's progress, with a way to cancel it."""

from PySide6.QtWidgets import QFrame, QProgressBar

from app.gui.progress import ProgressReader
from app.gui.widgets.controls import ElidedLabel, button, column, row
from app.gui.worker import Task
from backend.events import Progress

STEPS = 1000


class ProgressStrip(QFrame):
    """Visible only while it follows a task."""

    def __init__(self, role: str = "info") -> None:
        super().__init__()
        self.setProperty("role", role)
        self._task: Task | None = None
        self._reader = ProgressReader()
        self.status = ElidedLabel()
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(self.tr("Progress"))
        cancel = button(self.tr("Cancel"), self.cancel)
        margins = (14, 10, 10, 10) if role else (0, 0, 0, 0)
        layout = row(column(self.status, self._bar, gap=6), cancel, gap=16, margins=margins)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def follow(self, task: Task, text: str = "") -> None:
        self._task = task
        self._reader = ProgressReader()
        self._display(text or self._reader.text, None)
        task.reported.connect(self._read)
        task.ended.connect(lambda: self._let_go(task))
        self.show()

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._display(self.tr("Stopping…"), None)

    def _read(self, event: object) -> None:
        if isinstance(event, Progress):
            self._reader.read(event)
            self._display(self._reader.text, self._reader.fraction)

    def _display(self, text: str, fraction: float | None) -> None:
        self.status.setText(text)
        self._bar.setMaximum(0 if fraction is None else STEPS)
        self._bar.setValue(round((fraction or 0) * STEPS))

    def _let_go(self, task: Task) -> None:
        if self._task is task:
            self._task = None
            self.hide()
