"""Taking a passage's sentences from the memory, in place of the model's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from backend.languages import base_code
from backend.text.detection import likeliest
from backend.text.fallback import Task
from backend.text.memory.entries import Entry, Memory, first_fitting, key_of
from backend.text.memory.pairing import CLAUSE_NUMBER
from backend.text.plan import Plan, PlannedSentence
from backend.text.segmentation.fragments import Fragment, Protected, Rendering
from backend.text.segmentation.insertions import Insertion, with_insertions
from backend.text.spans.correction import find_verbatim
from backend.text.translation import TranslationOptions
from models.errors import InputError

# Other tools divide text otherwise, so one entry may hold several of our sentences.
_LONGEST_RUN = 4


@dataclass(frozen=True)
class _Run:
    """Some of a plan's sentences, and the range of its passage that they take."""

    sentences: range
    start: int
    end: int
    key: str


@dataclass(frozen=True, kw_only=True)
class RememberedTask(Task):
    """A sentence that needs no model, unless its formatting cannot be laid over `rendering`."""

    rendering: Rendering


def recall(
    plans: Sequence[Plan], memory: Memory, options: TranslationOptions, *, language_known: bool
) -> list[Plan]:
    """The plans, with a `RememberedTask` for each sentence or run of them that the memory has."""
    runs = [list(_runs(plan)) for plan in plans]
    found = memory.find({run.key for own in runs for run in own}, options.target)
    return [
        _recalled(plan, own, found, options, language_known)
        for plan, own in zip(plans, runs, strict=True)
    ]


def _runs(plan: Plan) -> Iterator[_Run]:
    """The longest first. The whole passage includes any bullet or number before it."""
    text, sentences = plan.passage.text, plan.sentences
    if not sentences:
        return
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    extents = [(range(len(sentences)), start, end)] + [
        (range(first, first + size), sentences[first].start, sentences[first + size - 1].end)
        for size in range(min(_LONGEST_RUN, len(sentences)), 0, -1)
        for first in range(len(sentences) - size + 1)
    ]
    for run, start, end in dict.fromkeys(extents):
        inside = (edge for n in run for edge in (sentences[n].start, sentences[n].end))
        edges = [start, *inside, end]
        # Tabs and line ends between sentences are layout, which an entry would undo.
        gaps = (text[first:last] for first, last in zip(edges[::2], edges[1::2], strict=True))
        if all(gap.isprintable() or gap == "\u00a0" for gap in gaps):
            yield _Run(run, start, end, key_of(text[start:end]))
            if (number := CLAUSE_NUMBER.match(text, start)) and number.end() < end:
                yield _Run(run, number.end(), end, key_of(text[number.end() : end]))


def _recalled(
    plan: Plan,
    runs: Sequence[_Run],
    found: Mapping[str, Sequence[Entry]],
    options: TranslationOptions,
    language_known: bool,
) -> Plan:
    entries = {}
    for run in (run for run in runs if run.key in found):
        language = plan.sentences[run.sentences.start].language
        if not language_known:
            language = likeliest(run.key, {language, *(e.source_language for e in found[run.key])})
        if entry := first_fitting(found[run.key], language):
            entries[run] = entry
    sentences: dict[int, PlannedSentence | None] = {}
    for run, entry in entries.items():
        is_overruled = any(
            other.changed > entry.changed and run.start <= part.start and part.end <= run.end
            for part, other in entries.items()
        )
        if is_overruled or not sentences.keys().isdisjoint(run.sentences):
            continue
        with suppress(InputError):  # it lacks code or a field that the passage has
            remembered = _remembered(plan, run, entry, options)
            sentences |= dict.fromkeys(run.sentences) | {run.sentences.start: remembered}
    kept = (sentences.get(number, each) for number, each in enumerate(plan.sentences))
    return replace(plan, sentences=tuple(filter(None, kept))) if sentences else plan


def _remembered(
    plan: Plan, run: _Run, entry: Entry, options: TranslationOptions
) -> PlannedSentence:
    text = plan.passage.text[run.start : run.end]
    breaks = [
        replace(each, start=each.start + shift, end=each.end + shift)
        for sentence in plan.sentences[run.sentences.start : run.sentences.stop]
        for shift in [sentence.start - run.start]
        for each in sentence.fragment.protected
        if each.kind == "break" and each.start + shift >= 0
    ]
    verbatim = [
        Insertion(
            k.start, k.end, Protected(k.source_start, k.source_end, entry.target[k.start : k.end])
        )
        for k in find_verbatim(plan.passage, run.start, run.end, entry.target, spaces=False)
    ]
    protected = sorted([*breaks, *(each.protected for each in verbatim)], key=lambda p: p.start)
    fragment = Fragment(text, tuple(protected))
    language = plan.sentences[run.sentences.start].language
    rendering = with_insertions(fragment, entry.target, verbatim)
    task = RememberedTask(
        fragment, language, base_code(options.target), options.preset, rendering=rendering
    )
    return PlannedSentence(run.start, fragment, language, task)
