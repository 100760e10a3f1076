"""The Settings page."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLayout

from app.gui import model_names
from app.gui.page import Page
from app.gui.settings.fields import Number, card, field, menu_for, number_for, switch_for
from app.gui.settings.glossary_list import GlossaryList
from app.gui.settings.history import HistoryRow
from app.gui.settings.language import language_row
from app.gui.settings.memory.row import MemoryRow
from app.gui.settings_store import FIRST_GLOSSARY, RANGES
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, ElidedLabel, Part, button, column, label, scrolling
from backend.options import TRANSCRIPT_FORMATS

if TYPE_CHECKING:
    from backend.inference.manager import Listed

MODEL_KINDS = {"speech": "speech", "live": "speech", "translation": "translation"}


class SettingsPage(Page):
    def build(self) -> None:
        self._settings = self.session.settings
        self.banner = Banner()
        self.history = HistoryRow(self.session, self.banner)
        self.glossaries = GlossaryList(self.session, self.banner)
        self.memory = MemoryRow(self.session)
        language = language_row(self.session, self.banner)
        sections = (
            _section(self.tr("Appearance"), language, self._theme_row()),
            _section(self.tr("Models"), *self._model_rows()),
            _section(self.tr("Glossaries"), self.glossaries),
            _section(self.tr("Translation memory"), self.memory),
            _section(self.tr("Results"), *self._result_rows()),
            _section(self.tr("Subtitles"), *self._subtitle_rows()),
            _section(self.tr("Privacy"), self._offline_row(), self.history),
            _section(self.tr("Advanced"), *self._advanced_rows()),
        )
        sheet = column(*sections, STRETCH, gap=20, margins=(0, 0, 6, 0))
        self.lay_out(self.banner, scrolling(sheet))

    def enter(self) -> None:
        self.history.refresh()
        self.glossaries.refresh()
        listing = self.session.start(lambda engine, _: engine.models.listing())
        listing.succeeded.connect(self._offer_models)
        listing.failed.connect(self.banner.show_error)

    def _model_rows(self) -> list[QLayout]:
        self.model_menus = {
            use: menu_for(self._settings, f"{use}_model", {}) for use in MODEL_KINDS
        }
        self._offer_models([])
        presets = {"accurate": self.tr("Accurate"), "fast": self.tr("Fast")}
        return [
            field(
                self.tr("Speech model"),
                self.tr("Turns recordings into text. The Models page describes each one."),
                self.model_menus["speech"],
            ),
            field(
                self.tr("Live captions model"),
                self.tr("Choose a quicker one if captions fall behind."),
                self.model_menus["live"],
            ),
            field(
                self.tr("Translation model"),
                self.tr("For files, typed text and live captions."),
                self.model_menus["translation"],
            ),
            field(
                self.tr("Quality"),
                self.tr("“Fast” takes less time, and makes a few more mistakes."),
                menu_for(self._settings, "preset", presets),
            ),
        ]

    def _offer_models(self, models: list["Listed"]) -> None:
        for use, menu in self.model_menus.items():
            chosen = getattr(self._settings.current, f"{use}_model")
            choices = {"": self.tr("Automatic")}
            for model in (model for model in models if model.kind == MODEL_KINDS[use]):
                name = model_names.quality(model.name) or model.name
                absent = self.tr("{model} (not downloaded)").format(model=name)
                choices[model.name] = name if model.usable else absent
            menu.offer(choices | {chosen: choices.get(chosen, chosen)}, chosen)

    def _result_rows(self) -> list[QLayout]:
        self._folder = ElidedLabel(role="muted")
        self._beside = button(self.tr("Reset"), lambda: self.set_output_folder(""), "quiet")
        choose = button(self.tr("Choose…"), self._choose_folder)
        self.set_output_folder(self._settings.current.output_folder)
        self.formats = {name: QCheckBox(name.upper()) for name in TRANSCRIPT_FORMATS}
        for name, box in self.formats.items():
            box.setChecked(name in self._settings.current.formats)
            box.clicked.connect(self._choose_formats)
        return [
            field(self.tr("Save results in"), self._folder, self._beside, choose),
            field(
                self.tr("Transcript formats"),
                self.tr("Documents keep their own format."),
                *self.formats.values(),
            ),
        ]

    def set_output_folder(self, folder: str) -> None:
        self._settings.update(output_folder=folder)
        self._folder.setText(
            str(Path(folder)) if folder else self.tr("The folder of each original")
        )
        self._beside.setEnabled(bool(folder))

    def _choose_folder(self) -> None:
        start = self._settings.current.output_folder
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Save results in"), start):
            self.set_output_folder(folder)

    def _choose_formats(self) -> None:
        if ticked := tuple(name for name, box in self.formats.items() if box.isChecked()):
            self._settings.update(formats=ticked)
        else:
            for name, box in self.formats.items():
                box.setChecked(name in self._settings.current.formats)
            self.banner.tell("", self.tr("A transcript needs at least one format."))

    def _subtitle_rows(self) -> list[QLayout]:
        limits = [
            field(name, "", number_for(self._settings, key, Number(*RANGES[key], decimals)))
            for name, key, decimals in (
                (self.tr("Characters in a line"), "cue_columns", 0),
                (self.tr("Lines in a subtitle"), "cue_lines", 0),
                (
                    self.tr("Longest time on screen, in seconds"),
                    "cue_max_seconds",
                    1,
                ),
                (
                    self.tr("Shortest time on screen, in seconds"),
                    "cue_min_seconds",
                    1,
                ),
            )
        ]
        speed = Number(*RANGES["cue_speed"], zero=self.tr("By language"))
        usual = self.tr(
            "Faster subtitles are marked in Review. “By language” means 20, but 9 in "
            "Chinese, 7 in Japanese and 12 in Korean."
        )
        name = self.tr("Reading speed, in characters a second")
        return [*limits, field(name, usual, number_for(self._settings, "cue_speed", speed))]

    def _offline_row(self) -> QLayout:
        return field(
            self.tr("Work offline"),
            self.tr("Tolka connects only to download models. This forbids even that."),
            switch_for(self._settings, "offline", self.tr("Never connect")),
        )

    def _theme_row(self) -> QLayout:
        themes = {
            "system": self.tr("Same as the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
        }
        return field(self.tr("Theme"), "", menu_for(self._settings, "theme", themes))

    def _advanced_rows(self) -> list[QLayout]:
        samplers = {
            "": self.tr("Automatic"),
            "greedy": self.tr("Take the first guess"),
            "beam": self.tr("Compare several guesses"),
            "contrastive": self.tr("Avoid repeating words"),
        }
        devices = {
            "auto": self.tr("Automatic"),
            "cpu": self.tr("Processor"),
            "gpu": self.tr("Graphics card"),
            "cuda": self.tr("NVIDIA graphics card, for translation"),
        }
        later = self.tr("Takes effect when Tolka next starts.")
        cores = Number(0, os.cpu_count() or 1, zero=self.tr("All"))
        return [
            field(
                self.tr("How speech is worked out"),
                self.tr("“Automatic” goes by “Quality”, and suits nearly every recording."),
                menu_for(self._settings, "sampler", samplers),
            ),
            field(self.tr("Do the work on"), later, menu_for(self._settings, "compute", devices)),
            field(
                self.tr("Processor cores to use"),
                later,
                number_for(self._settings, "threads", cores),
            ),
        ]

    def edit_glossary(self) -> None:
        self.glossaries.edit(self._settings.current.chosen_glossary or FIRST_GLOSSARY)


def _section(heading: str, *rows: Part) -> QLayout:
    return column(label(heading, "strong"), card(*rows))
