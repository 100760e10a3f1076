"""Translating sentences: check each result, try other ways, and keep the least doubtful."""

import threading
from collections import OrderedDict
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import regex

from backend.options import Preset
from backend.text.beginning import prefixes
from backend.text.checks import NUMBER, find_doubts
from backend.text.families import Family
from backend.text.missing_letters import LetterFinder, flags_of
from backend.text.runtime import Decoding, Hypothesis, Request, Runtime
from backend.text.segmentation.fragments import (
    Fragment,
    Protected,
    RenderedFragment,
    Rendering,
    join,
    spaced,
    with_terms,
)
from backend.text.segmentation.markers import MarkedSentence, Style, has_own_marker
from backend.text.segmentation.sentences import split_clauses
from backend.text.vocabulary import Vocabulary
from backend.typography.scripts import has_letters
from models.cancellation import CancelToken

_DECODINGS = {"accurate": Decoding(beams=5), "fast": Decoding(beams=1)}
_SECOND_DECODING = Decoding(beams=5, shortlist=False, repetition_penalty=1.2, length_penalty=1.5)
_WIDE_DECODING = Decoding(beams=8)
_REMEMBERED_SENTENCES = 50_000
# A model miscounts more markers than this, so it is not asked to.
_MOST_MARKERS = 12
_WORDS_OF_PART = regex.compile(r"[\p{L}\d¿¡].*(?<=\S)", regex.DOTALL)


@dataclass(frozen=True)
class Task:
    """A sentence to translate. The languages are base codes.

    `flags` are earned by any translation that the model makes of it, so none is tried for them.
    """

    sentence: Fragment
    source: str
    target: str
    preset: Preset
    flags: tuple[str, ...] = field(default=(), kw_only=True)


