"""The two ways of showing a result as lines, and the edit that each means by a command."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from math import inf
from typing import TYPE_CHECKING

from app.gui.widgets.line_editor import one_line
from backend.library import edits, lines
from backend.library.cues import CueLine, cue_lines
from backend.library.finding import Place

if TYPE_CHECKING:
    from backend.library.result import Result

Found = Sequence[Sequence[Place]]
RUN_UP_SECONDS = 1.0  # before a word that was searched for


class LineView:
    """A transcript's segments or a document's sentences, beside their translation into `language`.

    `lines` are those of the result that was last read.
    """

    def __init__(self, language: str | None) -> None:
        self.language = language
        self.lines: Sequence[lines.Line] = ()

    def read(self, result: "Result", before: "Result | None" = None) -> Sequence[lines.Line]:
        """A line that is as it was in the result `before` is the same object."""
        if before is None:
            self.lines = lines.lines_of(result, self.language)
        else:
            self.lines = lines.revised_lines(self.lines, before, result, self.language)
        return self.lines

    def segment_of(self, row: int) -> int:
        return row

    def row_of(self, segment: int, near: int) -> int:
        return segment

    def row_at(self, seconds: float) -> int:
        """The line that is being said, or in a pause the one that comes next."""
        return bisect_right(self.lines, seconds, key=lambda line: line.end)

    def span_to_hear(self, result: "Result", row: int) -> tuple[float, float]:
        return lines.span_to_hear(result, row)

    def time_to_hear(self, result: "Result", place: Place) -> float:
        said = 0 if place.in_translation else lines.time_of(result, place.row, place.start)
        return max(said - RUN_UP_SECONDS, self.span_to_hear(result, place.row)[0])

    def room_for(self, result: "Result", row: int) -> tuple[float, float]:
        return lines.room_for(result, row)

    def tidied(self, typed: str) -> str:
        return one_line(typed)

    def with_text(self, result: "Result", row: int, typed: str) -> "Result":
        return edits.with_text(result, row, typed)

    def with_times(self, result: "Result", row: int, start: float, end: float) -> "Result":
        return edits.with_times(result, row, start, end)

    def with_split(self, result: "Result", row: int, offset: int) -> "Result":
        return edits.with_line_split(result, row, offset)

    def with_merged(self, result: "Result", rows: Collection[int]) -> "Result":
        return edits.with_lines_merged(result, rows)

    def with_inserted(self, result: "Result", segment: int) -> "Result":
        return edits.with_line_inserted(result, segment)

    def without(self, result: "Result", rows: Collection[int]) -> "Result":
        return edits.without_lines(result, rows)

    def with_replacements(self, result: "Result", matches: Found, wording: str) -> "Result":
        return edits.with_replacements(result, self.language, matches, wording)


class CueView(LineView):
    """The subtitles in `language`, or the original's, as they are written."""

    lines: Sequence[CueLine]

    def read(self, result: "Result", before: "Result | None" = None) -> Sequence[CueLine]:
        fresh = cue_lines(result, self.language)
        kept = [old if old == new else new for old, new in zip(self.lines, fresh, strict=False)]
        self.lines = [*kept, *fresh[len(kept) :]]
        return self.lines

    def segment_of(self, row: int) -> int:
        return self.lines[row].segment if 0 <= row < len(self.lines) else -1

    def row_of(self, segment: int, near: int) -> int:
        if self.segment_of(near) == segment:
            return near
        later = (row for row, line in enumerate(self.lines) if line.segment >= segment)
        return next(later, len(self.lines) - 1)

    def row_at(self, seconds: float) -> int:
        """A cue stays current until the next begins, so that its end can be set later."""
        return max(bisect_right(self.lines, seconds, key=lambda line: line.start) - 1, 0)

    def span_to_hear(self, result: "Result", row: int) -> tuple[float, float]:
        return self.lines[row].start, self.lines[row].end

    def time_to_hear(self, result: "Result", place: Place) -> float:
        return self.lines[place.row].start

    def room_for(self, result: "Result", row: int) -> tuple[float, float]:
        """A drag stops at the neighbours, unless they overlap already."""
        line, after = self.lines[row], self.lines[row + 1 : row + 2]
        earliest = self.lines[row - 1].end if row else 0.0
        latest = after[0].start if after else inf
        return earliest if earliest <= line.start else 0.0, latest if latest >= line.end else inf

    def tidied(self, typed: str) -> str:
        return "\n".join(filter(None, map(str.strip, typed.splitlines())))

    def with_text(self, result: "Result", row: int, typed: str) -> "Result":
        return edits.with_cue_text(result, self.language, self.lines, row, typed)

    def with_times(self, result: "Result", row: int, start: float, end: float) -> "Result":
        return edits.with_cue_times(result, self.language, self.lines, row, start, end)

    def with_split(self, result: "Result", row: int, offset: int) -> "Result":
        return edits.with_cue_split(result, self.language, self.lines, row, offset)

    def with_merged(self, result: "Result", rows: Collection[int]) -> "Result":
        return edits.with_cues_merged(result, self.language, self.lines, rows)

    def with_inserted(self, result: "Result", segment: int) -> "Result":
        return edits.with_cue_inserted(result, segment)

    def without(self, result: "Result", rows: Collection[int]) -> "Result":
        return edits.without_cues(result, self.language, self.lines, set(rows))

    def with_replacements(self, result: "Result", matches: Found, wording: str) -> "Result":
        return edits.with_cue_replacements(result, self.language, self.lines, matches, wording)
