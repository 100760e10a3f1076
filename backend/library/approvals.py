"""The translations that one edit has corrected or confirmed, and those that it has taken back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backend.authorship import BY_MODEL, BY_PERSON
from backend.languages import base_code
from backend.library.lines import changed_rows, segments_of
from backend.library.result import Result
from backend.library.sentences import TranslatedSentence, sentence_at, sentences_at
from backend.text.memory.entries import Entry, on_one_line
from backend.text.translation import Translation
from backend.typography.reading import letters
from backend.typography.scripts import has_letters


@dataclass(frozen=True)
class Approval:
    """`former` is the translation that `entry` replaces, which a person may have approved too."""

    entry: Entry
    former: str
    replaces_approved: bool = False


def approvals(before: Result, after: Result) -> list[Approval]:
    """Merging, splitting and deleting lines approve nothing."""
    found: list[Approval] = []
    for language in after.languages:
        if not (rows := _approved_rows(before, after, language)):
            continue
        olds = {row: old for old in sentences_at(before, rows, language) for row in old.rows}
        for now in sentences_at(after, rows, language):
            own = [row for row in now.rows if row in olds]
            if own and not now.is_stale:
                found += approvals_of(olds[own[0]], now, _texts(after, now, rows))
    return found


def confirmation(result: Result, row: int, language: str) -> list[Approval]:
    """Of a line that is marked as approved already, which the memory may not have."""
    now = sentence_at(result, row, language)
    return list(approvals_of(now, now)) if now and not now.is_stale else []


def withdrawals(before: Result, after: Result) -> list[Entry]:
    """What was approved for words that the original no longer has."""
    old, new = segments_of(before), segments_of(after)
    first, old_stop, new_stop = changed_rows(old, new)
    rows = range(first, old_stop) if old_stop == new_stop else ()
    reworded = [row for row in rows if letters(old[row].text) != letters(new[row].text)]
    return [
        approval.entry
        for language in (before.languages if reworded else ())
        for was in sentences_at(before, reworded, language)
        if was.author == BY_PERSON
        for approval in _all_of(was)
    ]


def approvals_of(
    was: TranslatedSentence, now: TranslatedSentence, seen: Sequence[str] = ()
) -> Iterator[Approval]:
    """Of several sentences, those that have changed. If none has, those in the lines `seen`."""
    from backend.text.memory import pairing

    languages = now.source_language, now.target_language
    if base_code(languages[0]) == base_code(languages[1]):
        return
    new, old = (pairing.pairs(each.source, each.target, languages) for each in (now, was))
    if not new:
        return
    texts, formers = [now.target[p.target] for p in new], [was.target[p.target] for p in old]
    is_by_person = was.author == BY_PERSON
    # A person may have changed their order earlier, which no longer shows.
    is_uncertain = is_by_person and texts == formers
    if len(new) == len(old) and not is_uncertain and pairing.keeps_order(formers, texts):
        lines = [(n, n + len(text)) for text in seen if (n := now.source.find(text)) >= 0]
        chosen = [
            (pair, former)
            for pair, text, former in zip(new, texts, formers, strict=True)
            if text != former
            or (texts == formers and (not lines or any(_overlap(pair.source, *at) for at in lines)))
        ]
    else:
        chosen = [(pairing.whole(new), was.target[pairing.whole(old).target] if old else "")]
    for pair, former in chosen:
        if has_letters(source := on_one_line(now.source[pair.source])):
            entry = Entry(languages[0], source, languages[1], on_one_line(now.target[pair.target]))
            yield Approval(entry, former, is_by_person)


def _all_of(sentence: TranslatedSentence) -> Iterator[Approval]:
    """Whole and sentence by sentence, as it may have been approved either way."""
    yield from approvals_of(sentence, sentence)
    yield from approvals_of(replace(sentence, author=BY_MODEL), sentence)


def _overlap(extent: slice, start: int, end: int) -> bool:
    return bool(extent.start < end and start < extent.stop)


def _texts(result: Result, sentence: TranslatedSentence, rows: Sequence[int]) -> list[str]:
    lines = enumerate(segments_of(result)[sentence.rows.start : sentence.rows.stop])
    return [on_one_line(line.text) for n, line in lines if sentence.rows.start + n in rows]


def _wordings(translation: Translation) -> list[tuple[str, str]]:
    return [(translation.passage.text[s.start : s.end], s.author) for s in translation.sentences]


def _approved_rows(before: Result, after: Result, language: str) -> list[int]:
    """Quick, as it is asked after every edit."""
    if after.transcript is None:
        passages = (each.translations.get(language, ()) for each in (before, after))
        rows: list[int] = []
        first = 0
        for was, now in zip(*passages, strict=True):
            if was is not now:
                both = enumerate(zip(_wordings(was), _wordings(now), strict=True), first)
                rows += (row for row, (a, b) in both if b[1] == BY_PERSON and a != b)
            first += len(now.sentences)
        return rows
    old, new = segments_of(before), segments_of(after)
    first, old_stop, new_stop = changed_rows(old, new)
    return [
        row
        for row in (range(first, new_stop) if old_stop == new_stop else ())
        if new[row].authors.get(language) == BY_PERSON
        and (text := new[row].translations.get(language, "")).strip()
        and (text, BY_PERSON)
        != (old[row].translations.get(language), old[row].authors.get(language))
    ]
