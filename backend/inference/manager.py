"""Installing, importing, checking and removing models, some of which may be loaded."""

from collections.abc import Iterator
from pathlib import Path

from backend.events import Event
from backend.inference.choice import as_progress
from backend.inference.loaded_models import LoadedModels
from backend.inference.selftest import self_test, verify
from models.cancellation import CancelToken
from models.errors import ModelError
from models.messages import Message


class ModelManager:
    def __init__(self, loaded: LoadedModels) -> None:
        self._loaded = loaded
        self._models = loaded.models
        self.store = loaded.models.store

    def install(self, name: str, cancel: CancelToken) -> Iterator[Event]:
        self._unload(name)
        yield from self._models.install(name, cancel)

    def import_from(
        self,
        source: str | Path,
        cancel: CancelToken,
        name: str | None = None,
        family: str | None = None,
    ) -> Iterator[Event]:
        """`source` is a pack, a checkpoint's folder, or a checkpoint's name on the hub."""
        from models.importing import ImportOptions, hub_name, import_models

        if on_hub := hub_name(str(source)):
            self._models.require_network(on_hub)
        options = ImportOptions(name, family)
        yield from as_progress(import_models(self.store, str(source), options, self_test, cancel))

    def verify(self, name: str) -> None:
        """Check the model's hashes and run its self-test. Raises `ModelError` if it is unsound."""
        verify(self.store.require(name))

    def remove(self, name: str) -> None:
        if any(pool.in_use(name) for pool in self._loaded.pools):
            raise ModelError(
                Message("The model {name} is in use.", name=name),
                "Try again when its job has ended.",
            )
        self._unload(name)
        self.store.remove(name)

    def _unload(self, name: str) -> None:
        # Windows can neither delete nor replace files that are open.
        for pool in self._loaded.pools:
            pool.unload(name)
