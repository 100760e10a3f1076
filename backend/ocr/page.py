"""One page's way from pixels to a `Scan`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import regex

from backend.documents.scans.pages import PageImage
from backend.documents.scans.scan import Box, Scan, ScannedLine, ScannedWord
from backend.ocr import languages
from backend.ocr.doubts import is_doubtful
from backend.ocr.figures import Figures
from backend.ocr.identification import GOOD, LEGIBLE, DataSource, Identifier, Sample
from backend.ocr.image.boxes import PixelBox, each_box
from backend.ocr.image.sheet import Sheet, prepare
from backend.ocr.metrics import measure
from backend.ocr.recovery import mended
from backend.ocr.tesseract.hocr import Line, Reading, Word, mean_confidence
from backend.ocr.tesseract.request import Mode
from backend.ocr.tesseract.runner import Data, Tesseract
from backend.text.detection import DocumentLanguages, probabilities
from backend.typography.scripts import has_letters, is_unspaced, weight

_LEAST_TEXT = 30  # letters, for a language to be believed
_MOST_LANGUAGES = 2
_RULED_OUT = 0.02


@dataclass(frozen=True)
class PageResult:
    """`name` is the data that read it, and `lacking` the languages for which that stood in."""

    scan: Scan
    name: str = ""
    lacking: tuple[str, ...] = ()
    illegible: bool = False


@dataclass
class PageReader:
    """Serves one file, on several threads. `known` has its pages' data, the commonest first."""

    tesseract: Tesseract
    source: DataSource
    language: str | None
    known: Sequence[str] = field(default_factory=tuple)

    def read(self, image: PageImage, may_wait: bool) -> PageResult | None:
        """None if it `may_wait` and has too little text to tell its language: others will."""
        sheet = prepare(image)
        if not len(sheet.glyphs):
            return PageResult(self._scan(image, sheet, Reading(), {}, ""))
        identifier = Identifier(sheet, self.tesseract, self.source, long=not self.language)
        if self.language:
            sample = identifier.among(languages.require_data_names(self.language))
            return self._read_as(image, sample, [self.language])
        sample = identifier.detect(next(iter(self.known), None))
        found = self._languages_in(sample.words, sample.name)
        if not found and may_wait and not self.known:
            return None
        return self._read_as(image, sample, found)

    def _read_as(self, image: PageImage, sample: Sample, found: list[str]) -> PageResult:
        sheet, data = sample.sheet, self._data_for(found, sample.name)
        reading = self.tesseract.read(sheet.pixels, sheet.dpi, data, Mode.PAGE)
        if not self.language:
            found = self._languages_in(reading.words, next(iter(data))) or found
            if (better := self._data_for(found, sample.name)).keys() - data.keys():
                data = better
                reading = self.tesseract.read(sheet.pixels, sheet.dpi, data, Mode.PAGE)
        scan = self._scan(image, sheet, reading, data, found[0] if found else "")
        lacking = tuple(each for each in found if not data.keys() & languages.data_names(each))
        words = reading.words
        illegible = len(words) >= 10 and bool(scan.lines) and mean_confidence(words) < LEGIBLE
        return PageResult(scan, next(iter(data)) if found else "", lacking, illegible)

    def _languages_in(self, words: Sequence[Word], name: str) -> list[str]:
        """Those in the script of the data that read the words, the main one first."""
        if mean_confidence(words) < LEGIBLE - 10:
            return []
        text = _joined([word.text for word in words if has_letters(word.text)])
        if weight(text) < _LEAST_TEXT:
            return []
        script = languages.script_of(name)
        own = [
            language for language in DocumentLanguages([text]).present if _fits(language, script)
        ]
        if not own:
            return [] if script in (languages.LATIN, "Cyrillic") else [languages.language_of(name)]
        # Close relatives take turns at being likeliest, and each would be another download.
        odds = probabilities(text[:2000])
        for known in map(languages.language_of, self.known):
            if known not in own and odds[known] > _RULED_OUT and _fits(known, script):
                return [known]
        return own[:_MOST_LANGUAGES]

    def _data_for(self, found: Sequence[str], name: str) -> Data:
        """`name` has read the sample, and stands in for what cannot be had."""
        script = languages.script_of(name)
        names = []
        for options in map(languages.data_names, found):
            fitting = [each for each in options if languages.script_of(each) == script]
            names += [name] if name in fitting else fitting[:1]
        usable = list(self.source.get(*names)) or [name]
        return self.source.get(*languages.with_latin(*usable))

    def _scan(
        self, image: PageImage, sheet: Sheet, reading: Reading, data: Data, language: str
    ) -> Scan:
        sure = [line for line in reading.lines if line.confidence >= GOOD]
        figures = Figures(sheet, sure).likely()
        lines = mended(
            reading,
            sheet,
            figures,
            lambda pixels, mode: self.tesseract.read(pixels, sheet.dpi, data, mode),
        )
        if not lines:  # and so no angle
            whole = (0.0, 0.0, image.width, image.height)
            has_picture = len(Figures(sheet, []).all()) > 0
            return Scan(image.number, image.width, image.height, pictures=(whole,) * has_picture)
        scanned = tuple(
            _scanned(line, baseline, size, sheet)
            for line, (baseline, size) in zip(lines, measure(lines, sheet), strict=True)
        )
        pictures = tuple(_in_points(box, sheet) for box in each_box(Figures(sheet, lines).all()))
        return Scan(
            image.number, image.width, image.height, sheet.angle, language, scanned, pictures
        )


def _fits(language: str, script: str) -> bool:
    """A language that Tesseract lacks is taken to be in Latin letters, as nearly all are."""
    scripts = set(map(languages.script_of, languages.data_names(language))) or {languages.LATIN}
    return script in scripts


def _joined(words: Sequence[str]) -> str:
    spaced = (" " * (not is_unspaced(word)) + word for word in words)
    return "".join(spaced).strip()


def _scanned(line: Line, baseline: float, size: float, sheet: Sheet) -> ScannedLine:
    spaces = [True, *(_is_spaced(a, b, size) for a, b in pairwise(line.words))]
    words = tuple(
        ScannedWord(word.text, *_in_points(word.box, sheet), spaced, is_doubtful(word))
        for word, spaced in zip(line.words, spaces, strict=True)
    )
    return ScannedLine(words, sheet.in_points(0, baseline)[1], round(size / sheet.scale, 1))


def _is_spaced(before: Word, word: Word, size: float) -> bool:
    """Tesseract divides Chinese and Thai into words of its own."""
    last = regex.findall(r"\X", before.text)[-1]
    if not (is_unspaced(last) or is_unspaced(word.text)):
        return True
    return word.box[0] - before.box[2] > 0.3 * size


def _in_points(box: PixelBox, sheet: Sheet) -> Box:
    return (*sheet.in_points(box[0], box[1]), *sheet.in_points(box[2], box[3]))
