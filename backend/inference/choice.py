"""Which model does a piece of work, and getting it ready."""

import logging
import math
from collections.abc import Container, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from backend.events import Download, DownloadNotAgreed, Notice, Progress, StandInUnfit
from backend.inference.selftest import self_test
from backend.options import SamplerName, SpeechTask
from backend.speech.options import SpeechOptions, cannot_translate, check_family
from models.cancellation import CancelToken
from models.catalog import Entry, load_catalog
from models.errors import ModelError, UsageError
from models.families import FAMILIES, Kind
from models.hub import HostRefusal, HubRefusal, NoNetwork, host_of, hub_address
from models.install import check_before_use, install
from models.messages import Message, joined
from models.progress import InstallProgress, readable_size
from models.store import InstalledModel, Store
from models.tessdata import offered

DEFAULT_MODELS: dict[Kind, str] = {
    "speech": "whisper-small",
    "translation": "small100",
    "summary": "bart-large-cnn",
    "speakers": "campplus",
}
LIVE_MODEL = "whisper-base"
FALLBACK_TRANSLATOR = "t5-small"
_FALLBACK_REMEDY = "For more languages and better translations, run `app models install small100`."


@dataclass(frozen=True)
class Need:
    """A kind of model, the one the user `named` if any, and the languages it must cover."""

    kind: Kind
    named: str | None = None
    source: str | None = None
    targets: tuple[str, ...] = ()
    speech_into_english: bool = False
    sampler: SamplerName | None = None


