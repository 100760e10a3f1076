"""The one entry that the window and the command line share."""

from collections.abc import Container, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from backend.audio.playback import Playback
from backend.documents.limits import MAX_TEXT_BYTES
from backend.documents.pdf.typesetting.typesetter import Typesetter
from backend.events import Download, Event, Notice, Steps, finish
from backend.glossaries import Glossaries
from backend.inference.choice import ModelChooser, Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.manager import ModelManager
from backend.inference.needs import named_models, text_needs
from backend.inference.priority import Priority
from backend.inference.stages import Stages
from backend.inference.validation import check_options
from backend.job import Job, Outcome
from backend.jobs.inputs import is_picture
from backend.jobs.plain_text import TextTranslation, process_text
from backend.jobs.planning import plan_jobs
from backend.jobs.queue import restore_queue, save_queue
from backend.jobs.report import check_destinations, write_report
from backend.jobs.retention import tidy_storage
from backend.jobs.review import Review
from backend.jobs.runner import failure, job_needs, remaining_needs, run_job
from backend.jobs.sessions import SessionTranscriber
from backend.jobs.subtitler import Subtitler
from backend.jobs.watch import Watcher
from backend.library.service import Library
from backend.live.service import Live
from backend.options import Compute, JobOptions
from backend.storage.locks import Busy
from backend.text.translation import Alternative
from backend.translation_memory import TranslationMemory
from backend.typography.passage import Passage
from models.cancellation import CancelToken
from models.catalog import Entry
from models.errors import ModelError, UsageError
from models.messages import Message
from models.store import Store

if TYPE_CHECKING:
    from backend.documents.scans.plain_text import PictureText


