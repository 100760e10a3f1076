"""The long steps of a job. Each yields events, saves checkpoints and returns what it made."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from backend.events import (
    DownloadNotAgreed,
    Event,
    Notice,
    Progress,
    SegmentReady,
    StandInUnfit,
    Steps,
    T,
)
from backend.inference.choice import Need
from backend.inference.loaded_models import LoadedModels
from backend.inference.needs import speech_need, speech_options, translation_needs
from backend.inference.priority import Priority
from backend.options import JobOptions
from backend.speech.options import SpeechOptions
from backend.storage.checkpoint import Checkpoint
from backend.storage.job_folder import JobFolder
from backend.storage.records import fingerprint
from backend.text.glossary.terms import Glossary
from backend.text.memory.entries import Memory, key_of
from backend.text.parts import join_parts, split_passage
from backend.text.translation import (
    Alternative,
    PassageReady,
    Sentence,
    Translation,
    TranslationOptions,
)
from backend.transcripts.speakers import Turn, spoken_words, turns_of
from backend.transcripts.transcript import Segment, Transcript
from backend.typography.chinese import passage_in_script
from backend.typography.passage import Passage
from models.cancellation import CancelToken
from models.errors import ModelError, TolkaError
from models.families import Kind
from models.messages import Message
from models.store import InstalledModel

if TYPE_CHECKING:
    from backend.documents.pdf.typesetting.typesetter import Typesetter
    from backend.documents.scans.pages import PageImages
    from backend.documents.scans.scan import Scan
    from backend.text.summary import Excerpt


@dataclass(frozen=True)
class _Heard:
    """A transcription's checkpoint: what was found since the last one, up to `done` seconds."""

    done: float
    segments: tuple[Segment, ...]
    notices: tuple[str, ...]
    finished: bool = False


