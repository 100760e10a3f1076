"""Recommending Parakeet to those whose language it knows."""

from PySide6.QtCore import QLocale

from app.gui.settings_store import Settings
from backend.languages import base_code
from models.families import PARAKEET_LANGUAGES

RECOMMENDED = "parakeet-v3"


def recommended_for(settings: Settings) -> str | None:
    """The language of the user's recordings, or else of the system, if Parakeet would serve."""
    language = base_code(settings.file_source or QLocale().bcp47Name())
    is_possible = settings.task == "transcribe" and settings.sampler in ("", "greedy")
    return language if is_possible and language in PARAKEET_LANGUAGES else None