class Engine:
    """Every method may be called from any thread, and several at once.

    Long work is a generator of events that raises `Cancelled` when its token is cancelled.
    Models stay loaded between calls, until `close`.
    """

    # These use no model, so the class has them too.
    glossaries = Glossaries()
    library = Library()
    memory = TranslationMemory()
    playback = Playback()
    subtitler = Subtitler()

    def __init__(
        self,
        threads: int | None = None,
        compute: Compute = "auto",
        offline: bool = False,
        agreed: Container[str] | None = None,
        typesetter: Typesetter | None = None,
    ) -> None:
        """Given `agreed`, work that needs any other download stops with `DownloadNotAgreed`.

        Only the option `keep_layout` needs a `typesetter`.
        """
        self.store = Store()
        self._models = ModelChooser(self.store, offline)
        self._models.agreed = agreed
        self.loaded = LoadedModels(self._models, threads, compute)
        self.loaded.typesetter = typesetter
        self.models = ModelManager(self.loaded)
        self.review = Review(self.loaded)
        self.sessions = SessionTranscriber(self.loaded)
        self.live = Live(self.loaded)

    @property
    def offline(self) -> bool:
        return self._models.offline

    @offline.setter
    def offline(self, offline: bool) -> None:
        self._models.offline = offline

    @property
    def catalog(self) -> Mapping[str, Entry]:
        return self._models.catalog

    def close(self) -> None:
        for pool in self.loaded.pools:
            pool.unload()

    check = staticmethod(check_options)

    # Files

    def plan(self, paths: Iterable[Path], options: JobOptions) -> list[Job]:
        """One job for each file, and for each supported file in each folder."""
        return plan_jobs(paths, options)

    def downloads(self, job: Job) -> tuple[Download, ...]:
        """What `run` would have to fetch. Raises `UsageError` if no model can do the job."""
        downloads = self._models.downloads(self._needs([job], CancelToken()))
        if downloads and is_picture(job.input):  # One question, where there would be two.
            from backend.inference.language_data import first_downloads

            downloads += first_downloads(job.options.source, self._models)
        return downloads

    def prepare(self, jobs: Iterable[Job], options: JobOptions, cancel: CancelToken) -> Steps[None]:
        """Check and fetch everything that jobs with these options need, before any is started."""
        for need in named_models(options):
            self._models.choose(need)
        yield from Stages(self.loaded, options, cancel).prepare(self._needs(list(jobs), cancel))

    def _needs(self, jobs: Sequence[Job], cancel: CancelToken) -> list[Need]:
        """A model that is not at hand counts only if there is work left for it to do."""
        possible = {job: job_needs(job) for job in jobs}
        every = dict.fromkeys(need for needs in possible.values() for need in needs)
        needed = {need: None for need in every if self._is_at_hand(need)}
        for job, needs in possible.items():
            if any(need not in needed for need in needs):
                needed |= dict.fromkeys(remaining_needs(job, self.loaded, cancel))
        return list(needed)

    def _is_at_hand(self, need: Need) -> bool:
        try:
            return not self._models.downloads([need])
        except UsageError:
            return False

    def run(self, job: Job, cancel: CancelToken) -> Generator[Event | Outcome, None, None]:
        """Fetch what the job needs and do it. The last event is its `Outcome`, good or bad."""
        try:
            yield from run_job(job, self.loaded, cancel)
        finally:
            tidy_storage()

    def run_all(
        self, jobs: Sequence[Job], cancel: CancelToken
    ) -> Generator[tuple[Job, Event | Outcome], None, None]:
        """Like `run`, but a job that another process is doing is left until last."""
        taken = []
        for job in jobs:
            try:
                yield from _labelled(job, run_job(job, self.loaded, cancel, wait=False))
            except Busy:
                taken.append(job)
        for job in taken:
            yield job, Notice("Waiting for another process that is working on it.")
            yield from _labelled(job, run_job(job, self.loaded, cancel))
        tidy_storage()

    def watch(
        self, paths: Sequence[Path], options: JobOptions, cancel: CancelToken
    ) -> Iterator[list[Job]]:
        """Jobs for the files in these folders as they arrive. Ends only by raising `Cancelled`."""
        for jobs in Watcher(paths, options).batches(cancel):
            yield [replace(job, unattended=True) for job in jobs]

    def check_destinations(
        self, jobs: Sequence[Job], options: JobOptions, report: Path | None
    ) -> None:
        """Raise `UsageError` if the output folder or the report cannot be written."""
        check_destinations(jobs, options, report)

    failure = staticmethod(failure)
    write_report = staticmethod(write_report)
    save_queue = staticmethod(save_queue)
    restore_queue = staticmethod(restore_queue)

    # Text

    MAX_TEXT_BYTES = MAX_TEXT_BYTES

    def text_downloads(self, options: JobOptions) -> tuple[Download, ...]:
        return self._models.downloads(text_needs(options))

    def prepare_text(self, options: JobOptions, cancel: CancelToken) -> Steps[None]:
        """Fetch what `text_downloads` lists."""
        return Stages(self.loaded, options, cancel).prepare(text_needs(options))

    def translate_text(
        self, text: str, options: JobOptions, cancel: CancelToken
    ) -> TextTranslation:
        """Translate into the options' first target, ahead of any file job. Never downloads."""
        options = replace(options, encoding="utf-8", summary=False, bilingual=False)
        events: list[Event] = []
        steps = process_text(self._at_hand(options, cancel), text.encode("utf-8", "replace"), text)
        translation = finish(steps, events.append)
        notices = (event.message for event in events if isinstance(event, Notice))
        return replace(translation, notices=tuple(dict.fromkeys(notices)))

    def alternatives(
        self,
        text: str,
        options: JobOptions,
        cancel: CancelToken,
        beginning: str = "",
        *,
        unlike: str = "",
    ) -> list[Alternative]:
        """The model's wordings of a sentence that start with `beginning`. Never downloads."""
        stages, target = self._at_hand(options, cancel), options.targets[0]
        return finish(stages.alternatives(Passage(text), options.source, target, beginning, unlike))

    def can_translate(self, options: JobOptions) -> bool:
        """Whether the model that these options choose has their languages."""
        try:
            return bool([self._models.choose(need) for need in text_needs(options)])
        except UsageError:
            return False

    def _at_hand(self, options: JobOptions, cancel: CancelToken) -> Stages:
        for download in self.text_downloads(options):
            raise ModelError(
                Message("The model {name} is not installed.", name=download.name),
                "Install it first.",
            )
        return Stages(self.loaded, options, cancel, Priority.TYPED)

    def process_text(
        self, content: bytes, options: JobOptions, cancel: CancelToken
    ) -> Steps[TextTranslation]:
        """Translate or summarise the bytes of a plain text. Nothing of it is stored."""
        return process_text(Stages(self.loaded, options, cancel, Priority.TYPED), content)

    def read_picture(
        self, content: bytes, options: JobOptions, cancel: CancelToken
    ) -> Steps["PictureText"]:
        """The text in a picture file, read ahead of any file job. Nothing of it is stored."""
        from backend.inference.pasted_picture import read_picture

        return read_picture(Stages(self.loaded, options, cancel, Priority.TYPED), content)

    # Models

    def install_model(self, name: str, cancel: CancelToken) -> Iterator[Event]:
        return self.models.install(name, cancel)

    def import_model(
        self,
        source: str | Path,
        cancel: CancelToken,
        name: str | None = None,
        family: str | None = None,
    ) -> Iterator[Event]:
        return self.models.import_from(source, cancel, name, family)

    def verify_model(self, name: str) -> None:
        self.models.verify(name)

    def remove_model(self, name: str) -> None:
        self.models.remove(name)


def _labelled(
    job: Job, events: Generator[Event | Outcome, None, None]
) -> Iterator[tuple[Job, Event | Outcome]]:
    try:
        for event in events:
            yield job, event
    finally:
        events.close()
