"""The models that a piece of work needs, as far as its options tell."""

from dataclasses import replace

from backend.inference.choice import Need
from backend.languages import base_code
from backend.options import JobOptions, transcript_targets
from backend.speech.options import SpeechOptions
from backend.text.glossary.terms import Glossary


def recording_needs(options: JobOptions) -> list[Need]:
    source = options.transcript_language
    # Chinese speech only changes script, and whether it is Chinese shows once it is transcribed.
    targets = tuple(t for t in transcript_targets(options) if source or base_code(t) == t)
    return [
        speech_need(options),
        *([Need("speakers")] if options.speakers else []),
        *translation_needs(options, source, targets),
        *summary_needs(options, source),
    ]


def text_needs(options: JobOptions) -> list[Need]:
    return [
        *translation_needs(options, options.source, options.targets),
        *summary_needs(options, options.source),
    ]


def speech_need(options: JobOptions) -> Need:
    spoken, into_english = options.source and base_code(options.source), options.task == "translate"
    return Need("speech", options.speech_model, spoken, (), into_english, options.sampler)


def speech_options(options: JobOptions, glossary: Glossary) -> SpeechOptions:
    return SpeechOptions(
        language=options.source and base_code(options.source),
        task=options.task,
        prompt=options.prompt,
        preset=options.preset,
        sampler=options.sampler,
        audio_track=options.audio_track,
        terms=glossary.spellings(),
    )


def translation_needs(
    options: JobOptions, source: str | None, targets: tuple[str, ...]
) -> list[Need]:
    """Nothing, if the text is in all of these languages already."""
    foreign = tuple(t for t in targets if source is None or base_code(source) != base_code(t))
    return [Need("translation", options.translation_model, source, foreign)] if foreign else []


def summary_needs(options: JobOptions, source: str | None) -> list[Need]:
    if not options.summary:
        return []
    into_english = translation_needs(options, source, ("en",)) if source else []
    return [Need("summary"), *into_english, *translation_needs(options, "en", options.targets)]


def named_models(options: JobOptions) -> list[Need]:
    """The models that the user named, which must exist even if no input turns out to need them."""
    speech = replace(speech_need(options), source=None)  # which may be that of documents alone
    named = (speech, Need("translation", options.translation_model))
    return [need for need in named if need.named]
