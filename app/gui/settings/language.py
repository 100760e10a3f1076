"""Choosing the language that the window speaks."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication
from PySide6.QtWidgets import QLayout

from app.gui.localisation.catalogues import LOCALES, catalogue, interface_language
from app.gui.session import Session
from app.gui.settings.fields import field, menu_for
from app.gui.widgets.banner import Banner
from backend.languages import native_name

translate = QCoreApplication.translate

_OFFER = (
    QT_TRANSLATE_NOOP("LanguageRow", "The language changes when the window is opened again."),
    QT_TRANSLATE_NOOP("LanguageRow", "Reopen now"),
)


def language_row(session: Session, banner: Banner) -> QLayout:
    """Languages have their own names, so that one is found in a window that cannot be read."""
    choices = {"": translate("LanguageRow", "Same as the system")}
    choices |= {code: native_name(code) for code in sorted(LOCALES, key=native_name)}
    menu = menu_for(session.settings, "interface_language", choices)

    def offer_to_reopen() -> None:
        chosen = catalogue(interface_language(menu.currentData()))
        notice, reopen = (chosen.translate("LanguageRow", str(t)) or str(t) for t in _OFFER)
        banner.tell(notice, "", (reopen, session.reopen_requested.emit))

    menu.activated.connect(offer_to_reopen)
    hint = translate("LanguageRow", "Every language but English is machine-written.")
    return field(translate("LanguageRow", "Language of this window"), hint, menu)
