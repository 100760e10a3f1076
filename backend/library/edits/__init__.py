"""The corrections that can be made to a work. Each gives a new result; the old one undoes it."""

from backend.library.edits.lines import (
    ROUNDING_SECONDS,
    with_line_inserted,
    with_line_split,
    with_lines_merged,
    with_new_cues,
    with_times,
    without_lines,
)
from backend.library.edits.replacing import with_replacements
from backend.library.edits.speakers import (
    unused_speaker,
    with_speaker,
    with_speaker_renamed,
    with_turns,
)
from backend.library.edits.text import (
    as_checked,
    with_fresh_translations,
    with_text,
    with_translation,
)

__all__ = [
    "ROUNDING_SECONDS",
    "as_checked",
    "unused_speaker",
    "with_fresh_translations",
    "with_line_inserted",
    "with_line_split",
    "with_lines_merged",
    "with_new_cues",
    "with_replacements",
    "with_speaker",
    "with_speaker_renamed",
    "with_text",
    "with_times",
    "with_translation",
    "with_turns",
    "without_lines",
]
