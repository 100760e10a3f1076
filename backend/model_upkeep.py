"""Importing and verifying models, with the self-test that fits each."""

from collections.abc import Iterator
from pathlib import Path

from backend.events import Progress
from backend.model_choice import ModelChooser, as_progress
from backend.selftest import self_test
from models.cancellation import CancelToken
from models.install import damaged_model
from models.store import Store


def import_models(
    models: ModelChooser, source: str, name: str | None, family: str | None, cancel: CancelToken
) -> Iterator[Progress]:
    from models.importing import ImportOptions, import_folder, import_from_hub
    from models.pack import import_pack

    path, options = Path(source), ImportOptions(name, family)
    if path.is_file():
        return as_progress(import_pack(models.store, path, self_test, cancel))
    if path.is_dir():
        return as_progress(import_folder(models.store, path, options, self_test, cancel))
    models.require_network(source)
    return as_progress(import_from_hub(models.store, source, options, self_test, cancel))


def verify_model(store: Store, name: str) -> None:
    damaged = store.verify(name)
    model = store.get(name)
    if damaged or model is None:
        raise damaged_model(name, damaged)
    self_test(model)
