"""Which way a language's text runs."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument, QTextOption


def direct(option: QTextOption, right_to_left: bool) -> QTextOption:
    """Right-to-left text stays so even where a line begins with a number or a Latin name."""
    if right_to_left:
        option.setTextDirection(Qt.LayoutDirection.RightToLeft)
        option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
    else:
        option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        option.setAlignment(Qt.AlignmentFlag.AlignLeft)
    return option


def direct_document(document: QTextDocument, right_to_left: bool) -> None:
    option = document.defaultTextOption()
    # Setting it lays the whole text out again.
    if (option.textDirection() == Qt.LayoutDirection.RightToLeft) != right_to_left:
        document.setDefaultTextOption(direct(option, right_to_left))
