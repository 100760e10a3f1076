"""One page's way from pixels to a `Scan`."""

from collections.abc import Sequence
from dataclasses import dataclass

from backend.documents.scans.pages import PageImage
from backend.documents.scans.pixels import Grey
from backend.documents.scans.scan import Box, Scan, ScannedLine, ScannedWord
from backend.ocr import languages
from backend.ocr.detection import languages_in
from backend.ocr.doubts import GOOD, LEGIBLE, find_doubts
from backend.ocr.figures import Figures
from backend.ocr.identification import DataSource, Identifier, Sample
from backend.ocr.image.boxes import PixelBox, as_boxes, centred_in, centred_in_any, each_box, union
from backend.ocr.image.sheet import Sheet, prepare
from backend.ocr.languages import LATIN
from backend.ocr.metrics import measure
from backend.ocr.recovery import mended
from backend.ocr.tesseract.hocr import Line, words_in
from backend.ocr.tesseract.request import Mode
from backend.ocr.tesseract.runner import Data, Tesseract

_LONG_ROW, _LEAST_UNREAD, _RULE_REACH = 12, 60, 20  # letter sizes
_MOST_UNREAD = 0.25  # of the long rows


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
    known: Sequence[str] = ()

    def read(self, image: PageImage, may_wait: bool) -> PageResult | None:
        """None if it `may_wait` and has too little text to tell its language: others will."""
        self.tesseract.start()
        sheet = prepare(image)
        if not len(sheet.glyphs):
            return PageResult(_as_scan(image, sheet, [], ""))
        identifier = Identifier(sheet, self.tesseract, self.source, bool(self.language))
        if self.language:
            sample = identifier.among(languages.require_data_names(self.language))
            return self._read_as(image, sample, [self.language])
        sample = identifier.detect(next(iter(self.known), None))
        found = languages_in(sample.words, sample.name, self.known)
        if not found and may_wait and not self.known:
            return None
        return self._read_as(image, sample, found)

    def _read_as(self, image: PageImage, sample: Sample, found: list[str]) -> PageResult:
        sheet, data = sample.sheet, self._data_for(found, sample.name)

        def read(pixels: Grey, mode: Mode) -> Sequence[Line]:
            return self.tesseract.read(pixels, sheet.dpi, data, mode)

        lines = read(sheet.pixels, Mode.PAGE)
        if not self.language:
            legible = words_in(line for line in lines if line.confidence >= LEGIBLE)
            found = languages_in(legible, sample.name, self.known) or found
            if (better := self._data_for(found, sample.name)).keys() - data.keys():
                data = better
                lines = read(sheet.pixels, Mode.PAGE)
        name = next(iter(data))
        lacking = tuple(each for each in found if not data.keys() & languages.data_names(each))
        data = {**self._second_script(sheet, lines, data), **data}
        figures = Figures(sheet, [line for line in lines if line.confidence >= GOOD]).likely()
        lines = mended(lines, sheet, figures, read)
        scan = _as_scan(image, sheet, lines, found[0] if found else "")
        unread, whole = _unread(sheet, lines, each_box(sheet.tinted))
        is_illegible = unread.text_length(_LONG_ROW) > max(_LEAST_UNREAD, _MOST_UNREAD * whole)
        return PageResult(
            scan, name if found else "", lacking, is_illegible and unread.looks_printed
        )

    def _data_for(self, found: Sequence[str], name: str) -> Data:
        """`name` has read the sample, and stands in for what cannot be had."""
        script = languages.script_of(name)
        names: list[str] = []
        for language in found:
            fitting = languages.data_names(language, script) or languages.data_names(
                language, LATIN
            )
            names += [name] if name in fitting else fitting[:1]
        usable = list(self.source.get(*names))
        if script not in map(languages.script_of, usable):
            usable.insert(0, name)
        return self.source.get(*languages.with_latin(*usable))

    def _second_script(self, sheet: Sheet, lines: Sequence[Line], data: Data) -> Data:
        """Data for lines that `data` cannot read. It is not downloaded: they may be handwriting."""
        unread, whole = _unread(sheet, lines, [])
        if (
            not unread.looks_printed
            or not _LEAST_UNREAD / 2 < unread.text_length(_LONG_ROW) < 0.9 * whole
        ):
            return {}
        identifier = Identifier(unread, self.tesseract, self.source, is_given=True)
        name = identifier.other_script(set(map(languages.script_of, data)))
        return self.source.get(name) if name else {}


def _unread(sheet: Sheet, lines: Sequence[Line], figures: list[PixelBox]) -> tuple[Sheet, float]:
    """The sheet with only the ink that is not read well, and the length of all its long rows."""
    read = [line.box for line in lines if line.confidence >= LEGIBLE + 10]
    rest = sheet.with_ink(~centred_in_any(sheet.ink, [*read, *figures], sheet.size / 4))
    return rest, sheet.text_length(_LONG_ROW)


def _as_scan(image: PageImage, sheet: Sheet, lines: Sequence[Line], language: str) -> Scan:
    page = (image.number, image.width, image.height)
    pictures = each_box(Figures(sheet, lines).all())
    if not lines:  # and so no angle
        return Scan(*page, pictures=((0.0, 0.0, image.width, image.height),) if pictures else ())

    def in_points(box: PixelBox) -> Box:
        return (*sheet.in_points(box[0], box[1]), *sheet.in_points(box[2], box[3]))

    scanned, doubts = [], find_doubts(lines)
    for line, (baseline, size) in zip(lines, measure(lines, sheet), strict=True):
        words = tuple(
            ScannedWord(word.text, *in_points(word.box), word.spaced or not n, word in doubts)
            for n, word in enumerate(line.words)
        )
        size = round(size / sheet.scale, 1)
        scanned.append(ScannedLine(words, sheet.in_points(0, baseline)[1], size))
    # Farther out than this lie the edges of the paper, and whatever is around it.
    is_near = centred_in(
        sheet.rules, union(as_boxes(line.box for line in lines)), _RULE_REACH * sheet.size
    )
    rules = each_box(sheet.rules[is_near & ~centred_in_any(sheet.rules, pictures)])
    areas = (tuple(map(in_points, boxes)) for boxes in (pictures, rules))
    return Scan(*page, sheet.angle, language, tuple(scanned), *areas)
