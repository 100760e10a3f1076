"""Translating passages with one loaded model."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from backend.authorship import BY_MEMORY, BY_MODEL
from backend.events import Notice, Progress
from backend.languages import base_code, english_name
from backend.options import Compute
from backend.text.alternatives import alternatives_to
from backend.text.detection import DocumentLanguages, preload
from backend.text.fallback import SentenceTranslator, Task
from backend.text.families import check_languages, get_family, read_as, supports
from backend.text.glossary.terms import TermFinder, term_finder
from backend.text.plan import Plan, Planner
from backend.text.recall import RememberedTask, recall
from backend.text.runtime import Runtime
from backend.text.segmentation.fragments import RenderedFragment, Rendering
from backend.text.spans.alignment import Aligner
from backend.text.spans.assembly import Assembly, Question
from backend.text.translation import (
    Alternative,
    PassageReady,
    Sentence,
    Translation,
    TranslationOptions,
)
from backend.typography.chinese import passage_in_script
from backend.typography.passage import Passage
from models.cancellation import CancelToken
from models.errors import InputError, UsageError
from models.messages import Message

# Sentences are sorted by length within this much text. More makes fuller batches, but results,
# and so checkpoints, come less often.
_LOOK_AHEAD_CHARACTERS = 20_000


class Translator:
    """Several threads may translate at once; they share the model and its recent sentences."""

    def __init__(self, folder: Path, family: str, threads: int, compute: Compute = "auto") -> None:
        self._family_name = family
        self._family = get_family(family)
        preload()
        self._vocabulary = self._family.load_vocabulary(folder)
        self._runtime = Runtime(folder, threads, compute, bool(self._family.missing_letters))
        self._sentences = SentenceTranslator(self._runtime, self._family, self._vocabulary)
        self._aligner = Aligner(self._runtime, self._family, self._vocabulary)

    def check(self, options: TranslationOptions) -> None:
        """Raise `UsageError` for a language that this model lacks."""
        check_languages(self._family_name, options.target, options.source)

    def translate(
        self,
        passages: Sequence[Passage],
        options: TranslationOptions,
        cancel: CancelToken,
        start: int = 0,
    ) -> Iterator[Progress | Notice | PassageReady]:
        """Translate the passages from `start` on. Earlier ones still help to tell the language."""
        self.check(options)
        languages = self._languages(passages, options)
        is_in_target = base_code(options.source or options.target) == options.target
        if languages.present == [options.target] and is_in_target and start == 0:
            yield Notice(
                Message(
                    "Text that is already in {target} is left as it is.",
                    target=english_name(options.target),
                )
            )
        planner = Planner(self._family, self._vocabulary, languages, options)
        terms = term_finder(options.glossary, options.source or languages.main, options.target)
        total = sum(len(passage.text) for passage in passages)
        done = sum(len(passage.text) for passage in passages[:start])
        yield Progress("translate", done, total)
        for indexes in _look_aheads(passages, start):
            plans = []
            for index in indexes:
                cancel.check()
                plans.append(planner.plan(passages[index]))
            if options.memory:
                plans = recall(plans, options.memory, options, language_known=bool(languages.main))
            size = sum(len(plan.passage.text) for plan in plans)
            renderings = yield from self._render(
                plans, Progress("translate", done, total), size, cancel
            )
            translations = self._assemble(plans, renderings, options.target, terms, cancel)
            yield from map(Notice, self._runtime.take_notices())
            yield from map(PassageReady, indexes, translations)
            done += size
            yield Progress("translate", done, total)

    def translate_texts(
        self, texts: Sequence[str], options: TranslationOptions, cancel: CancelToken
    ) -> list[str]:
        """Plain text in and out, for callers that show no progress."""
        events = self.translate([Passage(text) for text in texts], options, cancel)
        return [each.translation.passage.text for each in events if isinstance(each, PassageReady)]

    def alternatives(
        self, passage: Passage, options: TranslationOptions, beginning: str, cancel: CancelToken
    ) -> list[Alternative]:
        """The model's own wordings of a sentence or a few, each with this `beginning`."""
        self.check(options)
        languages = self._languages([passage], options)
        plan = Planner(self._family, self._vocabulary, languages, options).plan(passage)
        return alternatives_to(plan, self._sentences, options.target, beginning, cancel)

    def close(self) -> None:
        self._runtime.close()

    def _languages(
        self, passages: Sequence[Passage], options: TranslationOptions
    ) -> DocumentLanguages:
        if options.source:
            return DocumentLanguages([], read_as(options.source))
        languages = DocumentLanguages(passages)
        if not any(supports(self._family_name, options.target, each) for each in languages.present):
            try:
                check_languages(self._family_name, options.target, languages.main)
            except UsageError as error:
                remedy = Message(
                    "{remedy} If the language was misjudged, name it with --from.",
                    remedy=error.remedy,
                )
                raise InputError(error.cause, remedy) from error
        return languages

    def _render(
        self, plans: list[Plan], before: Progress, size: int, cancel: CancelToken
    ) -> Generator[Progress, None, dict[Task, Rendering]]:
        tasks = [task for plan in plans for task in plan.tasks()]
        known: dict[Task, Rendering] = {
            task: task.rendering for task in tasks if isinstance(task, RememberedTask)
        }
        work = self._sentences.translate((task for task in tasks if task not in known), cancel)
        while True:
            try:
                share = next(work)
            except StopIteration as finished:
                return known | finished.value
            # The rest is kept for second attempts and spans.
            yield replace(before, done=before.done + int(0.95 * share * size))

    def _assemble(
        self,
        plans: list[Plan],
        renderings: dict[Task, Rendering],
        target: str,
        terms: TermFinder,
        cancel: CancelToken,
    ) -> list[Translation]:
        arranged = [self._arrange(plan, renderings, cancel) for plan in plans]
        questions: dict[Question, str] = {}
        for plan, (_, assembly) in zip(plans, arranged, strict=True):
            sources = {task.sentence: task.source for task in plan.tasks()}
            questions |= {each: sources[each.sentence] for each in assembly.questions()}
        answers = self._aligner.answer(questions, base_code(target), cancel)
        translations = []
        for plan, (pieces, assembly) in zip(plans, arranged, strict=True):
            outcomes = {sentence.start: sentence.outcome for sentence in plan.sentences}
            sentences = tuple(
                _sentence(piece, outcomes[piece.start], start, end, terms)
                for piece, (start, end) in zip(pieces, pairwise(assembly.offsets), strict=True)
                if piece.start in outcomes and piece.fragment.text
            )
            passage = _in_script(assembly.assemble(answers), sentences, target)
            translations.append(Translation(passage, plan.language, sentences))
        return translations

    def _arrange(
        self, plan: Plan, renderings: dict[Task, Rendering], cancel: CancelToken
    ) -> tuple[list[RenderedFragment], Assembly]:
        pieces = plan.pieces(renderings)
        assembly = Assembly(plan.passage, pieces)
        if not assembly.impossible_pieces():
            return pieces, assembly
        tasks = {task.sentence: task for task in plan.tasks()}
        for number in assembly.impossible_pieces():
            task = tasks[pieces[number].fragment]
            in_order = self._sentences.between_protected([task], cancel)[task]
            pieces[number] = replace(pieces[number], rendering=in_order)
        return pieces, Assembly(plan.passage, pieces)


