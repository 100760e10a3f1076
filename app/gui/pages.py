"""The window's pages. Each is imported when first shown, so that the window opens quickly."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from app.gui.page import Page

translate = QCoreApplication.translate


@dataclass(frozen=True)
class PageEntry:
    """`name` is also that of the page's icon in resources/icons."""

    name: str
    title: str
    load: Callable[[], type[Page]]


def page_entries() -> tuple[PageEntry, ...]:
    """In the sidebar's order."""
    return (
        PageEntry("files", translate("Pages", "Files"), _files),
        PageEntry("live", translate("Pages", "Live"), _live),
        PageEntry("text", translate("Pages", "Text"), _text),
        PageEntry("review", translate("Pages", "Review"), _review),
        PageEntry("library", translate("Pages", "Library"), _library),
        PageEntry("models", translate("Pages", "Models"), _models),
        PageEntry("settings", translate("Pages", "Settings"), _settings),
    )


def _files() -> type[Page]:
    from app.gui.files.page import FilesPage

    return FilesPage


def _live() -> type[Page]:
    from app.gui.live.page import LivePage

    return LivePage


def _text() -> type[Page]:
    from app.gui.text.page import TextPage

    return TextPage


def _review() -> type[Page]:
    from app.gui.review.page import ReviewPage

    return ReviewPage


def _library() -> type[Page]:
    from app.gui.library.page import LibraryPage

    return LibraryPage


def _models() -> type[Page]:
    from app.gui.models.page import ModelsPage

    return ModelsPage


def _settings() -> type[Page]:
    from app.gui.settings.page import SettingsPage

    return SettingsPage
