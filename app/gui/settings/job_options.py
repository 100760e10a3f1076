"""From the window's settings to the engine's options."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from app.gui.settings.store import Settings
from models.paths import home

if TYPE_CHECKING:
    from backend.options import JobOptions

# Called by a worker, since making options imports part of the engine.
OptionsRecipe = Callable[[], "JobOptions"]


def glossary_path() -> Path:
    """The glossary that the editor keeps. It exists only while it has terms."""
    return home() / "glossary.csv"


def file_options(settings: Settings, encoding: str = "", audio_track: int = 0) -> "JobOptions":
    from backend.options import JobOptions
    from backend.transcripts.cues import CueLimits

    return JobOptions(
        targets=settings.file_targets,
        source=settings.file_source or None,
        output_folder=Path(settings.output_folder) if settings.output_folder else None,
        formats=settings.formats,
        speech_model=settings.speech_model or None,
        translation_model=settings.translation_model or None,
        preset=settings.preset,
        sampler=settings.sampler or None,
        task=settings.task,
        prompt=settings.prompt,
        audio_track=audio_track or None,
        limits=CueLimits(
            columns=settings.cue_columns,
            lines=settings.cue_lines,
            max_seconds=settings.cue_max_seconds,
            min_seconds=settings.cue_min_seconds,
        ),
        bilingual=settings.bilingual and bool(settings.file_targets),
        glossary=_glossary(),
        summary=settings.summary,
        encoding=encoding or None,
        reviewable=True,
    )


def text_options(settings: Settings, source: str, target: str) -> "JobOptions":
    from backend.options import JobOptions

    return JobOptions(
        targets=(target,),
        source=source or None,
        translation_model=settings.translation_model or None,
        preset=settings.preset,
        glossary=_glossary(),
    )


def _glossary() -> Path | None:
    return glossary_path() if glossary_path().exists() else None
