"""What to do with the next files: the languages, and the rarer options."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from app.gui.settings.fields import FIELD_WIDTH, Menu, Number, card, field, switch_for
from app.gui.settings.job_options import file_options
from app.gui.settings.store import SettingsStore
from app.gui.widgets.controls import STRETCH, button, column, label, row
from app.gui.widgets.language_picker import NO_LANGUAGE, LanguageList, LanguagePicker
from backend import languages

if TYPE_CHECKING:
    from backend.jobs.job import JobOptions

ENCODINGS = (
    *("utf-8", "utf-16", "windows-1252", "windows-1250", "windows-1251", "windows-1253"),
    *("windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258", "cp874"),
    *("koi8-r", "mac-roman", "shift-jis", "euc-jp", "euc-kr", "gb18030", "big5"),
)


class ChoicesBar(QWidget):
    def __init__(self, settings: SettingsStore) -> None:
        super().__init__()
        self._settings = settings
        # These two suit one file, so they are not remembered between runs.
        self.encoding = ""
        self.audio_track = 0
        self.source = LanguagePicker(self.tr("From"), settings, self.tr("Detect language"))
        self.source.chosen.connect(lambda code: settings.update(file_source=code))
        self.target = LanguagePicker(self.tr("Translate into"), settings, self.tr("No translation"))
        self.target.chosen.connect(self._choose_target)
        self._another = button(self.tr("Add another language"), self.add_target, "icon", "add")
        self._more = button(self.tr("More options"), self.open_options, "quiet", "settings")
        origin = row(label(self.tr("From"), "muted"), self.source)
        goal = row(label(self.tr("Translate into"), "muted"), self.target, self._another)
        self.setLayout(row(origin, goal, STRETCH, self._more, gap=14))
        settings.changed.connect(self._show_settings)
        self._show_settings()

    def options(self) -> "JobOptions":
        return file_options(self._settings.current, self.encoding, self.audio_track)

    def add_target(self) -> LanguageList:
        popup = LanguageList(self.target, self._settings)
        popup.chosen.connect(self._add_target)
        popup.open_at(NO_LANGUAGE)
        return popup

    def open_options(self) -> None:
        dialog = OptionsDialog(self, self._settings)
        dialog.finished.connect(self._show_settings)
        dialog.open()

    def _choose_target(self, code: str) -> None:
        self._settings.update(file_targets=(code,) if code else ())

    def _add_target(self, code: str) -> None:
        targets = dict.fromkeys([*self._settings.current.file_targets, code])
        self._settings.update(file_targets=tuple(targets))

    def _show_settings(self) -> None:
        chosen = self._settings.current
        self.source.set_language(chosen.file_source)
        names = ", ".join(map(languages.english_name, chosen.file_targets))
        self.target.set_language(next(iter(chosen.file_targets), NO_LANGUAGE), names)
        self._another.setEnabled(bool(chosen.file_targets))
        options = (chosen.bilingual, chosen.summary, chosen.task == "translate", chosen.prompt)
        count = sum(map(bool, (*options, self.encoding, self.audio_track)))
        self._more.setText(" " + self.tr("More options") + (f" ({count})" if count else ""))


class OptionsDialog(QDialog):
    def __init__(self, bar: ChoicesBar, settings: SettingsStore) -> None:
        super().__init__(bar)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("More options"))
        self.setMinimumWidth(640)
        into_english = QCheckBox()
        into_english.setChecked(settings.current.task == "translate")
        into_english.toggled.connect(
            lambda on: settings.update(task="translate" if on else "transcribe")
        )
        prompt = QLineEdit(settings.current.prompt)
        prompt.setFixedWidth(FIELD_WIDTH)
        prompt.textEdited.connect(lambda text: settings.update(prompt=text))
        track = Number(0, 99, zero=self.tr("Default"))
        track.setValue(bar.audio_track)
        track.valueChanged.connect(lambda number: setattr(bar, "audio_track", int(number)))
        encoding = Menu({})
        encoding.offer({"": self.tr("Detect")} | {n: n.upper() for n in ENCODINGS}, bar.encoding)
        encoding.activated.connect(lambda: setattr(bar, "encoding", encoding.currentData()))
        fields = card(
            field(
                self.tr("Both languages"),
                self.tr("Keep the original beside its translation."),
                switch_for(settings, "bilingual", ""),
            ),
            field(
                self.tr("Summary"),
                self.tr("Also write a machine-made summary of each file."),
                switch_for(settings, "summary", ""),
            ),
            field(
                self.tr("Straight into English"),
                self.tr("The speech model writes English, whatever is spoken."),
                into_english,
            ),
            field(
                self.tr("Words to expect"), self.tr("Names and spellings in a recording."), prompt
            ),
            field(self.tr("Audio track"), self.tr("For a video that has several."), track),
            field(self.tr("Text encoding"), self.tr("For text that comes out garbled."), encoding),
        )
        hint = label(self.tr("These apply to the files that you add or retry next."), "muted")
        done = button(self.tr("Done"), self.accept, "primary")
        done.setDefault(True)
        self.setLayout(column(fields, row(hint, STRETCH, done), gap=14, margins=(20, 20, 20, 18)))