class ModelMissing(Exception):
    """The work has come to a model that `Stages.prepare` was allowed to go without."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(kind)
        self.kind = kind


class Stages:
    """Serves one job or request. Without a `folder`, nothing is saved on the way."""

    def __init__(
        self,
        loaded: LoadedModels,
        options: JobOptions,
        cancel: CancelToken,
        priority: Priority = Priority.FILES,
        folder: JobFolder | None = None,
    ) -> None:
        self.options = options
        self.glossary = read_glossary(options)
        self._loaded = loaded
        self._cancel = cancel
        self._priority = priority
        self._folder = folder
        self._models: dict[Need, InstalledModel] = {}
        self.missing: dict[Kind, TolkaError] = {}
        self._declined: Container[str] = ()

    @property
    def models_used(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(model.name for model in self._models.values()))

    @cached_property
    def memory(self) -> Memory | None:
        return open_memory(self.options)

    @property
    def memory_fingerprint(self) -> str:
        return self.memory.fingerprint if self.memory else ""

    @property
    def typesetter(self) -> "Typesetter | None":
        return self._loaded.typesetter

    def pause(self) -> None:
        """For long work that uses no model. Raises `Cancelled`, and waits for more urgent work."""
        self._loaded.cores.token(self._priority, self._cancel).check()

    def prepare(
        self, needs: Iterable[Need], optional: Container[Kind] = (), declined: Container[str] = ()
    ) -> Steps[None]:
        """Check every need before anything is downloaded, then get the models ready.

        An `optional` kind that cannot be had, or whose download was `declined`, goes in `missing`.
        """
        if self.options.glossary and self._folder is None:  # once, not for each job of a batch
            from backend.text.glossary.files import glossary_notices

            yield from map(Notice, glossary_notices(self.options.glossary))
        if self.options.memory and self._folder is None:
            from backend.text.memory.file_memory import open_file_memory

            yield from map(
                Notice, open_file_memory(self.options.memory).notices(self.options.targets)
            )
        needs, self._declined = list(needs), declined
        for need in needs:
            with self._going_without(need.kind, optional):
                self._loaded.models.choose(need)
        # A question that has only now come up can wait until there is a transcript.
        can_wait = "translation" in optional and any(need.kind == "speech" for need in needs)
        for need in (need for need in needs if need.kind not in self.missing):
            try:
                with self._going_without(need.kind, optional):
                    model = yield from self._model(need)
            except DownloadNotAgreed:
                if not (can_wait and need.kind == "translation"):
                    raise
            if need.kind == "speech":
                with self._loaded.transcribers.use(model) as transcriber:
                    transcriber.check(self._speech_options())

    def cannot_have(self, error: BaseException | None) -> bool:
        """Whether it says that a model is not to be had, with no question left to ask."""
        if isinstance(error, DownloadNotAgreed):
            return all(download.kind in self._declined for download in error.downloads)
        return isinstance(error, ModelError | StandInUnfit)

    @contextmanager
    def _going_without(self, kind: Kind, optional: Container[Kind]) -> Iterator[None]:
        try:
            yield
        except TolkaError as error:
            if kind not in optional or not self.cannot_have(error):
                raise
            self.missing[kind] = error

    def transcribe(
        self, path: Path, input_hash: str, start: float = 0.0, end: float | None = None
    ) -> Steps[Transcript]:
        """The model's own segments, not yet shaped into cues."""
        model = yield from self._model(speech_need(self.options))
        options = self._speech_options()
        # In the form that checkpoints have always been keyed by.
        hints = " ".join(filter(None, (self.glossary.prompt(), options.prompt)))
        key = self._key(model, input_hash, replace(options, prompt=hints, terms=()))
        checkpoint = self._checkpoint("speech", _Heard, key)
        heard = checkpoint.resume()
        for piece in heard:
            yield from map(Notice, piece.notices)
            yield from map(SegmentReady, piece.segments)
        if heard:
            start = heard[-1].done
            yield Notice("Continuing the transcription from where it stopped.")
        if not (heard and heard[-1].finished):
            with self._loaded.transcribers.use(model) as transcriber, self._turn() as cancel:
                events = transcriber.transcribe(path, options, cancel, start, end)
                with closing(events):
                    heard += yield from _save_as_heard(events, checkpoint, start)
            yield from self._loaded.gpu.take_notices()
        return Transcript(heard[-1].done, tuple(s for piece in heard for s in piece.segments))

    def diarize(self, path: Path, segments: Sequence[Segment]) -> Steps[tuple[Turn, ...]]:
        """Who says these segments' words."""
        if not (words := spoken_words(segments)):
            return ()
        model = yield from self._model(Need("speakers"))
        track, wanted = self.options.audio_track, self.options.speakers
        count = wanted if isinstance(wanted, int) else None
        with self._loaded.diarizers.use(model) as diarizer, self._turn() as cancel:
            numbers = yield from diarizer.diarize(path, track, words, count, cancel)
        if count and (found := len(set(numbers))) < count:
            yield Notice(
                Message(
                    "There is too little speech to tell {count} speakers apart. Found: {found}.",
                    count=count,
                    found=found,
                )
            )
        return turns_of(words, numbers)

    def recognise(self, images: "PageImages", input_hash: str) -> Steps[tuple["Scan", ...]]:
        """A scan for each page, in their order. Language data is fetched as it proves needed."""
        from backend.inference.recognition import Recognition
        from backend.ocr.page import PageResult

        language = self.options.source
        checkpoint = self._checkpoint("recognition", PageResult, fingerprint(input_hash, language))
        recognition = Recognition(self._loaded, language, self._cancel, self._priority)
        return (yield from recognition.run(images, checkpoint))

    def translate(
        self, passages: Sequence[Passage], source: str | None, target: str
    ) -> Steps[tuple[Translation, ...]]:
        needs = translation_needs(self.options, source, (target,))
        if not needs or not passages:
            return tuple(untranslated(passage, source or target, target) for passage in passages)
        model = yield from self._model(needs[0])
        options = TranslationOptions(target, source, self.options.preset, self.glossary)
        # The window's own memory grows while jobs run, and is no reason to begin one again.
        named_memory = [self.memory_fingerprint] if self.options.memory else []
        key = self._key(model, passages, options, *named_memory)
        options = replace(options, memory=self.memory)
        checkpoint = self._checkpoint("translation", Translation, key)
        translations = checkpoint.resume()
        parts: list[Passage] = []
        ends = [0]  # Passage n is parts[ends[n] : ends[n + 1]].
        for passage in passages:
            self._cancel.check()
            parts += split_passage(passage)
            ends.append(len(parts))

        def resume_passage() -> tuple[list[Passage], Checkpoint[Translation], list[Translation]]:
            """The next passage's parts, their journal if they are several, and what it holds."""
            number = len(translations)
            own = parts[ends[number] : ends[number + 1]] if number < len(passages) else []
            journal = Checkpoint(None, "", Translation)
            if len(own) > 1:
                journal = self._checkpoint("parts", Translation, self._key(model, key, number, own))
            # The last part is never saved here: it completes the passage, which is.
            return own, journal, journal.resume()

        own, journal, made = resume_passage()
        if translations or made:
            yield Notice("Continuing the translation from where it stopped.")
        if len(translations) == len(passages):
            return tuple(translations)
        start = ends[len(translations)] + len(made)
        with self._loaded.translators.use(model) as translator, self._turn() as cancel:
            for event in translator.translate(parts, options, cancel, start):
                if isinstance(event, PassageReady):
                    made.append(event.translation)
                    if len(made) < len(own):
                        journal.add(event.translation)
                    else:
                        translations.append(join_parts(own, made, target))
                        checkpoint.add(translations[-1])
                        own, journal, made = resume_passage()
                elif isinstance(event, Progress):
                    yield replace(event, subject=target)
                else:
                    yield event
        return tuple(translations)

    def alternatives(
        self, passage: Passage, source: str | None, target: str, beginning: str, unlike: str
    ) -> Steps[list[Alternative]]:
        if not (needs := translation_needs(self.options, source, (target,))):
            return []
        model = yield from self._model(needs[0])
        options = TranslationOptions(target, source, glossary=self.glossary)
        with self._loaded.translators.use(model) as translator, self._turn() as cancel:
            found = translator.alternatives(passage, options, beginning, cancel)
        return [each for each in found if key_of(each.text) != key_of(unlike)]

    def summarise(self, excerpts: Sequence["Excerpt"]) -> Steps[list["Excerpt"]]:
        """English in, English out."""
        from backend.text.summary import SectionReady

        model = yield from self._model(Need("summary"))
        sections = []
        with self._loaded.summarisers.use(model) as summariser, self._turn() as cancel:
            for event in summariser.summarise(excerpts, cancel):
                if isinstance(event, SectionReady):
                    sections.append(event.section)
                else:
                    yield event
        return sections

    def _model(self, need: Need) -> Steps[InstalledModel]:
        if need not in self._models:
            if need.kind in self.missing:
                raise ModelMissing(need.kind)
            models, wanted = self._loaded.models, need
            foreseen = replace(need, source=self.options.transcript_language)
            is_caption = self._priority == Priority.LIVE and need.kind == "translation"
            if is_caption and need != foreseen and models.downloads([need]):
                # Captions cannot wait for a download: the stand-in says which language it lacks.
                wanted = replace(need, named=models.choose(foreseen))
            self._models[need] = yield from models.provide(wanted, self._cancel)
        return self._models[need]

    def _speech_options(self) -> SpeechOptions:
        return speech_options(self.options, self.glossary)

    def _key(self, model: InstalledModel, *work: object) -> str:
        return "" if self._folder is None else fingerprint(model.manifest.files, *work)

    def _checkpoint(self, stage: str, kind: type[T], key: str) -> Checkpoint[T]:
        if self._folder is None:
            return Checkpoint(None, key, kind)
        return Checkpoint(self._folder.checkpoint_file(f"{stage}-{key}"), key, kind)

    @contextmanager
    def _turn(self) -> Iterator[CancelToken]:
        cores = self._loaded.cores
        with cores.claim(self._priority):
            yield cores.token(self._priority, self._cancel)


