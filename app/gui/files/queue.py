"""The list of files, and what is known about each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractListModel, Qt, Signal

from app.gui.progress import ProgressReader
from app.gui.widgets.item_models import ROOT, Index
from app.gui.wording import for_window

if TYPE_CHECKING:
    from backend.job import Job, Outcome

NAMED_OUTPUTS = 4


class State(Enum):
    WAITING = auto()
    ASKING = auto()
    RUNNING = auto()
    STOPPING = auto()
    DONE = auto()
    FAILED = auto()
    CANCELLED = auto()


UNFINISHED = frozenset({State.WAITING, State.ASKING, State.RUNNING, State.STOPPING})


@dataclass(eq=False)
class Item:
    """`by_itself` says that the user added this file alone, and so wants to see it.

    `declined` holds the kinds of model that they would rather go without than download.
    """

    job: "Job"
    state: State = State.WAITING
    outcome: "Outcome | None" = None
    progress: ProgressReader | None = None
    heard: str = ""
    notices: list[str] = field(default_factory=list)
    by_itself: bool = False
    declined: tuple[str, ...] = ()

    @property
    def is_partly_done(self) -> bool:
        return self.state == State.FAILED and bool(self.outcome and self.outcome.missing)


class FileQueue(QAbstractListModel):
    """`changed` tells of a change that is worth saving. `progressed` asks only for a repaint."""

    changed = Signal()
    progressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        item = self.items[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return item.job.input.name
        if role == Qt.ItemDataRole.AccessibleTextRole:
            heard = [item.heard] if item.heard and item.state == State.RUNNING else []
            return " ".join([f"{item.job.input.name}.", self.status(item), *heard, *item.notices])
        return None

    def append(self, items: list[Item]) -> None:
        if items:
            self.beginInsertRows(ROOT, len(self.items), len(self.items) + len(items) - 1)
            self.items += items
            self.endInsertRows()
            self.changed.emit()

    def remove(self, items: Iterable[Item]) -> None:
        leaving = set(items)
        self.beginResetModel()
        self.items = [item for item in self.items if item not in leaving]
        self.endResetModel()
        self.changed.emit()

    def settle(self, items: Iterable[Item], state: State) -> None:
        for item in items:
            item.state = state
        if self.items:
            self.dataChanged.emit(self.index(0), self.index(len(self.items) - 1))
        self.changed.emit()

    def lines_changed(self, item: Item) -> None:
        """The item's row has another height. Views then measure every row, so this is rare."""
        if item in self.items:
            index = self.index(self.items.index(item))
            self.dataChanged.emit(index, index)

    def in_state(self, *states: State) -> list[Item]:
        return [item for item in self.items if item.state in states]

    def status(self, item: Item) -> str:
        if item.state == State.RUNNING and item.progress:
            return item.progress.text
        if item.state == State.FAILED and item.outcome:
            return for_window(item.outcome.error or "")
        if item.state == State.DONE and item.outcome:
            return self._describe(item.outcome)
        return {
            State.ASKING: self.tr("Waiting for your answer about the download"),
            State.STOPPING: self.tr("Stopping…"),
            State.CANCELLED: self.tr("Cancelled"),
        }.get(item.state) or self.tr("Waiting")

    def _describe(self, outcome: "Outcome") -> str:
        parts = [self.tr("Already done") if outcome.status == "skipped" else self.tr("Done")]
        # Whoever has sound alone wants a transcript, in which nothing is too fast.
        flags = [f for f in outcome.flags if f.kind != "reading-speed" or not outcome.job.is_sound]
        if flags:
            parts.append(self.tr("Places to check in Review: {count}").format(count=len(flags)))
        if outcome.in_library and not outcome.outputs:
            parts = [self.tr("Ready for Review")]
        if names := [path.name for path in outcome.outputs]:
            parts.append(", ".join(names[:NAMED_OUTPUTS] + ["…"] * (len(names) > NAMED_OUTPUTS)))
        return "  ·  ".join(parts)
