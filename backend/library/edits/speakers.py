"""Saying who speaks a transcript's lines."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

from backend.library.lines import segments_of
from backend.library.result import Result
from backend.transcripts import speakers
from backend.typography.subtitle_text import printable
from models.errors import UsageError
from models.messages import Message

LONGEST_NAME = 60


def with_speaker(result: Result, rows: Collection[int], name: str) -> Result:
    """An empty name takes the lines' speaker away."""
    segments, given, name = segments_of(result), set(rows), _checked(name)
    names = [name if row in given else each.speaker for row, each in enumerate(segments)]
    return result.with_segments(speakers.with_speakers(segments, names))


def with_speaker_renamed(result: Result, old: str, new: str) -> Result:
    """Another speaker's name merges the two."""
    if not (new := _checked(new)):
        raise UsageError("A speaker needs a name.", "Type one, or keep the old one.")
    segments = segments_of(result)
    return result.with_segments(
        replace(s, speaker=new) if s.speaker == old else s for s in segments
    )


def with_turns(result: Result, turns: Sequence[speakers.Turn]) -> Result:
    return result.with_segments(speakers.with_turns(segments_of(result), turns))


def unused_speaker(result: Result) -> str:
    taken = result.speakers
    names = map(speakers.numbered_speaker, count(len(taken) + 1))
    return next(name for name in names if name not in taken)


def _checked(name: str) -> str:
    name = " ".join(printable(name).split())
    if len(name) > LONGEST_NAME:
        raise UsageError(
            Message("A speaker's name can have {longest} letters at most.", longest=LONGEST_NAME),
            "Choose a shorter one.",
        )
    return name
