"""Speech as one text in which every character has a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from backend.transcripts.transcript import Segment, Word
from backend.typography.breaks import separator
from backend.typography.wrapping import single_line

# However long the alignment says a word lasts, it takes at most this long to say.
WORD_S = 1.0
CHARACTER_S = 0.3


def words_match(segment: Segment) -> bool:
    """Whether the words still spell the text. They do not once a user has edited it."""
    spelled = "".join(word.word for word in segment.words)
    return bool(segment.words) and single_line(spelled) == single_line(segment.text)


class Timeline:
    """The words of consecutive segments, with single spaces and times that never run backwards."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._words: list[Word] = []
        borders = []
        for segment in segments:
            borders.append(len(self._words))
            self._add(segment.words)
        self._offsets = [0, *accumulate(len(word.word) for word in self._words)]
        self.text = "".join(word.word for word in self._words)
        self.segment_starts = {self._offsets[index] for index in borders}

    def start(self, offset: int) -> float:
        """When the character at `offset` begins."""
        return self._time(bisect_right(self._offsets, offset) - 1, offset)

    def end(self, offset: int) -> float:
        """When the text before `offset` ends."""
        offset -= self.text[offset - 1] == " "
        return self._time(bisect_left(self._offsets, offset) - 1, offset)

    def words(self, start: int, end: int) -> tuple[Word, ...]:
        """The words of `text[start:end]`, with their leading spaces. Borders may divide one."""
        start -= start > 0 and self.text[start - 1] == " "
        end -= self.text[end - 1] == " "
        words = []
        for index in range(bisect_right(self._offsets, start) - 1, bisect_left(self._offsets, end)):
            first, last = max(start, self._offsets[index]), min(end, self._offsets[index + 1])
            times = self._time(index, first), self._time(index, last)
            words.append(Word(*times, self.text[first:last], self._words[index].probability))
        return tuple(words)

    def _add(self, words: Sequence[Word]) -> None:
        previous = self._words[-1] if self._words else None
        spaced = bool(previous and separator(previous.word, words[0].word))
        for word in words:
            text = single_line(word.word)
            spaced = spaced or word.word[:1].isspace()
            if text:
                start = max(word.start, self._words[-1].end if self._words else 0.0)
                end = min(max(start, word.end), start + WORD_S + CHARACTER_S * len(text))
                self._words.append(replace(word, start=start, end=end, word=" " * spaced + text))
                spaced = word.word[-1].isspace()

    def _time(self, index: int, offset: int) -> float:
        word = self._words[index]
        letters = len(word.word.lstrip())
        said = max(0, letters - (self._offsets[index + 1] - offset))
        return round(word.start + (word.end - word.start) * said / letters, 3)