def _sentence(
    piece: RenderedFragment, outcome: Task | Rendering, start: int, end: int, terms: TermFinder
) -> Sentence:
    source, rendering = piece.fragment, piece.rendering
    if isinstance(outcome, RememberedTask) and rendering == outcome.rendering:
        return Sentence(source.text, start, end, author=BY_MEMORY)
    lacks_term = isinstance(outcome, Task) and terms.misses(source.free_text(), rendering.text)
    return Sentence(source.text, start, end, rendering.flags + ("glossary",) * lacks_term)


def _in_script(passage: Passage, sentences: Sequence[Sentence], target: str) -> Passage:
    """A person's choice of characters stands."""
    text = passage_in_script(passage, target).text
    for each in (each for each in sentences if each.author != BY_MODEL):
        text = text[: each.start] + passage.text[each.start : each.end] + text[each.end :]
    return replace(passage, text=text)


def _look_aheads(passages: Sequence[Passage], start: int) -> Iterator[range]:
    """Runs of passages. A short remainder joins the last, rather than making poor batches."""
    remaining = sum(len(passage.text) for passage in passages[start:])
    size = 0
    for index in range(start, len(passages)):
        size += len(passages[index].text)
        remaining -= len(passages[index].text)
        is_full = size >= _LOOK_AHEAD_CHARACTERS and remaining > _LOOK_AHEAD_CHARACTERS // 4
        if is_full or index == len(passages) - 1:
            yield range(start, index + 1)
            start, size = index + 1, 0
