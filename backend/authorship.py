"""Who worded a translation. The values are stored with works and in JSON transcripts."""

from collections.abc import Iterable

BY_MODEL = ""
BY_PERSON = "person"  # who corrected or confirmed it
BY_MEMORY = "memory"
PARTLY_BY_MEMORY = "partly-memory"


def joint_author(authors: Iterable[str]) -> str:
    """Of several sentences, or of the lines of one."""
    present = set(authors)
    if BY_PERSON in present:
        return BY_PERSON
    return PARTLY_BY_MEMORY if len(present) > 1 else next(iter(present), BY_MODEL)
