"""What readers copy and search, where the glyphs of shaped text do not tell its letters."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

import regex
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject

from backend.documents.pdf.typesetting.objects import array, entry, named, numbers, stream
from backend.documents.pdf.typesetting.typesetter import GAP, Text, Typesetter

_UNSHAPED = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\x20-\xbf\u2010-\u2027€]*")
_RIGHT_TO_LEFT = "\u0590-\u065f\u066a-\u06ef\u06fa-\u08ff\u200c\u200d"  # Without their digits.
_TOKEN = re.compile(rf"([{_RIGHT_TO_LEFT}]+)|[^\W{_RIGHT_TO_LEFT}]+|.", re.DOTALL)
_MOST_CODES = 255


def has_right_to_left(line: Text) -> bool:
    return any(found[1] for found in _TOKEN.finditer(line.letters))


def with_actual_text(data: bytes, line: Text) -> bytes:
    """Readers disagree on the order of right-to-left ActualText, so `Unseen` carries that."""
    letters = " " if has_right_to_left(line) else line.letters.replace(GAP, " ")
    if _UNSHAPED.fullmatch(line.letters):
        return data
    return b"/Span<</ActualText<FEFF%s>>>BDC\n%s\nEMC" % (_hex(letters), data)


def name_plain_letters(font: DictionaryObject) -> None:
    """A glyph that two characters share may be named after the rarer: a tab, or a radical."""

    def plain(found: re.Match[bytes]) -> bytes:
        letter = chr(int(found[1], 16))
        is_twin = letter in "\t\xad" or "\u2e80" <= letter <= "\u2fd5"
        twin = {"\t": " ", "\xad": "-"}.get(letter) or unicodedata.normalize("NFKC", letter)
        return b"<%s>" % _hex(twin) if is_twin else found[0]

    if isinstance(table := entry(font, "/ToUnicode"), StreamObject):
        table.set_data(
            re.sub(
                rb"(?s)\[.*?\]",
                lambda each: re.sub(rb"<(\w{4})>", plain, each[0]),
                table.get_data(),
            )
        )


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
        placed = sorted(
            zip(
                self._typesetter.extents(replace(line, runs=runs)),
                (r.text for r in runs),
                strict=True,
            )
        )
        shown = []
        for (left, right), text in placed:
            if right > left:
                own = text[::-1] if _is_right_to_left(text) else text
                matrix = numbers((right - left) / len(text), 0, 0, -1, left, 0)
                shown.append(b"%s Tm <%s> Tj" % (matrix, bytes(self._encoded(own)).hex().encode()))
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
        for letter in letters.replace(GAP, " "):
            if letter in self._codes or len(self._codes) < _MOST_CODES:
                yield self._codes.setdefault(letter, len(self._codes) + 1)


def _is_right_to_left(token: str) -> bool:
    found = _TOKEN.match(token)
    return bool(found and found[1])


def _hex(letters: str) -> bytes:
    return letters.encode("utf-16-be", "replace").hex().encode()
