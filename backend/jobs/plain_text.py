"""Text that is no file: what is typed in the window or piped to the command."""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from backend.documents import txt
from backend.documents.protocol import ReadOptions, WriteOptions
from backend.events import Notice, Steps
from backend.flags import document_flags
from backend.inference.stages import Stages
from backend.job import Flag
from backend.languages import UNKNOWN_LANGUAGE
from backend.text.detection import detect_language
from backend.text.translation import Translation
from backend.transcripts.words import Extent

# The writer wraps lines anew, and repeats the marks of a quoted mail.
_WRITTEN = re.compile(r"[^\s>]")


@dataclass(frozen=True)
class TypedSentence:
    """Where a sentence stands in the text, and where in its translation."""

    source: Extent
    target: Extent
    language: str
    flags: tuple[str, ...]
    author: str


@dataclass(frozen=True)
class TextTranslation:
    """`source` is None if the text is too short to tell its language."""

    text: str
    source: str | None
    models: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    notices: tuple[str, ...] = ()
    sentences: tuple[TypedSentence, ...] = field(default=(), compare=False)

    @property
    def model(self) -> str | None:
        return self.models[0] if self.models else None


def process_text(stages: Stages, content: bytes, typed: str = "") -> Steps[TextTranslation]:
    """The text in the options' first target, with its layout kept, or else its summary.

    Given the content as it was `typed`, the result says where each sentence stands.
    """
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
    text = written.decode()
    sentences = tuple(_located(typed, text, translations)) if typed else ()
    return TextTranslation(text, source, stages.models_used, flags, sentences=sentences)


def _located(
    original: str, written: str, translations: Sequence[Translation]
) -> Iterator[TypedSentence]:
    sources, targets = _Finder(original), _Finder(written)
    for translation in translations:
        for each in translation.sentences:
            source = sources.next(each.source)
            target = targets.next(translation.passage.text[each.start : each.end])
            if source and target:
                yield TypedSentence(source, target, translation.language, each.flags, each.author)


class _Finder:
    """Finds wordings one after another, however their lines are broken."""

    def __init__(self, text: str) -> None:
        self._offsets = array("L", (sign.start() for sign in _WRITTEN.finditer(text)))
        self._signs = "".join(_WRITTEN.findall(text))
        self._position = 0

    def next(self, wording: str) -> Extent | None:
        signs = "".join(_WRITTEN.findall(wording))
        if not signs or (start := self._signs.find(signs, self._position)) < 0:
            return None
        self._position = start + len(signs)
        return self._offsets[start], self._offsets[self._position - 1] + 1
