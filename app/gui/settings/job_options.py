"""From the window's settings to the engine's options."""

from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path

from app.gui.glossary_names import named_glossaries
from app.gui.settings_store import FIRST_GLOSSARY, Settings
from backend.options import CueLimits, JobOptions

# Called by a worker, since making options looks at the disk.
OptionsRecipe = Callable[[], JobOptions]


def glossary_path(key: str = FIRST_GLOSSARY) -> Path:
    return named_glossaries().path(key)


def file_options(settings: Settings, encoding: str = "", audio_track: int = 0) -> JobOptions:
    """A setting that has an option's name is that option. An empty one leaves the default."""
    alike = {f.name: value for f in fields(JobOptions) if (value := getattr(settings, f.name, ""))}
    limits = {f.name: getattr(settings, f"cue_{f.name}") for f in fields(CueLimits)}
    limits["min_seconds"] = min(limits["min_seconds"], limits["max_seconds"])
    limits["speed"] = limits["speed"] or None
    glossary = settings.chosen_glossary
    return replace(
        JobOptions(**alike),  # type: ignore[arg-type]
        targets=settings.file_targets,
        source=settings.file_source or None,
        output_folder=Path(settings.output_folder) if settings.output_folder else None,
        audio_track=audio_track or None,
        limits=CueLimits(**limits),
        bilingual=settings.bilingual and bool(settings.file_targets),
        glossary=named_glossaries().for_job(glossary) if glossary else None,
        encoding=encoding or None,
        reviewable=True,
    )


def text_options(settings: Settings, source: str, target: str) -> JobOptions:
    return JobOptions(
        targets=(target,),
        source=source or None,
        translation_model=settings.translation_model or None,
        preset=settings.preset,
        glossary=glossary_in_use(settings.chosen_glossary),
        use_memory=settings.use_memory,
    )


def glossary_in_use(key: str = FIRST_GLOSSARY) -> Path | None:
    return glossary_path(key) if key and glossary_path(key).exists() else None
