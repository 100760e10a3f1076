"""Every model that is installed or could be."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine


@dataclass(frozen=True)
class Listed:
    """`size` is on disk if the model is `present`, and that of its download otherwise.

    A model that is present but not `usable` is damaged, or from a later release; if it is not
    in the catalogue either, its kind is unknown.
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


def list_models(engine: "Engine", cancel: CancelToken) -> list[Listed]:
    from backend.inference.choice import DEFAULT_MODELS

    installed = {model.name: model for model in engine.store.installed()}
    present = engine.store.names()
    listed = []
    for name in dict.fromkeys([*engine.catalog, *present]):
        entry, model = engine.catalog.get(name), installed.get(name)
        known = model or entry
        files = (engine.store.root / name).rglob("*")
        on_disk = model.size if model else sum(file.stat().st_size for file in files)
        listed.append(
            Listed(
                name,
                kind=known.kind if known else "",
                description=entry.description if entry else "",
                licence=entry.licence if entry else model.manifest.licence if model else "",
                size=entry.download_size if entry and name not in present else on_disk,
                present=name in present,
                usable=model is not None and not model.damaged_files(thorough=False),
                in_catalog=entry is not None,
                default=name in DEFAULT_MODELS.values(),
            )
        )
    return listed
