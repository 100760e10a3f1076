"""When a line may leave the screen: once there has been time to read it."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from backend.options import DENSE_SPEEDS, USUAL_SPEED

LEAST_SECONDS = 3.0  # on screen, for every word, however fast the speaker is
PATIENCE_SECONDS = 5.0  # a reader who is further behind than this is hurried in proportion
MOST_LAID_OUT = 4000  # characters; more than a screen holds

# For a text, where each of the lines that fit ends.
Fit = Callable[[str], Sequence[int]]


@dataclass
class _Letter:
    char: str
    came: float
    leftwards: bool
    seen: float = 0.0

    @property
    def is_unseen(self) -> bool:
        return self.seen < LEAST_SECONDS and self.char.isalnum()


class Pacer:
    """Captions as one running text, which rolls up a line at a time. It has no clock of its own.

    A line leaves only to make room, when a reader who takes the lines in turn has finished it.
    """

    def __init__(self, now: float) -> None:
        self._letters: list[_Letter] = []
        self._top = self._final = 0
        self._read = 0  # letters that the reader is past
        self._spare = 0.0  # seconds that have gone into the next one
        self._shown_end = 0
        self._now = self.last_came = now

    @property
    def text(self) -> str:
        """From the first line on screen. A line break stands where the direction changes."""
        return _spelt(self._letters[self._top : self._top + MOST_LAID_OUT])

    @property
    def final_length(self) -> int:
        """How much of `text` will not change."""
        return max(self._final - self._top, 0)

    @property
    def delay(self) -> float:
        """For how long the next words have waited for room."""
        waiting = range(self._shown_end, len(self._letters))
        new = (at for at in waiting if not self._letters[at].seen)
        return self._age(next(new, len(self._letters)))

    def runs_leftwards(self, offset: int) -> bool:
        return self._letters[self._top + offset].leftwards

    def put(self, text: str, final: bool) -> None:
        """It replaces the provisional words. Those that stay keep the time that they have had."""
        old, new = self._letters[self._final :], self._letters_of(text)
        folded = ([letter.char.lower() for letter in letters] for letters in (old, new))
        matcher = SequenceMatcher(None, next(folded), next(folded), autojunk=False)
        for was, now, size in matcher.get_matching_blocks():
            for before, after in zip(old[was : was + size], new[now : now + size], strict=True):
                after.came, after.seen = before.came, before.seen
        self._letters[self._final :] = new
        self._top = min(self._top, len(self._letters))
        if final:
            self._bring_back_changes()
            self._final = len(self._letters)
        self._read = min(self._read, len(self._letters))
        self._shown_end = self._top  # until `advance` has laid it out
        self.last_came = self._now

    def advance(self, now: float, fit: Fit) -> None:
        """What was on screen has been there until `now`. Call it before and after every change."""
        passed, self._now = now - self._now, now
        for letter in self._letters[self._top : self._shown_end]:
            letter.seen += passed
        self._read_on(passed * max(1.0, self._age(self._read) / PATIENCE_SECONDS))
        self._roll(fit, self._is_read)

    def skip_to_end(self, fit: Fit) -> None:
        self._roll(fit, lambda end: True)
        self._read = len(self._letters)

    def _age(self, at: int) -> float:
        return self._now - self._letters[at].came if at < len(self._letters) else 0.0

    def _letters_of(self, text: str) -> list[_Letter]:
        text = " ".join(text.split())
        last = self._letters[self._final - 1] if self._final else None
        leftwards = _runs_leftwards(text, bool(last and last.leftwards))
        gap = "" if not (last and text) else " " if last.leftwards == leftwards else "\n"
        return [_Letter(char, self._now, leftwards) for char in gap + text]

    def _bring_back_changes(self) -> None:
        """A word may have been put right after its line had left."""
        gone = range(self._final, self._top)
        changed = next((at for at in gone if self._letters[at].is_unseen), self._top)
        if gone:
            while changed > self._final and not self._starts_word(changed):
                changed -= 1
            self._top, self._read = changed, min(self._read, changed)

    def _starts_word(self, at: int) -> bool:
        before = self._letters[at - 1].char
        return before.isspace() or unicodedata.east_asian_width(before) == "W"

    def _read_on(self, seconds: float) -> None:
        self._spare += seconds
        while self._read < self._shown_end:
            letter = self._letters[self._read]
            if self._spare < (needed := reading_seconds(letter.char)):
                return
            self._spare -= needed
            self._read += 1
        self._spare = 0.0

    def _is_read(self, end: int) -> bool:
        line = self._letters[self._top : end]
        return self._read >= end and not any(letter.is_unseen for letter in line)

    def _roll(self, fit: Fit, may_leave: Callable[[int], bool]) -> None:
        while True:
            ends = [self._top + end for end in fit(self.text)]
            self._shown_end = ends[-1] if ends else self._top
            if not ends or self._shown_end == len(self._letters) or not may_leave(ends[0]):
                break
            self._top = ends[0]
        # The last final letter stays, to give its direction.
        gone = max(min(self._top, self._final - 1), 0)
        del self._letters[:gone]
        self._top, self._final = self._top - gone, self._final - gone
        self._read, self._shown_end = max(self._read - gone, 0), self._shown_end - gone


def reading_seconds(char: str) -> float:
    """At the speeds that subtitles are held to."""
    if unicodedata.east_asian_width(char) != "W":
        return 1 / USUAL_SPEED
    script = unicodedata.name(char, "").partition(" ")[0]
    language = {"HANGUL": "ko", "HIRAGANA": "ja", "KATAKANA": "ja"}.get(script, "zh")
    return 1 / DENSE_SPEEDS[language]


def _spelt(letters: Sequence[_Letter]) -> str:
    return "".join(letter.char for letter in letters)


def _runs_leftwards(text: str, otherwise: bool) -> bool:
    kinds = [unicodedata.bidirectional(character) for character in text]
    leftwards, rightwards = kinds.count("R") + kinds.count("AL"), kinds.count("L")
    return otherwise if leftwards == rightwards else leftwards > rightwards
