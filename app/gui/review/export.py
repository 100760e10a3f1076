"""Asking where to write a copy of a transcript, and in which language and format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.localisation.names import language_label, language_name
from app.gui.review.word_dialog import WordDialog
from app.gui.widgets.controls import action
from app.gui.widgets.save_dialog import ask_where_to_save
from backend.options import WordStyle

if TYPE_CHECKING:
    from backend.jobs.subtitler import Media
    from backend.library.result import Result

Export = Callable[["Result", Path, str | None, bool], None]


class ExportMenu(QMenu):
    """`word_asked` waits for `ask_for_word`. `styled` comes before the export that it is for."""

    word_asked = Signal()
    styled = Signal(object)
    video_asked = Signal(object, object, object)  # the result, its video, and the copy's path

    def __init__(
        self, parent: QWidget, current: Callable[[], "Result | None"], export: Export
    ) -> None:
        super().__init__(parent)
        self._page, self._current, self._export = parent, current, export
        self.media: Media | None = None
        self.prefers_subtitles = False
        self.aboutToShow.connect(self._fill)

    def ask_for_word(self, style: WordStyle) -> None:
        if (result := self._current()) is None:
            return
        versions = self._versions(result)
        dialog = WordDialog(self._page, style, list(versions))

        def go_on() -> None:
            self.styled.emit(dialog.chosen)
            self._ask(result, *versions[dialog.version.currentData()], only="docx")

        dialog.accepted.connect(go_on)
        dialog.open()

    def _fill(self) -> None:
        self.clear()
        if (result := self._current()) is None:
            return
        if self.media and self.media.has_picture:
            ask = partial(self._ask_for_video, result, self.media)
            action(self, self.tr("Video with subtitles…"), ask)
        action(self, self.tr("Word document…"), self.word_asked.emit)
        self.addSeparator()
        for name, version in self._versions(result).items():
            action(
                self, self.tr("{choice}…").format(choice=name), partial(self._ask, result, *version)
            )

    def _versions(self, result: "Result") -> dict[str, tuple[str | None, bool]]:
        """For each name, the language and whether the original stands beside it."""
        original, both = self.tr("Transcript"), self.tr("Transcript with {language}")
        if result.is_subtitle_file:
            original, both = self.tr("Original"), self.tr("Original with {language}")
        versions: dict[str, tuple[str | None, bool]] = {original: (None, False)}
        for code in result.languages:
            versions[language_label(code)] = code, False
            versions[both.format(language=language_name(code))] = code, True
        return versions

    def _ask(self, result: "Result", language: str | None, bilingual: bool, only: str = "") -> None:
        kinds = {
            "docx": self.tr("Word document (*.docx)"),
            "txt": self.tr("Plain text (*.txt)"),
            "srt": self.tr("SubRip subtitles (*.srt)"),
            "vtt": self.tr("WebVTT subtitles (*.vtt)"),
            "json": self.tr("JSON with word times (*.json)"),
        }
        if result.speakers and language is None:
            kinds["rttm"] = self.tr("Who spoke when (*.rttm)")
        usual = only or ("srt" if self.prefers_subtitles else "docx")
        if result.is_subtitle_file and not only:
            usual = result.job.input.suffix.lower().removeprefix(".")
            kinds.setdefault(
                usual, self.tr("SubStation Alpha subtitles (*.{suffix})").format(suffix=usual)
            )
        suffixes = {kind: suffix for suffix, kind in kinds.items() if only in ("", suffix)}
        tag = f"{result.source}-{language}" if bilingual else language
        if not tag and result.job.input.suffix.lower() == f".{usual}":  # which is never written to
            tag = "edited"
        name = ".".join(part for part in (result.job.input.stem, tag, usual) if part)
        ask_where_to_save(
            self._page,
            result.job.folder / name,
            suffixes,
            lambda path: self._export(result, path, language, bilingual),
        )

    def _ask_for_video(self, result: "Result", media: "Media") -> None:
        suffix = media.copy.suffix.removeprefix(".")
        kinds = {self.tr("Video (*.{suffix})").format(suffix=suffix): suffix}
        ask_where_to_save(
            self._page, media.copy, kinds, partial(self.video_asked.emit, result, media)
        )
