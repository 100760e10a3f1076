"""Taking words out of a page's content, and leaving all else to the last pixel."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    ContentStream,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
)
from pypdfium2 import PdfMatrix

from backend.documents.pdf.geometry import Box, around, inverse, turn
from backend.documents.pdf.page import Place, Word
from backend.documents.pdf.typesetting.glyphs import (
    POSITIONING,
    Content,
    Glyph,
    Operation,
    form_matrix,
    read_content,
)
from backend.documents.pdf.typesetting.objects import entry, named, stream

_PAINTING = (b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*")
_STREAM_KEYS = ("/Filter", "/DecodeParms", "/Length", "/PieceInfo")
_FARTHEST = 0.8  # In font sizes, from a glyph to the word that it belongs to.
_BATCH = 200  # Glyphs that are compared at once with the words around them.


@dataclass
class Erased:
    """The page's new content, and the glyphs that each word had which is now gone."""

    data: bytes
    resources: DictionaryObject
    glyphs: dict[Place, list[Glyph]] = field(default_factory=dict)


def erase(
    writer: PdfWriter,
    page: PageObject,
    shown: PdfMatrix,
    words: Sequence[Word],
    unwanted: Collection[Place],
    rules: Sequence[Box],
) -> Erased:
    """`words` are all of the page's. `rules`, as they are shown, go with the `unwanted` ones."""
    content, glyphs = read_content(page)
    located = [glyph for glyph in glyphs if glyph.box]
    by_word: dict[Place, list[Glyph]] = defaultdict(list)
    for glyph, owners in zip(located, _owners(located, words, shown), strict=True):
        if owners and all(word.place in unwanted for word in owners):
            for word in owners:
                by_word[word.place].append(glyph)
    gone = {glyph for own in by_word.values() for glyph in own}
    for word in (each for each in words if each.place in unwanted and each.place not in by_word):
        # An accent's glyph, say, has gone with the word that it overlaps.
        box = word.box.turned(word.angle).mapped(inverse(shown))
        if any(glyph.box and glyph.box.meets(box) for glyph in gone):
            by_word[word.place] = []
    eraser = _Eraser(writer, gone, rules)
    operations, resources = eraser.without(content, shown) or (
        content.operations,
        content.resources,
    )
    return Erased(serialised(operations), resources, dict(by_word))


def serialised(operations: Sequence[Operation]) -> bytes:
    """Closed in itself, so that what follows starts from the first graphics state."""
    closed: list[Operation] = [([], b"q")]
    depth = 0
    for operation in operations:
        depth += (operation[1] == b"q") - (operation[1] == b"Q")
        if depth >= 0:
            closed.append(operation)
        depth = max(depth, 0)
    content = ContentStream(None, None)
    content.operations = closed + [([], b"Q")] * (depth + 1)
    return content.get_data()


def _owners(
    glyphs: Sequence[Glyph], words: Sequence[Word], shown: PdfMatrix
) -> Iterator[list[Word]]:
    """For each glyph the nearest word, and for a whole string all that it covers."""
    reach = np.array([w.box.grown(w.size).turned(w.angle) for w in words]).reshape(-1, 4).T
    measures = np.array([(*word.box, word.baseline, word.size, word.angle) for word in words])
    for start in range(0, len(glyphs), _BATCH):
        batch = glyphs[start : start + _BATCH]
        own = np.array([_as_shown(glyph, shown) for glyph in batch])
        lowest, highest = own[:, :2].min(0)[:, None], own[:, :2].max(0)[:, None]
        near = np.flatnonzero(((reach[:2] < highest) & (reach[2:] > lowest)).all(0))
        if not len(near):
            yield from ([] for _ in batch)
            continue
        distance = _distances(own, measures[near])
        for glyph, nearest, least in zip(batch, distance.argmin(1), distance.min(1), strict=True):
            owners = [words[near[nearest]]] if least < _FARTHEST else []
            if glyph.is_string and glyph.box:
                box = glyph.box.mapped(shown)
                owners += (w for w in words if box.holds(*turn(w.angle).on_point(*w.box.centre)))
            yield owners


def _distances(glyphs: np.ndarray, words: np.ndarray) -> np.ndarray:
    """(glyphs, words), in font sizes. Another size or angle counts as distance too."""
    x, y, origin_x, origin_y, own_size, own_angle = glyphs.T[..., None]
    left, top, right, bottom, baseline, size, angle = words.T
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    along, down = x * cos + y * sin, y * cos - x * sin
    outside = np.maximum(left - along, along - right).clip(0)
    outside += np.maximum(top - down, down - bottom).clip(0)
    off_line = abs(origin_y * cos - origin_x * sin - baseline)
    distance = outside / size + (off_line / size).clip(0, 0.3)
    distance += 0.3 * abs(np.log(own_size / size)).clip(0, 1)
    return distance + 0.3 * (abs((own_angle - angle + 180) % 360 - 180) > 10)


