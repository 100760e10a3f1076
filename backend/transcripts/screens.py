"""A transcript as the lines that a player shows, within the cue limits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from backend.languages import is_right_to_left
from backend.options import CueLimits
from backend.pacing import paced
from backend.transcripts.reading_time import READING_SPEED, lengthened, seconds_to_read
from backend.transcripts.set_cues import key_of, set_cues
from backend.transcripts.timing import Interval, separate, subdivide
from backend.transcripts.transcript import Cue, Segment, Transcript, kinds_about
from backend.transcripts.translation import passage_segments, text_in
from backend.typography.reading import reading_length
from backend.typography.wrapping import Layout, cut, display_width, wrap

# Review lays out a whole film after every edit, of which nearly all is as before.
KEPT_LAYOUTS = 16_384
TOUCHING_S = 0.05


@dataclass(frozen=True)
class Line:
    """One that is `beside` is the original above a translation."""

    text: str
    right_to_left: bool
    language: str = ""
    beside: bool = False


@dataclass(frozen=True)
class Screen:
    """One cue of a subtitle file. It has no lines where speech was not transcribed.

    `row` is its segment's index, and `cue` the set one that it shows, if any. Its text begins with
    `name`. One that is `held` only keeps the text before it on screen. `speed` is in characters a
    second, of the lines that are new.
    """

    start: float
    end: float
    lines: tuple[Line, ...]
    flags: tuple[str, ...]
    speaker: str = ""
    row: int = 0
    cue: Cue | None = None
    name: str = ""
    held: bool = False
    speed: float = 0.0

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines if not line.beside)


@dataclass(frozen=True)
class _Page:
    lines: tuple[Line, ...]
    weight: int = 0
    held: bool = False
    cue: Cue | None = None


@dataclass(frozen=True)
class _Shown:
    """A segment, and the texts that are shown for it, each with its language."""

    row: int
    segment: Segment
    texts: tuple[tuple[str, str], ...]
    name: str
    held: bool
    cues: tuple[Cue, ...] | None


def screens(
    transcript: Transcript,
    language: str | None,
    bilingual: bool,
    limits: CueLimits,
    *,
    named: bool = False,
) -> list[Screen]:
    """One screen for each segment, or several within its time if its text does not fit.

    If `named`, each turn begins with its speaker's name, which takes room as any text does.
    """
    shown = list(_shown(transcript, language, bilingual, named))
    pinned = {number for number, each in enumerate(shown) if each.segment.pinned}
    times = separate([(each.segment.start, each.segment.end) for each in shown], math.inf, pinned)
    paged = [_pages(*pair, limits) for pair in zip(paced(shown), times, strict=True)]
    wanted = [
        0.0 if each.segment.pinned or each.held else _seconds_for(pages, limits)
        for each, pages in zip(paced(shown), paged, strict=True)
    ]
    times = lengthened(times, wanted, transcript.duration)
    placed = [
        (each, page, page is pages[0], time)
        for each, pages, whole in zip(paced(shown), paged, times, strict=True)
        for page, time in zip(pages, _times(pages, whole, limits), strict=True)
    ]
    pinned = {number for number, (each, *_) in enumerate(placed) if each.segment.pinned}
    times = separate([time for *_, time in placed], math.inf, pinned)
    made: list[Screen] = []
    for (each, page, is_first, _), (start, end) in zip(paced(placed), times, strict=True):
        segment = each.segment
        if page.lines and not segment.pinned:
            end = min(end, round(start + limits.max_seconds, 3))
        seen = made[-1].lines if made and abs(start - made[-1].end) <= TOUCHING_S else ()
        new = [line for line in page.lines if not (line.beside or line in seen)]
        length = reading_length("\n".join(line.text for line in new))
        seconds = max(round(end - start, 3), 0.001)
        is_fast = new and seconds < seconds_to_read(length, limits.speed_in(new[0].language))
        made.append(
            Screen(
                start,
                end,
                page.lines,
                _flags(segment, key_of(segment, language), bool(is_fast)),
                segment.speaker if page.lines else "",
                each.row,
                page.cue,
                each.name if is_first else "",
                each.held or page.held,
                length / seconds,
            )
        )
    return made


def _flags(segment: Segment, key: str, is_fast: bool) -> tuple[str, ...]:
    """A transcript that was read back from JSON has the flags of other cues than these."""
    kept = tuple(flag for flag in segment.flags if not flag.startswith(READING_SPEED))
    return (*kept, f"{READING_SPEED}:{key}".removesuffix(":")) if is_fast else kept


def _shown(
    transcript: Transcript, language: str | None, bilingual: bool, named: bool
) -> Iterator[_Shown]:
    segments, speaker = transcript.segments, ""
    held = _held_translations(transcript, language)
    for row in paced(sorted(range(len(segments)), key=lambda row: segments[row].start)):
        segment = segments[row]
        own = held.get(row) or text_in(segment, language)
        texts = [(own, key_of(segment, language) or segment.language)]
        if bilingual and (original := text_in(segment, None)) not in ("", own):
            texts.insert(0, (original, segment.language))
        cues = set_cues(segment, language)
        is_shown = any(text for text, _ in texts)
        is_gap = cues is None and kinds_about(segment.flags, language)
        if not (is_shown or is_gap):
            continue
        name = f"{segment.speaker}: " if named and segment.speaker not in ("", speaker) else ""
        speaker = segment.speaker if is_shown else speaker
        yield _Shown(row, segment, tuple(texts), name * is_shown, row in held, cues)


def _held_translations(transcript: Transcript, language: str | None) -> dict[int, str]:
    """A translation too short for its sentence's cues stays on screen through the rest."""
    segments = transcript.segments
    empty = {
        row
        for row, segment in enumerate(segments)
        if language and segment.text and segment.translations.get(language) == ""
        if language not in segment.cues
    }
    held: dict[int, str] = {}
    runs = passage_segments(transcript) if empty else ()
    for row in (row for run in paced(runs) for row in run[1:] if row in empty):
        held[row] = held.get(row - 1) or text_in(segments[row - 1], language)
    return held


