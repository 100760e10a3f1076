"""What can be done with the selected files: a row of buttons, a context menu and shortcuts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.gui import desktop
from app.gui.files.queue import UNFINISHED, FileQueue, Item, State
from app.gui.files.rows import QueueView
from app.gui.files.runner import QueueRunner
from app.gui.settings.job_options import OptionsRecipe
from app.gui.widgets.controls import STRETCH, action, action_button, row


class CommandBar(QWidget):
    review_requested = Signal(object)
    redo_requested = Signal(object)
    not_opened = Signal(object)
    details_requested = Signal(object)

    def __init__(
        self,
        page: QWidget,
        queue: FileQueue,
        view: QueueView,
        runner: QueueRunner,
        choices: Callable[[], OptionsRecipe],
    ) -> None:
        super().__init__()
        self._queue, self._view, self._runner, self._choices = queue, view, runner, choices
        self.review = action(page, self.tr("Review"), self._review, "Ctrl+R")
        self.open = action(page, self.tr("Open result"), self._open, "Ctrl+Down")
        self.reveal = action(page, self.tr("Show in folder"), self._reveal, "Ctrl+Shift+R")
        self.overwrite = action(page, self.tr("Replace existing files"), self._overwrite)
        self.retry = action(page, self.tr("Retry"), self._retry, "F5")
        self.details = action(page, self.tr("Details"), self._show_details)
        self.again = action(page, self.tr("Run again"), self._run_again, "Shift+F5")
        self.redo = action(page, self.tr("Start over…"), self._redo)
        self.cancel = action(page, self.tr("Cancel"), self._cancel, "Ctrl+.")
        self.remove = action(page, self.tr("Remove from list"), self._remove, "Del")
        self._buttons = {
            command: action_button(command, role, icon_name)
            for command, role, icon_name in (
                (self.review, "primary", "review"),
                (self.open, "", "open"),
                (self.reveal, "", "files"),
                (self.overwrite, "", ""),
                (self.retry, "", "again"),
                (self.details, "quiet", ""),
                (self.cancel, "", "close"),
                (self.redo, "quiet", ""),
                (self.again, "icon", "again"),
                (self.remove, "icon", "trash"),
            )
        }
        *leading, redo, again, remove = self._buttons.values()
        self.setLayout(row(*leading, STRETCH, redo, again, remove, margins=(12, 10, 12, 10)))
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.activated.connect(self.review.trigger)
        view.selectionModel().selectionChanged.connect(self._update)
        queue.changed.connect(self._update)
        self._update()

    def _selected(self, *states: State) -> list[Item]:
        return [item for item in self._view.selected_items() if item.state in states]

    def _outputs(self) -> tuple[Path, ...]:
        """A job whose translation failed may still have written its transcript."""
        ended = self._selected(State.DONE, State.FAILED)
        return ended[0].outcome.outputs if len(ended) == 1 and ended[0].outcome else ()

    def _stored(self) -> bool:
        ended = self._selected(State.DONE, State.FAILED)
        return len(ended) == 1 and ended[0] in self._redoable()

    def _redoable(self) -> list[Item]:
        """Those that have some work to do again."""
        ended = self._selected(State.DONE, State.FAILED)
        return [i for i in ended if i.outcome and (i.outcome.outputs or i.outcome.in_library)]

    def _in_the_way(self) -> list[Item]:
        return [i for i in self._selected(State.FAILED) if i.outcome and i.outcome.needs_overwrite]

    def _detailed(self) -> list[Item]:
        return [i for i in self._selected(State.FAILED) if i.outcome and i.outcome.details]

    def _show_details(self) -> None:
        self.details_requested.emit(self._detailed()[0].outcome)

    def _update(self) -> None:
        possible: dict[QAction, object] = {
            self.review: self._outputs() or self._stored(),
            self.open: self._outputs(),
            self.reveal: self._outputs(),
            self.overwrite: self._in_the_way(),
            self.retry: self._selected(State.FAILED, State.CANCELLED),
            self.details: self._detailed(),
            self.again: self._selected(State.DONE),
            self.redo: self._redoable(),
            self.cancel: self._selected(State.WAITING, State.ASKING, State.RUNNING),
            self.remove: self._view.selected_items(),
        }
        for command, button in self._buttons.items():
            command.setEnabled(bool(possible[command]))
            button.setVisible(command.isEnabled() or command is self.remove)

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([command for command in self._buttons if command.isEnabled()])
        menu.popup(self._view.viewport().mapToGlobal(place))

    def _review(self) -> None:
        self.review_requested.emit(self._selected(State.DONE, State.FAILED)[0].job)

    def _open(self) -> None:
        outputs = self._outputs()
        if len(outputs) == 1:
            self._open_file(outputs[0])
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for path in outputs:
            action(menu, path.name.replace("&", "&&"), partial(self._open_file, path))
        menu.popup(self._buttons[self.open].mapToGlobal(QPoint(0, -menu.sizeHint().height() - 4)))

    def _open_file(self, path: Path) -> None:
        if not desktop.open_file(path):
            self.not_opened.emit(path)

    def _reveal(self) -> None:
        path = self._outputs()[-1]
        if not desktop.show_in_folder(path):
            self.not_opened.emit(path)

    def _overwrite(self) -> None:
        self._runner.overwrite(self._in_the_way())

    def _retry(self) -> None:
        items = self._selected(State.FAILED, State.CANCELLED)
        unfinished = [item for item in items if item.job.redo and not item.is_partly_done]
        self._runner.retry([item for item in items if item not in unfinished], self._choices())
        if unfinished:
            self.redo_requested.emit(unfinished)

    def _redo(self) -> None:
        self.redo_requested.emit(self._redoable())

    def _run_again(self) -> None:
        self._runner.retry(self._selected(State.DONE), self._choices())

    def _cancel(self) -> None:
        self._runner.cancel(self._selected(*UNFINISHED))

    def _remove(self) -> None:
        items, place = self._view.selected_items(), self._view.currentIndex().row()
        self._runner.cancel(items)
        self._queue.remove(items)
        if self._queue.items:
            self._view.select(self._queue.items[min(place, len(self._queue.items) - 1)])
