"""Text that is no file: what is typed in the window or piped to the command."""

from dataclasses import dataclass

from backend.documents import txt
from backend.documents.protocol import ReadOptions, WriteOptions
from backend.events import Notice, Steps
from backend.flags import document_flags
from backend.inference.stages import Stages
from backend.job import Flag
from backend.languages import UNKNOWN_LANGUAGE
from backend.text.detection import detect_language


@dataclass(frozen=True)
class TextTranslation:
    """`source` is None if the text is too short to tell its language."""

    text: str
    source: str | None
    models: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def model(self) -> str | None:
        return self.models[0] if self.models else None


def process_text(stages: Stages, content: bytes) -> Steps[TextTranslation]:
    """The text in the options' first target, with its layout kept, or else its summary."""
    options = stages.options
    document = txt.read(content, ReadOptions(options.encoding, options.source))
    yield from map(Notice, document.notices)
    passages = document.passages
    source = options.source or detect_language([passage.text for passage in passages])
    target = options.targets[0] if options.targets else None
    if options.summary or target is None:
        from backend.jobs.summaries import write_summaries

        texts = yield from write_summaries(stages, passages, source or UNKNOWN_LANGUAGE, [target])
        return TextTranslation(texts[target], source, stages.models_used)
    translations = yield from stages.translate(passages, options.source, target)
    written = document.write(
        [translation.passage for translation in translations],
        WriteOptions(target, options.bilingual),
    )
    flags = tuple(document_flags({target: translations}))
    return TextTranslation(written.decode(), source, stages.models_used, flags)
