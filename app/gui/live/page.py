"""The Live page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from app.gui.live.devices import DevicePicker
from app.gui.live.listener import Listener, live_options
from app.gui.live.name_field import NameField
from app.gui.live.overlay import Overlay
from app.gui.live.saved import SavedSessions
from app.gui.live.scrollback import Scrollback
from app.gui.live.status import StatusLine, is_healthy
from app.gui.models.question import DownloadQuestion
from app.gui.page import Page
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, button, column, frame, label, row, rule
from app.gui.widgets.language_picker import LanguagePicker
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from backend.events import Download, DownloadNotAgreed, Notice
from backend.live.events import Caption, CaptionTranslation, Status, Trouble
from backend.transcripts.transcript import Transcript
from models.errors import TolkaError

LOOK_AGAIN_MILLISECONDS = 3000

Cause = Literal["no-input", "start"]


class LivePage(Page):
    def build(self) -> None:
        self.banner, self.progress = Banner(), ProgressStrip()
        self.question = DownloadQuestion(self.session, self._download)
        self.listener = Listener(self.session, self)
        self.saved = SavedSessions(self.session, self, self.banner)
        self.overlay = Overlay(self.session.settings)
        self.warnings = Banner()
        self.name = NameField(self.session)
        self._checking = False
        self._warned: tuple[str, ...] = ()
        self._failure = ""
        # What the banner says, if its cause is one that the page sees the end of.
        self._passing: Cause | None = None
        self._passing_headline = ""
        self._looker = QTimer(self, singleShot=True, interval=LOOK_AGAIN_MILLISECONDS)
        self._looker.timeout.connect(self._look_again)
        banners = self.banner, self.warnings, self.question, self.progress
        self.lay_out(*banners, self._make_card(), subtitle=self.name, tools=self._make_tools())
        self.first_focus = self.start_button
        action(self, self.tr("Start or stop"), self.start_button.click, "Ctrl+Return")
        self.listener.reported.connect(self._show)
        self.listener.failed.connect(self._ask_or_show_error)
        self.listener.changed.connect(self._follow_listener)
        self.saved.opened.connect(self._show_saved)
        self.name.failed.connect(self.banner.show_error)
        self.saved.deleted.connect(self._empty)
        self.session.history_cleared.connect(self._empty)
        self.devices.failed.connect(self._show_device_error)
        self.devices.found.connect(lambda: self._withdraw("no-input"))
        for choice in (self.devices.activated, self.source.chosen, self.target.chosen):
            choice.connect(self._withdraw_last_start)
        self.overlay.pause_asked.connect(self.pause_button.click)
        self.overlay.start_or_stop_asked.connect(self.start_button.click)
        self.overlay.closed.connect(lambda: self.show_overlay.setChecked(False))
        self.destroyed.connect(self.overlay.deleteLater)
        self._update_controls()

    def _make_tools(self) -> tuple[QWidget, ...]:
        self.earlier = button(self.tr("Earlier sessions"), lambda: None, "quiet", "open")
        self.earlier.setMenu(self.saved.earlier_menu)
        self.export = button(self.tr("Export"), lambda: None, icon_name="download")
        self.export.setMenu(self.saved.export_menu)
        return self.earlier, self.export

    def _make_card(self) -> QWidget:
        settings = self.session.settings
        self.devices = DevicePicker(self.session)
        self._refresh = button(
            self.tr("Look for microphones again"), self.devices.refresh, "icon", "again"
        )
        self.source = LanguagePicker(
            self.tr("Language spoken"), settings, self.tr("Detect language")
        )
        self.source.set_language(settings.current.live_source)
        self.source.chosen.connect(lambda code: settings.update(live_source=code))
        self.target = LanguagePicker(self.tr("Translate into"), settings, self.tr("No translation"))
        self.target.set_language(settings.current.live_target)
        self.target.chosen.connect(lambda code: settings.update(live_target=code))
        self.scrollback = Scrollback(
            self.tr("Captions"), self.tr("Press Start, and what is said appears here.")
        )
        self._invitation = self.scrollback.placeholderText()
        self.status = StatusLine()
        self.keep_audio = QCheckBox(self.tr("Keep the sound"))
        self.keep_audio.setToolTip(
            self.tr("Record the session, so that you can play it and transcribe it again later")
        )
        self.review = button(self.tr("Open in Review"), self._open_in_review, "", "review")
        self.show_overlay = QCheckBox(self.tr("Floating captions"))
        self.show_overlay.setToolTip(self.tr("Show the captions above all other windows"))
        self.show_overlay.toggled.connect(self._toggle_overlay)
        self.start_button = button(self.tr("Start"), self._start_or_stop, "primary")
        self.pause_button = button(self.tr("Pause"), self.listener.toggle_pause)
        self.start_button.setMinimumWidth(84)
        self.pause_button.setMinimumWidth(84)
        margins = (14, 10, 14, 10)
        arrow = "←" if self.isRightToLeft() else "→"
        languages = (self.source, label(arrow, "muted"), self.target)
        choices = row(self.devices, self._refresh, *languages, gap=4, margins=margins)
        choices.setStretch(0, 1)
        buttons = (self.start_button, self.pause_button, self.review)
        commands = row(*buttons, STRETCH, self.keep_audio, self.show_overlay, gap=12)
        footer = column(self.status, commands, gap=10, margins=margins)
        return frame("card", column(choices, rule(), self.scrollback, rule(), footer, gap=0))

    def enter(self) -> None:
        if not self.listener.running:
            self.devices.refresh()
            self.session.after_saving(self._reload)

    def _reload(self) -> None:
        """The session may have been corrected or renamed elsewhere."""
        journal = self.saved.journal
        is_whole_on_disk = not (self.listener.running or self._warned)
        if journal is not None and journal.path and journal.path.exists() and is_whole_on_disk:
            self.saved.open(journal.path)

    def is_captioning(self, key: str) -> bool:
        """Whether this entry of the library is the session that is running."""
        path = self.listener.journal.path if self.listener.journal is not None else None
        return self.listener.running and path is not None and path.name == key

    def leave_for_good(self) -> None:
        self.overlay.close()  # which stores its place

    def forget_session(self, path: Path) -> None:
        """Empty the page if it shows this session."""
        if self.saved.journal is not None and self.saved.journal.path == path:
            self._empty()

    def _toggle_overlay(self, shown: bool) -> None:
        if shown:
            self._open_overlay()
        else:
            self.overlay.close()

    def _open_overlay(self) -> None:
        self.overlay.set_translating(bool(self.target.language))
        free = QRect(self.scrollback.mapToGlobal(QPoint()), self.scrollback.size())
        bar = self.scrollback.verticalScrollBar().sizeHint().width()
        free.adjust(*((bar, 0, 0, 0) if self.isRightToLeft() else (0, 0, -bar, 0)))
        self.overlay.open_clear_of(self.window().frameGeometry(), free)

    def _open_in_review(self) -> None:
        if (journal := self.saved.journal) is not None and journal.path:
            self.session.work_requested.emit(journal.path.name, "")

    def _show_saved(self, transcript: Transcript) -> None:
        if self.listener.running:  # it was started while the session was being read
            self.saved.journal = None
            return
        self.scrollback.show_transcript(transcript)
        if (journal := self.saved.journal) is not None and journal.path:
            self.name.load(journal.path)
        self._warn(())
        self._update_controls()

    def _start_or_stop(self) -> None:
        if self.listener.running:
            self.listener.stop()
        else:
            self._check_models()

    def _check_models(self) -> None:
        settings = self.session.settings.current
        self.banner.hide()
        self.question.withdraw()
        self._failure = ""
        self._set_checking(True)
        task = self.session.start(lambda engine, _: engine.live.downloads(live_options(settings)))
        task.succeeded.connect(self._start_unless_missing)
        task.failed.connect(self._ask_or_show_error)
        task.ended.connect(lambda: self._set_checking(False))

    def _set_checking(self, checking: bool) -> None:
        self._checking = checking
        self._update_controls()

    def _start_unless_missing(self, downloads: Sequence[Download]) -> None:
        if downloads:
            self._ask(downloads)
        else:
            self._empty()
            self.listener.start(self.keep_audio.isChecked())

    def _download(self) -> None:
        settings = self.session.settings.current
        task = self.session.start(
            lambda engine, cancel: engine.live.prepare(live_options(settings), cancel), job=True
        )
        self.progress.follow(task)
        task.succeeded.connect(self._check_models)
        task.failed.connect(self._ask_or_show_error)
        task.ended.connect(self.session.models_changed)
        task.ended.connect(self._update_controls)
        self._update_controls()

    def _ask(self, downloads: Sequence[Download]) -> None:
        settings = self.session.settings.current
        self.question.offer(downloads, lambda: live_options(settings))
        if self.overlay.isVisible():  # from where it may have been started
            self.raise_requested.emit()
            self.window().activateWindow()

    def _ask_or_show_error(self, error: TolkaError) -> None:
        if isinstance(error, DownloadNotAgreed):
            self._ask(error.downloads)
        else:
            self.banner.show_error(error)
            self._note_passing("start")
            self._failure = for_window(error.cause)

    def _empty(self) -> None:
        self.saved.journal = None
        self.name.begin()
        self._warn(())
        self.scrollback.reset()
        self.overlay.reset(translating=bool(self.target.language))
        self._update_controls()

    def _show(self, event: object) -> None:
        if isinstance(event, Status):
            self._warn(event.warnings)
            self._show_status(event)
            if event.untranslated is not None:
                self.overlay.show_untranslated(event.untranslated)
        elif isinstance(event, Caption):
            self.scrollback.show_caption(event)
            self.overlay.show_caption(event)
            if event.final:
                self._take_journal()
        elif isinstance(event, CaptionTranslation):
            self.scrollback.show_translation(event)
            self.overlay.show_translation(event)
        elif isinstance(event, Notice) and not isinstance(event, Trouble):
            self.banner.tell("", for_window(event.message), kind="warning")

    def _take_journal(self) -> None:
        if (journal := self.listener.journal) is not None and (len(journal) or journal.path):
            self.saved.journal = journal
            self.name.attach(journal.path)
            self.export.setEnabled(True)

    def _follow_listener(self) -> None:
        if not self.listener.running:
            self._take_journal()
            self._warn(self.listener.losses)
            self.overlay.show_untranslated()
        self._update_controls()

    def _warn(self, warnings: tuple[str, ...]) -> None:
        if warnings != self._warned:
            self._warned = warnings
            if warnings:
                self.warnings.tell("", "\n".join(map(for_window, warnings)), kind="warning")
            else:
                self.warnings.hide()

    def _show_status(self, status: Status | None) -> None:
        self.status.show_status(status)
        state = "" if is_healthy(status) else self.status.words.text()
        warning = for_window(self._warned[0]) if self._warned else ""
        self.overlay.trouble.setText(self._failure or state or warning)

    def _show_device_error(self, error: TolkaError) -> None:
        if self._passing != "no-input":  # or one that was dismissed would come back
            self.banner.show_error(error, (self.tr("Look again"), self._look_afresh))
            self._note_passing("no-input")
        self._looker.start()

    def _look_afresh(self) -> None:
        self._passing = None
        self.devices.refresh()

    def _look_again(self) -> None:
        if self.isVisible() and self._passing == "no-input" and not self.listener.running:
            self.devices.refresh()

    def _note_passing(self, cause: Cause) -> None:
        self._passing, self._passing_headline = cause, self.banner.headline.text()

    def _withdraw(self, cause: Cause) -> None:
        if self._passing == cause:
            self._passing = None
            if self.banner.headline.text() == self._passing_headline:
                self.banner.hide()

    def _withdraw_last_start(self) -> None:
        """What stood in its way was about another input, or other languages."""
        self._failure = ""
        self._withdraw("start")
        self.question.withdraw()
        self.overlay.set_translating(bool(self.target.language))
        self._update_controls()

    def _update_controls(self) -> None:
        listener = self.listener
        waiting = not listener.running and (self._checking or self.progress.busy)
        for choice in (self.devices, self._refresh, self.source, self.target, self.keep_audio):
            choice.setEnabled(not listener.running and not waiting)
        self.earlier.setEnabled(not listener.running and not waiting)
        self.scrollback.setPlaceholderText("" if listener.running else self._invitation)
        self.export.setEnabled(self.saved.journal is not None)
        is_saved = self.saved.journal is not None and self.saved.journal.path is not None
        self.review.setVisible(is_saved and not listener.running)
        self.pause_button.setVisible(self.review.isHidden())
        for owner in (self, self.overlay):
            owner.start_button.setEnabled(not waiting and not listener.stopping)
            owner.pause_button.setEnabled(listener.running and not listener.stopping)
            for control, text in (
                (owner.start_button, self.tr("Stop") if listener.running else self.tr("Start")),
                (owner.pause_button, self.tr("Resume") if listener.paused else self.tr("Pause")),
            ):
                control.setText(text)
                control.setAccessibleName(text)
        if not listener.running:
            self._show_status(Status("starting") if waiting else None)
