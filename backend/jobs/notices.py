"""What a job says about the work that it finds, before it does anything."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from backend.job import Output
from backend.jobs.standing import Standing
from backend.library import recipes
from backend.storage.job_folder import JobFolder
from models.errors import ModelError, TolkaError
from models.families import Kind
from models.messages import Message, joined

_OPTION_WORDS = {
    "source": Message("language"),
    "preset": Message("quality"),
    "translation_preset": Message("quality"),
    "terms": Message("glossary"),
    "glossary": Message("glossary"),
    recipes.MEMORY: Message("translation memory"),
    "prompt": Message("words to expect"),
    recipes.NO_SPEAKERS: Message("speakers"),
    recipes.SPEAKERS: Message("speakers"),
    "speech_model": Message("speech model"),
    "translation_model": Message("translation model"),
    "sampler": Message("how speech is worked out"),
    "encoding": Message("text encoding"),
    "audio_track": Message("audio track"),
    "options": Message("those of an earlier version of Tolka"),
}
_NOT_MADE = {
    "translation": Message("The translation is missing."),
    "summary": Message("The summary is missing."),
    "speakers": Message("The speakers are not told apart."),
}


def on_starting(standing: Standing, folder: JobFolder, pending: Sequence[Output]) -> Iterator[str]:
    if folder.result_file.exists():
        yield Message(
            "A stored record cannot be read. It is kept as {path}.", path=folder.result_file
        )
    # In the window it is a standing setting, and no request about this file.
    wants_copy = standing.job.options.embed_subtitles and not standing.job.options.reviewable
    if wants_copy and pending and all(output.role != "video" for output in standing.outputs()):
        yield Message("This is no video, so there is no subtitled copy of it.")
    wants_layout = standing.job.options.keep_layout and not standing.job.options.reviewable
    if wants_layout and standing.job.has_pages and any(o.role == "transcript" for o in pending):
        yield Message("With no language to translate into, the text is written as a Word file.")
    if pending and standing.displaced and standing.displaced.corrected:
        yield Message(
            "The earlier text has corrections. They are kept as an earlier version, which the "
            "Library in Tolka's window restores."
        )
    if standing.replaces_corrected_work(pending):
        yield Message(
            "The files that this replaces were made from other text, which has corrections. "
            "That text stays in the Library in Tolka's window."
        )
    names = standing.options_passed_over()
    # A glossary that grows from day to day is no news for each finished file of a batch.
    if names - {"terms"} or (names and (pending or standing.job.options.reviewable)):
        words = sorted({_OPTION_WORDS.get(name, name.replace("_", " ")) for name in names})
        yield Message(
            "This was done before with other options ({options}), and its text is used as it is. "
            "--overwrite does it again.",
            options=reduce(lambda a, b: Message("{first}, {second}", first=a, second=b), words),
        )
    if pending and standing.version is None and standing.job.kind == "recording":
        kept = (o for o in standing.outputs() if o.role == "transcript" and o not in pending)
        if output := next(kept, None):
            yield Message(
                "The text behind {name} is no longer stored, so the recording is transcribed "
                "again. The new files will lack any corrections that {name} has.",
                name=output.path.name,
            )


def incomplete(missing: Mapping[Kind, TolkaError], has_transcript: bool) -> ModelError:
    """What a job lacks, and why. The first model's remedy stands for them all."""
    errors = list(missing.values())
    made = (
        Message("The transcript is ready.") if has_transcript else Message("This is partly done.")
    )
    lacks: list[str] = [_NOT_MADE[kind] for kind in missing]
    parts = [made, *lacks, *(error.cause for error in errors)]
    return ModelError(
        reduce(joined, dict.fromkeys(parts)),
        errors[0].remedy,
        reduce(joined, [error.details for error in errors if error.details] or [""]),
    )


def died_twice() -> TolkaError:
    return TolkaError(
        "Tolka has stopped unexpectedly twice while working on this file, so it was not started "
        "again.",
        "Close other programs or choose a smaller model, then start it yourself: it continues "
        "where it stopped.",
    )
