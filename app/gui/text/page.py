"""The Text page."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from app.gui.localisation.names import language_label
from app.gui.models.question import DownloadQuestion
from app.gui.page import Page
from app.gui.session import Newest
from app.gui.settings.job_options import OptionsRecipe, text_options
from app.gui.text.as_you_type import TypedTranslator
from app.gui.text.pane import Pane
from app.gui.text.pictures import PictureReader
from app.gui.text.scrolling import ScrollLink
from app.gui.text.sentences import Sentences
from app.gui.widgets.banner import Banner
from app.gui.widgets.controls import (
    STRETCH,
    ElidedLabel,
    action,
    action_button,
    column,
    frame,
    row,
    rule,
)
from app.gui.widgets.language_picker import LanguagePicker
from app.gui.widgets.progress_strip import ProgressStrip
from app.gui.wording import for_window
from backend import languages
from backend.events import Download, DownloadNotAgreed
from backend.languages import NO_LANGUAGE
from models.errors import TolkaError

if TYPE_CHECKING:
    from backend.documents.scans.plain_text import PictureText
    from backend.engine import TextTranslation


class TextPage(Page):
    def build(self) -> None:
        self._detected = NO_LANGUAGE
        self._told: set[str] = set()
        self.translator = TypedTranslator(self.session, self)
        self._swap_check = Newest(self.session, self)
        self.banner = Banner()
        self.question = DownloadQuestion(self.session, self._download)
        self.progress = ProgressStrip()
        self.swap = action(self, self.tr("Swap languages"), self._swap, "Ctrl+Shift+S")
        self.copy_result = action(self, self.tr("Copy"), self._copy, "Ctrl+Shift+C")
        self._clear = action(self, self.tr("Clear"), self._empty, "Ctrl+Shift+X")
        self.pictures = PictureReader(self.session, lambda: self.source.language, self)
        strips = (self.pictures.banner, self.banner, self.question, self.pictures.progress)
        self.lay_out(*strips, self.progress, self._make_card())
        self.first_focus = self.original
        self.original.textChanged.connect(self._request)
        self.original.picture_given.connect(self.pictures.start)
        self.translation.picture_given.connect(self.pictures.start)
        self.pictures.read.connect(self._insert)
        self.source.chosen.connect(self._languages_changed)
        self.target.chosen.connect(self._languages_changed)
        self.translator.translated.connect(self._show_translation)
        self.translator.download_needed.connect(self._ask_to_download)
        self.translator.failed.connect(self._show_error)
        self.translation.textChanged.connect(self._update_controls)
        self.sentences.said.connect(self._say)
        self.sentences.remembered.connect(self._request)
        self.sentences.failed.connect(self.banner.show_error)
        self._swap_check.succeeded.connect(self._offer_swap)
        self.session.models_changed.connect(self._resume)
        self._request()

    def _make_card(self) -> QWidget:
        settings = self.session.settings
        self.source = LanguagePicker(self.tr("From"), settings, self.tr("Detect language"))
        self.source.setFixedWidth(self.source.width() + 40)
        self.source.set_language(settings.current.text_source)
        self.target = LanguagePicker(self.tr("Translate into"), settings)
        self.target.setFixedWidth(self.source.width())
        self.target.set_language(settings.current.text_target or _first_target())
        self.original = Pane(self.tr("Original"), self.tr("Type or paste text, or paste a picture"))
        self.translation = Pane(self.tr("Translation"), self.tr("Translation"))
        self.sentences = Sentences(self, self.session, self.original, self.translation)
        self._scrolling = ScrollLink(self.original, self.translation, self.sentences.revision)
        self._count = ElidedLabel(role="muted")
        self.status = ElidedLabel(role="muted")
        swap = self._swap_button = action_button(self.swap, "icon", "swap")
        self._swap_tip = swap.toolTip()
        pickers = row(STRETCH, self.source, swap, self.target, STRETCH, margins=(12, 10, 12, 10))
        halves = []
        for pane, note, command in (
            (self.original, self._count, action_button(self._clear, "quiet", "close")),
            (self.translation, self.status, action_button(self.copy_result, "quiet", "copy")),
        ):
            footer = row(note, command, margins=(18, 0, 10, 10))
            footer.setStretch(0, 1)
            halves.append(column(pane, footer, gap=0))
        panes = row(halves[0], rule(Qt.Orientation.Vertical), halves[1], gap=0)
        panes.setStretch(0, 1)
        panes.setStretch(2, 1)
        card = column(pickers, rule(), panes, self.sentences.panel, gap=0)
        card.setStretch(2, 1)
        return frame("card", card)

    def enter(self) -> None:
        """The model, the quality, the glossary or the memory may have been changed meanwhile."""
        self.window().installEventFilter(self.pictures)
        self._request()
        self._check_swap()

    def _insert(self, found: "PictureText") -> None:
        self.original.insert_recognised(found.text, found.doubts)
        self.take_focus()

    def _languages_changed(self) -> None:
        self.session.settings.update(
            text_source=self.source.language, text_target=self.target.language
        )
        self.translator.abandon()
        self._detected = NO_LANGUAGE
        self.sentences.clear()
        self.original.setFocus()
        self._request()
        self._check_swap()

    def _request(self) -> None:
        text = self.original.text()
        self._count.setText(
            self.tr("Characters: {count}").format(count=QLocale().toString(len(text)))
            if text
            else ""
        )
        if not text.strip():
            self.translator.abandon()
            self._detected = NO_LANGUAGE
            self._check_swap()
            self.sentences.clear()
            self.status.clear()
            self.banner.hide()
            self.question.withdraw()
        elif not self.progress.busy:
            self.status.setText(self.tr("Translating…"))
            self.translator.request(text, self._recipe())
        self._update_controls()

    def _resume(self) -> None:
        self._check_swap()
        if not self.translation.toPlainText():
            self._request()

    def _check_swap(self) -> None:
        """Without waiting for a translation, which tells it too."""
        source, target = self.source.language or self._detected, self.target.language
        back = partial(text_options, self.session.settings.current, target, source)
        self._swap_check.abandon()
        self._offer_swap(False)
        if source:
            self._swap_check.request(lambda engine, _: engine.can_translate(back()))

    def _offer_swap(self, can_work: bool) -> None:
        self.swap.setEnabled(can_work)
        is_beyond = not can_work and (self.source.language or self._detected)
        why = self.tr("The translation model cannot translate the other way.")
        self._swap_button.setToolTip(why if is_beyond else self._swap_tip)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self.status.setToolTip(text)

    def _recipe(self) -> OptionsRecipe:
        settings = self.session.settings.current
        return partial(text_options, settings, self.source.language, self.target.language)

    def _update_controls(self) -> None:
        caption = ""
        if self._detected and not self.source.language:
            name = language_label(self._detected)
            caption = self.tr("{language} (detected)").format(language=name)
        self.source.set_language(self.source.language, caption)
        self.original.set_language(self.source.language or self._detected)
        self.translation.set_language(self.target.language)
        self.translation.setReadOnly(not self.sentences.revision.original)
        self.copy_result.setEnabled(not self.translation.document().isEmpty())
        self._clear.setEnabled(not self.original.document().isEmpty())

    def _show_translation(self, result: "TextTranslation", newest: bool) -> None:
        self.question.withdraw()
        self.sentences.show(self.translator.original, self.target.language, result)
        if self.original.hasFocus():
            self._scrolling.follow(self.original)
        self._detected = result.source or NO_LANGUAGE
        self._swap_check.abandon()
        self._offer_swap(self.translator.is_reversible)
        if news := [notice for notice in result.notices if notice not in self._told]:
            self._told.update(news)
            self.banner.tell("", "\n".join(map(for_window, news)))
        elif self.banner.property("role") == "error":
            self.banner.hide()
        self._update_controls()

    def _show_error(self, error: TolkaError) -> None:
        self.sentences.clear()
        if isinstance(error, DownloadNotAgreed):
            self._ask_to_download(error.downloads)
        else:
            self.status.clear()
            self.banner.show_error(error)
        self._update_controls()

    def _ask_to_download(self, downloads: Sequence[Download]) -> None:
        self.status.setText(self.tr("Waiting for the translation model"))
        self.question.offer(downloads, self._recipe())

    def _download(self) -> None:
        recipe = self._recipe()
        self.translator.abandon()
        self.sentences.clear()  # which makes `_resume` ask for a new one
        self._update_controls()
        self.banner.hide()
        task = self.session.start(
            lambda engine, cancel: engine.prepare_text(recipe(), cancel), job=True
        )
        self.progress.follow(task)
        task.failed.connect(self._show_error)
        task.ended.connect(self.session.models_changed)

    def _swap(self) -> None:
        source, target = self.source.language or self._detected, self.target.language
        translation = self.translation.text()
        self.source.set_language(target)
        self.target.set_language(source)
        if translation:
            self.original.replace_text(translation)
        self._languages_changed()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.translation.text())
        self.status.setText(self.tr("Copied"))

    def _empty(self) -> None:
        self.pictures.abandon()
        self.original.replace_text("")
        self.original.setFocus()


def _first_target() -> str:
    """The user's own language, unless that is English, which most text is already in."""
    own = languages.find(QLocale().name())
    return own if own and own != "en" else "de"
