"""What the translation memory is to make of an edit."""

from dataclasses import dataclass, field, replace

from backend.library.approvals import Approval, approvals, confirmation, withdrawals
from backend.library.edits.sentences import with_repeats
from backend.library.result import Result
from backend.text.memory.entries import Entry


@dataclass
class Lesson:
    """`work` is its key. `removed` are those of `retracted` that the memory really had."""

    work: str
    added: list[Entry]
    retracted: list[Entry]
    removed: list[Entry] = field(default_factory=list)


def learnt(before: Result, after: Result) -> tuple[Result, Lesson | None]:
    """The edited result with its repeats corrected too, and the lesson if there is one."""
    found = approvals(before, after)
    return with_repeats(after, found), _lesson(after, found, withdrawals(before, after))


def confirmed_again(result: Result, row: int, language: str) -> Lesson | None:
    return _lesson(result, confirmation(result, row, language), [])


def _lesson(result: Result, found: list[Approval], withdrawn: list[Entry]) -> Lesson | None:
    replaced = [replace(each.entry, target=each.former) for each in found if each.replaces_approved]
    if not (found or withdrawn):
        return None
    return Lesson(result.origin.key, [each.entry for each in found], replaced + withdrawn)
