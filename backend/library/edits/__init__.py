"""The corrections that can be made to a work. Each gives a new result; the old one undoes it."""

from backend.library.edits.cue_times import with_cue_times, with_cues_retimed, with_reading_time
from backend.library.edits.cues import (
    with_cue_inserted,
    with_cue_replacements,
    with_cue_split,
    with_cue_text,
    with_cues_merged,
    with_lines_balanced,
    without_cues,
)
from backend.library.edits.learning import Lesson, confirmed_again, learnt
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
from backend.library.edits.sentences import with_borrowed, with_wording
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
from backend.library.edits.timing import Retiming, retimed, stretching

__all__ = [
    "ROUNDING_SECONDS",
    "Lesson",
    "Retiming",
    "as_checked",
    "confirmed_again",
    "learnt",
    "retimed",
    "stretching",
    "unused_speaker",
    "with_borrowed",
    "with_cue_inserted",
    "with_cue_replacements",
    "with_cue_split",
    "with_cue_text",
    "with_cue_times",
    "with_cues_merged",
    "with_cues_retimed",
    "with_fresh_translations",
    "with_line_inserted",
    "with_line_split",
    "with_lines_balanced",
    "with_lines_merged",
    "with_new_cues",
    "with_reading_time",
    "with_replacements",
    "with_speaker",
    "with_speaker_renamed",
    "with_text",
    "with_times",
    "with_translation",
    "with_turns",
    "with_wording",
    "without_cues",
    "without_lines",
]
