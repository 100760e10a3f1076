"""Who spoke when, as NIST's Rich Transcription Time Marked lines."""

from dataclasses import dataclass

from backend.pacing import paced
from backend.transcripts.transcript import Transcript
from backend.transcripts.words import timed_words
from backend.typography.subtitle_text import printable

PAUSE_S = 1.0  # a speaker's turn goes on over a shorter one


@dataclass
class _Turn:
    start: float
    end: float
    speaker: str


def write_rttm(transcript: Transcript, recording: str) -> bytes:
    turns: list[_Turn] = []
    for segment in (each for each in paced(transcript.segments) if each.speaker):
        for said in timed_words(segment) or (segment,):
            last = turns[-1] if turns else None
            if last and last.speaker == segment.speaker and said.start - last.end < PAUSE_S:
                last.end = max(last.end, said.end)
            else:
                turns.append(_Turn(said.start, said.end, segment.speaker))
    return "".join(
        f"SPEAKER {_field(recording)} 1 {turn.start:.3f} {turn.end - turn.start:.3f} "
        f"<NA> <NA> {_field(turn.speaker)} <NA> <NA>\n"
        for turn in turns
        if turn.end > turn.start
    ).encode()


def _field(name: str) -> str:
    """Spaces divide the fields."""
    return "_".join(printable(name).split()) or "<NA>"
