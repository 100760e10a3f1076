"""The engine's messages and flags in the window's own terms."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def for_window(message: str) -> str:
    """A remedy that names an option or a command names the matching control instead."""
    controls = {
        r"\bRun `app models install ([\w.-]+)`": translate(
            "Wording", "Install {} on the Models page"
        ),
        r"\brun `app models install ([\w.-]+)`": translate(
            "Wording", "install {} on the Models page"
        ),
        r"`app models import[^`]*`": translate("Wording", "“Import” on the Models page"),
        r"`app models remove[^`]*`": translate("Wording", "“Remove” on the Models page"),
        r"`app models list`": translate("Wording", "the Models page"),
        r" --encoding\b": translate("Wording", " “Text encoding” under “More options”"),
        r" --name\b": translate("Wording", " “Name”"),
        r"Add --family small100 or --family m2m100": translate("Wording", "Choose its “Family”"),
        r" --overwrite\b": translate("Wording", " “Replace existing files”"),
        r" `?--task translate`?": translate("Wording", " “Straight into English”"),
        r" `--speech-model ([\w.-]+)`": translate("Wording", " the speech model {}"),
        r" `--to en`": translate("Wording", " a translation into English"),
        r" `?--to\b(?: LANG)?`?": translate("Wording", " “Translate into”"),
        r" `?--from\b(?: LANG)?`?": translate("Wording", " “From”"),
        r" `?--summary\b`?": translate("Wording", " “Summary”"),
        r" `?--bilingual\b`?": translate("Wording", " “Both languages”"),
    }
    for pattern, control in controls.items():
        message = re.sub(pattern, control.format(r"\1"), message)
    return message


def describe_flags(flags: Iterable[str]) -> str:
    """Why a line deserves a look."""
    reasons = {
        "untranscribed": translate("Wording", "Speech that could not be made out"),
        "low-confidence": translate("Wording", "Hard to hear"),
        "repetition": translate("Wording", "Repeats itself"),
        "numbers": translate("Wording", "The numbers differ"),
        "length": translate("Wording", "Much shorter or longer than the original"),
        "untranslated": translate("Wording", "Still in the original language"),
        "wrong-language": translate("Wording", "Seems to be in another language"),
        "pieced": translate("Wording", "Put together from parts"),
    }
    return "  ·  ".join(dict.fromkeys(reasons.get(flag, flag) for flag in flags))
