"""Putting a passage together from its translated pieces, with every span in its new place."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import regex

from backend.text.segmentation.fragments import Fragment, RenderedFragment, Rendering, copied
from backend.text.spans.placement import Affinity, Range, SentenceLayout, SpanPart, best_range
from backend.typography.passage import Passage, Span
from backend.typography.scripts import WORD


@dataclass(frozen=True)
class Question:
    """Which characters of `rendering` say what this range of `sentence` says?"""

    sentence: Fragment
    rendering: Rendering
    start: int
    end: int


class Assembly:
    """`pieces` cover the passage's text from end to end."""

    def __init__(self, passage: Passage, pieces: Sequence[RenderedFragment]) -> None:
        self._passage = passage
        self._spans = passage.spans
        self._parents = _parents(passage.spans)
        self._pieces = [
            replace(piece, rendering=copied(piece.fragment.text))
            if piece.rendering.text == piece.fragment.text
            else piece
            for piece in pieces
        ]
        self._starts = [piece.start for piece in pieces]
        self._ends = [piece.end for piece in pieces]
        self.offsets = [0, *accumulate(len(piece.rendering.text) for piece in pieces)]
        self._layouts = {
            number: SentenceLayout(self._pieces[number], clips)
            for number, clips in self._clips().items()
        }

    def impossible_pieces(self) -> list[int]:
        """The pieces that must be translated again, with their protected ranges left in order."""
        return [number for number, layout in self._layouts.items() if not layout.is_possible()]

    def questions(self) -> list[Question]:
        asked = [(n, each) for n, layout in self._layouts.items() for each in layout.questions()]
        for span in self._spans:
            if span.start == span.end and (neighbour := self._neighbour(span.start)):
                asked.append(neighbour)
        return [self._question(number, source) for number, source in asked]

    def assemble(self, answers: Mapping[Question, Affinity]) -> Passage:
        text = "".join(piece.rendering.text for piece in self._pieces)
        if text == self._passage.text:
            return self._passage
        placed = {
            number: layout.place(
                {each: answers[self._question(number, each)] for each in layout.questions()}
            )
            for number, layout in self._layouts.items()
        }
        ranges = {
            index: found
            for index, span in enumerate(self._spans)
            if span.start < span.end and (found := self._new_range(index, placed))
        }
        children: dict[int | None, list[int]] = defaultdict(list)
        for index, parent in enumerate(self._parents):
            children[parent].append(index)

        spans: list[Span] = []
        waiting: list[int | None] = [None]
        while waiting:
            parent = waiting.pop()
            if parent is not None:
                start, end = ranges[parent]
                spans.append(replace(self._spans[parent], start=start, end=end))
            self._place_anchors(parent, children[parent], ranges, answers)
            waiting += sorted(children[parent], key=lambda i: (ranges[i], i), reverse=True)
        return Passage(text, tuple(spans), self._passage.place)

    def _clips(self) -> dict[int, list[SpanPart]]:
        """By piece, the spans that cover a part of it. A piece with only anchors has none."""
        clips: dict[int, list[SpanPart]] = defaultdict(list)
        for index, span in enumerate(self._spans):
            if span.start == span.end:
                if (number := self._piece_around(span.start)) is not None:
                    clips.setdefault(number, [])
                continue
            for number in dict.fromkeys(self._end_pieces(span)):
                piece = self._pieces[number]
                if span.start > piece.start or span.end < piece.end:
                    start, end = max(span.start, piece.start), min(span.end, piece.end)
                    inside = (start - piece.start, end - piece.start)
                    runs_on = (span.start < start, span.end > end)
                    clips[number].append(SpanPart(index, self._parents[index], *inside, *runs_on))
        return clips

    def _end_pieces(self, span: Span) -> tuple[int, int]:
        return bisect_right(self._starts, span.start) - 1, bisect_left(self._ends, span.end)

    def _piece_around(self, offset: int) -> int | None:
        number = bisect_right(self._starts, offset) - 1
        return (
            number if number >= 0 and self._starts[number] < offset < self._ends[number] else None
        )

    def _question(self, number: int, source: Range) -> Question:
        piece = self._pieces[number]
        return Question(piece.fragment, piece.rendering, *source)

    def _new_range(self, index: int, placed: dict[int, dict[int, Range]]) -> Range | None:
        span = self._spans[index]
        edges = []
        for side, number in enumerate(self._end_pieces(span)):
            if span.start <= self._starts[number] and span.end >= self._ends[number]:
                edges.append(self.offsets[number + side])
            elif index in placed[number]:
                edges.append(self.offsets[number] + placed[number][index][side])
            else:
                return None
        return edges[0], edges[1]

    def _place_anchors(
        self,
        parent: int | None,
        siblings: list[int],
        ranges: dict[int, Range],
        answers: Mapping[Question, Affinity],
    ) -> None:
        """Give the empty siblings a place: in their parent, in order, and in no other sibling."""
        earliest, latest = (0, self.offsets[-1]) if parent is None else ranges[parent]
        taken = sorted(ranges[index] for index in siblings if index in ranges)
        for index in (index for index in siblings if index not in ranges):
            offset = self._spans[index].start
            if parent is not None and offset == self._spans[parent].start:
                position = earliest
            elif parent is not None and offset == self._spans[parent].end:
                position = latest
            else:
                position = min(max(self._new_offset(offset, answers), earliest), latest)
            before = bisect_left(taken, (position, 0))
            earliest = max(position, taken[before - 1][1]) if before else position
            ranges[index] = (earliest, earliest)

    def _neighbour(self, offset: int) -> tuple[int, Range] | None:
        """The piece and the word that an anchor clings to, if translation could move it."""
        number = self._piece_around(offset)
        if number is None:
            return None
        source, offset = self._pieces[number].fragment.text, offset - self._starts[number]
        words = [word.span() for word in WORD.finditer(source)]
        before = [word for word in words if word[0] < offset]
        after = [word for word in words if word[1] > offset]
        if not before or not after or self._layouts[number].copied_offset(offset) is not None:
            return None
        if source[offset - 1].isspace():
            return number, (offset, after[0][1])
        return number, (before[-1][0], max(offset, before[-1][1]))

    def _new_offset(self, offset: int, answers: Mapping[Question, Affinity]) -> int:
        number = self._piece_around(offset)
        if number is None or number not in self._layouts:
            return self.offsets[bisect_left(self._starts, offset)]
        piece, layout = self._pieces[number], self._layouts[number]
        inside, text = offset - piece.start, piece.rendering.text
        position = layout.copied_offset(inside)
        if position is not None:
            return self.offsets[number] + position
        neighbour = self._neighbour(offset)
        affinity = answers.get(self._question(*neighbour)) if neighbour else None
        if neighbour and affinity is not None and (word := best_range(affinity, text)):
            position = word[0] if neighbour[1][0] == inside else word[1]
        elif not WORD.search(piece.fragment.text, inside):
            position = regex.match(r"(?r)\W*", text).start()
        elif not WORD.search(piece.fragment.text, 0, inside):
            position = regex.match(r"\W*", text).end()
        else:
            position = text.rfind(" ", 0, len(text) * inside // len(piece.fragment.text) + 1) + 1
        return self.offsets[number] + layout.outside_copies(position)


def _parents(spans: Sequence[Span]) -> list[int | None]:
    """An anchor at a span's very end counts as inside it, so that the two stay together."""
    parents: list[int | None] = []
    open_spans: list[int] = []
    for index, span in enumerate(spans):
        while open_spans and spans[open_spans[-1]].end < span.end:
            open_spans.pop()
        parents.append(open_spans[-1] if open_spans else None)
        open_spans.append(index)
    return parents
