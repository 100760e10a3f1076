"""Qt's fonts without a window."""

import sys

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

from app.typesetting.typesetter import QtTypesetter


def start_typesetter() -> QtTypesetter:
    """Call it in the main thread."""
    if QGuiApplication.instance() is None:
        QLoggingCategory.setFilterRules("qt.*=false")
        # On Windows, `offscreen` does not find the system's fonts.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["tolka", "-platform", platform])
    return QtTypesetter()
