"""Listing, installing, checking, packing and removing models, some of which may be loaded."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from backend.events import Event, Steps
from backend.inference.choice import DEFAULT_MODELS, FALLBACK_TRANSLATOR, as_progress
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import speech_need, translation_needs
from backend.inference.selftest import self_test, verify
from backend.options import JobOptions
from models import pins, tessdata
from models.cancellation import CancelToken
from models.catalog import load_catalog
from models.errors import ModelError, UsageError
from models.families import FAMILIES, Kind
from models.hashing import size_on_disk
from models.hub import hub_address
from models.messages import Message
from models.progress import InstallProgress
from models.store import InstalledModel, Store, damaged_model

if TYPE_CHECKING:
    from backend.litert.gpu.process import Adapter
    from backend.litert.gpu.trials import Trial


@dataclass(frozen=True)
class Listed:
    """`size` is on disk if the model is `present`, and that of its download otherwise.

    A model that is present but not `usable` is damaged, or from a later release; if it is not
    in the catalogue either, its kind is unknown. `installed_licence` is that in its manifest,
    if one can be read.
    """

    name: str
    kind: str
    description: str
    licence: str
    size: int
    present: bool
    usable: bool
    in_catalog: bool
    default: bool
    refused: bool = False
    installed_licence: str | None = None
    on_system: bool = False
    """Whether the system has this language data, which is then used without a download."""


class Installation:
    """What is on this machine. Each question stands alone, so one fault spoils no other answer."""

    @property
    def folder(self) -> Path:
        return Store().root

    @property
    def hub(self) -> str:
        return hub_address()

    def version(self, library: str) -> str | None:
        """None if it is not installed."""
        version = pins.installed_version(library)
        return None if version == pins.UNKNOWN else version

    def check_libraries(self) -> None:
        """Raises `ModelError` if a library has a version that some family cannot use."""
        for family in FAMILIES:
            pins.check_libraries(family)

    def names(self) -> list[str]:
        """Every model that has a folder, usable or not."""
        return Store().names()

    def model(self, name: str) -> InstalledModel:
        """Raises `ModelError` if it is absent, or its manifest cannot be read."""
        return Store().require(name)

    def needs_new_test(self, model: InstalledModel) -> bool:
        return model.manifest.tested_with != pins.library_versions(model.family)

    def check_sizes(self, model: InstalledModel) -> None:
        """Raises `ModelError` if a file is missing or has changed its size."""
        if damaged := model.damaged_files(thorough=False):
            raise damaged_model(model.name, damaged)

    def gpu(self) -> "Adapter | str":
        """The one that speech would run on, or else why there is none."""
        from backend.litert.gpu.process import GpuFailure, find_adapter

        try:
            return find_adapter()
        except GpuFailure as failure:
            return failure.reason

    def gpu_trials(self, adapter: "Adapter") -> dict[str, "Trial | None"]:
        """Each installed speech model's, if it has been made."""
        from backend.litert.gpu.trials import stored_trial

        speech = (model for model in Store().installed() if model.kind == "speech")
        return {model.name: stored_trial(model.folder, adapter) for model in speech}

    def tesseract(self) -> str:
        """Which one recognises text. Raises `ModelError` if there is none."""
        from backend.ocr.tesseract.installation import find_program

        return find_program() or f"tesserocr {pins.installed_version('tesserocr')}"

    def system_languages(self) -> dict[str, Path]:
        """The system's own language data for Tesseract, such as `deu`, and the folder of each."""
        from backend.ocr.tesseract.installation import system_data

        return {n: at for n, at in sorted(system_data().items()) if n in tessdata.built_in_names()}

    def refusals(self) -> dict[str, str]:
        """For each model that the hub has refused, why."""
        store = Store()
        return {
            name: f"{no.cause} {no.details}"
            for name in load_catalog()
            if (no := store.refusal(name))
        }


