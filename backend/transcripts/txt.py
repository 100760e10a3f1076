"""Transcripts as plain text in paragraphs."""

import unicodedata
from collections.abc import Sequence

from backend.languages import is_right_to_left
from backend.pacing import paced
from backend.transcripts.clock import clock
from backend.transcripts.paragraphs import Paragraph

RIGHT_TO_LEFT_MARK = "\u200f"


def write_txt(paragraphs: Sequence[Paragraph], language: str | None, bilingual: bool) -> bytes:
    blocks = ("\n".join(_lines(paragraph, language, bilingual)) for paragraph in paced(paragraphs))
    return "\n".join(f"{block}\n" for block in blocks if block).encode()


def _lines(paragraph: Paragraph, language: str | None, bilingual: bool) -> list[str]:
    name = f"{paragraph.speaker}: " if paragraph.speaker else ""
    if not paragraph.text and not paragraph.translation:
        flags = ", ".join(paragraph.flags)
        return [f"{name}[{flags} from {clock(paragraph.start)} to {clock(paragraph.end)}]"]
    original = paragraph.text and _directed(name + paragraph.text, paragraph.language)
    if language is None or paragraph.translation == paragraph.text:
        return [original]
    translation = paragraph.translation and _directed(name + paragraph.translation, language)
    return [line for line in ([original, translation] if bilingual else [translation]) if line]


def _directed(text: str, language: str) -> str:
    """Editors take a paragraph's direction from its first letter, which may be a Latin name's."""
    letter = next((character for character in text if character.isalpha()), None)
    if letter and is_right_to_left(language) and unicodedata.bidirectional(letter) == "L":
        return RIGHT_TO_LEFT_MARK + text
    return text
