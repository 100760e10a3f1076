"""The Models page."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from app.gui import desktop
from app.gui.models.import_dialog import ImportDialog, ImportRequest
from app.gui.models.language_adder import LanguageAdder
from app.gui.models.listing import list_models
from app.gui.models.row import CHOOSABLE, ModelRow
from app.gui.page import Page
from app.gui.progress import size_text
from app.gui.session import Newest
from app.gui.settings.fields import card
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import STRETCH, ElidedLabel, button, column, frame, label, scrolling
from app.gui.widgets.progress_strip import ProgressStrip

if TYPE_CHECKING:
    from backend.inference.manager import Listed


class ModelsPage(Page):
    def build(self) -> None:
        self.rows: dict[str, ModelRow] = {}
        self._models: list[Listed] = []
        self._asked_for: set[str] = set()
        self.languages = LanguageAdder(self)
        self.languages.hide()
        self.languages.requested.connect(self._add_language)
        self.banner = Banner()
        self.progress = ProgressStrip()
        self.disk_use = ElidedLabel(role="muted")
        self._sheet = scrolling(column())
        self._pack = button(self.tr("Save for another computer…"), self._choose_pack, "", "open")
        self._pack.setToolTip(self.tr("Puts the installed models into one file, to import there"))
        tools = (self._pack, button(self.tr("Import…"), self.ask_to_import, "", "add"))
        self.lay_out(self.banner, self.progress, self._sheet, subtitle=self.disk_use, tools=tools)
        self._lister = Newest(self.session, self)
        self._lister.succeeded.connect(self._show_models)
        self._lister.failed.connect(self.banner.show_error)
        self.session.models_changed.connect(self.enter)

    def enter(self) -> None:
        self._lister.request(list_models)

    def _show_models(self, models: list["Listed"]) -> None:
        used = sum(model.size for model in models if model.present)
        hint = self.tr("Models do Tolka's work. Each is downloaded when it is first needed.")
        self.disk_use.setText(
            self.tr("{size} on disk").format(size=size_text(used)) if used else hint
        )
        self._pack.setEnabled(any(model.usable for model in models))
        self._models = models
        self.languages.offer([model for model in models if not self._has_row(model)])
        models = list(filter(self._has_row, models))
        if [model.name for model in models] != list(self.rows):
            self._arrange(models)
        for model in models:
            self.rows[model.name].show_model(model)

    def _has_row(self, model: "Listed") -> bool:
        """Of the hundred languages, only those that are present or have been asked for."""
        return model.kind != "recognition" or model.present or model.name in self._asked_for

    def _add_language(self, name: str) -> None:
        self._asked_for.add(name)
        self._show_models(self._models)
        self.rows[name].install()

    def _arrange(self, models: list["Listed"]) -> None:
        """Rows that stay are moved over, since a download may be running in one."""
        self.rows = {m.name: self.rows.get(m.name) or ModelRow(self.session, m) for m in models}
        headings = {
            "speech": self.tr("Speech into text"),
            "speakers": self.tr("Speakers"),
            "translation": self.tr("Translation"),
            "summary": self.tr("Summaries"),
            "recognition": self.tr("Languages of scans and photos"),
            "": self.tr("Damaged"),
        }
        rows: dict[str, list[QWidget]] = {
            kind: [self.rows[model.name] for model in models if model.kind == kind]
            for kind in headings
        }
        rows["recognition"].append(self.languages)
        sections = [
            column(label(heading, "strong"), card(*rows[kind]))
            for kind, heading in headings.items()
            if rows[kind]
        ]
        self._sheet.setWidget(
            frame("sheet", column(*sections, STRETCH, gap=20, margins=(0, 0, 6, 0)))
        )
        self.languages.show()

    def ask_to_import(self, earlier: ImportRequest | None = None) -> ImportDialog:
        dialog = ImportDialog(self, earlier)
        dialog.requested.connect(self.import_model)
        dialog.open()
        return dialog

    def import_model(self, request: ImportRequest) -> None:
        self.banner.hide()
        task = self.session.start(
            lambda engine, cancel: engine.import_model(
                request.source, cancel, name=request.name, family=request.family
            ),
            job=True,
        )
        self.progress.follow(task)
        change = (self.tr("Change…"), partial(self.ask_to_import, request))
        task.failed.connect(lambda error: self.banner.show_error(error, change))
        task.succeeded.connect(self._say_imported)
        task.ended.connect(self.session.models_changed)

    def _say_imported(self, names: list[str]) -> None:
        kinds = {model.name: model.kind for model in self._models}
        if all(name in kinds and kinds[name] not in CHOOSABLE for name in names):
            hint = self.tr("It is used whenever it is needed.")
        else:
            hint = self.tr("Choose “Use” beside it to work with it.")
        self.banner.tell(self.tr("Imported."), hint)

    def _choose_pack(self) -> None:
        suggestion = str(Path.home() / "tolka-models.zip")
        name, _ = QFileDialog.getSaveFileName(
            self, self.tr("Save the models for another computer"), suggestion
        )
        if name:
            self.save_pack(Path(name))

    def save_pack(self, path: Path) -> None:
        task = self.session.start(lambda engine, _: engine.models.pack(path), job=True)
        self.progress.follow(task, self.tr("Saving the models…"))
        reveal = (self.tr("Show in folder"), partial(desktop.show_in_folder, path))
        hint = self.tr("On the other computer, choose “Import” on this page.")
        task.succeeded.connect(
            lambda: self.banner.tell(self.tr("The models are saved in one file."), hint, reveal)
        )
        task.failed.connect(self.banner.show_error)
