"""From a recording to cues, and from cues to their translations."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from backend.events import Notice, Steps
from backend.flags import segment_flag
from backend.inference.stages import Stages, untranslated
from backend.languages import UNKNOWN_LANGUAGE, base_code, english_name
from backend.text.translation import Translation
from backend.transcripts.cues import shape_cues
from backend.transcripts.transcript import Segment, Transcript
from backend.transcripts.translation import (
    passage_languages,
    passage_segments,
    transcript_passages,
    with_translation,
)
from backend.typography.chinese import to_script
from models.errors import InputError, UsageError
from models.messages import Message


def transcribe_to_cues(
    stages: Stages, path: Path, input_hash: str, start: float = 0.0, end: float | None = None
) -> Steps[Transcript]:
    heard = yield from stages.transcribe(path, input_hash, start, end)
    options = stages.options
    if not heard.segments:
        yield Notice("No speech was found.")
    segments = heard.segments
    if options.task == "translate":
        segments = tuple(replace(segment, language="en") for segment in segments)
    elif options.source and options.source != base_code(options.source):
        segments = tuple(_in_script(segment, options.source) for segment in segments)
    return replace(heard, segments=shape_cues(segments, options.limits, heard.duration))


def translate_cues(stages: Stages, transcript: Transcript, target: str) -> Steps[Transcript]:
    """Each language that was spoken is translated from that language.

    One that the model lacks is kept as spoken and flagged, unless it is the main language.
    """
    passages = transcript_passages(transcript)
    languages = passage_languages(transcript)
    main = main_language(transcript)
    translations: dict[int, Translation] = {}
    kinds: dict[int, list[str]] = {}
    for language in sorted(set(languages), key=lambda code: (code != main, code)):
        indices = [index for index, spoken in enumerate(languages) if spoken == language]
        try:
            made = yield from stages.translate([passages[i] for i in indices], language, target)
        except UsageError as error:
            if language == main:
                cause = Message(
                    "The recording is in {language}. {cause}",
                    language=english_name(language),
                    cause=error.cause,
                )
                raise InputError(cause, error.remedy) from error
            made = tuple(untranslated(passages[index], language, target) for index in indices)
            kinds |= {index: ["untranslated"] for index in indices}
        translations.update(zip(indices, made, strict=True))
    ordered = [translations[index] for index in range(len(passages))]
    translated = with_translation(transcript, target, [each.passage for each in ordered])
    segments = [_without_flags_of(target, segment) for segment in translated.segments]
    for index, cues in enumerate(passage_segments(transcript)):
        found = kinds.get(index) or [kind for s in ordered[index].sentences for kind in s.flags]
        flags = (segment_flag(kind, target) for kind in dict.fromkeys(found))
        first = segments[cues.start]
        segments[cues.start] = replace(first, flags=(*first.flags, *flags))
    return replace(translated, segments=tuple(segments))


def main_language(transcript: Transcript) -> str:
    """The language that is spoken longest."""
    milliseconds: Counter[str] = Counter()
    for segment in transcript.segments:
        if segment.text.strip():
            milliseconds[segment.language] += round(1000 * (segment.end - segment.start))
    return milliseconds.most_common(1)[0][0] if milliseconds else UNKNOWN_LANGUAGE


def _without_flags_of(language: str, segment: Segment) -> Segment:
    kept = tuple(flag for flag in segment.flags if flag.partition(":")[2] != language)
    return replace(segment, flags=kept)


def _in_script(segment: Segment, language: str) -> Segment:
    # The words are converted together, because a character's form can depend on its neighbours.
    converted = to_script("".join(word.word for word in segment.words), language)
    words = []
    for word in segment.words:
        words.append(replace(word, word=converted[: len(word.word)]))
        converted = converted[len(word.word) :]
    return replace(segment, text=to_script(segment.text, language), words=tuple(words))
