"""The files that a job gives: their names, and the options that their content depends on."""

from backend.documents.formats import BILINGUAL_SUFFIXES, output_suffix
from backend.inference.choice import DEFAULT_MODELS
from backend.job import Job, Output, Role
from backend.jobs.inputs import is_document
from backend.languages import UNKNOWN_LANGUAGE
from backend.options import transcript_targets
from backend.storage.records import fingerprint
from backend.text.glossary.terms import Glossary


def list_outputs(job: Job, glossary: Glossary, source: str = UNKNOWN_LANGUAGE) -> list[Output]:
    """Bilingual names hold the original's language, so they are right only once it is known."""
    options = job.options
    stem = job.input.name if job.keep_suffix else job.input.stem
    reading = reading_recipe(job, glossary)
    translating = fingerprint(reading, options.translation_model, options.preset, glossary)
    outputs: list[Output] = []

    def add(tail: str, role: Role, language: str | None = None, bilingual: bool = False) -> None:
        recipe = reading if role == "transcript" else translating
        outputs.append(Output(job.folder / f"{stem}{tail}", role, recipe, language, bilingual))

    if is_document(job.input):
        suffixes = [output_suffix(job.input)]
        bilingual = options.bilingual and job.input.suffix.lower() in BILINGUAL_SUFFIXES
        targets = options.targets
    else:
        suffixes = [f".{name}" for name in options.formats]
        bilingual = options.bilingual
        targets = transcript_targets(options)
        for suffix in suffixes:
            add(f".en{suffix}" if options.task == "translate" else suffix, "transcript")
    for target in targets:
        tag = f"{source}-{target}" if bilingual else target
        for suffix in suffixes:
            add(f".{tag}{suffix}", "translation", target, bilingual)
    if options.summary:
        add(".summary.txt", "summary")
        for target in options.targets:
            add(f".summary.{target}.txt", "summary", target)
    return outputs


def reading_recipe(job: Job, glossary: Glossary) -> str:
    """Identifies the options that decide what text is got out of the input."""
    options = job.options
    if is_document(job.input):
        return fingerprint(options.source, options.encoding)
    return fingerprint(
        options.speech_model or DEFAULT_MODELS["speech"],
        (options.source, options.task, options.audio_track),
        (options.preset, options.sampler, options.prompt, glossary.prompt()),
        options.limits,
    )
