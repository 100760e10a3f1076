"""What Review asks of the engine: text once more, speakers, a summary, an export."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from app.gui import desktop
from app.gui.models.consent import ask_first
from app.gui.review.choices import add_to_its_glossary, as_now_chosen
from app.gui.review.draft import Draft
from app.gui.session import EngineWork, Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from app.gui.worker import Task
from backend.authorship import BY_MODEL
from backend.events import DownloadNotAgreed, Notice, Progress
from backend.library import edits, lines
from backend.options import SpeakerCount, WordStyle
from backend.transcripts.transcript import Segment
from models.cancellation import CancelToken
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.audio.fitting import Fit
    from backend.engine import Engine
    from backend.events import Download
    from backend.job import Outcome
    from backend.jobs.subtitler import Media
    from backend.library.result import Result

FITTING_SECONDS = 0.1


class Assistant(QObject):
    """`video_exported` gives the result that a subtitled copy was made from, and its path."""

    video_exported = Signal(object, object)

    def __init__(
        self, session: Session, draft: Draft, banner: Banner, progress: ProgressStrip
    ) -> None:
        super().__init__(draft)
        self._session, self._draft, self._banner, self._progress = session, draft, banner, progress
        self._style: WordStyle | None = None
        draft.opened.connect(partial(self.keep_style, None))

    def transcribe_again(self, result: "Result", row: int) -> None:
        start, end = lines.span_to_hear(result, row)
        self._for_line(
            result,
            self.tr("Listening to the line again…"),
            lambda engine, cancel: engine.review.transcribe_again(
                as_now_chosen(result, self._session.settings.current), start, end, cancel
            ),
            partial(self._take_cues, row),
        )

    def translate_again(self, result: "Result", row: int, language: str) -> None:
        line = lines.line_of(result, row, language)
        source = line.language if result.transcript else None
        self._for_line(
            result,
            self.tr("Translating the line again…"),
            lambda engine, cancel: engine.review.translate_again(
                as_now_chosen(result, self._session.settings.current),
                line.text,
                language,
                cancel,
                source=source,
                unlike=line.translation,
            ),
            partial(self._take_translation, row, language),
        )

    def translate_stale(self) -> None:
        self._meanwhile(
            lambda result, engine, cancel: engine.review.translate_stale(
                as_now_chosen(result, self._session.settings.current), cancel
            ),
            edits.with_fresh_translations,
        )

    def find_speakers(self, count: SpeakerCount) -> None:
        result = self._draft.result
        if result is not None and result.is_live_session and not result.job.input.exists():
            cause = self.tr("Speakers cannot be found, as the sound of this session was not kept.")
            self._banner.tell("", cause, kind="warning")
            return
        self._meanwhile(
            lambda result, engine, cancel: engine.review.find_speakers(result, count, cancel),
            edits.with_turns,
        )

    def fit_to_sound(self, media: "Media") -> None:
        self._meanwhile(
            lambda result, engine, cancel: engine.subtitler.fit(result, media, cancel), self._fitted
        )

    def export_video(self, result: "Result", media: "Media", path: Path) -> None:
        task = self._start(
            lambda engine, cancel: engine.subtitler.export_video(result, media, path, cancel),
            partial(self.export_video, result, media, path),
            job=True,
        )
        notices: list[str] = []
        task.reported.connect(
            lambda e: notices.extend([e.message] if isinstance(e, Notice) else [])
        )
        task.succeeded.connect(
            lambda: self._say_written(
                " ".join([self.tr("Exported."), *map(for_window, notices)]), path
            )
        )
        task.succeeded.connect(lambda: self.video_exported.emit(result, path))

    def add_to_glossary(self, spelling: str) -> None:
        if (result := self._draft.result) is None:
            return
        chosen = self._session.settings.current.chosen_glossary
        task = self._session.start(
            lambda engine, _: add_to_its_glossary(engine, result, chosen, spelling), essential=True
        )
        done = self.tr("“{term}” is in the glossary “{name}”.")
        task.succeeded.connect(lambda name: self._draft.say(done.format(term=spelling, name=name)))
        task.failed.connect(self._banner.show_error)

    def keep_style(self, style: WordStyle | None) -> None:
        """For this work's next exports to Word."""
        self._style = style
        if style:
            self._session.settings.update(word_layout=style.layout)

    def suggest_style(self, take: Callable[[WordStyle], None]) -> None:
        if (result := self._draft.result) is not None:
            self._session.start(self._style_of(result)).succeeded.connect(take)

    def summarise(self, result: "Result") -> None:
        task = self._start(
            lambda engine, _: engine.review.summary_downloads(result), self._write_summary
        )
        task.succeeded.connect(partial(self._consider_downloads, result))

    def export(self, result: "Result", path: Path, language: str | None, bilingual: bool) -> None:
        style_of = self._style_of(result)

        def write(engine: "Engine", cancel: CancelToken) -> None:
            style = style_of(engine, cancel) if path.suffix.lower() == ".docx" else None
            engine.review.export(result, path, language, bilingual, style)

        task = self._session.start(write, essential=True)
        task.succeeded.connect(lambda: self._say_written(self.tr("Exported."), path))
        task.failed.connect(self._banner.show_error)

    def _fitted(self, result: "Result", fit: "Fit") -> "Result":
        segments = lines.segments_of(result)
        first, last = (fit(each.start) - each.start for each in (*segments[:1], *segments[-1:]))
        if max(abs(first), abs(last)) < FITTING_SECONDS:
            self._banner.tell("", self.tr("The subtitles fit the sound as they are."))
            return result
        moved = self.tr("The first moved by {first:+.2f} s, and the last by {last:+.2f} s.")
        self._banner.tell(self.tr("Fitted to the sound."), moved.format(first=first, last=last))
        return edits.retimed(result, fit)

    def _style_of(self, result: "Result") -> EngineWork:
        chosen, layout = self._style, self._session.settings.current.word_layout

        def suggest(engine: "Engine", cancel: CancelToken) -> WordStyle:
            title = engine.library.name(result.origin.key) or result.job.input.stem
            day = engine.review.recorded_on(result)
            return WordStyle(title, day.isoformat() if day else "", layout)

        return lambda engine, cancel: chosen or suggest(engine, cancel)

    def _meanwhile(
        self,
        work: Callable[["Result", "Engine", CancelToken], object],
        edit: Callable[["Result", Any], "Result"],
    ) -> None:
        """Long work whose answer is fitted to the text as it is by then."""
        if (result := self._draft.result) is None or self._progress.busy:
            return

        def arrive(answer: object) -> None:
            now = self._draft.result
            if now is not None and now.origin.editor == result.origin.editor:
                self._draft.apply(lambda current: edit(current, answer), -1)

        task = self._start(partial(work, result), partial(self._meanwhile, work, edit), job=True)
        task.reported.connect(self._tell_notice)
        self._after_typing(task, arrive)
        task.ended.connect(self._session.models_changed)

    def _after_typing(self, task: Task, take: Callable[[object], None]) -> None:
        task.succeeded.connect(lambda answer: self._draft.after_typing(partial(take, answer)))

    def _tell_notice(self, event: object) -> None:
        if isinstance(event, Notice):
            self._banner.tell("", for_window(event.message))
        elif isinstance(event, Progress) and event.stage == "download":
            self._banner.hide()  # the bar says it now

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
        self._after_typing(self._start(work, again, text), arrive)

    def _take_cues(self, row: int, result: "Result", cues: Sequence[Segment]) -> None:
        heard = " ".join(cue.text.strip() for cue in cues).strip()
        if not heard:
            self._banner.tell("", self.tr("No speech was made out, so the line stays as it is."))
        elif heard == lines.line_of(result, row, None).text.strip():
            self._banner.tell("", self.tr("The speech model heard the same words again."))
        else:
            self._draft.change(edits.with_new_cues(result, row, cues), row)

    def _take_translation(self, row: int, language: str, result: "Result", text: str) -> None:
        if text.strip() == lines.line_of(result, row, language).translation.strip():
            self._banner.tell("", self.tr("The translation came out the same again."))
        else:
            self._draft.change(edits.with_translation(result, row, language, text, BY_MODEL), row)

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
