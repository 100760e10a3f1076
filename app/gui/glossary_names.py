"""The window's glossaries, and what it calls them."""

from typing import TYPE_CHECKING

from app.gui.settings_store import FIRST_GLOSSARY
from app.gui.wording import translate

if TYPE_CHECKING:
    from backend.named_glossaries import Named, NamedGlossaries


def named_glossaries() -> "NamedGlossaries":
    """For workers: the engine takes a while to import, and all of this reads the disk."""
    from backend.engine import Engine

    return Engine.glossaries.named


def shown_name(glossary: "Named") -> str:
    if glossary.name:
        return glossary.name
    if glossary.key == FIRST_GLOSSARY:
        return translate("Glossaries", "My glossary")
    return translate("Glossaries", "Unnamed glossary {key}").format(key=glossary.key[:4])