class ModelManager:
    # On the class, because a broken catalogue keeps an engine from being made.
    installation = Installation()

    def __init__(self, loaded: LoadedModels) -> None:
        self._loaded = loaded
        self._models = loaded.models
        self.store = loaded.models.store

    def listing(self, *, every_language: bool = False) -> list[Listed]:
        """The catalogue's models, then the others that are present.

        Language data for scans that is not present is left out, but for `every_language`.
        """
        installed = {model.name: model for model in self.store.installed()}
        present = self.store.names()
        catalog = [
            name
            for name, entry in self._models.catalog.items()
            if every_language or entry.kind != "recognition" or name in present
        ]
        system = self.installation.system_languages() if every_language else {}
        on_system = set(map(tessdata.model_name, system))
        return [
            replace(
                self._listed(name, installed.get(name), name in present),
                on_system=name in on_system,
            )
            for name in dict.fromkeys([*catalog, *present])
        ]

    def suited_to(self, options: JobOptions, *, is_speech: bool = False) -> list[Listed]:
        """The speech and translation models that could do the work, as far as its options tell."""
        source = options.transcript_language if is_speech else options.source
        needs = [speech_need(options), *translation_needs(options, source, options.targets)]
        suited = []
        for model in self.listing():
            for need in (need for need in needs if need.kind == model.kind):
                if model.name == FALLBACK_TRANSLATOR and self._models.has_accepted_stand_in(need):
                    continue  # It has had its turn, so the text is in a language that it lacks.
                with suppress(UsageError):
                    self._models.choose(replace(need, named=model.name))
                    suited.append(model)
        return suited

    def trying_once(self) -> AbstractContextManager[Mapping[Kind, ModelError]]:
        """Around a batch. Gives the kinds of model that could not be installed, and why."""
        return self._models.trying_once()

    def names_like(self, mistaken: str) -> list[str]:
        """The catalogue's names to offer in its place."""
        return tessdata.offered(mistaken, self._models.catalog)

    def install(self, name: str, cancel: CancelToken) -> Iterator[Event]:
        self._unload(name)
        yield from self._models.install(name, cancel)

    def import_from(
        self,
        source: str | Path,
        cancel: CancelToken,
        name: str | None = None,
        family: str | None = None,
        overwrite: bool = False,
    ) -> Steps[list[str]]:
        """`source` is a pack, a checkpoint's folder, or a checkpoint's name on the hub.

        Returns the names of the models that it held.
        """
        from models.importing import ImportOptions, hub_name, import_models

        if on_hub := hub_name(str(source)):
            self._models.require_network(on_hub)
        options = ImportOptions(name, family, overwrite)
        names: list[str] = []

        def keeping_names() -> Generator[InstallProgress, None, None]:
            steps = import_models(self.store, str(source), options, self_test, cancel)
            names.extend((yield from steps))

        with closing(keeping_names()) as events:
            yield from as_progress(events)
        return names

    def verify(self, name: str) -> bool:
        """Check the model's hashes and run its self-test. Raises `ModelError` if it is unsound.

        Returns whether its graphs had to be rebuilt.
        """
        return verify(self.store.require(name))

    def pack(self, path: Path, models: Sequence[InstalledModel] | None = None) -> None:
        """Write the models, or else all that are installed, to one file for another machine."""
        from models.pack import write_pack

        write_pack(self.store.installed() if models is None else models, path)

    def check_export(self) -> None:
        """Raises `ModelError` if this installation lacks what `export` needs."""
        from models.export.command import require_tensorflow

        require_tensorflow()

    def export(self, model: InstalledModel, path: Path) -> Path:
        """Write a Whisper model as one TFLite file. Returns the tokenizer that goes with it."""
        from models.export.command import export_whisper

        export_whisper(model, path)
        return model.folder / "tokenizer.json"

    def remove(self, name: str) -> None:
        if any(pool.in_use(name) for pool in self._loaded.pools):
            raise ModelError(
                Message("The model {name} is in use.", name=name),
                "Try again when its job has ended.",
            )
        self._unload(name)
        self.store.remove(name)

    def _listed(self, name: str, model: InstalledModel | None, present: bool) -> Listed:
        entry = self._models.catalog.get(name)
        known = model or entry
        files = (self.store.root / name).rglob("*")
        on_disk = model.size if model else sum(map(size_on_disk, files))
        licence = model.manifest.licence if model else None
        return Listed(
            name,
            kind=known.kind if known else "",
            description=entry.description if entry else "",
            licence=entry.licence if entry else licence or "",
            size=entry.download_size if entry and not present else on_disk,
            present=present,
            usable=model is not None and not model.damaged_files(thorough=False),
            in_catalog=entry is not None,
            default=name in DEFAULT_MODELS.values(),
            refused=self.store.refusal(name) is not None,
            installed_licence=licence,
        )

    def _unload(self, name: str) -> None:
        # Windows can neither delete nor replace files that are open.
        for pool in self._loaded.pools:
            pool.unload(name)
