"""What a session without a name is known by."""

from PySide6.QtCore import QDateTime, QLocale

PATTERN = "yyyy-MM-dd_HH-mm-ss"


def time_begun(key: str) -> str:
    """`key` is the name of its journal."""
    began = QDateTime.fromString(key[: len(PATTERN)], PATTERN)
    return QLocale().toString(began, QLocale.FormatType.ShortFormat) or key
