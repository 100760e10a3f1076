"""Every model that is installed or could be."""

from typing import TYPE_CHECKING

from models.cancellation import CancelToken

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.inference.manager import Listed


def list_models(engine: "Engine", cancel: CancelToken) -> list["Listed"]:
    return engine.models.listing(every_language=True)
