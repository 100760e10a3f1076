"""Joining cues into whole sentences, and spreading a translation back over the same cues."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from backend.pacing import paced
from backend.typography.breaks import SENTENCE, break_costs, display_width, separator
from backend.typography.capitals import is_small
from backend.typography.continuation import with_continuation_dots, without_continuation_dots
from backend.typography.passage import Passage, Span
from backend.typography.reading import reading_length
from backend.typography.sentence_ends import ends_sentence

# A sentence goes on over a pause this long, or over a longer one if a small letter follows.
PAUSE_S = 2.5
PAUSE_BEFORE_SMALL_LETTER_S = 10.0
OVERLAP_S = 0.25
# Cues without full stops must still be cut somewhere: at their longest pauses.
RUN_COLUMNS = 600
UNPUNCTUATED_RUN_COLUMNS = 160
# What a cut costs for lying a whole cue's length from where the source has it.
DISPLACEMENT = 9.0
# What a share costs for being too long to read in its time, and for twice as long.
TOO_FAST = 9.0
TWICE_TOO_FAST = 100.0

_FIRST_LETTER = regex.compile(r"\p{L}")
_COMMA_END = (",", ";", "，", "、", "،", "፣", "၊", "՝")


@dataclass(frozen=True)
class Utterance:
    """What one speaker says in one cue. Only neighbours of one `voice` share a sentence.

    Span keys are unique among all pieces. A piece that `opens` never continues a sentence.
    """

    passage: Passage
    start: float
    end: float
    voice: str = ""
    opens: bool = False


def group(pieces: Sequence[Utterance]) -> list[range]:
    """Runs of pieces that no sentence leaves. Every piece is in exactly one."""
    if not pieces:
        return []
    pairs = list(pairwise(pieces))
    open_ended = [not ends_sentence(a.passage.text, b.passage.text) for a, b in paced(pairs)]
    capitals_open = _capitals_open([pair for pair, o in zip(pairs, open_ended, strict=True) if o])
    starts = [
        index + 1
        for index, (before, after) in enumerate(paced(pairs))
        if not (open_ended[index] and _continues(before, after, capitals_open))
    ]
    unpunctuated = len(pairs) >= 8 and sum(open_ended) > 0.9 * len(pairs)
    limit = UNPUNCTUATED_RUN_COLUMNS if unpunctuated else RUN_COLUMNS
    return [
        run
        for start, stop in paced(pairwise([0, *starts, len(pieces)]))
        for run in _limited(pieces, range(start, stop), limit)
    ]


def join(parts: Sequence[Passage]) -> Passage:
    """The parts as running text, at the place of the first."""
    text = ""
    spans = []
    for part in without_continuation_dots(parts):
        text += separator(text, part.text)
        spans += [replace(s, start=s.start + len(text), end=s.end + len(text)) for s in part.spans]
        text += part.text
    return Passage(text, tuple(spans), parts[0].place)


def spread(
    translation: Passage, parts: Sequence[Passage], rooms: Sequence[float] | None = None
) -> list[Passage]:
    """One share of the translation of `join(parts)` for each part.

    Emphasis follows its words, and is repeated if they are divided. Anchors stay with their own
    part, in their own order. If there are fewer words than parts, the last shares are empty.
    `rooms` are the characters that each part has time for. Neighbours relieve one that has more.
    """
    source = join(parts)
    if not translation.text.strip() or replace(translation, place=source.place) == source:
        return list(parts)
    bare = without_continuation_dots(parts)
    cuts = _cuts(translation, source.text, bare, rooms) if len(parts) > 1 else []
    bounds = [0, *cuts] + [len(translation.text)] * (len(parts) - len(cuts))
    shares = [
        _share(translation, start, end, part)
        for (start, end), part in zip(pairwise(bounds), bare, strict=True)
    ]
    return with_continuation_dots(shares, parts)


def _first_letter(piece: Utterance) -> str:
    letter = _FIRST_LETTER.search(piece.passage.text)
    return letter[0] if letter else ""


def _capitals_open(unfinished: Sequence[tuple[Utterance, Utterance]]) -> bool:
    """Whether, as in lyrics, cues lack full stops and a capital is what begins a new line."""
    followers = [after for _, after in unfinished if not after.passage.text.isupper()]
    return len(followers) >= 5 and (
        sum(_first_letter(piece).isupper() for piece in paced(followers)) > 0.7 * len(followers)
    )


def _continues(before: Utterance, after: Utterance, capitals_open: bool) -> bool:
    pause = after.start - before.end
    if after.opens or after.voice != before.voice or pause < -OVERLAP_S:
        return False
    letter = _first_letter(after)
    if is_small(letter):
        return pause <= PAUSE_BEFORE_SMALL_LETTER_S
    if capitals_open and letter.isupper() and not before.passage.text.endswith(_COMMA_END):
        return False
    return pause <= PAUSE_S


def _limited(pieces: Sequence[Utterance], run: range, columns: int) -> list[range]:
    def gap(index: int) -> tuple[float, int]:
        before = pieces[index - 1]
        comma = before.passage.text.endswith(_COMMA_END)
        return round(pieces[index].start - before.end + 0.5 * comma, 1), index

    widths = {index: display_width(pieces[index].passage.text) for index in paced(run)}
    starts, width = [run.start], 0
    for index in paced(run):
        width += widths[index]
        if width > columns and index > starts[-1]:
            starts.append(max(range((starts[-1] + index) // 2 + 1, index + 1), key=gap))
            width = sum(widths[later] for later in range(starts[-1], index + 1))
    return [range(start, stop) for start, stop in pairwise([*starts, run.stop])]


def _cuts(
    translation: Passage, source: str, parts: Sequence[Passage], rooms: Sequence[float] | None
) -> list[int]:
    text = translation.text
    first, last = len(text) - len(text.lstrip()), len(text.rstrip())
    whole = [span for span in translation.spans if span.verbatim]
    costs = {
        offset: cost
        for offset, cost in break_costs(text).items()
        if first < offset < last and not any(span.start < offset < span.end for span in whole)
    }
    offsets = list(costs)
    ideals = _ideal_cuts(source, parts, costs, len(text))[: len(offsets)]
    cuts: list[int] = []
    for number, ideal in enumerate(ideals):
        previous = cuts[-1] if cuts else 0
        following = ideals[number + 1] if number + 1 < len(ideals) else len(text)
        scale = max(1.0, (following - previous) / 2)
        # Leave a break for each cut still to come.
        usable = offsets[bisect_right(offsets, previous) : len(offsets) - len(ideals) + number + 1]
        scored = [(costs[o] + DISPLACEMENT * abs(o - ideal) / scale, o) for o in usable]
        cuts.append(min(scored)[1])
    if rooms is None or len(cuts) + 1 < len(rooms):
        return cuts
    return _evened(text, costs, cuts, rooms)


def _evened(
    text: str, costs: dict[int, float], cuts: list[int], rooms: Sequence[float]
) -> list[int]:
    """The cuts that cost least with haste counted. None passes where a neighbour was."""
    read = {at: reading_length(text[:at]) for at in (0, *costs, len(text))}

    def haste(start: int, end: int, room: float) -> float:
        excess = (read[end] - read[start] - text[end - 1].isspace()) / max(room, 1.0) - 1
        return TOO_FAST + TWICE_TOO_FAST * excess**2 if excess > 0 else 0.0

    borders = [0, *cuts, len(text)]
    if not any(haste(*pair, room) for pair, room in zip(pairwise(borders), rooms, strict=True)):
        return cuts
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [])}
    for before, cut, after, room in zip(borders, cuts, borders[2:], rooms, strict=False):
        best = {
            at: min(
                (total + haste(start, at, room) + costs[at] + moved, [*path, at])
                for start, (total, path) in best.items()
                if start < at
            )
            for at in costs
            if max(before, min(best)) < at < after
            for moved in [DISPLACEMENT * abs(at - cut) / ((after - before) / 2)]
        }
    return min((t + haste(at, len(text), rooms[-1]), path) for at, (t, path) in best.items())[1]


def _ideal_cuts(
    source: str, parts: Sequence[Passage], costs: dict[int, float], length: int
) -> list[float]:
    """The parts' borders, scaled into the translation sentence by sentence where they pair up."""
    before = [offset for offset, cost in break_costs(source).items() if cost == SENTENCE]
    after = [offset for offset, cost in costs.items() if cost == SENTENCE]
    if len(before) != len(after):
        before, after = [], []
    before, after = [0, *before, len(source)], [0, *after, length]
    ideals, border = [], 0
    for part, following in pairwise(parts):
        border += len(part.text) + len(separator(part.text, following.text))
        end = bisect_left(before, border)
        fraction = (border - before[end - 1]) / (before[end] - before[end - 1])
        ideals.append(after[end - 1] + fraction * (after[end] - after[end - 1]))
    return ideals


def _share(translation: Passage, start: int, end: int, part: Passage) -> Passage:
    padded = translation.text[start:end]
    text = padded.strip()
    start += len(padded) - len(padded.lstrip())

    def local(offset: int) -> int:
        return min(max(offset - start, 0), len(text))

    moved = {span.key: span for span in translation.spans}
    anchors = [span for span in part.spans if span.start == span.end]
    places = sorted(local(moved[anchor.key].start) for anchor in anchors)
    spans = [
        replace(span, start=local(span.start), end=local(span.end))
        for span in translation.spans
        if local(span.start) < local(span.end)
    ]
    # Emphasis whose words are gone stays, empty, in the part that it came from.
    spans += [
        Span(local(moved[span.key].start), local(moved[span.key].start), span.key)
        for span in part.spans
        if span.start < span.end and not _covers_words(translation, moved[span.key])
    ]
    spans += [replace(a, start=at, end=at) for a, at in zip(anchors, places, strict=True)]
    spans = [s for s in spans if s.start == s.end or _covers_words(translation, moved[s.key])]
    return Passage(text, tuple(sorted(spans, key=lambda span: span.start)), part.place)


def _covers_words(passage: Passage, span: Span) -> bool:
    return bool(passage.text[span.start : span.end].strip())
