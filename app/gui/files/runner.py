"""Working through the queue, one file at a time, and keeping it across restarts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from app.gui.files.queue import UNFINISHED, FileQueue, Item, State
from app.gui.models.offers import Offers, offers_for
from app.gui.progress import ProgressReader
from app.gui.session import Newest, Session
from app.gui.settings.job_options import OptionsRecipe
from app.gui.wording import for_window
from app.gui.worker import Task
from backend.events import Download, DownloadNotAgreed, Notice, Progress, SegmentReady, StandInUnfit
from backend.job import Job, Outcome, QueueEntry
from backend.options import JobOptions
from models.cancellation import CancelToken
from models.errors import TolkaError
from models.families import OPTIONAL_KINDS

if TYPE_CHECKING:
    from backend.engine import Engine


class QueueRunner(QObject):
    """`download_needed` and `choice_needed` wait for `allow_download` or `refuse_download`."""

    download_needed = Signal(object)
    choice_needed = Signal(object)  # the `Offers` for each download
    added = Signal(object)
    nothing_found = Signal()
    partly_restored = Signal(str)
    failed = Signal(object)
    heard = Signal(str, object)  # the recording's name, and a segment of it
    drafted = Signal(str, str)  # its name, and the words that may come next
    moved_on = Signal()

    def __init__(self, session: Session, queue: FileQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._queue = queue
        self._current: Item | None = None
        self._task: Task | None = None
        self._asked_for: Sequence[Download] = ()
        self._restored = False
        self._saver = Newest(session, self, essential=True)
        self._saver.failed.connect(self.failed)
        queue.changed.connect(self._save)

    def restore(self) -> None:
        """Bring back the last run's list, and carry on with what it left unfinished."""
        task = self._session.workers.start(_load_items, essential=True)
        task.succeeded.connect(self._take_restored)
        task.failed.connect(self.failed)

    def add(self, paths: Sequence[Path], recipe: OptionsRecipe) -> None:
        task = self._session.start(lambda engine, _: engine.plan(paths, recipe()), essential=True)
        task.succeeded.connect(partial(self._take_planned, named=paths))
        task.failed.connect(self.failed)

    def watch(self, folder: Path, recipe: OptionsRecipe) -> Task:
        """Queue the folder's files, and those that arrive, until the task is cancelled."""
        task = self._session.start(
            lambda engine, cancel: engine.watch([folder], recipe(), cancel), job=True
        )
        task.reported.connect(self._take_planned)
        task.failed.connect(self.failed)
        return task

    def retry(self, items: Sequence[Item], recipe: OptionsRecipe, *, redo: bool = False) -> None:
        """Queue ended items once more, with other options. Only `redo` does finished work again."""
        task = self._session.workers.start(lambda cancel: recipe(), essential=True)
        task.succeeded.connect(
            lambda options: self._queue_again(
                {i: _with_options(i.job, options, redo) for i in items}
            )
        )
        task.failed.connect(self.failed)

    def overwrite(self, items: Sequence[Item]) -> None:
        """Queue items once more, and let them replace the files that were in their way."""
        self._queue_again({item: replace(item.job, replace_files=True) for item in items})

    def _queue_again(self, jobs: dict[Item, Job]) -> None:
        ended = [item for item in jobs if item.state not in UNFINISHED]
        for item in ended:
            item.job, item.outcome, item.notices = replace(jobs[item], unattended=False), None, []
            item.by_itself, item.declined = False, ()
        self._queue.settle(ended, State.WAITING)
        self._advance()

    def cancel(self, items: Sequence[Item]) -> None:
        waiting = [item for item in items if item.state in (State.WAITING, State.ASKING)]
        self._queue.settle(waiting, State.CANCELLED)
        if self._current is not None and self._current in items:
            if self._task is None:
                self._move_on()
            elif self._current.state == State.RUNNING:
                self._queue.settle([self._current], State.STOPPING)
                self._task.cancel()

    def allow_download(
        self, changes: Mapping[str, Any] | None = None, declined: tuple[str, ...] = ()
    ) -> None:
        """The answer holds for the waiting files too, where they would ask the same question."""
        if (current := self._current) is None or current.state != State.ASKING:
            return
        asked = current.job.options
        for item in self._queue.in_state(State.ASKING, State.WAITING):
            item.declined += declined
            if changes and _choose_alike(item.job.options, asked):
                item.job = replace(item.job, options=replace(item.job.options, **changes))
        self._run(current)

    def refuse_download(self) -> None:
        """A transcript is still made if it can be. Else nothing more starts, to ask the same."""
        kinds = tuple(download.kind for download in self._asked_for)
        is_recording = self._current is not None and self._current.job.kind == "recording"
        if is_recording and all(kind in OPTIONAL_KINDS for kind in kinds):
            self.allow_download(declined=kinds)
        else:
            self.cancel(self._queue.in_state(State.ASKING, State.WAITING))

    def _take_restored(self, restored: tuple[list[Item], str | None]) -> None:
        items, notice = restored
        if notice:
            self.partly_restored.emit(notice)
        present = {item.job.input for item in self._queue.items}
        self._queue.append([item for item in items if item.job.input not in present])
        self._restored = True
        if present:
            self._save()
        self._advance()

    def _take_planned(self, jobs: list[Job], named: Sequence[Path] = ()) -> None:
        if not jobs:
            self.nothing_found.emit()
        busy = {replace(item.job, unattended=False) for item in self._queue.in_state(*UNFINISHED)}
        inputs = {job.input for job in jobs}
        earlier = [
            i for i in self._queue.items if i.job.input in inputs and i.state not in UNFINISHED
        ]
        if earlier:
            self._queue.remove(earlier)
        if fresh := [Item(job) for job in jobs if replace(job, unattended=False) not in busy]:
            fresh[0].by_itself = [path.absolute() for path in named] == [fresh[0].job.input]
            self._queue.append(fresh)
            self.added.emit(fresh[0])
        self._advance()

    def _advance(self) -> None:
        waiting = self._queue.in_state(State.WAITING)
        if self._current is not None or not waiting or self._session.workers.closing:
            return
        item = self._current = waiting[0]
        item.progress, item.heard, item.notices = ProgressReader(), "", []
        self._queue.settle([item], State.RUNNING)
        self._session.job_started.emit(item.job)
        job = item.job
        task = self._session.start(partial(_downloads, job), job=True)
        task.succeeded.connect(self._consider_downloads)
        self._watch(task)

    def _going_on(self) -> Item | None:
        item = self._current
        if item is None or item.state == State.STOPPING or self._session.workers.closing:
            self._stopped()
            return None
        return item

    def _consider_downloads(self, downloads: Sequence[Download]) -> None:
        if (item := self._going_on()) is None:
            return
        job, offline = item.job, self._session.settings.current.offline
        self._asked_for = wanted = [each for each in downloads if each.kind not in item.declined]
        if not wanted:
            self._run(item)
            return

        def offers(engine: "Engine", cancel: CancelToken) -> list[Offers]:
            suited = engine.models.suited_to(job.options, is_speech=job.kind == "recording")
            return offers_for(job, wanted, suited, offline=offline)

        task = self._session.start(offers)
        task.succeeded.connect(self._ask)
        self._watch(task)

    def _ask(self, offers: Sequence[Offers]) -> None:
        if (item := self._going_on()) is None:
            return
        if not offers:  # Offline, and nothing installed would do: the job says what it lacks.
            self._run(item)
            return
        self._task = None
        self._queue.settle([item], State.ASKING)
        if any(offer.name != group.needed.name for group in offers for offer in group.each):
            self.choice_needed.emit(offers)
        else:
            self.download_needed.emit(self._asked_for)

    def _run(self, item: Item) -> None:
        job = replace(item.job, declined=item.declined)
        self.moved_on.emit()  # what was heard before a question about a download comes again
        self._queue.settle([item], State.RUNNING)
        task = self._session.start(partial(self._work, job), job=True)
        task.reported.connect(self._render)
        task.succeeded.connect(self._conclude)
        task.ended.connect(self._session.models_changed)
        self._watch(task)

    def _work(self, job: Job, engine: "Engine", cancel: CancelToken) -> Iterator[object]:
        named = engine.glossaries.named
        named.restore(job.options.glossary)
        if (key := named.key_of(job.options.glossary)) and named.is_deleted(key):
            yield Notice(self.tr("Its glossary has been deleted, so it is done without one."))
        yield from engine.run(job, cancel)

    def _watch(self, task: Task) -> None:
        self._task = task
        task.failed.connect(self._fail)
        task.cancelled.connect(self._stopped)

    def _render(self, event: Progress | Notice | SegmentReady | Outcome) -> None:
        item = self._current
        if item is None or item.progress is None:
            return
        lines = len(item.notices)
        if isinstance(event, Progress):
            item.progress.read(event)
            self.drafted.emit(item.job.input.name, event.draft)
            if event.stage == "download":  # the bar says it now, and afterwards it is old news
                item.notices = [notice for notice in item.notices if event.subject not in notice]
        elif isinstance(event, SegmentReady):
            item.heard = event.segment.text.strip() or item.heard
            self.heard.emit(item.job.input.name, event.segment)
        elif isinstance(event, Notice):
            item.notices.append(for_window(event.message))
        else:
            item.outcome = replace(event, job=item.job)
        self._queue.progressed.emit()
        if lines != len(item.notices):
            self._queue.lines_changed(item)

    def _fail(self, error: TolkaError) -> None:
        item = self._current
        if item is not None and isinstance(error, DownloadNotAgreed):
            if all(download.kind in item.declined for download in error.downloads):
                self._queue.settle([item], State.CANCELLED)  # None of it can be done without.
                self._move_on()
            else:
                self._consider_downloads(error.downloads)
            return
        if item is not None:
            item.outcome = Outcome(item.job, "failed", error=error.brief, details=error.details)
        self._conclude()

    def _conclude(self) -> None:
        if (item := self._current) is not None and item.outcome is not None:
            self._queue.settle([item], _state_of(item.outcome))
            if item.state == State.DONE:
                self._session.settings.update(reviewed_work="")
                if item.by_itself and item.outcome.in_library:
                    self._session.work_reopened.emit(item.job, tuple(item.notices))
        self._move_on()

    def _stopped(self) -> None:
        if (item := self._current) is not None:
            # Stopped by closing the window, it is still to do.
            by_user = item.state == State.STOPPING
            self._queue.settle([item], State.CANCELLED if by_user else State.WAITING)
        self._move_on()

    def _move_on(self) -> None:
        self._current = self._task = None
        self.moved_on.emit()
        self._advance()

    def _save(self) -> None:
        # Saving before the old list is back would replace it.
        if self._restored:
            rows = [(item.job, item.state, item.outcome) for item in self._queue.items]
            self._saver.request(lambda engine, cancel: engine.save_queue(_entries(rows)))


