"""Tesseract's language data: the store's, else the system's, else a download."""

from collections.abc import Sequence
from pathlib import Path

from backend.events import Download, DownloadNotAgreed, Steps
from backend.inference.choice import ModelChooser, Need
from backend.ocr import languages
from backend.ocr.tesseract.installation import system_data
from models.cancellation import CancelToken
from models.errors import ModelError
from models.hub import HubUnreachable
from models.tessdata import built_in_names, model_name


def first_downloads(language: str | None, models: ModelChooser) -> tuple[Download, ...]:
    """What a scan is sure to ask for. A detected language's data may follow."""
    at_hand = LanguageData(models).at_hand
    if language is None:
        names: tuple[str, ...] = () if at_hand else (languages.ENGLISH, languages.ORIENTATION)
    else:
        names = languages.data_names(language) and languages.with_latin(
            *languages.data_names(language)
        )
    return models.downloads(_need(name) for name in names if name not in at_hand)


class LanguageData:
    """Serves one file. `folders` has what has been provided, and `failures` what could not be."""

    def __init__(self, models: ModelChooser) -> None:
        self._models = models
        self._system = system_data()
        self._installed = set(models.store.names())
        self._unreachable: HubUnreachable | None = None
        self.folders: dict[str, Path] = {}
        self.failures: dict[str, ModelError] = {}

    @property
    def at_hand(self) -> list[str]:
        """The languages, English first, and then each script's commonest."""
        names = [
            name
            for name in sorted(built_in_names() - {languages.ORIENTATION})
            if name in self._system or name in self.folders or model_name(name) in self._installed
        ]
        return sorted(names, key=lambda n: (n != languages.ENGLISH, not languages.is_first(n)))

    def provide(self, names: Sequence[str], cancel: CancelToken) -> Steps[None]:
        """Raises `DownloadNotAgreed` for all of the downloads at once."""
        names = [name for name in names if name not in self.folders and name not in self.failures]
        for name in names:
            if name in self._system and model_name(name) not in self._installed:
                self.folders[name] = self._system[name]
        names = [name for name in names if name not in self.folders]
        for name in names:
            if self._unreachable and model_name(name) not in self._installed:
                self.failures[name] = self._unreachable
                continue
            try:
                model = yield from self._models.provide(_need(name), cancel)
                self.folders[name] = model.folder
            except DownloadNotAgreed:
                raise DownloadNotAgreed(self._models.downloads(map(_need, names))) from None
            except ModelError as error:
                self.failures[name] = error
                if isinstance(error, HubUnreachable):
                    self._unreachable = error


def _need(name: str) -> Need:
    return Need("recognition", model_name(name))
