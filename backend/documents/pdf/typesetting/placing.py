"""A block's lines put onto their pages, with what moves along: formulas, bullets and links."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pypdfium2 import PdfMatrix

from backend.documents.pdf.geometry import Box, around, inverse, turn
from backend.documents.pdf.passages import Inset, Link, base_look
from backend.documents.pdf.structure.blocks import TextBlock
from backend.documents.pdf.typesetting import annotations
from backend.documents.pdf.typesetting.fitting import SetLine
from backend.documents.pdf.typesetting.overlay import Overlay
from backend.documents.pdf.typesetting.runs import box_of, run_of, runs_of
from backend.documents.pdf.typesetting.sheet import Sheet
from backend.documents.pdf.typesetting.typesetter import Text, Typesetter


class Placer:
    """The original's words must have been removed from the `sheets`."""

    def __init__(self, sheets: Mapping[int, Sheet], typesetter: Typesetter) -> None:
        self._sheets, self._typesetter = sheets, typesetter
        self._links: dict[Link, list[tuple[Sheet, Box]]] = defaultdict(list)

    def place(self, block: TextBlock, lines: Sequence[SetLine]) -> None:
        if answer := block.words[0].answer:
            self._sheets[block.page].answers[answer.annotation] = Overlay()
        lines = [line for line in lines if line.parts]
        for line in lines:
            sheet = self._sheets[line.column.page]
            overlay = sheet.answers[answer.annotation] if answer else sheet.overlay
            if line is lines[0] and block.marker and line.is_turned_round:
                self._place_marker(block, line, overlay)
            if line.text.letters.strip():
                overlay.write(line.text, _origin(line, line.x))
            if any(part.link or part.inset for part in line.parts):
                self._place_parts(block, line, sheet, overlay)
        if lines and block.rows[-1].leader:
            self._place_leader(block, lines[-1])

    def move_links(self) -> None:
        """A link that is also on words which have stayed, such as a page number, stays too."""
        for link, places in self._links.items():
            home = self._sheets[link.page]
            original = home.originals[link.annotation]
            own = [word for word in home.page.words() if word.link == link.annotation]
            if all(word.place in home.glyphs for word in own):
                home.annotations[link.annotation] = type(original)()
            for sheet, box in places:
                sheet.annotations.append(
                    annotations.link_at(original, box.mapped(inverse(sheet.shown)))
                )

    def _place_parts(self, block: TextBlock, line: SetLine, sheet: Sheet, overlay: Overlay) -> None:
        linked: dict[Link, list[Box]] = defaultdict(list)
        for part, (left, right) in zip(
            line.parts, self._typesetter.extents(line.text), strict=True
        ):
            if part.inset:
                self._place_inset(part.inset, block, line, line.x + left * line.em, overlay)
            if part.link:
                edges = {"left": line.x + left * line.em, "right": line.x + right * line.em}
                linked[part.link].append(line.box._replace(**edges))
        for link, boxes in linked.items():
            self._links[link].append((sheet, around(boxes).turned(line.column.angle)))

    def _place_inset(
        self, inset: Inset, block: TextBlock, line: SetLine, x: float, overlay: Overlay
    ) -> None:
        home, first = self._sheets[inset.words[0].page], inset.words[0]
        if not all(word.place in home.glyphs and not word.pictured for word in inset.words):
            ink = line.text.runs[0].colour if first.pictured else None
            runs = tuple(runs_of(inset.words, block, ink))
            overlay.write(Text(runs, line.text.language), _origin(line, x))
            return
        to_ems = (
            PdfMatrix()
            .translate(-box_of(inset).left, -inset.baseline)
            .scale(1 / block.size, 1 / block.size)
        )
        move = home.shown.multiply(turn(-first.angle)).multiply(to_ems).multiply(_origin(line, x))
        copied = set()
        for word in inset.words:
            overlay.copy([g for g in home.glyphs[word.place] if g not in copied], move, word.colour)
            copied.update(home.glyphs[word.place])
        upright = to_ems.multiply(PdfMatrix(line.em, 0, 0, line.size, x, line.baseline))
        for rule in home.rules_of(inset):
            bar = rule._replace(top=rule.centre[1] - 0.2, bottom=rule.centre[1] + 0.2)
            overlay.fill(bar.mapped(upright), line.column.angle, first.colour)

    def _place_marker(self, block: TextBlock, line: SetLine, overlay: Overlay) -> None:
        inset = Inset(tuple(block.marker), block.rows[0].baseline)
        box, first = box_of(inset), block.rows[0].words[len(block.marker)]
        gap = max(first.left - box.right, box.left - first.right)
        x = line.box.right + gap if line.text.right_to_left else line.box.left - gap - box.width
        self._place_inset(inset, block, replace(line, size=block.size, narrowing=1.0), x, overlay)

    def _place_leader(self, block: TextBlock, line: SetLine) -> None:
        end = block.rows[-1].leader[-1].right
        dot = Text((run_of(" .", base_look(block), line.text.runs[0].colour),), line.text.language)
        width = self._typesetter.extents(dot)[0][1] * line.em
        if (count := int((end - line.box.right) / width)) > 0:
            dots = replace(dot, runs=(replace(dot.runs[0], text=" ." * count),))
            self._sheets[line.column.page].overlay.write(dots, _origin(line, end - count * width))


def _origin(line: SetLine, x: float) -> PdfMatrix:
    return PdfMatrix(line.em, 0, 0, line.size, x, line.baseline).multiply(turn(line.column.angle))
