"""The flag of a translation that was made from other words than its original now has."""

from collections.abc import Iterable
from dataclasses import replace

from backend.transcripts.transcript import Segment
from backend.typography.sentence_ends import ends_sentence
from backend.typography.spread import PAUSE_BEFORE_SMALL_LETTER_S

STALE = "stale"


def as_stale(segment: Segment, languages: Iterable[str] = ()) -> Segment:
    """In these languages, and in all that it is translated into."""
    flags = (f"{STALE}:{code}" for code in (*segment.translations, *languages))
    return replace(segment, flags=tuple(dict.fromkeys((*segment.flags, *flags))), authors={})


def is_stale(segment: Segment, language: str) -> bool:
    return f"{STALE}:{language}" in segment.flags


def as_seen_in(segment: Segment, language: str | None) -> Segment:
    """Without word of stale translations that a file in `language` does not hold."""
    if not segment.flags:
        return segment
    parts = ((flag, *flag.partition(":")) for flag in segment.flags)
    flags = tuple(flag for flag, kind, _, whose in parts if kind != STALE or whose == language)
    return replace(segment, flags=flags)


def share_a_sentence(before: Segment, after: Segment) -> bool:
    """Whether the two may have been translated as one."""
    return (
        bool(before.text.strip() and after.text.strip())
        and (before.speaker, before.language) == (after.speaker, after.language)
        and after.start - before.end <= PAUSE_BEFORE_SMALL_LETTER_S
        and not ends_sentence(before.text, after.text)
    )
