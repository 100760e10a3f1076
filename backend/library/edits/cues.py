"""Edits of the words, the line breaks and the division of one language's subtitles.

`lines` are that language's `cue_lines`, and rows are among those.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from backend.flags import without_flags_of
from backend.library.cues import Lines, cue_of, cues_with, twins_of
from backend.library.edits.lines import (
    SHORTEST_NEW_SECONDS,
    with_line_split,
    with_lines_merged,
    without_lines,
)
from backend.library.edits.replacing import with_replacements
from backend.library.edits.text import retranslated, reworded
from backend.library.finding import Place
from backend.library.lines import segments_of
from backend.library.result import Result
from backend.transcripts import set_cues
from backend.transcripts.splitting import text_of
from backend.transcripts.transcript import ORIGINAL, Cue, Segment
from backend.typography.reading import letters, offset_after, widest_line
from backend.typography.subtitle_text import printable
from backend.typography.wrapping import single_line
from models.errors import UsageError

NEW_SECONDS = 2.0


def with_cue_text(
    result: Result, language: str | None, lines: Lines, row: int, typed: str
) -> Result:
    """Line breaks stay as typed. Only text that has outgrown breaks nobody chose is wrapped."""
    line, columns = lines[row], result.job.options.limits.columns
    text = "\n".join(filter(None, (single_line(printable(each)) for each in typed.splitlines())))
    old = cue_of(line)
    is_chosen = not old.automatic and ("\n" in old.text or line.width > columns)
    is_untouched = text.count("\n") == line.text.count("\n") and letters(text) != letters(line.text)
    automatic = is_untouched and not is_chosen and widest_line(text) > columns
    if (name := line.screen.name) and letters(text).startswith(letters(name)):
        text = text[offset_after(text, len(letters(name))) :].strip()
    for twin in reversed(twins_of(lines, row)):
        cues = cues_with(lines, twin)
        cues[twin] = replace(cues[twin], text=text, automatic=automatic)
        result = _with_cues(result, language, lines[twin].segment, cues.values())
    return result


def with_lines_balanced(
    result: Result, language: str | None, lines: Lines, rows: Collection[int]
) -> Result:
    """The line breaks of these cues are left to Tolka again."""
    segments = list(segments_of(result))
    for row in {lines[row].segment: row for row in rows if lines[row].screen.cue}.values():
        cues = (
            replace(c, automatic=c.automatic or n in rows) for n, c in cues_with(lines, row).items()
        )
        segment = segments[lines[row].segment]
        key = set_cues.key_of(segment, language)
        segments[lines[row].segment] = set_cues.with_cues(segment, key, cues)
    return result.with_segments(segments)


def with_cue_split(
    result: Result, language: str | None, lines: Lines, row: int, offset: int
) -> Result:
    """At `offset` of the cue's text. The original's translations are split along with it."""
    line, cues = lines[row], cues_with(lines, row)
    cue, offset = cues[row], offset - len(line.text) + len(cues[row].text)
    texts = cue.text[:offset].strip(), cue.text[offset:].strip()
    if offset <= 0 or not all(texts):
        raise UsageError(
            "A subtitle is split between its words.", "Put the cursor where the next should begin."
        )
    segment = segments_of(result)[line.segment]
    if language is None and len(cues) == 1:
        at = offset_after(segment.text.strip(), len(letters(texts[0])))
        return with_line_split(result, line.segment, at)
    time = round(cue.start + (cue.end - cue.start) * len(texts[0]) / len("".join(texts)), 3)
    halves = (
        replace(cue, end=time, text=texts[0], automatic=True),
        replace(cue, start=time, text=texts[1], automatic=True),
    )
    made = [each for n, old in cues.items() for each in (halves if n == row else (old,))]
    return _with_cues(result, language, line.segment, made)


def with_cues_merged(
    result: Result, language: str | None, lines: Lines, rows: Collection[int]
) -> Result:
    first, last = min(rows), max(rows)
    if first == last or last >= len(lines) or len(set(rows)) != last + 1 - first:
        raise UsageError(
            "Only subtitles that follow each other can be merged.", "Select two or more in a row."
        )
    cues = {n: cue for row in range(first, last + 1) for n, cue in cues_with(lines, row).items()}
    parts = [cues.pop(row) for row in range(first, last + 1)]
    cues[first] = replace(
        parts[0],
        end=max(part.end for part in parts),
        text=text_of(parts),
        automatic=True,
        markup=" ".join(part.markup for part in parts).strip(),
    )
    top, bottom = lines[first].segment, lines[last].segment
    if top != bottom:
        between = segments_of(result)[top : bottom + 1]
        if len({lines[row].segment for row in rows}) != len(between) and result.is_subtitle_file:
            raise UsageError(
                "A cue without words in this language lies between these.", "Merge them without it."
            )
        result = with_lines_merged(result, range(top, bottom + 1))
    if cues[first].end - cues[first].start > result.job.options.limits.max_seconds:  # or it is cut
        result = result.with_lines(top, [replace(segments_of(result)[top], pinned=True)])
    return _with_cues(result, language, top, (cues[row] for row in sorted(cues)), typed=False)


def with_cue_inserted(result: Result, segment: int) -> Result:
    """An empty one before this segment, in the pause there. With no pause, it overlaps."""
    segments = segments_of(result)
    before, after = segments[max(segment - 1, 0) : segment], segments[segment : segment + 1]
    latest = after[0].start if after else math.inf
    start = min(before[0].end, latest) if before else max(latest - NEW_SECONDS, 0) if after else 0.0
    end = start + (
        min(NEW_SECONDS, latest - start) if latest - start >= SHORTEST_NEW_SECONDS else 1
    )
    like = next(iter(before + after), Segment(start, end, result.source, ""))
    new = Segment(
        start,
        round(end, 3),
        like.language,
        "",
        flags=("untranscribed",),
        speaker=like.speaker,
        pinned=True,
    )
    return result.with_segments((*segments[:segment], new, *segments[segment:]))


def without_cues(
    result: Result, language: str | None, lines: Lines, rows: Collection[int]
) -> Result:
    """A translation's cue goes alone. The original's takes its translations along."""
    for row in sorted({lines[row].segment: row for row in rows}.values(), reverse=True):
        kept = (cue for n, cue in cues_with(lines, row).items() if n not in rows)
        result = _with_cues(result, language, lines[row].segment, kept)
    return result


def with_cue_replacements(
    result: Result,
    language: str | None,
    lines: Lines,
    matches: Iterable[Sequence[Place]],
    wording: str,
) -> Result:
    """A speaker's name, and text that is only held on screen, are not replaced here."""
    segments = segments_of(result)

    def in_segment(place: Place) -> Place:
        line = lines[place.row]
        segment = segments[line.segment]
        key = set_cues.key_of(segment, language)
        text = (segment.translations[key] if key else segment.text).strip()
        start = offset_after(text, line.letters_before(place.start) + 1) - 1
        return Place(
            line.segment, bool(key), start, offset_after(text, line.letters_before(place.end))
        )

    def is_own(place: Place) -> bool:
        return (
            not lines[place.row].screen.held and lines[place.row].letters_before(place.start) >= 0
        )

    own = ([*map(in_segment, places)] for places in matches if all(map(is_own, places)))
    return with_replacements(result, language, own, wording)


def _with_cues(
    result: Result, language: str | None, row: int, cues: Iterable[Cue], *, typed: bool = True
) -> Result:
    """The segment's text becomes that of these cues. Whoever has `typed` it has checked it."""
    kept, segment = [cue for cue in cues if cue.text], segments_of(result)[row]
    text = text_of(kept)
    if not kept and (language is None or not segment.text.strip()):
        return without_lines(result, [row])
    key = language or ORIGINAL
    was = segment.translations.get(key) if key else segment.text
    # A line break within a word is no new space.
    is_same = was is not None and letters(text) == letters(was)
    if not is_same or (typed and not any("\n" in cue.text for cue in kept) and text != was):
        segment = _reworded(segment, language, text, result.languages)
    is_plain = typed and len(kept) == 1 and kept[0].automatic and not kept[0].block
    return result.with_lines(row, [set_cues.with_cues(segment, key, None if is_plain else kept)])


def _reworded(
    segment: Segment, language: str | None, text: str, languages: Iterable[str]
) -> Segment:
    if language:
        heard = segment if segment.text.strip() else without_flags_of(None, segment)
        return retranslated(heard, language, text)
    return without_flags_of(None, reworded(segment, text, languages))
