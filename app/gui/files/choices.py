"""What to do with the next files: the languages, and the rarer options."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from app.gui.localisation.names import language_labels, language_name
from app.gui.models.recommendation import RECOMMENDED, recommended_for
from app.gui.settings.job_options import OptionsRecipe, file_options
from app.gui.settings_store import SettingsStore
from app.gui.widgets.controls import STRETCH, Part, button, column, label, row
from app.gui.widgets.language_picker import LanguagePicker
from app.gui.wording import speaker_counts
from backend.languages import NO_LANGUAGE


class ChoicesBar(QWidget):
    def __init__(self, settings: SettingsStore, glossary: Part = STRETCH) -> None:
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
        self.speakers = QCheckBox(self.tr("Speakers"))
        self.speakers.setToolTip(self.tr("Tell who says what, as in an interview"))
        self.speaker_count = QComboBox()
        self.speaker_count.setAccessibleName(self.tr("Number of speakers"))
        for count, text in speaker_counts().items():
            self.speaker_count.addItem(text, count)
        self.speakers.clicked.connect(self._choose_speakers)
        self.speaker_count.activated.connect(self._choose_speakers)
        self.advice = button(self.tr("Use it"), self._take_advice, "link")
        self._reason = label(role="muted", wrap=True)
        self._may_advise = False
        origin = row(label(self.tr("From"), "muted"), self.source)
        goal = row(label(self.tr("Translate into"), "muted"), self.target, self._another)
        voices = row(glossary, self.speakers, self.speaker_count, STRETCH, self._more, gap=14)
        advice = row(self._reason, self.advice, gap=0)
        advice.setStretch(0, 1)
        self.setLayout(column(row(origin, goal, STRETCH, gap=14), voices, advice))
        settings.changed.connect(self._show_settings)
        self._show_settings()

    def recipe(self) -> OptionsRecipe:
        return partial(file_options, self._settings.current, self.encoding, self.audio_track)

    def allow_advice(self, allowed: bool) -> None:
        """Not before the first job, which asks for a model itself."""
        self._may_advise = allowed
        self._advise()

    def add_target(self) -> None:
        self.target.offer_languages(self._add_target)

    def open_options(self) -> None:
        from app.gui.files.options_dialog import OptionsDialog

        dialog = OptionsDialog(self, self._settings)
        dialog.finished.connect(self._show_settings)
        dialog.open()

    def _choose_target(self, code: str) -> None:
        self._settings.update(file_targets=(code,) if code else ())

    def _add_target(self, code: str) -> None:
        targets = dict.fromkeys([*self._settings.current.file_targets, code])
        self._settings.update(file_targets=tuple(targets))

    def _choose_speakers(self) -> None:
        wanted = self.speakers.isChecked()
        self._settings.update(speakers=self.speaker_count.currentData() if wanted else "")

    def _take_advice(self) -> None:
        self._settings.update(speech_model=RECOMMENDED)

    def _advise(self) -> None:
        """Until the user has chosen any speech model."""
        chosen = self._settings.current
        language = recommended_for(chosen) if self._may_advise and not chosen.speech_model else None
        if language:
            reason = self.tr("For {language}, there is a faster speech model with fewer mistakes.")
            self._reason.setText(reason.format(language=language_name(language)))
        for part in self._reason, self.advice:
            part.setVisible(bool(language))

    def _show_settings(self) -> None:
        self._advise()
        chosen = self._settings.current
        self.speakers.setChecked(bool(chosen.speakers))
        self.speaker_count.setVisible(bool(chosen.speakers))
        self.speaker_count.setCurrentIndex(max(self.speaker_count.findData(chosen.speakers), 0))
        self.source.set_language(chosen.file_source)
        names = language_labels(chosen.file_targets)
        self.target.set_language(next(iter(chosen.file_targets), NO_LANGUAGE), names)
        self._another.setEnabled(bool(chosen.file_targets))
        options = (chosen.bilingual, chosen.summary, chosen.task == "translate", chosen.prompt)
        outputs = (chosen.embed_subtitles, not chosen.keep_layout, chosen.pictures)
        count = sum(map(bool, (*options, *outputs, self.encoding, self.audio_track)))
        counted = self.tr("More options ({count})").format(count=count)
        self._more.setText(" " + (counted if count else self.tr("More options")))
