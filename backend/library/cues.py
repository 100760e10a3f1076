"""A result's subtitles in one language, as the lines that Review shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backend.authorship import BY_MODEL
from backend.library.lines import Line, segments_of
from backend.library.result import Result
from backend.options import CueLimits
from backend.pacing import paced
from backend.transcripts.reading_time import READING_SPEED
from backend.transcripts.screens import Screen
from backend.transcripts.set_cues import key_of
from backend.transcripts.transcript import Cue, Segment, kinds_about
from backend.transcripts.words import Extent, doubtful_extents
from backend.typography.reading import letters, offset_after, widest_line

TOO_SHORT, TOO_LONG, OVERLAP = "too-short", "too-long", "overlap"
TOO_WIDE, TOO_MANY_LINES = "too-wide", "too-many-lines"
# These are measured, so only changing the cue takes them away.
FAULTS = frozenset({READING_SPEED, TOO_SHORT, TOO_LONG, OVERLAP, TOO_WIDE, TOO_MANY_LINES})
ROUNDING_S = 0.0005


@dataclass(frozen=True, kw_only=True)
class CueLine(Line):
    """A cue, whose `text` has its line breaks. One without text is in no file.

    `before` counts the letters that earlier cues of its segment hold, less those of a name.
    """

    screen: Screen
    width: int
    before: int
    on_top: bool

    @property
    def segment(self) -> int:
        return self.screen.row

    @property
    def speed(self) -> float:
        return self.screen.speed

    @property
    def drawn(self) -> tuple[str, ...]:
        """All that a player shows: in a bilingual file, the original too."""
        return tuple(line.text for line in self.screen.lines)

    def letters_before(self, offset: int) -> int:
        """How many of its segment's letters precede this place. Below 0 within a name."""
        return self.before + len(letters(self.text[:offset]))


Lines = Sequence[CueLine]


def cue_lines(result: Result, language: str | None) -> list[CueLine]:
    segments, limits = segments_of(result), result.job.options.limits
    screens = result.screens(language)
    overlapping = set(_overlapping(screens))
    made, before = [], 0
    for number, screen in enumerate(paced(screens)):
        segment, text = segments[screen.row], screen.text
        if not number or screens[number - 1].row != screen.row:
            before = -len(letters(screen.name))
        flags, width = [*kinds_about(screen.flags, language)], widest_line(text)
        flags += _faults(screen, width, limits) if text else ()
        flags += [OVERLAP] * (number in overlapping)
        made.append(
            CueLine(
                text,
                key_of(segment, language) or segment.language,
                "",
                tuple(flags),
                screen.start,
                screen.end,
                speaker=segment.speaker,
                doubts=() if language or screen.held else _doubts(segment, text, before),
                author=segment.authors.get(language or "", BY_MODEL),
                screen=screen,
                width=width,
                before=before,
                on_top=bool(screen.cue and any(f"\\an{n}" in screen.cue.markup for n in "789")),
            )
        )
        before += len(letters(text))
    return made


def cue_of(line: CueLine) -> Cue:
    """As it is shown, but for a name. Held text is the cue's before it."""
    screen = line.screen
    if screen.cue:
        return replace(screen.cue, start=line.start, end=line.end)
    text = "" if screen.held else line.text[offset_after(line.text, len(letters(screen.name))) :]
    return Cue(line.start, line.end, text.strip(), automatic=True)


def cues_with(lines: Lines, row: int) -> dict[int, Cue]:
    """By their rows, the cues of this one's segment."""
    first = last = row
    while first and lines[first - 1].segment == lines[row].segment:
        first -= 1
    while last + 1 < len(lines) and lines[last + 1].segment == lines[row].segment:
        last += 1
    return {n: cue_of(lines[n]) for n in range(first, last + 1)}


def twins_of(lines: Lines, row: int) -> list[int]:
    """The row, and those that draw the same cue in other layers."""
    line = lines[row]
    same = line.start, line.end, line.text
    return [n for n, other in enumerate(lines) if (other.start, other.end, other.text) == same]


def _faults(screen: Screen, width: int, limits: CueLimits) -> Iterator[str]:
    seconds = screen.end - screen.start
    if seconds < limits.min_seconds - ROUNDING_S and screen.speed:
        yield TOO_SHORT
    if seconds > limits.max_seconds + ROUNDING_S:
        yield TOO_LONG
    if width > limits.columns:
        yield TOO_WIDE
    if screen.text.count("\n") >= limits.lines:
        yield TOO_MANY_LINES


def _overlapping(screens: Sequence[Screen]) -> Iterator[int]:
    latest: dict[str, int] = {}
    layer = ""
    for number, screen in enumerate(screens):
        if screen.lines:
            layer = screen.cue.layer if screen.cue and screen.cue.block else layer
            other = latest.setdefault(layer, number)
            if other != number and screen.start < screens[other].end - ROUNDING_S:
                yield from (other, number)
            if screen.end > screens[other].end:
                latest[layer] = number


def _doubts(segment: Segment, text: str, before: int) -> tuple[Extent, ...]:
    found = []
    for extent in doubtful_extents(segment):
        first, last = (len(letters(segment.text.strip()[:at])) - before for at in extent)
        if first >= 0 and last <= len(letters(text)):
            found.append((offset_after(text, first + 1) - 1, offset_after(text, last)))
    return tuple(found)
