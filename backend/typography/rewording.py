"""Finding a text's places again in a new wording of it."""

from bisect import bisect_right
from difflib import SequenceMatcher

from backend.typography.scripts import WORD_OR_MARK


class Rewording:
    """A place keeps to the words beside it. Among changed words it keeps its proportion."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = list(WORD_OR_MARK.finditer(old)), list(WORD_OR_MARK.finditer(new))
        was, now = ([token[0].casefold() for token in each] for each in (self._old, self._new))
        self._changes = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        self._ends = [token.end() for token in self._old]
        self._kept = {
            first + step: moved + step
            for change, first, stop, moved, _ in self._changes
            for step in range(stop - first)
            if change == "equal"
        }
        self._length = len(new)

    def moved(self, offset: int, *, leading: bool) -> int:
        """A `leading` place goes to the start of the word after it, any other to the end before."""
        index = bisect_right(self._ends, offset)
        if index in self._kept and (inside := offset - self._old[index].start()) > 0:
            token = self._new[self._kept[index]]
            return min(token.start() + inside, token.end())
        now = self._index(index, leading)
        if leading:
            return self._new[now].start() if now < len(self._new) else self._length
        return self._new[now - 1].end() if now else 0

    def has_moorings(self, offset: int) -> bool:
        """Whether a word beside the place is still there."""
        index = bisect_right(self._ends, offset)
        return index in self._kept or index - 1 in self._kept

    def _index(self, index: int, leading: bool) -> int:
        if index in (0, len(self._old)):
            return index and len(self._new)
        places = [
            now + round((index - was) * (now_stop - now) / (stop - was))
            for _, was, stop, now, now_stop in self._changes
            if was <= index <= stop and was < stop
        ]
        return places[-1 if leading else 0]
