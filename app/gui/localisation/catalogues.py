"""Which language the window speaks, and loading it."""

from collections.abc import Sequence

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

import resources

FOLDER = resources.FOLDER / "translations"

# With the locale of each one's numbers, dates and Qt dialogs. Times and counts have Western
# digits, and so has Arabic in the Emirates.
LOCALES = {
    "en": "en_US",
    "ar": "ar_AE",
    "de": "de_DE",
    "es": "es_ES",
    "fr": "fr_FR",
    "ja": "ja_JP",
    "pt": "pt_BR",
    "ru": "ru_RU",
    "zh": "zh_CN",
}


def interface_language(chosen: str, preferred: Sequence[str] | None = None) -> str:
    """The chosen one, or else the first of the system's `preferred` that there is."""
    tags = QLocale.system().uiLanguages() if preferred is None else preferred
    codes = (tag.partition("-")[0] for tag in (chosen, *tags))
    return next((code for code in codes if code in LOCALES), "en")


def catalogue(language: str) -> QTranslator:
    """Tolka's own texts. The English one holds only plurals."""
    translator = QTranslator()
    translator.load(str(FOLDER / f"tolka_{language}.qm"))
    return translator


def speak(application: QApplication, chosen: str) -> None:
    """Widgets that are made from now on are in this language."""
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    language, system = interface_language(chosen), QLocale.system()
    locale = QLocale(LOCALES[language])
    qt = QTranslator()
    qt.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in (qt, catalogue(language)):
        translator.setParent(application)
        application.installTranslator(translator)
    keeps_formats = not chosen or system.language() == locale.language()
    QLocale.setDefault(system if keeps_formats else locale)
    application.setLayoutDirection(locale.textDirection())
