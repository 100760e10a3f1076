"""What Review asks of the engine: a line once more, a summary, an export."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from app.gui import desktop
from app.gui.models.consent import ask_first
from app.gui.review.draft import Draft
from app.gui.session import EngineWork, Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.worker import Task
from backend.events import DownloadNotAgreed
from backend.library import edits, lines
from backend.transcripts.transcript import Segment
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.events import Download
    from backend.job import Outcome
    from backend.library.result import Result


class Assistant(QObject):
    def __init__(
        self, session: Session, draft: Draft, banner: Banner, progress: ProgressStrip
    ) -> None:
        super().__init__(draft)
        self._session, self._draft, self._banner, self._progress = session, draft, banner, progress

    def transcribe_again(self, result: "Result", row: int) -> None:
        start, end = lines.span_to_hear(result, row)
        self._for_line(
            result,
            self.tr("Listening to the line again…"),
            lambda engine, cancel: engine.review.transcribe_again(result, start, end, cancel),
            partial(self._take_cues, row),
        )

    def translate_again(self, result: "Result", row: int, language: str) -> None:
        line = lines.lines_of(result, language)[row]
        source = line.language if result.transcript else None
        self._for_line(
            result,
            self.tr("Translating the line again…"),
            lambda engine, cancel: engine.review.translate_again(
                result, line.text, language, cancel, source=source, unlike=line.translation
            ),
            partial(self._take_translation, row, language),
        )

    def summarise(self, result: "Result") -> None:
        task = self._start(
            lambda engine, _: engine.review.summary_downloads(result), self._write_summary
        )
        task.succeeded.connect(partial(self._consider_downloads, result))

    def export(self, result: "Result", path: Path, language: str | None, bilingual: bool) -> None:
        task = self._session.start(
            lambda engine, _: engine.review.export(result, path, language, bilingual),
            essential=True,
        )
        task.succeeded.connect(lambda: self._say_written(self.tr("Exported."), path))
        task.failed.connect(self._banner.show_error)

    def _start(
        self, work: EngineWork, again: Callable[[], object], text: str = "", *, job: bool = False
    ) -> Task:
        """`again` repeats the request, once a download that it needs has been agreed to."""

        def fail(error: TolkaError) -> None:
            if isinstance(error, DownloadNotAgreed):
                ask_first(self._session, self._banner, error.downloads, again)
            else:
                self._banner.show_error(error)

        self._banner.hide()
        task = self._session.start(work, job=job)
        task.failed.connect(fail)
        self._progress.follow(task, text)
        return task

    def _for_line(
        self, result: "Result", text: str, work: EngineWork, take: Callable[["Result", Any], None]
    ) -> None:
        def arrive(answer: object) -> None:
            if self._draft.result is result:
                take(result, answer)
            elif self._draft.result is not None:
                self._banner.tell(
                    "", self.tr("You changed the text meanwhile, so it stays as it is.")
                )

        again = partial(self._for_line, result, text, work, take)
        self._start(work, again, text).succeeded.connect(arrive)

    def _take_cues(self, row: int, result: "Result", cues: Sequence[Segment]) -> None:
        heard = " ".join(cue.text.strip() for cue in cues).strip()
        if not heard:
            self._banner.tell("", self.tr("No speech was made out, so the line stays as it is."))
        elif heard == lines.lines_of(result, None)[row].text.strip():
            self._banner.tell("", self.tr("The speech model heard the same words again."))
        else:
            self._draft.change(edits.with_new_cues(result, row, cues), row)

    def _take_translation(self, row: int, language: str, result: "Result", text: str) -> None:
        if text.strip() == lines.lines_of(result, language)[row].translation.strip():
            self._banner.tell("", self.tr("The translation came out the same again."))
        else:
            self._draft.change(edits.with_translation(result, row, language, text), row)

    def _consider_downloads(self, result: "Result", downloads: Sequence["Download"]) -> None:
        if self._draft.result is None or self._draft.result.job.input != result.job.input:
            return
        if downloads:
            ask_first(self._session, self._banner, downloads, self._write_summary)
        else:
            self._write_summary()

    def _write_summary(self) -> None:
        if (result := self._draft.result) is not None:
            task = self._start(
                lambda engine, cancel: engine.review.summarise(result, cancel),
                self._write_summary,
                job=True,
            )
            task.reported.connect(self._announce_summary)
            task.ended.connect(self._session.models_changed)

    def _announce_summary(self, event: "Outcome | object") -> None:
        if outputs := getattr(event, "outputs", ()):
            self._say_written(self.tr("The machine-written summary is ready."), *outputs)

    def _say_written(self, headline: str, *paths: Path) -> None:
        self._banner.tell(
            headline,
            ", ".join(path.name for path in paths),
            (self.tr("Open"), partial(desktop.open_file, paths[-1])),
            (self.tr("Show in folder"), partial(desktop.show_in_folder, paths[-1])),
        )
