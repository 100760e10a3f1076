"""What readers copy and search, where the glyphs of shaped text do not tell its letters."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby, pairwise

import regex
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject

from backend.documents.pdf.typesetting.objects import array, entry, named, numbers, stream, value_of
from backend.documents.pdf.typesetting.typesetter import GAP, Text, Typesetter

_UNSHAPED = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Common}]*"
)
_RIGHT_TO_LEFT = "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff\u200c\u200d"  # Without their digits.
_TOKEN = regex.compile(rf"(?s)([{_RIGHT_TO_LEFT}]+)|[^\W{_RIGHT_TO_LEFT}]+|.")
_LEVEL_GLYPHS = re.compile(
    rb"((/\w+) (\S+) Tf[-\d\s]+Tm\s\S+ \S+ Td )<(\w+)> Tj((?:\s\S+ 0 Td <\w+> Tj)+)\sET"
)
_MOST_CODES = 255


def is_shaped(line: Text) -> bool:
    return not _UNSHAPED.fullmatch(line.letters)


def muted(data: bytes) -> bytes:
    """Readers place ActualText badly and disagree on its direction, so `Unseen` has the text."""
    return b"/Span<</ActualText( )>>BDC\n%s\nEMC" % data


def as_strings(data: bytes, fonts: DictionaryObject) -> bytes:
    """Glyphs that are each shown alone become one string. PDFium would sort them by their place."""

    def joined(found: re.Match[bytes]) -> bytes:
        font = value_of(entry(fonts, found[2].decode()), "/DescendantFonts")[0].get_object()
        first, widths = value_of(font, "/W", (0, ()))[:2]
        steps = re.findall(rb"(\S+) 0 Td <(\w+)> Tj", found[5])
        shown = [b"<%s>" % found[4]]
        for (_, before), (step, code) in pairwise([(b"", found[4]), *steps]):
            at = int(before, 16) - first
            width = widths[at] if 0 <= at < len(widths) else value_of(font, "/DW", 1000)
            shown.append(b"%.1f<%s>" % (width - 1000 * float(step) / float(found[3]), code))
        return b"%s[%s]TJ ET" % (found[1], b"".join(shown))

    return _LEVEL_GLYPHS.sub(joined, data)


def rename_twins(font: DictionaryObject, twins: Mapping[str, str]) -> None:
    """A glyph that two characters share is named after the first, which may be the rarer."""

    def usual(found: re.Match[bytes]) -> bytes:
        letter = twins.get(chr(int(found[1], 16)))
        return b"<%s>" % _hex(letter) if letter else found[0]

    def in_list(found: re.Match[bytes]) -> bytes:
        return re.sub(rb"<(\w{4})>", usual, found[0])

    if isinstance(table := entry(font, "/ToUnicode"), StreamObject):
        table.set_data(re.sub(rb"(?s)\[.*?\]", in_list, table.get_data()))


class Unseen:
    """A font of blank glyphs, in which lines are written again, letter by letter from the left."""

    NAME = "/Unseen"

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._codes: dict[str, int] = {}

    def __bool__(self) -> bool:
        return bool(self._codes)

    def line(self, line: Text) -> bytes:
        """In ems from the line's start, with y down."""
        runs = tuple(
            replace(run, text=t[0]) for run in line.runs for t in _TOKEN.finditer(run.text)
        )
        extents = self._typesetter.extents(replace(line, runs=runs))
        placed = sorted((*extent, run.text) for extent, run in zip(extents, runs, strict=True))
        shown = []
        # A reader puts a space between two strings, so a word and its stop are one.
        for _, group in groupby(
            (each for each in placed if each[1] > each[0]), lambda each: each[2].isspace()
        ):
            lefts, rights, tokens = zip(*group, strict=True)
            letters = "".join(each[::-1] if _is_right_to_left(each) else each for each in tokens)
            matrix = numbers((max(rights) - lefts[0]) / len(letters), 0, 0, -1, lefts[0], 0)
            shown.append(b"%s Tm <%s> Tj" % (matrix, bytes(self._encoded(letters)).hex().encode()))
        return b"BT %s 1 Tf %s ET" % (self.NAME.encode(), b" ".join(shown))

    def font(self, writer: PdfWriter) -> DictionaryObject:
        rows = [
            b"1 beginbfchar <%02x> <%s> endbfchar" % (code, _hex(letter))
            for letter, code in self._codes.items()
        ]
        table = (
            b"/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Unseen def\n"
            b"1 begincodespacerange <00> <ff> endcodespacerange\n%s\n"
            b"endcmap CMapName currentdict /CMap defineresource pop end end" % b"\n".join(rows)
        )
        count = len(self._codes)
        differences = ArrayObject([NumberObject(1), *[NameObject("/blank")] * count])
        return named(
            {
                "/Type": "/Font",
                "/Subtype": "/Type3",
                "/FontBBox": array(0, -250, 1000, 750),
                "/FontMatrix": array(0.001, 0, 0, 0.001, 0, 0),
                "/CharProcs": named({"/blank": stream(writer, b"1000 0 0 -250 1000 750 d1")}),
                "/Encoding": named({"/Differences": differences}),
                "/FirstChar": NumberObject(1),
                "/LastChar": NumberObject(count),
                "/Widths": array(*[1000] * count),
                "/ToUnicode": stream(writer, table),
            }
        )

    def _encoded(self, letters: str) -> Iterator[int]:
        for letter in letters.replace(GAP, " ").replace("\u200e", ""):
            if letter in self._codes or len(self._codes) < _MOST_CODES:
                yield self._codes.setdefault(letter, len(self._codes) + 1)


def _is_right_to_left(token: str) -> bool:
    found = _TOKEN.match(token)
    return bool(found and found[1])


def _hex(letters: str) -> bytes:
    return letters.encode("utf-16-be", "replace").hex().encode()
