"""Asking where to write a copy of a transcript, and in which language and format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from app.gui.review.word_dialog import WordDialog
from app.gui.widgets.controls import action
from backend import languages
from backend.options import WordStyle

if TYPE_CHECKING:
    from backend.library.result import Result

Export = Callable[["Result", Path, str | None, bool], None]


class ExportMenu(QMenu):
    """`word_asked` waits for `ask_for_word`. `styled` comes before the export that it is for."""

    word_asked = Signal()
    styled = Signal(object)

    def __init__(
        self, parent: QWidget, current: Callable[[], "Result | None"], export: Export
    ) -> None:
        super().__init__(parent)
        self._page, self._current, self._export = parent, current, export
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
        action(self, self.tr("Word document…"), self.word_asked.emit)
        self.addSeparator()
        for name, version in self._versions(result).items():
            action(self, self.tr("{}…").format(name), partial(self._ask, result, *version))

    def _versions(self, result: "Result") -> dict[str, tuple[str | None, bool]]:
        """For each name, the language and whether the original stands beside it."""
        versions: dict[str, tuple[str | None, bool]] = {self.tr("Transcript"): (None, False)}
        for code in result.languages:
            name = languages.english_name(code)
            versions[name] = code, False
            versions[self.tr("Transcript with {}").format(name)] = code, True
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
        suffixes = {kind: suffix for suffix, kind in kinds.items() if only in ("", suffix)}
        tag = f"{result.source}-{language}" if bilingual else language
        name = ".".join(part for part in (result.job.input.stem, tag, "docx") if part)
        dialog = QFileDialog(self._page, self.tr("Export"), str(result.job.folder))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix("docx")
        dialog.selectFile(name)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
        dialog.fileSelected.connect(
            lambda path: self._export(result, Path(path), language, bilingual)
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
