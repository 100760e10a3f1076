"""What the window calls the models. Each keeps its own name too, by which messages know it."""

from PySide6.QtCore import QCoreApplication

from app.gui.localisation.names import language_label
from backend import languages

translate = QCoreApplication.translate


def quality(name: str) -> str:
    """What sets a speech or translation model apart from the others of its kind, if anything."""
    return {
        "whisper-tiny": translate("Models", "Quickest"),
        "whisper-base": translate("Models", "Quick"),
        "whisper-small": translate("Models", "Most languages"),
        "whisper-large-v3-turbo": translate("Models", "Very accurate, but slow"),
        "parakeet-v3": translate("Models", "Most accurate"),
        "small100": translate("Models", "Most languages"),
        "t5-small": translate("Models", "From English only"),
    }.get(name, "")


def title(name: str) -> str:
    """For a place that already says which kind of model it is."""
    if words := quality(name):
        return translate("Models", "{quality} ({name})").format(quality=words, name=name)
    return name if name not in _purposes() else with_purpose(name)


def with_purpose(name: str) -> str:
    """For a place that says nothing else about it."""
    if name.startswith("tesseract-"):
        return translate("Models", "Language for scans ({name})").format(name=name)
    return _purposes().get(name, translate("Models", "Model “{name}”")).format(name=name)


def description(name: str) -> str:
    """Of the built-in models."""
    return {
        "whisper-tiny": translate("Models", "The smallest, and it makes the most mistakes"),
        "whisper-base": translate("Models", "Good for clear speech, and less so for noise"),
        "whisper-small": translate("Models", "Accurate, and knows about 100 languages"),
        "whisper-large-v3-turbo": translate("Models", "Knows about 100 languages"),
        "parakeet-v3": translate("Models", "Fast too, but only for 25 European languages"),
        "small100": translate("Models", "Translates between 100 languages"),
        "t5-small": translate("Models", "Translates English into German, French and Romanian"),
        "bart-large-cnn": translate("Models", "Writes a short summary of a long text"),
        "campplus": translate("Models", "Tells who says what"),
    }.get(name, "")


def scan_language(english: str) -> str:
    """The catalogue describes language data for scans by its language's English name."""
    return {
        "Script and orientation": translate("Models", "Script and orientation"),
        "Serbian (Cyrillic)": translate("Models", "Serbian (Cyrillic)"),
        "Serbian (Latin)": translate("Models", "Serbian (Latin)"),
    }.get(english) or language_label(languages.find(english) or english)


def _purposes() -> dict[str, str]:
    speech = ("whisper-tiny", "whisper-base", "whisper-small", "whisper-large-v3-turbo")
    return {
        **dict.fromkeys((*speech, "parakeet-v3"), translate("Models", "Speech model ({name})")),
        **dict.fromkeys(("small100", "t5-small"), translate("Models", "Translator ({name})")),
        "bart-large-cnn": translate("Models", "Summariser ({name})"),
        "campplus": translate("Models", "Speaker model ({name})"),
    }
