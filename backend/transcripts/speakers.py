"""Giving a transcript's words to their speakers, so that no segment has two."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from backend.transcripts.splitting import split
from backend.transcripts.stale import as_stale, share_a_sentence
from backend.transcripts.transcript import Segment, Word
from backend.transcripts.words import extents, timed_words


@dataclass(frozen=True)
class Turn:
    """`speaker` says the words whose middles lie between `start` and the next turn's."""

    start: float
    speaker: str


def numbered_speaker(number: int) -> str:
    return f"Speaker {number}"


def speakers_of(segments: Iterable[Segment]) -> tuple[str, ...]:
    """In the order in which they first speak."""
    return tuple(filter(None, dict.fromkeys(segment.speaker for segment in segments)))


def spoken_words(segments: Iterable[Segment]) -> list[Word]:
    return [word for segment in segments for word in timed_words(segment)]


def turns_of(words: Sequence[Word], numbers: Sequence[int]) -> tuple[Turn, ...]:
    """Turns go by time, so they still fit after the text has been corrected."""
    turns: list[Turn] = []
    for word, number in zip(words, numbers, strict=True):
        speaker = numbered_speaker(number + 1)
        if not turns or turns[-1].speaker != speaker:
            turns.append(Turn(max(_middle(word), turns[-1].start if turns else 0.0), speaker))
    return tuple(turns)


def with_turns(segments: Sequence[Segment], turns: Sequence[Turn]) -> tuple[Segment, ...]:
    """The segments, split where the speaker changes. One without words gets no speaker."""
    if not turns:
        return tuple(segments)
    starts = [turn.start for turn in turns]
    pieces: list[Segment] = []
    names: list[str] = []
    for segment in segments:
        words = timed_words(segment)
        said_by = [turns[max(bisect_right(starts, _middle(w)) - 1, 0)].speaker for w in words]
        places = extents(words, segment.text.strip()) or []
        spoken = [(at, name) for (at, end), name in zip(places, said_by, strict=True) if at < end]
        changes = [later for earlier, later in pairwise(spoken) if earlier[1] != later[1]]
        place = len(pieces)
        for offset, name in reversed(changes):
            segment, later = split(segment, offset)
            pieces.insert(place, later)
            names.insert(place, name)
        pieces.insert(place, segment)
        names.insert(place, spoken[0][1] if spoken else "")
    return with_speakers(pieces, names)


def with_speakers(segments: Sequence[Segment], names: Sequence[str]) -> tuple[Segment, ...]:
    """One name for each segment. The translation of a sentence that now has two is stale."""
    named = [
        segment if segment.speaker == name else replace(segment, speaker=name)
        for segment, name in zip(segments, names, strict=True)
    ]
    for row in range(1, len(named)):
        if names[row - 1] != names[row] and share_a_sentence(segments[row - 1], segments[row]):
            named[row - 1 : row + 1] = map(as_stale, named[row - 1 : row + 1])
    return tuple(named)


def _middle(word: Word) -> float:
    return (word.start + word.end) / 2
