"""Asking where to write a copy of a transcript, and in which language and format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from app.gui.widgets.controls import action
from backend import languages

if TYPE_CHECKING:
    from backend.library.result import Result

Export = Callable[["Result", Path, str | None, bool], None]


class ExportMenu(QMenu):
    def __init__(
        self, parent: QWidget, current: Callable[[], "Result | None"], export: Export
    ) -> None:
        super().__init__(parent)
        self._current, self._export = current, export
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        if (result := self._current()) is None:
            return
        action(self, self.tr("Transcript…"), partial(self._ask, result, None, False))
        for code in result.languages:
            name = languages.english_name(code)
            action(self, self.tr("{}…").format(name), partial(self._ask, result, code, False))
            both = self.tr("Transcript with {}…").format(name)
            action(self, both, partial(self._ask, result, code, True))

    def _ask(self, result: "Result", language: str | None, bilingual: bool) -> None:
        suffixes = {
            self.tr("Word document (*.docx)"): "docx",
            self.tr("Plain text (*.txt)"): "txt",
            self.tr("SubRip subtitles (*.srt)"): "srt",
            self.tr("WebVTT subtitles (*.vtt)"): "vtt",
            self.tr("JSON with word times (*.json)"): "json",
        }
        tag = f"{result.source}-{language}" if bilingual else language
        name = ".".join(part for part in (result.job.input.stem, tag, "docx") if part)
        dialog = QFileDialog(self.parentWidget(), self.tr("Export"), str(result.job.folder))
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