def _as_shown(glyph: Glyph, shown: PdfMatrix) -> tuple[float, ...]:
    """Its centre, its origin, its size and its angle."""
    assert glyph.matrix and glyph.box
    matrix = glyph.matrix.multiply(shown)
    size = max(abs(glyph.size) * math.hypot(matrix.c, matrix.d), 1.0)
    x, y = shown.on_point(*glyph.box.centre)
    return x, y, matrix.e, matrix.f, size, math.degrees(math.atan2(matrix.b, matrix.a))


class _Eraser:
    def __init__(self, writer: PdfWriter, glyphs: set[Glyph], rules: Sequence[Box]) -> None:
        self._writer, self._glyphs, self._rules = writer, glyphs, rules
        self._gap: Glyph | None = None  # Where the pen stands, if glyphs have just been left out.

    def without(
        self, content: Content, matrix: PdfMatrix
    ) -> tuple[list[Operation], DictionaryObject] | None:
        """None if it holds nothing unwanted. A form is copied, as it may be drawn elsewhere too."""
        operations: list[Operation] = []
        forms: dict[str, IndirectObject] = {}
        matrices, marks, is_changed = [matrix], [], False
        path: list[Box] = []
        for index, operation in enumerate(content.operations):
            operands, operator = operation
            new = [operation]
            if index in content.shown:
                new = self._shown(operation, content.shown[index])
            elif index in content.forms and (
                copy := self._form(content.forms[index], matrices[-1])
            ):
                forms[name := f"/Tolka{index}"] = copy
                new = [([NameObject(name)], operator)]
            elif operator in POSITIONING:
                self._gap = None
            elif operator in (b"BDC", b"BMC"):
                marks.append(len(operations))
            elif operator == b"EMC":
                marks = marks[:-1]
            elif operator == b"q":
                matrices.append(matrices[-1])
            elif operator == b"Q":
                matrices = matrices[:-1] or matrices
            elif operator == b"cm":
                matrices[-1] = PdfMatrix(*map(float, operands)).multiply(matrices[-1])
            elif operator in (b"m", b"l", b"re") and self._rules:
                x, y, width, height = (*map(float, operands), 0, 0)[:4]
                path.append(Box(x, y, x + width, y + height).mapped(matrices[-1]))
            elif operator in (*_PAINTING, b"n"):
                if path and self._is_unwanted(around(path)):
                    new = [([], b"n")]
                path = []
            if new[:1] != [operation]:
                is_changed = True
                for at in marks:
                    operations[at] = _unworded(operations[at])
            operations += new
        if not is_changed:
            return None
        used = {operands[0] for operands, operator in operations if operator == b"Do"}
        known = entry(content.resources, "/XObject")
        xobjects = named({name: value for name, value in known.items() if name in used} | forms)
        return operations, named({**content.resources, "/XObject": xobjects})

    def _form(self, content: Content, matrix: PdfMatrix) -> IndirectObject | None:
        assert content.form is not None
        made = self.without(content, form_matrix(content.form).multiply(matrix))
        if made is None:
            return None
        entries = {key: value for key, value in content.form.items() if key not in _STREAM_KEYS}
        return stream(self._writer, serialised(made[0]), entries | {"/Resources": made[1]})

    def _shown(self, operation: Operation, elements: list[Glyph | float]) -> list[Operation]:
        """A bare advance stands for the glyphs that are left out."""
        operands, operator = operation
        if operator in (b"'", b'"'):
            self._gap = None
        if self._gap is None and self._glyphs.isdisjoint(elements):
            return [operation]
        kept = ArrayObject()
        for element in elements:
            if not isinstance(element, Glyph):
                kept += [] if self._gap else [FloatObject(element)]
            elif element in self._glyphs:
                self._gap = self._gap or element
            elif element.matrix:
                if self._gap:
                    kept.append(FloatObject(_advance(self._gap, element)))
                kept.append(ByteStringObject(element.code))
                self._gap = None
        spacing = [([operands[0]], b"Tw"), ([operands[1]], b"Tc")] if operator == b'"' else []
        next_line: list[Operation] = [([], b"T*")] if operator in (b"'", b'"') else []
        return [*spacing, *next_line, *([([kept], b"TJ")] if kept else [])]

    def _is_unwanted(self, path: Box) -> bool:
        return any(
            all(abs(a - b) < 2 for a, b in zip(path, rule, strict=True)) for rule in self._rules
        )


def _advance(start: Glyph, end: Glyph) -> float:
    """The number in a TJ array that leads from one glyph to another."""
    assert start.matrix and end.matrix
    a, b, c, d, e, f = end.matrix.get()
    x, y = e - start.matrix.e, f - start.matrix.f
    unit = (a * d - b * c) * end.size
    along, up = ((d * x - c * y) / unit, (a * y - b * x) / unit) if unit else (0.0, 0.0)
    is_vertical = str(end.font.get("/Encoding", "")).endswith("-V")
    return -1000 * (up if is_vertical else along)


def _unworded(mark: Operation) -> Operation:
    """Marked content may spell out its text once more."""
    operands, _ = mark
    if isinstance(operands[-1], DictionaryObject):
        return operands[:1], b"BMC"
    return mark
