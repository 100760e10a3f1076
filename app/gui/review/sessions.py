"""Transcribing a live session again from Review, with a model that has time to be careful."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu

from app.gui import model_names
from app.gui.live.listener import live_options
from app.gui.models.consent import ask_first
from app.gui.progress import size_text
from app.gui.review.draft import Draft
from app.gui.review.opening import Opened
from app.gui.session import Session
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import action, button, column, frame, label, row
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from backend.events import DownloadNotAgreed, Notice
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.inference.manager import Listed
    from backend.library.result import Result


class SessionBar(QFrame):
    """The work goes on while other things are reviewed. `reopen` gives a key and notices."""

    reopen = Signal(str, object)

    def __init__(self, session: Session, draft: Draft) -> None:
        super().__init__()
        self._session, self._draft = session, draft
        self.banner, self.progress = Banner(), ProgressStrip()
        self.words = label(role="muted", wrap=True)
        self.models = QMenu(self)
        self.again = button(self.tr("Transcribe all again"), lambda: None, "", "again")
        self.again.setMenu(self.models)
        line = row(self.words, self.again, gap=12)
        line.setStretch(0, 1)
        self._offer = frame("", line)
        self._is_session = False
        self.setLayout(column(self.banner, self.progress, self._offer, gap=12))
        self.hide()

    def show_work(self, opened: Opened | None) -> None:
        result, has_sound = self._draft.result, bool(opened and opened.has_input)
        self._is_session = result is not None and result.is_live_session
        self.again.setVisible(has_sound)
        if result is not None and self._is_session:
            if opened and opened.named_sound and not has_sound:
                text = self.tr(
                    "The sound of this session was in {path}, which has been moved or changed."
                ).format(path=opened.named_sound)
            elif not has_sound:
                text = self.tr("The sound of this session was not kept, so it cannot be played.")
            elif result.models:
                text = self.tr("Transcribed again with {model}.").format(model=result.models[0])
            else:
                text = self.tr("These are the live captions. A slower model can make fewer errors.")
            self.words.setText(text)
            task = self._session.start(lambda engine, _: engine.models.listing())
            task.succeeded.connect(self._offer_models)
            task.failed.connect(self.banner.show_error)
        if not self.progress.busy:
            self.banner.hide()
        self._update()

    def transcribe(self, result: "Result", model: str) -> None:
        settings = self._session.settings.current
        task = self._session.start(
            lambda engine, cancel: engine.sessions.transcribe(
                result,
                replace(
                    live_options(settings), speech_model=model, preset="accurate", sampler=None
                ),
                cancel,
            ),
            job=True,
        )
        notices: list[str] = []
        self.banner.hide()
        self.progress.follow(task)
        task.reported.connect(
            lambda e: notices.extend([e.message] if isinstance(e, Notice) else [])
        )
        task.succeeded.connect(partial(self._adopt, notices))
        task.failed.connect(partial(self._ask_or_show_error, result, model))
        task.ended.connect(self._session.models_changed)
        task.ended.connect(self._update)
        self._update()

    def _offer_models(self, listing: Sequence["Listed"]) -> None:
        self.models.clear()
        speech = (m for m in listing if m.kind == "speech" and (m.usable or not m.present))
        for model in sorted(speech, key=lambda model: (not model.default, not model.usable)):
            text = model_names.quality(model.name) or model.name
            if model.default:
                text = self.tr("{model} (recommended)").format(model=text)
            if not model.usable:
                text += "\t" + self.tr("Download: {size}").format(size=size_text(model.size))
            action(
                self.models, text.replace("&", "&&"), partial(self._ask_if_corrected, model.name)
            )

    def _ask_if_corrected(self, model: str) -> None:
        if (result := self._draft.result) is None:
            return
        if not (result.origin.corrected or self._draft.history.index()):
            self.transcribe(result, model)
            return
        self.banner.ask(
            self.tr("Transcribe this session again?"),
            self.tr(
                "The new text starts without your corrections. The corrected text is kept: "
                "“Versions” in the Library brings it back."
            ),
            (self.tr("Transcribe again"), partial(self.transcribe, result, model)),
            (self.tr("Cancel"), lambda: None),
        )

    def _ask_or_show_error(self, result: "Result", model: str, error: TolkaError) -> None:
        if isinstance(error, DownloadNotAgreed):
            again = partial(self.transcribe, result, model)
            ask_first(self._session, self.banner, error.downloads, again)
        else:
            self.banner.show_error(error)

    def _adopt(self, notices: list[str], result: "Result") -> None:
        key = result.origin.key

        def store(was_open: bool) -> None:
            task = self._session.start(lambda e, _: e.sessions.adopt(result), essential=True)
            task.succeeded.connect(lambda: self._say_done(key, notices, was_open))
            task.failed.connect(self.banner.show_error)
            task.failed.connect(self.show)

        def close() -> None:
            was_open = self._draft.result is not None and self._draft.result.origin.key == key
            self._session.let_go_of([key], partial(store, was_open))

        self._draft.after_typing(close)

    def _say_done(self, key: str, notices: list[str], was_open: bool) -> None:
        kept = self.tr("The earlier text is kept: “Versions” in the Library brings it back.")
        if was_open:
            self.reopen.emit(key, (kept, *notices))
        else:
            self.banner.tell(
                self.tr("The live session has been transcribed again."),
                "\n".join([kept, *map(for_window, notices)]),
                (self.tr("Open"), partial(self.reopen.emit, key, ())),
            )
            self.show()

    def _update(self) -> None:
        self._offer.setVisible(self._is_session and not self.progress.busy)
        self.setVisible(self._is_session or self.progress.busy or not self.banner.isHidden())
