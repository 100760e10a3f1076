"""Doubtful passages, as the report and the messages name them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from backend.job import Flag
from backend.languages import english_name
from backend.text.translation import FLAG_DESCRIPTIONS, Translation
from backend.transcripts.clock import clock
from backend.transcripts.reading_time import READING_SPEED
from backend.transcripts.screens import Screen
from backend.transcripts.stale import STALE
from backend.transcripts.transcript import OTHER_LANGUAGE, Segment, Transcript

_SPEECH_DESCRIPTIONS = {
    "untranscribed": "has speech that could not be made out",
    OTHER_LANGUAGE: "seems to be in another language than was expected",
    "repetition": "repeats itself",
    "low-confidence": "may have been misheard",
    READING_SPEED: "is too fast to read",
}

_PAGE_DESCRIPTIONS = {
    "doubtful-number": "A number may have been misread.",
    "doubtful-word": "A word may have been misread.",
    "unrecognised": "The page is a picture, whose text could not be recognised.",
    "overflow": "The {translation} does not fit, and is kept whole in a note beside it.",
    "missing-font": "The {translation} has letters that no font on this computer can show.",
}


def segment_flag(kind: str, language: str | None) -> str:
    """How a segment's `flags` hold it: `numbers:de` is about the German translation."""
    return f"{kind}:{language}" if language else kind


def without_flags_of(language: str | None, segment: Segment) -> Segment:
    """Those about this translation, or with None those about the speech."""
    kept = tuple(flag for flag in segment.flags if flag.partition(":")[2] != (language or ""))
    return replace(segment, flags=kept)


def describe(flag: str) -> str:
    """A sentence for one of a segment's flags."""
    kind, _, language = flag.partition(":")
    if not language and kind in _SPEECH_DESCRIPTIONS:
        return f"The transcript {_SPEECH_DESCRIPTIONS[kind]}."
    translation = f"{english_name(language)} translation".strip()
    if kind in _PAGE_DESCRIPTIONS:
        return _PAGE_DESCRIPTIONS[kind].format(translation=translation)
    if kind == READING_SPEED:
        return f"The {translation} {_SPEECH_DESCRIPTIONS[kind]}."
    if kind == STALE:
        return f"The {translation} was made before its original was changed."
    return f"The {translation} {FLAG_DESCRIPTIONS.get(kind, 'is doubtful')}."


def transcript_flags(transcript: Transcript) -> Iterator[Flag]:
    for segment in transcript.segments:
        for flag in segment.flags:
            kind, _, language = flag.partition(":")
            yield Flag(kind, clock(segment.start), language or None)


def speed_flags(screens: Iterable[Screen]) -> tuple[Flag, ...]:
    parts = ((screen.start, *flag.partition(":")) for screen in screens for flag in screen.flags)
    fast = dict.fromkeys((start, whose) for start, kind, _, whose in parts if kind == READING_SPEED)
    return tuple(Flag(READING_SPEED, clock(start), whose or None) for start, whose in fast)


def document_flags(translations: Mapping[Any, Sequence[Translation]]) -> Iterator[Flag]:
    """`translations` are by language, or by None for recognised text."""
    for language, translated in translations.items():
        for number, translation in enumerate(translated, 1):
            place = translation.passage.place or f"passage {number}"
            for position, sentence in enumerate(translation.sentences, 1):
                within = f", sentence {position}" if len(translation.sentences) > 1 else ""
                yield from (Flag(kind, place + within, language) for kind in sentence.flags)
