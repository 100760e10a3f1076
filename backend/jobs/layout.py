"""What a job says of a PDF that keeps its layout: fonts that it lacks, and text without room."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from backend.languages import english_name, native_name
from backend.library.result import Result
from models.errors import OutputError, UsageError
from models.messages import Message, joined

if TYPE_CHECKING:
    from backend.documents.pdf.typesetting.typesetter import Typesetter
    from backend.documents.pdf.typesetting.writer import Typeset

OVERFLOW, MISSING_FONT = "overflow", "missing-font"
_IN_CJK_FONT = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
_IN_PLAIN_FONT = ("LATIN", "GREEK", "CYRILLIC")


def check_fonts(typesetter: Typesetter | None, languages: Iterable[str]) -> Typesetter:
    """Before the translation, which may take long."""
    if typesetter is None:
        raise UsageError(
            "Keeping a PDF's layout needs a typesetter.",
            "Give the Engine one, or write a Word file.",
        )
    for language in languages:
        if missing := typesetter.missing(native_name(language)):
            cause = Message(
                "No font on this computer can show {language}.", language=english_name(language)
            )
            remedy = Message("Or leave out --keep-layout, for a Word file.")
            raise OutputError(cause, joined(_how_to_get(missing[0]), remedy))
    return typesetter


def notices(made: Typeset) -> Iterator[str]:
    from backend.documents.pdf.notices import listed

    if letters := "".join(dict.fromkeys("".join(made.missing.values()))):
        codes = " ".join(f"U+{ord(letter):04X}" for letter in letters[:8])
        cause = Message("No font on this computer has some of the letters ({codes}).", codes=codes)
        yield reduce(joined, dict.fromkeys(map(_how_to_get, letters)), cause)
    if made.covered:
        yield Message(
            "Some original text could only be painted over, and can still be copied. It is on "
            "these pages: {listed}.",
            listed=listed(made.covered),
        )
    if made.was_signed:
        yield Message("The PDF's digital signature does not hold for its translation.")


def with_flags(result: Result, language: str, made: Typeset) -> Result:
    """In place of those from an earlier setting. It is a passage's end that is cut off."""
    translations = list(result.translations[language])
    for index, translation in enumerate(translations):
        sentences = []
        for sentence in translation.sentences:
            text = translation.passage.text[sentence.start : sentence.end]
            found = {
                OVERFLOW: index in made.overflowing and sentence is translation.sentences[-1],
                MISSING_FONT: any(letter in text for letter in made.missing.get(index, "")),
            }
            others = (flag for flag in sentence.flags if flag not in found)
            sentences.append(replace(sentence, flags=(*others, *filter(found.get, found))))
        translations[index] = replace(translation, sentences=tuple(sentences))
    return replace(result, translations={**result.translations, language: tuple(translations)})


def _how_to_get(letter: str) -> str:
    script = unicodedata.name(letter, "?").split()[0]
    if script in _IN_CJK_FONT:
        font, package = "Noto Sans CJK", "fonts-noto-cjk"
    elif script in _IN_PLAIN_FONT:
        font, package = "Noto Sans", "fonts-noto-core"
    else:
        is_letter = unicodedata.category(letter)[0] in "LM"
        font, package = f"Noto Sans {script.title() if is_letter else 'Symbols'}", "fonts-noto-core"
    return Message(
        "Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package "
        "{package}), and start Tolka again.",
        font=font,
        package=package,
    )