def _pages(shown: _Shown, time: Interval, limits: CueLimits) -> tuple[_Page, ...]:
    texts = tuple((text and shown.name + text, code) for text, code in shown.texts)
    if shown.cues and shown.texts[-1][0]:
        return _set_pages(shown.cues, shown.name, texts, limits)
    seconds = 0 if shown.segment.pinned else round(time[1] - time[0], 3)
    return _divided(texts, max(1, math.ceil(seconds / limits.max_seconds)), limits)


@lru_cache(KEPT_LAYOUTS)
def _divided(
    texts: tuple[tuple[str, str], ...], fewest: int, limits: CueLimits
) -> tuple[_Page, ...]:
    """The last text is the one that the file is in. One with too few words is repeated."""
    layouts = {text: Layout(text, limits.columns) for text, _ in texts if text}
    if not layouts:
        return (_Page(()),)
    count = max(fewest, *(layout.pieces_needed(limits.lines) for layout in layouts.values()))
    pieces = {text: cut(text, layout.cuts(count, limits.lines)) for text, layout in layouts.items()}
    own, longest = texts[-1][0], max(pieces.values(), key=len)
    return tuple(
        _Page(
            tuple(
                Line(line, is_right_to_left(code), code, text != own)
                for text, code in texts
                if text
                for line in wrap(pieces[text][min(number, len(pieces[text]) - 1)], limits.columns)
            ),
            display_width(piece),
            held=bool(own) and number >= len(pieces[own]),
        )
        for number, piece in enumerate(longest)
    )


@lru_cache(KEPT_LAYOUTS)
def _set_pages(
    cues: tuple[Cue, ...], name: str, texts: tuple[tuple[str, str], ...], limits: CueLimits
) -> tuple[_Page, ...]:
    *beside, (_, language) = texts
    above = [
        (cut(text, Layout(text, None).cuts(len(cues), 1)), code) for text, code in beside if text
    ]
    pages = []
    for number, cue in enumerate(cues):
        lines = [
            Line(line, is_right_to_left(code), code, beside=True)
            for parts, code in above
            for line in wrap(parts[min(number, len(parts) - 1)], limits.columns)
        ]
        text = name * (number == 0) + cue.text
        own = wrap(text, limits.columns) if cue.automatic else text.split("\n")
        lines += (Line(line, is_right_to_left(language), language) for line in own if line)
        pages.append(_Page(tuple(lines), cue=cue))
    return tuple(pages)


def _seconds_for(pages: Sequence[_Page], limits: CueLimits) -> float:
    total = 0.0
    for page in pages:
        if own := [line for line in page.lines if not (line.beside or page.held)]:
            length = reading_length("\n".join(line.text for line in own))
            seconds = seconds_to_read(length, limits.speed_in(own[0].language))
            total += min(seconds, limits.max_seconds)
    # Shares of a divided segment are rounded.
    return total + 0.01 * (len(pages) - 1)


def _times(pages: Sequence[_Page], whole: Interval, limits: CueLimits) -> list[Interval]:
    if len(pages) == 1:
        return [whole]
    if times := [(page.cue.start, page.cue.end) for page in pages if page.cue]:
        return [(whole[0], times[0][1]), *times[1:-1], (times[-1][0], whole[1])]
    return subdivide(*whole, [page.weight for page in pages], limits.max_seconds)


def with_speed_flags(transcript: Transcript, limits: CueLimits, *, named: bool) -> Transcript:
    """Each segment flagged for the languages in which a cue of it is too fast."""
    codes = dict.fromkeys(code for each in transcript.segments for code in each.translations)
    flags = [dict.fromkeys(_flags(each, "", is_fast=False)) for each in transcript.segments]
    for language in (None, *codes):
        for screen in screens(transcript, language, False, limits, named=named):
            flags[screen.row] |= dict.fromkeys(screen.flags)
    segments = zip(paced(transcript.segments), map(tuple, flags), strict=True)
    flagged = (each if each.flags == own else replace(each, flags=own) for each, own in segments)
    return replace(transcript, segments=tuple(flagged))
