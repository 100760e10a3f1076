"""The engine's messages in the interface's language."""

from collections.abc import Mapping
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLocale

from app.gui.localisation.names import is_language_name, translated_name
from models.messages import Message

CONTEXT = "Engine"
COUNT = "count"  # The value that chooses a plural form.

_FORMATTER = Formatter()


def source_text(template: str) -> str:
    """As the catalogues have it: `{rate}` for `{rate:,}`, and `“{name}”` for `{name!r}`."""
    return "".join(
        fixed.replace("{", "{{").replace("}", "}}")
        + ("" if field is None else f"“{{{field}}}”" if conversion else f"{{{field}}}")
        for fixed, field, _, conversion in _FORMATTER.parse(template)
    )


def render(message: Message, wordings: Mapping[str, str]) -> str:
    """`wordings` take the place of the templates that they are for."""
    if is_language_name(message.template):
        return translated_name(message.template)
    wording = wordings.get(message.template) or _translated(message)
    if not message.values:
        return wording
    specs = {field: spec for _, field, spec, _ in _FORMATTER.parse(message.template)}
    return "".join(
        fixed + (_shown(message, field, specs.get(field) or "", wordings) if field else "")
        for fixed, field, _, _ in _FORMATTER.parse(wording)
    )


def _translated(message: Message) -> str:
    source = source_text(message.template) if message.values else message.template
    count = str(message.values.get(COUNT, ""))
    return QCoreApplication.translate(CONTEXT, source, "", int(count) if count.isdigit() else -1)


def _shown(message: Message, field: str, spec: str, wordings: Mapping[str, str]) -> str:
    value = _FORMATTER.get_field(field, (), message.values)[0]
    if isinstance(value, Message):
        return render(value, wordings)
    if not isinstance(value, int | float):
        return str(value)
    marks = {",": QLocale().groupSeparator(), ".": QLocale().decimalPoint()}
    return format(value, spec).translate(str.maketrans(marks))
