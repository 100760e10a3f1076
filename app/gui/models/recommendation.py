"""Recommending Parakeet to those whose language it knows."""

from PySide6.QtCore import QLocale

from app.gui.settings_store import Settings
from backend.languages import base_code
from models.families import PARAKEET_LANGUAGES

RECOMMENDED = "parakeet-v3"


def spoken_language(named: str | None) -> str:
    """That of the user's recordings if they have named it, and else the system's."""
    return base_code(named or QLocale.system().bcp47Name())


def recommended_for(settings: Settings) -> str | None:
    """The `spoken_language`, if Parakeet would serve."""
    language = spoken_language(settings.file_source)
    is_possible = settings.task == "transcribe" and settings.sampler in ("", "greedy")
    return language if is_possible and language in PARAKEET_LANGUAGES else None
