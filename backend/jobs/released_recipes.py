"""The first release's ledger has only a hash of the options. It is known by making it again."""

from dataclasses import replace
from itertools import product

from backend.job import Job
from backend.jobs.ledger import Entry
from backend.jobs.outputs import reading_recipe, translation_recipe
from backend.library import recipes
from backend.options import CueLimits
from backend.storage.records import fingerprint
from backend.text.glossary.terms import Glossary

_DEFAULTS = ("whisper-small", "small100")
_SUMMARISER = "bart-large-cnn"
_LIMITS = CueLimits(42, 2, 7.0, 1.0)


def spelt_out(entry: Entry, job: Job, glossary: Glossary) -> str | None:
    """The entry's recipe, if it is this job's but for hints, cue limits or the translator."""
    asked, used = job.options, entry.provenance.models
    translators = [name for name in used[job.kind == "recording" :] if name != _SUMMARISER]
    for terms, prompt, limits, named in product(
        (glossary, Glossary()),
        dict.fromkeys((asked.prompt, "")),
        dict.fromkeys((asked.limits, _LIMITS)),
        dict.fromkeys((asked.translation_model, None, *translators)),
    ):
        options = replace(asked, prompt=prompt, limits=limits, translation_model=named)
        then = replace(job, options=options)
        if entry.output.recipe != _hash(then, terms, entry.output.role == "transcript"):
            continue
        recipe = reading_recipe(then, terms)
        if entry.output.role != "transcript":
            model = named or (translators[-1] if translators else "")
            is_default = not named and model == _DEFAULTS[1]
            model = recipes.by_default(model) if is_default else model
            recipe = translation_recipe(then, terms, recipe, model)
        return recipes.for_file(recipe, entry.output.path.suffix, limits)
    return None


def _hash(job: Job, glossary: Glossary, is_transcript: bool) -> str:
    options = job.options
    if job.kind == "document":
        reading = fingerprint(options.source, options.encoding)
    else:
        reading = fingerprint(
            options.speech_model or _DEFAULTS[0],
            (options.source, options.task, options.audio_track),
            (options.preset, options.sampler, options.prompt, glossary.prompt()),
            options.limits,
        )
    if is_transcript:
        return reading
    return fingerprint(reading, options.translation_model, options.preset, glossary)