def _downloads(job: Job, engine: "Engine", cancel: CancelToken) -> Sequence[Download]:
    try:
        return engine.downloads(job)
    except StandInUnfit:  # The job does what it can, and asks for what that needs.
        return ()


def _choose_alike(one: JobOptions, other: JobOptions) -> bool:
    deciding = ("speech_model", "translation_model", "source", "targets", "task", "sampler")
    return all(getattr(one, name) == getattr(other, name) for name in deciding)


def _with_options(job: Job, options: JobOptions, redo: bool) -> Job:
    moved = options.output_folder != job.options.output_folder
    folder = (options.output_folder or job.input.parent) if moved else job.folder
    return replace(job, options=options, folder=folder, redo=redo, replace_files=False)


def _state_of(outcome: Outcome | None) -> State:
    if outcome is None:
        return State.WAITING
    if outcome.status != "failed":
        return State.DONE
    return State.FAILED if outcome.error else State.CANCELLED


def _load_items(cancel: CancelToken) -> tuple[list[Item], str | None]:
    from backend.engine import Engine

    entries, notice = Engine.restore_queue()
    jobs = ((replace(each.job, unattended=True), each.outcome) for each in entries)
    return [Item(job, _state_of(outcome), outcome) for job, outcome in jobs], notice


def _entries(rows: list[tuple[Job, State, Outcome | None]]) -> Iterator[QueueEntry]:
    # A cancelled job is stored as one that failed with no error, so that it does not start again.
    for job, state, outcome in rows:
        is_cancelled = state in (State.CANCELLED, State.STOPPING)
        yield QueueEntry(job, Outcome(job, "failed") if is_cancelled else outcome)
