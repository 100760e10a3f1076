"""The glossary and the memory that go with a work. Called by workers, as it reads the disk."""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.gui.glossary_names import named_glossaries, shown_name
from app.gui.settings.job_options import glossary_in_use
from app.gui.settings_store import FIRST_GLOSSARY, Settings

if TYPE_CHECKING:
    from backend.engine import Engine
    from backend.library.result import Result


def as_now_chosen(result: "Result", settings: Settings) -> "Result":
    """A glossary may have been begun since the job, and the memory switched or its file moved."""
    options = result.job.options
    named_glossaries().restore(options.glossary)  # an earlier release deleted an emptied one
    options = replace(
        options,
        glossary=options.glossary or glossary_in_use(settings.chosen_glossary),
        memory=options.memory if options.memory and options.memory.exists() else None,
        use_memory=settings.use_memory,
    )
    return replace(result, job=replace(result.job, options=options))


def add_to_its_glossary(engine: "Engine", result: "Result", chosen: str, spelling: str) -> str:
    """Gives the glossary's name. A work that has none of the window's uses the `chosen` one."""
    named = engine.glossaries.named
    keys = (named.key_of(result.job.options.glossary), chosen)
    key = next((key for key in keys if key and not named.is_deleted(key)), FIRST_GLOSSARY)
    engine.glossaries.add(named.path(key), spelling)
    return next(shown_name(each) for each in named.listing() if each.key == key)
