"""A version of a work, opened: its text, and the files that are written from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol
from uuid import uuid4

from backend.authorship import BY_MODEL, BY_PERSON
from backend.documents.protocol import Document, WriteOptions
from backend.documents.scans.scan import Scan
from backend.flags import document_flags, transcript_flags
from backend.job import Job, Output, Provenance
from backend.languages import UNKNOWN_LANGUAGE
from backend.live.journal import journal_of
from backend.options import WordStyle
from backend.text.translation import Translation
from backend.transcripts.formats import render
from backend.transcripts.screens import Screen, screens
from backend.transcripts.speakers import speakers_of
from backend.transcripts.transcript import Segment, Transcript


class Readable(Protocol):
    def read(self, target: str | None) -> Document: ...


@dataclass(frozen=True)
class SentencePair:
    """A sentence of a document beside its translation."""

    place: str
    source: str
    translation: str
    flags: tuple[str, ...]
    author: str = BY_MODEL


@dataclass(frozen=True)
class Origin:
    """The stored version that a result was opened from. `editor` is this opening's own mark."""

    key: str = ""
    number: int = 0
    text: str = ""
    revision: str = ""
    corrected: bool = False
    editor: str = field(default_factory=lambda: uuid4().hex)


@dataclass(frozen=True)
class Result:
    """A recording's `transcript`, or a document's `translations` by language, one per passage.

    A subtitle file is a document, and becomes a transcript when its cues are edited.
    `recipe` identifies the options that the input was transcribed or read with, and `recipes`
    those of each translation. `notices` are about how it was opened. `scans` are its pages as they
    were recognised. If their text was wanted for itself, `recognised` holds it as corrected.
    """

    job: Job
    input_hash: str
    recipe: str
    source: str = UNKNOWN_LANGUAGE
    transcript: Transcript | None = None
    translations: Mapping[str, tuple[Translation, ...]] = field(default_factory=dict)
    outputs: tuple[Output, ...] = ()
    models: tuple[str, ...] = ()
    recipes: Mapping[str, str] = field(default_factory=dict)
    origin: Origin = field(default_factory=Origin, compare=False)
    notices: tuple[str, ...] = field(default=(), compare=False)
    scans: tuple[Scan, ...] = ()
    recognised: tuple[Translation, ...] = ()

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that it has been translated into."""
        return tuple(
            dict.fromkeys([*(o.language for o in self.outputs if o.language), *self.recipes])
        )

    @property
    def speakers(self) -> tuple[str, ...]:
        return speakers_of(self.transcript.segments) if self.transcript else ()

    @property
    def is_subtitle_file(self) -> bool:
        return self.job.is_subtitle_file

    @property
    def is_live_session(self) -> bool:
        return journal_of(self.origin.key) is not None

    @property
    def names_speakers(self) -> bool:
        """Whether its cues are those of SRT, where names take room, and not those of VTT."""
        formats = self.job.options.formats
        return "srt" in formats or "vtt" not in formats

    def screens(self, language: str | None) -> list[Screen]:
        """The transcript's cues, as its subtitles in this language have them."""
        assert self.transcript is not None
        options = self.job.options
        bilingual = options.bilingual and language is not None
        return screens(
            self.transcript, language, bilingual, options.limits, named=self.names_speakers
        )

    @property
    def provenance(self) -> Provenance:
        heard = transcript_flags(self.transcript) if self.transcript else ()
        flags = (*heard, *document_flags({None: self.recognised, **self.translations}))
        return Provenance(self.input_hash, self.source, self.models, flags, self.origin.revision)

    def passages_in(self, language: str | None) -> tuple[Translation, ...]:
        """A document's. None is for its recognised text."""
        return self.translations[language] if language else self.recognised

    def sentences(self, language: str | None) -> tuple[SentencePair, ...]:
        return tuple(
            SentencePair(
                t.passage.place, s.source, t.passage.text[s.start : s.end], s.flags, s.author
            )
            for t in self.passages_in(language)
            for s in t.sentences
        )

    def sentence_places(self, language: str | None) -> list[tuple[int, int]]:
        """For each of `sentences`, its passage and its number there."""
        translated = self.passages_in(language)
        return [(at, n) for at, t in enumerate(translated) for n in range(len(t.sentences))]

    def with_sentence(
        self, language: str | None, index: int, text: str, author: str = BY_PERSON
    ) -> "Result":
        """The result with `text` as the translation of `sentences(language)[index]`."""
        from backend.text.spans.correction import correct_sentence

        translated = list(self.passages_in(language))
        at, number = self.sentence_places(language)[index]
        translated[at] = correct_sentence(translated[at], number, text, author)
        if not language:
            return replace(self, recognised=tuple(translated))
        return replace(self, translations={**self.translations, language: tuple(translated)})

    def with_segments(self, segments: Iterable[Segment]) -> "Result":
        assert self.transcript is not None
        return replace(self, transcript=replace(self.transcript, segments=tuple(segments)))

    def with_lines(self, row: int, lines: Iterable[Segment]) -> "Result":
        """The result with `lines` in place of the transcript's line `row`."""
        assert self.transcript is not None
        segments = self.transcript.segments
        return self.with_segments((*segments[:row], *lines, *segments[row + 1 :]))

    def render_as(
        self, format: str, language: str | None, bilingual: bool, style: WordStyle | None = None
    ) -> bytes:
        """The transcript as a file, within the job's cue limits."""
        assert self.transcript is not None
        shown = format, language, bilingual, self.job.options.limits
        return render(
            self.transcript,
            *shown,
            recording=self.job.input.stem,
            style=style,
            named=self.names_speakers,
        )

    def render(self, output: Output, document: Readable) -> bytes:
        if self.transcript is not None:
            return self.render_as(output.format, output.language, output.bilingual)
        assert output.language is not None
        passages = [translation.passage for translation in self.translations[output.language]]
        options = WriteOptions(output.language, output.bilingual, self.job.options.limits)
        return document.read(output.language).write(passages, options)
