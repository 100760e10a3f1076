"""What every installer says about Tolka."""

import tomllib
from pathlib import Path

import resources
from backend.audio.suffixes import MEDIA_SUFFIXES
from backend.documents.formats import DOCUMENT_SUFFIXES

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME = "Tolka"
COMMAND = "app"
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
PUBLISHER = "The Tolka contributors"
NOTICES = resources.NOTICES.name
SUFFIXES = sorted(MEDIA_SUFFIXES | DOCUMENT_SUFFIXES)
LARGEST_DOWNLOAD = 150_000_000  # bytes
