"""Transcripts as JSON: the one format that keeps everything, and can be read back."""

import io
import json
from collections.abc import Iterable
from typing import Any

import msgspec

from backend.pacing import paced
from backend.transcripts.transcript import Cue, Segment, Transcript
from models.errors import InputError
from models.messages import Message

VERSION = 1
# Longer than any recording, and short enough for every writer's arithmetic.
LATEST_S = 1e8

_REMEDY = "Use a JSON transcript as Tolka wrote it, or transcribe the recording again."


def write_json(transcript: Transcript) -> bytes:
    segments = [segment_to_json(segment) for segment in paced(transcript.segments)]
    content = {"version": VERSION, "duration": round(transcript.duration, 3), "segments": segments}
    written = io.BytesIO()
    for piece in paced(json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(content)):
        written.write(piece.encode())
    return written.getvalue() + b"\n"


def read_json(content: bytes) -> Transcript:
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(
            Message("The transcript is not valid JSON ({error}).", error=str(error)), _REMEDY
        ) from error
    version = stored.get("version") if isinstance(stored, dict) else None
    if not isinstance(version, int) or version < 1:
        raise InputError("The JSON file is not a transcript: it has no version.", _REMEDY)
    if version > VERSION:
        raise InputError(
            Message("The transcript has the newer format version {version}.", version=version),
            "Update Tolka.",
        )
    try:
        transcript = msgspec.convert(stored, Transcript)
    except msgspec.ValidationError as error:
        raise InputError(
            Message("The transcript is damaged: {error}.", error=str(error)), _REMEDY
        ) from error
    check_times(transcript.segments)
    return transcript


def segment_to_json(segment: Segment) -> dict[str, Any]:
    cues = {key: [*map(_cue_to_json, own)] for key, own in segment.cues.items()}
    return {
        "start": round(segment.start, 3),
        "end": round(segment.end, 3),
        "language": segment.language,
        **({"speaker": segment.speaker} if segment.speaker else {}),
        "text": segment.text,
        "translations": dict(segment.translations),
        "words": [
            {
                "start": round(word.start, 3),
                "end": round(word.end, 3),
                "word": word.word,
                "probability": round(word.probability, 4),
            }
            for word in segment.words
        ],
        "flags": list(segment.flags),
        **({"cues": cues} if cues else {}),
        **({"pinned": True} if segment.pinned else {}),
        **({"authors": dict(segment.authors)} if segment.authors else {}),
    }


def _cue_to_json(cue: Cue) -> dict[str, Any]:
    times = {"start": round(cue.start, 3), "end": round(cue.end, 3)}
    return {**times, "text": cue.text, "automatic": cue.automatic}


def segment_from_json(stored: dict[str, Any]) -> Segment:
    try:
        return msgspec.convert(stored, Segment)
    except msgspec.ValidationError as error:
        raise InputError(
            Message("A segment of the transcript is damaged: {error}.", error=str(error)), _REMEDY
        ) from error


def check_times(segments: Iterable[Segment]) -> None:
    for number, segment in enumerate(segments, 1):
        if not 0 <= segment.start <= segment.end < LATEST_S:
            raise InputError(
                Message(
                    "Segment {number} of the transcript runs from {start} to {end}.",
                    number=number,
                    start=segment.start,
                    end=segment.end,
                ),
                "Give it a start of 0 or more and an end after that, in seconds.",
            )
