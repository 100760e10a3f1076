"""The Live page."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from app.gui.live.devices import DevicePicker
from app.gui.live.listener import Listener, live_options
from app.gui.live.overlay import Overlay
from app.gui.live.saved import SavedSessions
from app.gui.live.scrollback import Scrollback
from app.gui.live.status import StatusLine, is_healthy
from app.gui.models.consent import ask_first
from app.gui.page import Page
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, action, button, column, frame, label, row, rule
from app.gui.widgets.language_picker import LanguagePicker
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from backend.events import Download, DownloadNotAgreed, Notice
from backend.live.events import Caption, CaptionTranslation, Status
from models.errors import TolkaError


class LivePage(Page):
    def build(self) -> None:
        self.banner, self.question, self.progress = Banner(), Banner(), ProgressStrip()
        self.listener = Listener(self.session, self)
        self.saved = SavedSessions(self.session, self, self.banner)
        self.overlay = Overlay(self.session.settings)
        self._checking = False
        self._device_trouble = False
        tools = self._make_tools()
        self.lay_out(self.banner, self.question, self.progress, self._make_card(), tools=tools)
        self.first_focus = self.start_button
        action(self, self.tr("Start or stop"), self.start_button.click, "Ctrl+Return")
        self.listener.reported.connect(self._show)
        self.listener.failed.connect(self._ask_or_show_error)
        self.listener.changed.connect(self._update_controls)
        self.saved.opened.connect(self.scrollback.show_transcript)
        self.saved.opened.connect(self._update_controls)
        self.saved.deleted.connect(self._empty)
        self.session.history_cleared.connect(self._empty)
        self.devices.failed.connect(self._show_device_error)
        self.devices.found.connect(self._clear_device_error)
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
        self._refresh = button(self.tr("Look for inputs"), self.devices.refresh, "icon", "again")
        self.source = LanguagePicker(self.tr("Spoken"), settings, self.tr("Detect language"))
        self.source.set_language(settings.current.live_source)
        self.source.chosen.connect(lambda code: settings.update(live_source=code))
        self.target = LanguagePicker(self.tr("Translate into"), settings, self.tr("No translation"))
        self.target.set_language(settings.current.live_target)
        self.target.chosen.connect(lambda code: settings.update(live_target=code))
        self.scrollback = Scrollback(
            self.tr("Captions"), self.tr("Press Start, and what is said appears here.")
        )
        self.status = StatusLine()
        self.keep_audio = QCheckBox(self.tr("Keep the sound"))
        self.show_overlay = QCheckBox(self.tr("Overlay"))
        self.show_overlay.setToolTip(self.tr("Show the captions above all other windows"))
        self.show_overlay.toggled.connect(self._toggle_overlay)
        self.start_button = button(self.tr("Start"), self._start_or_stop, "primary")
        self.pause_button = button(self.tr("Pause"), self.listener.toggle_pause)
        self.start_button.setMinimumWidth(84)
        self.pause_button.setMinimumWidth(84)
        margins = (14, 10, 14, 10)
        languages = (self.source, label("→", "muted"), self.target)
        choices = row(self.devices, self._refresh, *languages, gap=4, margins=margins)
        choices.setStretch(0, 1)
        buttons = (self.start_button, self.pause_button)
        commands = row(*buttons, STRETCH, self.keep_audio, self.show_overlay, gap=12)
        footer = column(self.status, commands, gap=10, margins=margins)
        return frame("card", column(choices, rule(), self.scrollback, rule(), footer, gap=0))

    def enter(self) -> None:
        if not self.listener.running:
            self.devices.refresh()

    def leave_for_good(self) -> None:
        self.overlay.close()  # which stores its place

    def open_session(self, path: Path) -> None:
        """Come forward and show a saved session, unless captions are running."""
        self.raise_requested.emit()
        if self.listener.running:
            self.banner.tell(
                self.tr("Captions are running."), self.tr("Stop them to open another session.")
            )
        else:
            self.banner.hide()
            self.saved.open(path)

    def forget_session(self, path: Path) -> None:
        """Empty the page if it shows this session."""
        if self.saved.journal is not None and self.saved.journal.path == path:
            self._empty()

    def _toggle_overlay(self, shown: bool) -> None:
        if shown:
            self.overlay.show()
        else:
            self.overlay.close()

    def _start_or_stop(self) -> None:
        if self.listener.running:
            self.listener.stop()
        else:
            self._check_models()

    def _check_models(self) -> None:
        settings = self.session.settings.current
        self.banner.hide()
        self.question.hide()
        self._device_trouble = False
        self._set_checking(True)
        task = self.session.start(lambda engine, _: engine.live.downloads(live_options(settings)))
        task.succeeded.connect(self._start_unless_missing)
        task.failed.connect(self.banner.show_error)
        task.ended.connect(lambda: self._set_checking(False))

    def _set_checking(self, checking: bool) -> None:
        self._checking = checking
        self._update_controls()

    def _start_unless_missing(self, downloads: Sequence[Download]) -> None:
        if downloads:
            ask_first(self.session, self.question, downloads, self._download)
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

    def _ask_or_show_error(self, error: TolkaError) -> None:
        if isinstance(error, DownloadNotAgreed):
            ask_first(self.session, self.question, error.downloads, self._download)
        else:
            self.banner.show_error(error)

    def _empty(self) -> None:
        self.saved.journal = None
        self.scrollback.reset()
        self.overlay.reset(translating=bool(self.target.language))
        self._update_controls()

    def _show(self, event: object) -> None:
        if isinstance(event, Status):
            self._show_status(event)
        elif isinstance(event, Caption):
            self.scrollback.show_caption(event)
            self.overlay.show_caption(event)
            if event.final:
                self.saved.journal = self.listener.journal
                self.export.setEnabled(True)
        elif isinstance(event, CaptionTranslation):
            self.scrollback.show_translation(event)
            self.overlay.show_translation(event)
        elif isinstance(event, Notice):
            self.banner.tell("", for_window(event.message), kind="warning")

    def _show_status(self, status: Status | None) -> None:
        self.status.show_status(status)
        self.overlay.trouble.setText("" if is_healthy(status) else self.status.words.text())

    def _show_device_error(self, error: TolkaError) -> None:
        self._device_trouble = True
        self.banner.show_error(error, (self.tr("Look again"), self.devices.refresh))

    def _clear_device_error(self) -> None:
        if self._device_trouble:
            self._device_trouble = False
            self.banner.hide()

    def _update_controls(self) -> None:
        listener = self.listener
        waiting = not listener.running and (self._checking or self.progress.busy)
        for choice in (self.devices, self._refresh, self.source, self.target, self.keep_audio):
            choice.setEnabled(not listener.running and not waiting)
        self.earlier.setEnabled(not listener.running and not waiting)
        self.export.setEnabled(self.saved.journal is not None)
        self.start_button.setEnabled(not waiting and not listener.stopping)
        self.pause_button.setEnabled(listener.running and not listener.stopping)
        for control, text in (
            (self.start_button, self.tr("Stop") if listener.running else self.tr("Start")),
            (self.pause_button, self.tr("Resume") if listener.paused else self.tr("Pause")),
        ):
            control.setText(text)
            control.setAccessibleName(text)
        if not listener.running:
            self._show_status(Status("starting") if waiting else None)