class SentenceTranslator:
    """Remembers recent sentences, so that a repeated or unchanged one is translated once."""

    def __init__(self, runtime: Runtime, family: Family, vocabulary: Vocabulary) -> None:
        self._runtime = runtime
        self._family = family
        self._vocabulary = vocabulary
        self._recent: OrderedDict[Task, Rendering] = OrderedDict()
        self._lock = threading.Lock()

    def translate(
        self, tasks: Iterable[Task], cancel: CancelToken
    ) -> Generator[float, None, dict[Task, Rendering]]:
        """Yield the share of the work that is done, and return every task's rendering."""
        wanted = dict.fromkeys(tasks)
        with self._lock:
            known = {task: self._recent[task] for task in wanted if task in self._recent}
        new = [task for task in wanted if task not in known]

        best: dict[Task, Rendering | None] = {}
        total, done = sum(len(task.sentence.text) for task in new), 0
        for batch in self._first_attempt(new, cancel):
            best.update(batch)
            done += sum(len(task.sentence.text) for task in batch)
            yield done / total
        _keep_better(best, self._second_attempt(best, cancel))
        _keep_better(best, self._by_clauses(best, cancel))
        known |= {task: _flagged(each, *task.flags) for task, each in best.items() if each}
        known |= self.between_protected([task for task in new if task not in known], cancel)

        with self._lock:
            for task, rendering in known.items():
                self._recent[task] = rendering
                self._recent.move_to_end(task)
            while len(self._recent) > _REMEMBERED_SENTENCES:
                self._recent.popitem(last=False)
        return known

    def alternatives(self, task: Task, beginning: str, cancel: CancelToken) -> list[Rendering]:
        """Distinct translations that start with exactly `beginning`, those without flags first.

        There are none if the model loses a protected range, however it is marked.
        """
        found: dict[str, Rendering] = {}
        styles: tuple[Style, ...] = ("terms", "letters", "numbers")
        markings = (self._mark(task.sentence, style, task.source) for style in styles)
        for marked in {each.text: each for each in markings}.values():
            for rest, flags in self._continuations(task, marked, beginning, cancel):
                if rendering := self._judged(task, marked, rest, beginning):
                    found.setdefault(rendering.text, _flagged(rendering, *flags, *task.flags))
            if found:
                break
        return sorted(found.values(), key=lambda each: len(each.flags))[: _WIDE_DECODING.beams]

    def between_protected(
        self, tasks: Sequence[Task], cancel: CancelToken
    ) -> dict[Task, Rendering]:
        """Translate only the words between protected ranges: clumsy, but none is lost or moved."""
        ranges = {
            task: [
                words.span()
                for start, end in task.sentence.free_ranges()
                if (words := _WORDS_OF_PART.search(task.sentence.text, start, end))
            ]
            for task in tasks
        }
        return {
            task: _flagged(
                rendering, *task.flags, *(("pieced",) if task.sentence.protected else ())
            )
            for task, rendering in self._in_parts(ranges, cancel).items()
        }

    def _first_attempt(
        self, tasks: Sequence[Task], cancel: CancelToken
    ) -> Iterator[dict[Task, Rendering | None]]:
        if hopeless := [task for task in tasks if _has_too_many_markers(task)]:
            yield dict.fromkeys(hopeless)
        for preset, decoding in _DECODINGS.items():
            marked = {
                task: self._mark(task.sentence, "terms", task.source)
                for task in tasks
                if task.preset == preset and not _has_too_many_markers(task)
            }
            yield from self._attempt(marked, decoding, cancel)

    def _second_attempt(
        self, first: dict[Task, Rendering | None], cancel: CancelToken
    ) -> dict[Task, Rendering | None]:
        """A wider search that shuns repeats, with other markers, and wrong numbers hidden."""
        marked = {}
        for task, rendering in first.items():
            if _has_too_many_markers(task) or (rendering and not _doubts(rendering)):
                continue
            sentence = task.sentence
            style: Style = "letters"
            if rendering is None and not any(map(has_own_marker, sentence.protected)):
                style = "numbers"
            elif rendering and "numbers" in rendering.flags:
                sentence = _with_numbers_protected(sentence)
            marked[task] = self._mark(sentence, style, task.source)
        batches = self._attempt(marked, _SECOND_DECODING, cancel)
        return {task: rendering for batch in batches for task, rendering in batch.items()}

    def _by_clauses(
        self, best: dict[Task, Rendering | None], cancel: CancelToken
    ) -> dict[Task, Rendering | None]:
        """What a model drops from a long sentence, it often keeps in half of one."""
        doubtful = (task for task, rendering in best.items() if not rendering or _doubts(rendering))
        halves = {task: split_clauses(task.sentence) for task in doubtful}
        divisible = {task: ranges for task, ranges in halves.items() if len(ranges) > 1}
        return {
            task: None if "untranslated" in rendering.flags else rendering
            for task, rendering in self._in_parts(divisible, cancel).items()
        }

    def _in_parts(
        self, ranges: dict[Task, list[tuple[int, int]]], cancel: CancelToken
    ) -> dict[Task, Rendering]:
        """Translate each range alone, and copy the rest. A part that fails stays as it was."""
        parts = {
            task: {
                (start, end): replace(task, sentence=words)
                for start, end in spans
                if has_letters((words := task.sentence.cut(start, end)).free_text())
            }
            for task, spans in ranges.items()
        }
        distinct = list(dict.fromkeys(part for each in parts.values() for part in each.values()))
        done = {k: v for batch in self._first_attempt(distinct, cancel) for k, v in batch.items()}
        results = {}
        for task, its_parts in parts.items():
            pieces, position = [], 0
            for (start, end), part in its_parts.items():
                failed = replace(with_terms(part.sentence), flags=("untranslated",))
                pieces.append(_unchanged(task.sentence, position, start))
                pieces.append(RenderedFragment(start, part.sentence, done[part] or failed))
                position = end
            pieces.append(_unchanged(task.sentence, position, len(task.sentence.text)))
            results[task] = join(spaced(pieces))
        return results

    def _attempt(
        self, marked: dict[Task, MarkedSentence], decoding: Decoding, cancel: CancelToken
    ) -> Iterator[dict[Task, Rendering | None]]:
        tasks = list(marked)
        requests = [self._request(task, marked[task].text) for task in tasks]
        for batch in self._runtime.generate(requests, decoding, cancel):
            chosen = {}
            for i, found in batch:
                outputs = self._filled(tasks[i], requests[i], found, cancel)
                chosen[tasks[i]] = self._choose(tasks[i], marked[tasks[i]], outputs)
            yield chosen

    def _filled(
        self, task: Task, request: Request, found: list[Hypothesis], cancel: CancelToken
    ) -> Iterator[Hypothesis]:
        letters = self._family.missing_letters.get(task.target, "")
        return LetterFinder(self._runtime, self._vocabulary).filled(request, found, letters, cancel)

    def _choose(
        self, task: Task, marked: MarkedSentence, hypotheses: Iterable[Hypothesis]
    ) -> Rendering | None:
        """The likeliest of the outputs with the fewest flags, if any is whole."""
        best = None
        for hypothesis in (each for each in hypotheses if each.finished):
            rendering = self._judged(task, marked, self._vocabulary.decode(hypothesis.tokens))
            if rendering and (best is None or _doubts(rendering) < _doubts(best)):
                best = _flagged(rendering, *flags_of(hypothesis))
            if best and not _doubts(best):
                break
        return best

    def _judged(
        self, task: Task, marked: MarkedSentence, output: str, typed: str = ""
    ) -> Rendering | None:
        """The model's output, restored and with its flags, if it is whole."""
        rendering = marked.restore(output, task.target, typed)
        if rendering is None or not any(map(str.isalnum, rendering.free_text())):
            return None
        flags = find_doubts(
            marked.free_text,
            rendering.free_text(),
            task.target,
            task.source,
            self._vocabulary.encode,
        )
        return replace(rendering, flags=flags)

    def _continuations(
        self, task: Task, marked: MarkedSentence, beginning: str, cancel: CancelToken
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """What the model writes after `beginning`, with its flags, the likeliest first."""
        plain = self._request(task, marked.text)
        for prefix in prefixes(marked.as_output(beginning, task.target), self._vocabulary):
            request = replace(plain, prefix=plain.prefix + prefix.tokens)
            room = 3 * len(request.source) + len(request.prefix) + 24
            search = replace(_WIDE_DECODING, max_tokens=room)
            [[(_, hypotheses)]] = self._runtime.generate([request], search, cancel)
            for hypothesis in self._filled(task, request, hypotheses, cancel):
                rest = prefix.continuation(hypothesis.tokens, self._vocabulary)
                if rest is not None:
                    yield rest, flags_of(hypothesis)

    def _mark(self, sentence: Fragment, style: Style, language: str = "") -> MarkedSentence:
        known = self._vocabulary
        return MarkedSentence(sentence, style, known.can_write, language, known.respelt)

    def _request(self, task: Task, text: str) -> Request:
        return self._family.request(self._vocabulary, text, task.source, task.target)


def _doubts(rendering: Rendering) -> int:
    """An output that avoids a word which the model cannot write is seldom the better one."""
    return sum(flag != "unknown-word" for flag in rendering.flags)


def _flagged(rendering: Rendering, *flags: str) -> Rendering:
    return replace(rendering, flags=tuple(dict.fromkeys([*rendering.flags, *flags])))


def _keep_better(best: dict[Task, Rendering | None], others: dict[Task, Rendering | None]) -> None:
    for task, other in others.items():
        current = best[task]
        if other and (current is None or _doubts(other) < _doubts(current)):
            best[task] = other


def _has_too_many_markers(task: Task) -> bool:
    return sum(each.kind == "copy" for each in task.sentence.protected) > _MOST_MARKERS


def _unchanged(sentence: Fragment, start: int, end: int) -> RenderedFragment:
    part = sentence.cut(start, end)
    return RenderedFragment(start, part, with_terms(part))


def _with_numbers_protected(sentence: Fragment) -> Fragment:
    numbers = (
        Protected(number.start(), number.end(), number[0])
        for start, end in sentence.free_ranges()
        for number in NUMBER.finditer(sentence.text, start, end)
    )
    protected = sorted([*sentence.protected, *numbers], key=lambda each: each.start)
    return Fragment(sentence.text, tuple(protected))
