"""The language of what has been read, perhaps with another language's data."""

from collections.abc import Sequence

from backend.ocr import languages
from backend.ocr.doubts import LEGIBLE
from backend.ocr.tesseract.hocr import Word, mean_confidence
from backend.text.detection import DocumentLanguages, probabilities
from backend.typography.scripts import has_letters, weight

# In Latin letters: for a language to be believed, and for the likeliest to be better than none.
_LEAST_TEXT, _AMPLE_TEXT = 30, 200
_MOST_LANGUAGES = 2
_RULED_OUT = 0.02


def languages_in(words: Sequence[Word], name: str, known: Sequence[str]) -> list[str]:
    """Those in the script of the data called `name`, the main one first.

    `known` is the data that the file's other pages were read with.
    """
    text = "".join(" " * word.spaced + word.text for word in words if has_letters(word.text))
    if mean_confidence(words) < LEGIBLE - 10 or weight(text) < _LEAST_TEXT:
        return []
    script, odds = languages.script_of(name), probabilities(text[:2000])
    found = [each for each in DocumentLanguages([text]).present if _fits(each, script)]
    if not found and weight(text) >= _AMPLE_TEXT:
        likely = (each for each, odd in odds.most_common(3) if odd > _RULED_OUT)
        found = [each for each in likely if _fits(each, script)][:1]
    if not found and script not in (languages.LATIN, "Cyrillic"):
        return [languages.language_of(name)]
    # Close relatives take turns at being likeliest, and each would be another download.
    for earlier in map(languages.language_of, known):
        if earlier in found:
            break
        if found and odds[earlier] > _RULED_OUT and _fits(earlier, script):
            return [earlier]
    return found[:_MOST_LANGUAGES]


def _fits(language: str, script: str) -> bool:
    """A language that Tesseract lacks is taken to be in Latin letters, as nearly all are."""
    scripts = set(map(languages.script_of, languages.data_names(language))) or {languages.LATIN}
    return script in scripts