def read_glossary(options: JobOptions) -> Glossary:
    if options.glossary is None:
        return Glossary()
    from backend.text.glossary import files as glossary_file

    return glossary_file.read_glossary(options.glossary)


def open_memory(options: JobOptions) -> Memory | None:
    if options.memory:
        from backend.text.memory.file_memory import open_file_memory

        return open_file_memory(options.memory)
    if options.use_memory:
        from backend.text.memory.store import StoredMemory

        return StoredMemory()
    return None


def untranslated(passage: Passage, source: str, target: str) -> Translation:
    """For text that is in the target language already, if perhaps in the other Chinese script."""
    whole = Sentence(passage.text, 0, len(passage.text))
    return Translation(passage_in_script(passage, target), source, (whole,))


def _save_as_heard(
    events: Iterable[Event], checkpoint: Checkpoint[_Heard], done: float
) -> Steps[list[_Heard]]:
    pieces = []
    segments: list[Segment] = []
    notices: list[str] = []
    for event in events:
        if isinstance(event, SegmentReady):
            segments.append(event.segment)
        elif isinstance(event, Notice):
            notices.append(event.message)
        else:
            done = event.done
            if segments and segments[-1].start < done:
                pieces.append(_Heard(done, tuple(segments), tuple(notices)))
                checkpoint.add(pieces[-1])
                segments, notices = [], []
        yield event
    pieces.append(_Heard(done, tuple(segments), tuple(notices), finished=True))
    checkpoint.add(pieces[-1])
    return pieces
