"""Fitting a translation into its frames: by free space, then tighter spacing, then smaller type."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from backend.documents.pdf.geometry import Box
from backend.documents.pdf.structure.blocks import Column
from backend.documents.pdf.typesetting.frames import Frame, Measure, Slot, pitch_of
from backend.documents.pdf.typesetting.runs import Part, sliced
from backend.documents.pdf.typesetting.typesetter import Break, Text, Typesetter
from backend.languages import is_right_to_left
from backend.typography.scripts import is_unspaced

SMALLEST_SIZE = 6.0  # Points.
_SMALLEST_SCALE = 0.5
_SMALLEST_SCALE_OF_TINY_TEXT = 0.85
_SCALE_STEP = 0.97
_MOST_STRETCH = 0.8  # In ems, for each space. A looser line is left ragged.
_CUT_OFF = " […]"
_SLACK = 0.3  # Points by which a line may exceed its slot, as slots are measured in pixels.


class Squeeze(NamedTuple):
    """The shares that are kept: of the size, the space between lines and the letters' width."""

    scale: float
    leading: float
    narrowing: float


NO_SQUEEZE = Squeeze(1.0, 1.0, 1.0)
_TIGHTER = (NO_SQUEEZE, Squeeze(1.0, 0.7, 0.97), Squeeze(1.0, 0.4, 0.94))


@dataclass(frozen=True)
class SetLine:
    """`narrowing` is the share of their width that its letters keep."""

    parts: list[Part]
    text: Text
    column: Column
    is_turned_round: bool
    x: float
    baseline: float
    size: float
    narrowing: float
    box: Box

    @property
    def em(self) -> float:
        """Along the line."""
        return self.size * self.narrowing


@dataclass(frozen=True)
class _Trial:
    scale: float
    narrowing: float
    measure: Measure
    slots: list[Slot]
    breaks: list[Break]


