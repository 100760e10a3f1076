"""Baselines and font sizes, in pixels."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

import numpy as np
import regex

from backend.ocr.image.boxes import centred_in, heights
from backend.ocr.image.sheet import Sheet
from backend.ocr.tesseract.hocr import Line

_ALPHABETIC = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Common}\p{Inherited}]+")
_SQUARE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_TALL = regex.compile(r"[\p{Lu}0-9bdfhklßб]")
_DESCENDING = regex.compile(r"[gjpqyQJ(),;/@$\[\]друфцщβγζημξρςφχψ]")
# In ems, between those of common fonts.
_ASCENT, _X_HEIGHT, _SQUARE_HEIGHT, _SQUARE_DESCENT, _LINE_HEIGHT = 0.72, 0.52, 0.94, 0.1, 1.1
_BLUR = 1.0  # Ink is found by a generous threshold.
_SAME_IN_A_PARAGRAPH, _SAME_ON_A_PAGE = 0.14, 0.07


def measure(lines: Sequence[Line], sheet: Sheet) -> list[tuple[float, float]]:
    """Each line's baseline and size. Sizes that differ by no more than their error are made one."""
    measured = [_measure(line, sheet) for line in lines]
    sizes = np.array([size for _, size in measured])
    weights = np.array([len(line.text) for line in lines])
    paragraphs = defaultdict(list)
    for number, line in enumerate(lines):
        paragraphs[line.paragraph if line.paragraph >= 0 else -1 - number].append(number)
    for members in paragraphs.values():
        sizes[members] = _steadied(sizes[members], weights[members], _SAME_IN_A_PARAGRAPH)
    sizes = _steadied(sizes, weights, _SAME_ON_A_PAGE)
    return [(baseline, size) for (baseline, _), size in zip(measured, sizes.tolist(), strict=True)]


def _measure(line: Line, sheet: Sheet) -> tuple[float, float]:
    """From the ink where the script allows, since Tesseract's figures need a long line."""
    box, letters = line.box, "".join(filter(str.isalnum, line.text))
    if len(_SQUARE.findall(letters)) > len(letters) / 3:
        tall = [word.box for word in line.words if _SQUARE.search(word.text)]
        size = float(np.percentile([b[3] - b[1] for b in tall], 75)) / _SQUARE_HEIGHT
        return float(np.percentile([b[3] for b in tall], 75)) - _SQUARE_DESCENT * size, size
    glyphs = sheet.glyphs[centred_in(sheet.glyphs, box)]
    if not len(glyphs) or not _ALPHABETIC.fullmatch(letters):
        return line.baseline, line.height / _LINE_HEIGHT
    glyphs = glyphs[heights(glyphs) >= 0.55 * np.percentile(heights(glyphs), 90)]  # no commas
    level = [word.box[3] for word in line.words if not _DESCENDING.search(word.text)]
    baseline = median(level) if len(level) > 2 else float(np.percentile(glyphs[:, 3], 35))
    ascents = []
    for word in line.words:
        if _TALL.search(word.text) and len(own := glyphs[centred_in(glyphs, word.box)]):
            # Its own baseline, as a photographed line bends. Accents are too small for glyphs.
            ascents.append(np.sort(own[:, 3])[(len(own) - 1) // 3] - own[:, 1].min())
    if ascents:
        return baseline, max(1, float(median(ascents)) - _BLUR) / _ASCENT
    return baseline, float(np.percentile(heights(glyphs), 30)) / _X_HEIGHT


def _steadied(sizes: np.ndarray, weights: np.ndarray, tolerance: float) -> np.ndarray:
    """The size with most text near it takes in its neighbours, then the next, and so on."""
    result, left = sizes.copy(), np.arange(len(sizes))
    while len(left):
        near = np.abs(sizes[left, None] - sizes[left]) <= tolerance * sizes[left, None]
        group = near[(near @ weights[left]).argmax()]
        result[left[group]] = np.median(np.repeat(sizes[left[group]], weights[left[group]]))
        left = left[~group]
    return result
