"""One model on the Models page, and what can be done with it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from app.gui import model_names
from app.gui.localisation.names import language_name
from app.gui.models.recommendation import RECOMMENDED, recommended_for
from app.gui.progress import size_text
from app.gui.session import EngineWork, Session
from app.gui.widgets.banner import Banner, Choice
from app.gui.widgets.controls import STRETCH, button, column, label, row
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.worker import Task
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.inference.manager import Listed

CHOOSABLE = ("speech", "translation")


class ModelRow(QWidget):
    def __init__(self, session: Session, model: "Listed") -> None:
        super().__init__()
        self._session = session
        self.name = model.name
        self._tag = label(role="tag")
        self.advice = label(role="tag")
        self._facts = label(role="muted", wrap=True)
        self.banner = Banner()
        self.progress = ProgressStrip(role="")
        self.install_button = button(self.tr("Install"), self.install, "", "download")
        self.verify_button = button(self.tr("Check"), self.verify, "quiet")
        self.remove_button = button(self.tr("Remove"), self._ask_to_remove, "quiet")
        self.use_button = button(self.tr("Use"), self._use)
        buttons = (self.verify_button, self.remove_button, self.use_button, self.install_button)
        for control in buttons:
            control.setAccessibleName(f"{control.accessibleName()}: {model.name}")
        title = row(label(model_names.title(model.name), "strong"), self._tag, self.advice, STRETCH)
        words = column(title, self._facts, gap=2)
        heading = row(words, *buttons, gap=4)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.progress, self.banner, margins=(16, 12, 16, 12)))
        session.settings.changed.connect(self._refresh)
        self.show_model(model)

    @property
    def choosable(self) -> bool:
        return self._model.kind in CHOOSABLE

    def show_model(self, model: "Listed") -> None:
        self._model = model
        size = self.tr("{size} on disk") if model.present else self.tr("{size} to download")
        about = model_names.description(model.name) or model_names.scan_language(model.description)
        facts = [about, size.format(size=size_text(model.size))]
        if model.licence:
            facts.append(self.tr("{licence} licence").format(licence=model.licence))
        self._facts.setText("  ·  ".join(fact for fact in facts if fact))
        chosen = getattr(self._session.settings.current, f"{model.kind}_model", "")
        in_use = chosen == model.name if chosen else model.default
        state = self.tr("In use") if in_use else self.tr("Installed")
        self._tag.setText(state if model.usable else self.tr("Damaged"))
        self._tag.setVisible(model.present)
        language = model.name == RECOMMENDED and recommended_for(self._session.settings.current)
        if language:
            advice = self.tr("Recommended for {language}")
            self.advice.setText(advice.format(language=language_name(language)))
        self.advice.setVisible(bool(language))
        idle = not self.progress.busy
        self.install_button.setVisible(idle and model.in_catalog and not model.usable)
        self.use_button.setVisible(idle and model.usable and not in_use and self.choosable)
        self.verify_button.setVisible(idle and model.present)
        self.remove_button.setVisible(idle and model.present)

    def _refresh(self) -> None:
        self.show_model(self._model)

    def _use(self) -> None:
        self._session.settings.update(**{f"{self._model.kind}_model": self.name})

    def install(self) -> None:
        name = self.name
        self._start(lambda engine, cancel: engine.install_model(name, cancel), job=True)

    def verify(self) -> None:
        name = self.name
        mend = (self.tr("Install again"), self.install) if self._model.in_catalog else None
        task = self._start(
            lambda engine, _: engine.verify_model(name), self.tr("Checking…"), remedy=mend
        )
        task.succeeded.connect(self._say_sound)

    def _show_error(self, remedy: Choice | None, error: TolkaError) -> None:
        self.banner.show_error(error, *([remedy] if remedy else []))

    def _say_sound(self) -> None:
        self.banner.tell("", self.tr("Its files are intact, and it passed its test."))

    def _ask_to_remove(self) -> None:
        again = self.tr("It can be downloaded again.") if self._model.in_catalog else ""
        self.banner.ask(
            self.tr("Remove the model {name}?").format(name=self.name),
            again or self.tr("To use it again, you will have to import it again."),
            (self.tr("Remove"), self._remove),
            (self.tr("Keep"), lambda: None),
        )

    def _remove(self) -> None:
        name = self.name
        task = self._start(lambda engine, _: engine.remove_model(name), self.tr("Removing…"))
        task.succeeded.connect(self._stop_using)

    def _stop_using(self) -> None:
        settings, key = self._session.settings, f"{self._model.kind}_model"
        if getattr(settings.current, key, "") == self.name:
            settings.update(**{key: ""})

    def _start(
        self, work: EngineWork, text: str = "", *, job: bool = False, remedy: Choice | None = None
    ) -> Task:
        self.banner.hide()
        task = self._session.start(work, job=job)
        self.progress.follow(task, text)
        task.failed.connect(partial(self._show_error, remedy))
        task.ended.connect(self._session.models_changed)
        self._refresh()
        return task