class ModelChooser:
    """Only `provide` and `install` connect, and never when `offline`.

    Where someone is there to be asked, `agreed` holds the only models that `provide` may fetch.
    """

    def __init__(self, store: Store, offline: bool) -> None:
        self.store = store
        self.offline = offline
        self.agreed: Container[str] | None = None
        self._cut_off = False
        self._failures: dict[Kind, ModelError] | None = None

    @cached_property
    def catalog(self) -> Mapping[str, Entry]:
        """Read at first use, so that a faulty one does not stop what has no need of it."""
        return load_catalog()

    def choose(self, need: Need) -> str:
        """The model's name. Raises `UsageError` if it is unknown or lacks one of the languages."""
        name = need.named or DEFAULT_MODELS[need.kind]
        obstacle = self._obstacle(need)
        stands_in = obstacle or self.has_accepted_stand_in(need)
        if stands_in:
            name = FALLBACK_TRANSLATOR
        family = self._family(name, need.kind)
        entry = self.catalog.get(name)
        if need.speech_into_english and entry and entry.transcribes_only:
            raise cannot_translate()
        task: SpeechTask = "translate" if need.speech_into_english else "transcribe"
        check_family(family, SpeechOptions(need.source, task, sampler=need.sampler))
        try:
            for target in need.targets:
                from backend.text.families import check_languages

                check_languages(family, target, need.source)
        except UsageError as error:
            if not stands_in:
                raise
            default = DEFAULT_MODELS["translation"]
            refusal = self.store.refusal(default)
            if not obstacle or not (self.offline or refusal):
                return default  # It can be asked for, and the network may be back.
            cause = joined(obstacle, error.cause)
            remedy = joined(error.remedy, _FALLBACK_REMEDY)
            raise StandInUnfit(cause, remedy, refusal.details if refusal else "") from error
        return name

    def downloads(self, needs: Iterable[Need]) -> tuple[Download, ...]:
        chosen = {self.choose(need): need for need in needs}
        return tuple(
            self._download(self.catalog[name], need)
            for name, need in chosen.items()
            if self.store.get(name) is None
        )

    def _download(self, entry: Entry, need: Need) -> Download:
        reason = self._obstacle(need) if entry.name == FALLBACK_TRANSLATOR else None
        return Download(entry.name, entry.download_size, entry.licence, entry.kind, reason or "")

    @contextmanager
    def trying_once(self) -> Iterator[Mapping[Kind, ModelError]]:
        """For a batch: a kind of model that could not be installed is not tried for each file."""
        self._failures = {}
        try:
            yield self._failures
        finally:
            self._failures = None

    def provide(
        self, need: Need, cancel: CancelToken
    ) -> Generator[Progress | Notice, None, InstalledModel]:
        """The chosen model, installed first if need be, and checked."""
        name = self.choose(need)
        while (model := self.store.get(name)) is None:
            if self.agreed is not None and name not in self.agreed and not self.offline:
                raise DownloadNotAgreed(self.downloads([need]))
            if self._failures and need.kind in self._failures:
                raise self._failures[need.kind]
            try:
                yield from self.install(name, cancel)
            except ModelError as error:
                if isinstance(error, HubRefusal | NoNetwork):
                    self._cut_off = isinstance(error, HostRefusal | NoNetwork)
                    failed, name = name, self.choose(need)
                    if name != failed:
                        continue
                # Each language of scans is a model of its own.
                if self._failures is not None and need.kind != "recognition":
                    self._failures[need.kind] = error
                raise
        if name == FALLBACK_TRANSLATOR and (obstacle := self._obstacle(need)):
            yield Notice(joined(obstacle, _FALLBACK_REMEDY))
        yield from as_progress(check_before_use(self.store, model, self_test, cancel))
        return model

    def install(self, name: str, cancel: CancelToken) -> Iterator[Progress | Notice]:
        if name not in self.catalog:
            raise UsageError(
                Message("The catalogue has no model called {name!r}.", name=name),
                Message("Choose one of: {names}.", names=", ".join(offered(name, self.catalog))),
            )
        self.require_network(name)
        entry = self.catalog[name]
        announced = False
        for event in as_progress(install(self.store, entry, self_test, cancel)):
            # Not before the download, because another process may be installing it for us.
            if event.stage == "download" and not announced:
                announced = True
                size = readable_size(entry.download_size)
                yield Notice(
                    Message(
                        "Downloading {name} ({size}, licence {licence}).",
                        name=name,
                        size=size,
                        licence=entry.licence,
                    )
                )
            yield event

    def find_whisper(self, live: bool, cancel: CancelToken) -> Path | None:
        """An installed one to stand in for Parakeet: the default, or else the nearest in size."""
        from models.whisper.config import WhisperConfig

        usual = self.catalog[LIVE_MODEL if live else DEFAULT_MODELS["speech"]].download_size

        def distance(model: InstalledModel) -> float:
            return abs(math.log(sum(file.size for file in model.manifest.checkpoint) / usual))

        whispers = (model for model in self.store.installed() if model.family == "whisper")
        for model in sorted(whispers, key=distance):
            try:
                list(check_before_use(self.store, model, self_test, cancel))
                if WhisperConfig.load(model.folder).multilingual:
                    return model.folder
            except ModelError as error:
                logging.getLogger(__name__).warning("%s cannot stand in: %s", model.name, error)
        return None

    def require_network(self, name: str) -> None:
        if self.offline:
            raise ModelError(
                Message(
                    "The model {name} is not installed, and Tolka was told to stay offline.",
                    name=name,
                ),
                Message(
                    "Run `app models install {name}` with a network, bring it over with `app "
                    "models import`, or choose an installed model (`app models list`).",
                    name=name,
                ),
            )

    def has_accepted_stand_in(self, need: Need) -> bool:
        """Unlike a named model, it then serves only for the languages that it has."""
        default, agreed = DEFAULT_MODELS["translation"], self.agreed or ()
        return (
            need.kind == "translation"
            and not need.named
            and FALLBACK_TRANSLATOR in agreed
            and default not in agreed
            and self.store.get(FALLBACK_TRANSLATOR) is not None
            and self.store.get(default) is None
        )

    def _obstacle(self, need: Need) -> str | None:
        """Why the fallback has to stand in for the default translation model, if it does."""
        default = DEFAULT_MODELS["translation"]
        if need.kind != "translation" or need.named or self.store.get(default):
            return None
        names = {"name": FALLBACK_TRANSLATOR, "default": default}
        if self.store.refusal(default):
            host = host_of(hub_address())
            return Message("Using {name}, because {host} refused {default}.", host=host, **names)
        if self.offline and self.store.get(FALLBACK_TRANSLATOR):
            return Message(
                "Using {name}, because {default} is not installed and Tolka is offline.", **names
            )
        if self._cut_off and self.store.get(FALLBACK_TRANSLATOR):
            return Message("Using {name}, because {default} could not be downloaded.", **names)
        return None

    def _family(self, name: str, kind: Kind) -> str:
        model = self.store.get(name) or self.catalog.get(name)
        if model is not None and FAMILIES[model.family].kind == kind:
            return model.family
        names = [entry.name for entry in self.catalog.values() if entry.kind == kind]
        names += [model.name for model in self.store.installed() if model.kind == kind]
        causes = {
            "speech": Message("There is no speech model called {name!r}.", name=name),
            "translation": Message("There is no translation model called {name!r}.", name=name),
        }
        raise UsageError(
            causes.get(kind) or Message("There is no model called {name!r}.", name=name),
            Message("Choose one of: {names}.", names=", ".join(dict.fromkeys(names))),
        )


def as_progress(events: Iterable[InstallProgress]) -> Iterator[Progress]:
    return (Progress(event.stage, event.done, event.total, event.subject) for event in events)
