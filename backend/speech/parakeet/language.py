"""Holding the language. Parakeet takes no language token, and does not say which it wrote.

So its text is checked. Where that is in another language, or is written as unsurely as a language
that it does not know would be, Whisper listens. Without Whisper the passage is flagged.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from backend.audio.activity import Clip
from backend.languages import UNKNOWN_LANGUAGE
from backend.speech.gaps import interleave, stretch_of
from backend.speech.parakeet.doubts import (
    FLUENT,
    LEAST_SPEECH,
    LONG_SPEECH,
    PLAUSIBLE,
    SURE,
    doubted_seconds,
    evident_language,
    first_run,
    is_doubtful,
    is_foreign,
    is_gibberish,
    seconds_of,
    suspects_in,
)
from backend.speech.parakeet.words import confidence, text_of, words_of
from backend.speech.whisper.batch import BatchTranscriber, Context
from backend.speech.whisper.language import SURE as SURE_LANGUAGE
from backend.speech.whisper.language import LanguageDetection
from backend.text.detection import likeliest
from backend.transcripts.transcript import OTHER_LANGUAGE, Segment
from models.families import PARAKEET_LANGUAGES as LANGUAGES

Held = tuple[list[Segment], str | None]  # with the language that is established after them
StandIn = AbstractContextManager[BatchTranscriber | None]


class LanguageHolder:
    def __init__(self, given: str | None, stand_in: Callable[[], StandIn]) -> None:
        self._given, self._stand_in = given, stand_in
        self.missed_whisper = False

    def hold(self, clip: Clip, segments: Sequence[Segment], current: str | None) -> Held:
        """The clip's segments, each with its language."""
        current = self._given or current or evident_language(segments)
        held: list[Segment] = []
        while segments:
            run = first_run(segments, current)
            count = len(run)
            start = held[-1].end if held else clip.start
            end = segments[count].start if count < len(segments) else clip.end
            is_whole = not held and count == len(segments)
            if is_doubtful(run, current):
                settled, current = self._settle(
                    stretch_of(clip, start, end), run, current, is_whole
                )
            else:
                settled = _labelled(run, current)
            held, segments = held + settled, segments[count:]
        return held, current

    def _settle(self, clip: Clip, run: list[Segment], current: str | None, is_whole: bool) -> Held:
        with self._stand_in() as whisper:
            if whisper is not None:
                return self._ask(whisper, clip, run, current, is_whole)
        held, current = self._flag(run, current, is_whole)
        self.missed_whisper |= any(OTHER_LANGUAGE in segment.flags for segment in held)
        return held, current

    def _ask(
        self,
        whisper: BatchTranscriber,
        clip: Clip,
        run: list[Segment],
        current: str | None,
        is_whole: bool,
    ) -> Held:
        written = [segment for segment in run if segment.words]
        spoken = current
        if written and is_doubtful(written, current):
            doubted = suspects_in(written, current) or written
            found = whisper.detect_language(stretch_of(clip, doubted[0].start, doubted[-1].end))
            spoken = self._given or _spoken_language(found, doubted, current)
            is_heard_so = spoken in LANGUAGES and found.language(spoken) == spoken
            is_written_so = not any(is_foreign(segment, spoken) for segment in written)
            if not is_heard_so or not is_written_so or is_gibberish(words_of(doubted)):
                (again,) = whisper.transcribe([clip], [Context(spoken)], depth=1)
                if not any(segment.words for segment in again.segments):
                    return self._flag(run, current, is_whole)[0], current
                return again.segments, again.context.language
        recovered = []
        for gap in (stretch_of(clip, each.start, each.end) for each in run if not each.words):
            (again,) = whisper.transcribe([gap], [Context(spoken)], depth=1)
            recovered += again.segments
            spoken = again.context.language if not written else spoken
        held = interleave(_labelled(written, spoken), recovered)
        return held, spoken if current is None or seconds_of(held) >= LEAST_SPEECH else current

    def _flag(self, run: list[Segment], current: str | None, is_whole: bool) -> Held:
        words, suspects = words_of(run), suspects_in(run, current)
        is_long = doubted_seconds(suspects) >= LONG_SPEECH or (is_whole and suspects == run)
        withheld = suspects if is_long and is_gibberish(words_of(suspects)) else []
        held = []
        for segment, labelled in zip(run, _labelled(run, current), strict=True):
            if segment in withheld:
                span, language = (segment.start, segment.end), current or UNKNOWN_LANGUAGE
                held.append(Segment(*span, language, "", flags=(OTHER_LANGUAGE,)))
            elif segment in suspects and is_foreign(segment, current):
                language = likeliest(segment.text, LANGUAGES)
                held.append(replace(segment, language=language, flags=(OTHER_LANGUAGE,)))
            elif segment in suspects:
                held.append(replace(labelled, flags=("low-confidence",)))
            else:
                held.append(labelled)
        if words and not self._given and seconds_of(run) >= LONG_SPEECH:
            current = evident_language(run[::-1]) or current
        return held, current


def _spoken_language(found: LanguageDetection, run: Sequence[Segment], current: str | None) -> str:
    """The text and the sound may agree on a change for which the sound alone would not do."""
    words = words_of(run)
    written = likeliest(text_of(words), LANGUAGES)
    if confidence(words) >= SURE and found.languages[written] > SURE_LANGUAGE:
        return written
    return found.language(current or (written if confidence(words) >= FLUENT else None))


def _labelled(segments: Sequence[Segment], language: str | None) -> list[Segment]:
    text = text_of(words_of(segments))
    language = language or (likeliest(text, LANGUAGES) if text else UNKNOWN_LANGUAGE)
    return [
        replace(segment, language=language, flags=("low-confidence",))
        if segment.words and confidence(segment.words) < PLAUSIBLE
        else replace(segment, language=language)
        for segment in segments
    ]
