"""The glossary that goes with a work in Review. Called by workers, as it reads the disk."""

from typing import TYPE_CHECKING

from app.gui.glossary_names import named_glossaries, shown_name
from app.gui.settings_store import FIRST_GLOSSARY

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.library.result import Result


def with_its_glossary(result: "Result") -> "Result":
    """An earlier release deleted the file of an emptied glossary."""
    named_glossaries().restore(result.job.options.glossary)
    return result


def add_to_its_glossary(engine: "Engine", result: "Result", chosen: str, spelling: str) -> str:
    """Gives the glossary's name. A work that has none of the window's uses the `chosen` one."""
    named = engine.glossaries.named
    keys = (named.key_of(result.job.options.glossary), chosen)
    key = next((key for key in keys if key and not named.is_deleted(key)), FIRST_GLOSSARY)
    engine.glossaries.add(named.path(key), spelling)
    return next(shown_name(each) for each in named.listing() if each.key == key)
