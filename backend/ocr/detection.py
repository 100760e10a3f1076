"""The language of what has been read, perhaps with another language's data."""

from collections.abc import Sequence

from backend.languages import all_codes
from backend.ocr import languages
from backend.ocr.doubts import LEGIBLE
from backend.ocr.tesseract.hocr import Word, mean_confidence
from backend.text.detection import DocumentLanguages, probabilities
from backend.typography.scripts import has_letters, weight

# In Latin letters: for a language to be believed, and for the likeliest to be better than none.
_LEAST_TEXT, _AMPLE_TEXT = 30, 200
_MOST_LANGUAGES = 2
_SOME = 0.1
_LIKELY, _RULED_OUT = 0.5, 0.02


def languages_in(words: Sequence[Word], name: str, known: Sequence[str]) -> list[str]:
    """Those in the script of the data called `name` or in Latin letters, the main one first.

    `known` is the data that the file's other pages were read with.
    """
    text = "".join(" " * word.spaced + word.text for word in words if has_letters(word.text))
    if mean_confidence(words) < LEGIBLE - 10 or weight(text) < _LEAST_TEXT:
        return []
    script, odds = languages.script_of(name), probabilities(text[:2000])
    scripts = {script, languages.LATIN} if languages.latin_share(text) > _SOME else {script}
    present = DocumentLanguages([text]).present
    found = [each for each in present if any(_fits(each, script) for script in scripts)]
    if not any(map(languages.data_names, found)) and (not found or script != languages.LATIN):
        # Kazakh that is read as Russian looks like Bashkir.
        least = _RULED_OUT if weight(text) >= _AMPLE_TEXT else _LIKELY
        likely = (each for each, odd in odds.most_common(3) if odd > least)
        found = [each for each in likely if languages.data_names(each, script)][:1] or found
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
    """Of a language that Tesseract lacks, the script is not known."""
    is_lacking = language in all_codes() and not languages.data_names(language)
    return is_lacking or bool(languages.data_names(language, script))