class Fitter:
    """Sets one block's translation."""

    def __init__(self, parts: list[Part], language: str, typesetter: Typesetter) -> None:
        self._parts, self._typesetter = parts, typesetter
        self._text = Text(tuple(part.run for part in parts), language, is_right_to_left(language))
        self._shaped = typesetter.shape(self._text)
        self._length = len(self._text.letters.rstrip(" "))

    def least_squeeze(self, frames: Sequence[Frame]) -> Squeeze | None:
        squeezes = _squeezes(frames[0].block.size, NO_SQUEEZE)
        return next((each for each in squeezes if self._fit(frames, each)), None)

    def set(self, frames: Sequence[Frame], least: Squeeze) -> tuple[list[SetLine], bool]:
        """The lines, and whether they hold all of the text."""
        for squeeze in _squeezes(frames[0].block.size, least):
            if trial := self._fit(frames, squeeze):
                return self._lines(trial), True
        trial = self._try(frames, squeeze, spreads=True, rises=True, cuts=True)
        return (
            (self._lines(trial), True) if self._is_whole(trial) else (self._cut_off(trial), False)
        )

    def _is_whole(self, trial: _Trial) -> bool:
        return bool(trial.breaks) and trial.breaks[-1].end >= self._length

    def _fit(self, frames: Sequence[Frame], squeeze: Squeeze) -> _Trial | None:
        block = frames[0].block
        ways = [(False, False)] * (len(block.rows) > 1) + [(True, False)]
        # Running text keeps the gap to the paragraph above.
        ways += [(True, True)] * (block.role != "text" or len(block.rows) == 1)
        em = block.size * squeeze.scale * squeeze.narrowing
        for spreads, rises in ways:
            trial = self._try(frames, squeeze, spreads=spreads, rises=rises)
            pairs = zip(trial.breaks, trial.slots, strict=False)
            sticks_out = any(line.width * em > slot.width + 2 * _SLACK for line, slot in pairs)
            if self._is_whole(trial) and not sticks_out:
                return trial
        return None

    def _try(
        self,
        frames: Sequence[Frame],
        squeeze: Squeeze,
        *,
        spreads: bool,
        rises: bool,
        cuts: bool = False,
    ) -> _Trial:
        block, shaped = frames[0].block, self._shaped
        scale, leading, narrowing = squeeze
        size = block.size * scale
        ink = shaped.ascent + shaped.descent
        pitch = ink + max(pitch_of(block) - ink, 0) * leading
        measure = Measure(shaped.ascent * size, shaped.descent * size, pitch * size, spreads, rises)
        slots: list[Slot] = []

        def widths() -> Iterator[float]:
            for slot in chain.from_iterable(frame.slots(measure) for frame in frames):
                slots.append(slot)
                yield (slot.width + _SLACK) / (size * narrowing)

        return _Trial(scale, narrowing, measure, slots, shaped.lines(widths(), within_words=cuts))

    def _lines(self, trial: _Trial) -> list[SetLine]:
        return [
            self._line(
                sliced(self._parts, *each[:2]), each.width, slot, trial, each.end >= self._length
            )
            for each, slot in zip(trial.breaks, trial.slots, strict=False)
        ]

    def _cut_off(self, trial: _Trial) -> list[SetLine]:
        """The last line that there is room for ends in a mark."""
        if not trial.breaks:
            return []
        (start, end, _), slot = trial.breaks[-1], trial.slots[len(trial.breaks) - 1]
        mark = Part(replace(self._parts[0].run, text=_CUT_OFF, gap=0.0, shift=0))
        em = slot.frame.block.size * trial.scale * trial.narrowing
        for stop in range(end, start - 1, -1):
            parts = [*sliced(self._parts, start, stop), mark]
            text = replace(self._text, runs=tuple(part.run for part in parts))
            width = max(right for _, right in self._typesetter.extents(text))
            if width * em <= slot.width:
                break
        return [*self._lines(trial)[:-1], self._line(parts, width, slot, trial, True)]

    def _line(
        self, parts: list[Part], width: float, slot: Slot, trial: _Trial, is_last: bool
    ) -> SetLine:
        block, measure = slot.frame.block, trial.measure
        size = block.size * trial.scale
        em, (low, high) = size * trial.narrowing, slot.free
        text = replace(self._text, runs=tuple(part.run for part in parts))
        spare, spaces = slot.width / em - width, text.letters.count(" ")
        # Where only phrases have spaces between them, those would gape.
        is_spaced = not any(map(is_unspaced, text.letters))
        if (
            block.alignment == "justified"
            and is_spaced
            and not is_last
            and 0 < spare < spaces * _MOST_STRETCH
        ):
            text, width = replace(text, stretch=spare / spaces), width + spare
        width *= em
        if block.alignment == "centre":
            x = (slot.left + slot.right - width) / 2
        elif block.alignment == "justified" or slot.frame.is_turned_round:
            x = slot.right - width if text.right_to_left else slot.left
        else:
            x = slot.right - width if block.alignment == "right" else slot.left
        x = max(min(x, high - width), low)
        box = Box(x, slot.baseline - measure.ascent, x + width, slot.baseline + measure.descent)
        return SetLine(
            parts,
            text,
            slot.frame.column,
            slot.frame.is_turned_round,
            x,
            slot.baseline,
            size,
            trial.narrowing,
            box,
        )


def _squeezes(size: float, least: Squeeze) -> Iterator[Squeeze]:
    floor = max(_SMALLEST_SCALE, min(SMALLEST_SIZE / size, _SMALLEST_SCALE_OF_TINY_TEXT))
    yield from (each for each in _TIGHTER if each <= least)
    scale = min(least.scale, _SCALE_STEP)
    while scale > floor:
        yield _TIGHTER[-1]._replace(scale=scale)
        scale *= _SCALE_STEP
    yield _TIGHTER[-1]._replace(scale=floor)
