"""From a recording to cues, and from cues to their translations."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from backend.authorship import joint_author
from backend.events import Notice, Steps
from backend.flags import segment_flag, without_flags_of
from backend.inference.stages import Stages, untranslated
from backend.languages import UNKNOWN_LANGUAGE, base_code, english_name
from backend.text.translation import Translation
from backend.transcripts.cues import shape_cues
from backend.transcripts.speakers import with_turns
from backend.transcripts.stale import is_stale
from backend.transcripts.transcript import Segment, Transcript, with_author
from backend.transcripts.translation import (
    passage_segments,
    transcript_passages,
    with_sentences,
)
from backend.typography.chinese import to_script
from models.errors import InputError, ModelError, UsageError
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
    if options.speakers:
        segments = with_turns(segments, (yield from stages.diarize(path, segments)))
    return replace(heard, segments=shape_cues(segments, options.limits, heard.duration))


def translate_cues(
    stages: Stages, transcript: Transcript, target: str, *, only_stale: bool = False
) -> Steps[Transcript]:
    """Each language that was spoken is translated from that language.

    One that the model lacks is kept as spoken and flagged, unless it is the main language.
    """
    runs = passage_segments(transcript)
    passages = dict(zip(runs, transcript_passages(transcript), strict=True))
    languages = {
        run: transcript.segments[run.start].language
        for run in runs
        if not only_stale or any(is_stale(transcript.segments[index], target) for index in run)
    }
    main = main_language(transcript)
    translations: dict[range, Translation] = {}
    kinds: dict[range, list[str]] = {}
    for language in sorted(set(languages.values()), key=lambda code: (code != main, code)):
        own = [run for run, spoken in languages.items() if spoken == language]
        try:
            made = yield from stages.translate([passages[run] for run in own], language, target)
        except (UsageError, ModelError) as error:
            # A stand-in may have done the main language, while the usual model cannot be had.
            has_main = language != main and base_code(main or target) != base_code(target)
            if isinstance(error, ModelError) and not (has_main and stages.cannot_have(error)):
                raise
            if language == main:
                cause = Message(
                    "The recording is in {language}. {cause}",
                    language=english_name(language),
                    cause=error.cause,
                )
                raise InputError(cause, error.remedy, error.details) from error
            made = tuple(untranslated(passages[run], language, target) for run in own)
            kinds |= {run: ["untranslated"] for run in own}
        translations.update(zip(own, made, strict=True))
    texts = {run: translation.passage for run, translation in translations.items()}
    segments = list(with_sentences(transcript, target, texts, stages.options.limits).segments)
    for index, segment in enumerate(segments):
        if is_stale(segment, target) and not segment.text.strip():  # its words were deleted
            emptied = replace(segment, translations={**segment.translations, target: ""})
            segments[index] = without_flags_of(target, emptied)
    for run, translation in translations.items():
        author = joint_author(sentence.author for sentence in translation.sentences)
        first, *rest = (
            with_author(without_flags_of(target, segments[n]), target, author) for n in run
        )
        found = kinds.get(run) or [kind for s in translation.sentences for kind in s.flags]
        flags = (segment_flag(kind, target) for kind in dict.fromkeys(found))
        segments[run.start : run.stop] = [replace(first, flags=(*first.flags, *flags)), *rest]
    return replace(transcript, segments=tuple(segments))


def main_language(transcript: Transcript) -> str:
    """The language that is spoken longest."""
    milliseconds: Counter[str] = Counter()
    for segment in transcript.segments:
        if segment.text.strip():
            milliseconds[segment.language] += round(1000 * (segment.end - segment.start))
    return milliseconds.most_common(1)[0][0] if milliseconds else UNKNOWN_LANGUAGE


def _in_script(segment: Segment, language: str) -> Segment:
    # The words are converted together, because a character's form can depend on its neighbours.
    converted = to_script("".join(word.word for word in segment.words), language)
    words = []
    for word in segment.words:
        words.append(replace(word, word=converted[: len(word.word)]))
        converted = converted[len(word.word) :]
    return replace(segment, text=to_script(segment.text, language), words=tuple(words))
