"""Summaries. The model knows only English, so other languages go there and back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from backend.events import Notice, Steps
from backend.inference.stages import Stages
from backend.jobs.cues import translate_cues
from backend.languages import UNKNOWN_LANGUAGE, english_name
from backend.text.summary import Excerpt, render_summary
from backend.transcripts.transcript import Transcript
from backend.transcripts.translation import passage_segments, text_in
from backend.typography.passage import Passage
from models.errors import InputError, UsageError
from models.messages import Message


def write_summaries(
    stages: Stages,
    original: Transcript | Sequence[Passage],
    source: str,
    languages: Iterable[str | None],
    title: str = "",
) -> Steps[dict[str | None, str]]:
    """The summary in each of `languages`, where None stands for the original's."""
    source = "en" if source == UNKNOWN_LANGUAGE else source
    excerpts = yield from _in_english(stages, original, source)
    if not excerpts:
        yield Notice("There is no text to summarise.")
    sections = yield from stages.summarise(excerpts)
    passages = [Passage(section.text) for section in sections]
    summaries = {}
    for language in languages:
        translations = yield from stages.translate(passages, "en", language or source)
        translated = [
            replace(section, text=translation.passage.text)
            for section, translation in zip(sections, translations, strict=True)
        ]
        summaries[language] = render_summary(translated, title)
    return summaries


def _in_english(
    stages: Stages, original: Transcript | Sequence[Passage], source: str
) -> Steps[list[Excerpt]]:
    if isinstance(original, Transcript):
        if not all("en" in cue.translations for cue in original.segments if cue.text):
            original = yield from translate_cues(stages, original, "en")
        runs = (original.segments[run.start : run.stop] for run in passage_segments(original))
        return [
            Excerpt(" ".join(text_in(cue, "en") for cue in cues), cues[0].start, cues[-1].end)
            for cues in runs
        ]
    try:
        translations = yield from stages.translate(original, source, "en")
    except UsageError as error:
        cause = Message(
            "A summary of {source} text goes through English. {cause}",
            source=english_name(source),
            cause=error.cause,
        )
        raise InputError(cause, error.remedy) from error
    return [Excerpt(each.passage.text) for each in translations if each.passage.text.strip()]
