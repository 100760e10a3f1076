"""A sentence as the model sees it, with a short marker in place of each protected range."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import Literal

import regex

from backend.text.segmentation.edges import with_ending_of, with_opening_of
from backend.text.segmentation.fragments import Fragment, Protected, Rendering
from backend.text.segmentation.insertions import Insertion, with_insertions
from backend.typography.breaks import separator
from backend.typography.capitals import is_in_capitals, to_capitals, to_small
from backend.typography.orthography import as_written
from backend.typography.scripts import INVISIBLE, WORD_LETTER

# "terms" shows a glossary term's own wording, and a count as a number, so that the words
# around them agree.
Style = Literal["terms", "letters", "numbers"]

_IS_WORD_LETTER = regex.compile(WORD_LETTER, regex.V1).fullmatch
_HAS_CASE = regex.compile(r"[\p{LC}\d\u0300-\u036f]").fullmatch
_OTHER_DIGIT = regex.compile(r"(?![0-9])\d")
# Placeholders for a count. A model takes X1 for a name, and would write X1-Dateien.
_IS_COUNT = regex.compile(r"#|%(?:\d+\$|\(\w+\))?l{0,2}[diu]|%L?n").fullmatch
_SPACED_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"


@dataclass(frozen=True)
class _Marker:
    protected: Protected
    shown: str
    pattern: str


class MarkedSentence:
    """`respelt` gives the words in signs that the model knows. `language` is the sentence's."""

    def __init__(
        self,
        sentence: Fragment,
        style: Style,
        can_write: Callable[[str], bool],
        language: str = "",
        respelt: Callable[[str], str] = str,
    ) -> None:
        self._sentence = sentence
        self._language = language
        self._respelt = respelt
        self.free_text = sentence.free_text()
        # Models have seen little text in capitals, and translate it badly.
        self._in_capitals = is_in_capitals(self.free_text)
        self._markers = list(_markers(sentence, style, can_write))
        in_place = [Insertion(each.start, each.end, each) for each in sentence.protected]
        self.text = self._shown(sentence.text, in_place, language)

    def restore(self, output: str, target: str, typed: str = "") -> Rendering | None:
        """The model's output with the protected ranges back; None if it lost or doubled one.

        `output` goes on from what a person `typed`, which stays as it is.
        """
        output = as_written(output, target)
        whole = typed + output if typed else with_opening_of(self.text, output)
        if output:
            whole = with_ending_of(self.text, whole, target, self._language)
        insertions = self._find_markers(whole, len(typed))
        if insertions is None:
            return None
        cased = partial(to_capitals, language=target) if self._in_capitals else str
        return with_insertions(self._sentence, whole, insertions, cased, len(typed))

    def as_output(self, typed: str, target: str) -> str:
        """The beginning of a translation as the model would have written it."""
        return self._shown(typed, self._find_typed(typed), target)

    def _shown(self, text: str, ranges: Sequence[Insertion], language: str) -> str:
        """`text` for the model, with the markers in these ranges."""
        markers = {marker.protected: marker.shown for marker in self._markers}
        shown, start = "", 0
        for each in [*sorted(ranges, key=lambda each: each.start), None]:
            free = text[start : each.start if each else None]
            free = to_small(free, language) if self._in_capitals else free
            marker = ""
            if each:
                marker = markers.get(each.protected) or separator(free, text[each.end :][:1])
            for part in (self._respelt(INVISIBLE.sub("", free)), marker):
                if _IS_WORD_LETTER(shown[-1:]) and _IS_WORD_LETTER(part[:1]):
                    shown += " "
                shown += part
            start = each.end if each else start
        return to_capitals(shown[:1], language) + shown[1:] if self._in_capitals else shown

    def _find_typed(self, typed: str) -> list[Insertion]:
        """The protected ranges that stand in `typed`. One may be part of a longer one."""
        found: list[Insertion] = []
        for each in sorted(self._sentence.protected, key=lambda each: -len(each.text)):
            is_word = each.kind == "term" or each.text.isdecimal()
            pattern = _alone(regex.escape(each.text)) if is_word else regex.escape(each.text)
            places = (
                Insertion(at.start(), at.end(), each) for at in regex.finditer(pattern, typed)
            )
            found += islice((place for place in places if not _overlaps(place, found)), 1)
        return found

    def _find_markers(self, output: str, typed: int) -> list[Insertion] | None:
        source = self._sentence.text
        insertions = self._find_typed(output[:typed]) if typed else []
        output = _in_western_digits(output)
        missing = [m for m in self._markers if all(m.protected != i.protected for i in insertions)]
        for pattern in dict.fromkeys(marker.pattern for marker in self._markers):
            wanted = [marker.protected for marker in missing if marker.pattern == pattern]
            found = list(regex.finditer(pattern, output, pos=typed))
            if len(found) != len(wanted):
                return None
            for match, each in zip(found, wanted, strict=True):
                start, end = match.span()
                clings_left, clings_right = _clings(source, each)
                if clings_left and output[typed:start].endswith(" "):
                    start -= 1
                if clings_right and output[end:].startswith(" "):
                    end += 1
                insertion = Insertion(start, end, each)
                if _overlaps(insertion, insertions):
                    return None
                insertions.append(insertion)
        return insertions


def has_own_marker(protected: Protected) -> bool:
    """Whether the styles "terms" and "letters" show it differently."""
    return protected.kind == "term" or _IS_COUNT(protected.text) is not None


def _markers(
    sentence: Fragment, style: Style, can_write: Callable[[str], bool]
) -> Iterator[_Marker]:
    """None of them looks like anything in the sentence."""
    if not sentence.protected:
        return
    words = _in_western_digits(sentence.free_text())
    numbers = (str(n) for n in count(731, 111) if str(n) not in words)
    letters = (n for n in count(1) if not regex.search(_lettered(n), words))
    for each in (each for each in sentence.protected if each.kind != "break"):
        letter = next(letters)
        if style == "numbers" or (style == "terms" and _IS_COUNT(each.text)):
            number = next(numbers)
            yield _Marker(each, number, rf"(?<!\d){number}(?!\d)")
        elif style == "terms" and each.kind == "term" and can_write(each.text):
            yield _Marker(each, each.text, _alone(regex.escape(_in_western_digits(each.text))))
        else:
            yield _Marker(each, f"X{letter}", _lettered(letter))


def _lettered(number: int) -> str:
    """A model may respell the letter in Cyrillic or Greek, or inflect the marker: kuX1, X1da."""
    return rf"(?:(?<!{_SPACED_LETTER})[XxХхΧχ] ?|(?<=\p{{Ll}})X){number}(?!\d)"


def _alone(pattern: str) -> str:
    return f"(?<!{_SPACED_LETTER}){pattern}(?!{_SPACED_LETTER})"


def _in_western_digits(text: str) -> str:
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], 0)), text)


def _clings(source: str, each: Protected) -> tuple[bool, bool]:
    """On which sides it stays joined to a word, as in Tolka™, though its marker was set apart.

    Korean, Arabic and others join small words to a name, and those are translated as words.
    """
    before, after = source[: each.start][-1:], source[each.end :][:1]
    closes = each.text.startswith("</") or not regex.search(r"[\p{L}\p{Nd}]", each.text)
    opens = each.text.endswith(">") and not closes
    return (
        bool(_HAS_CASE(before) or (closes and _IS_WORD_LETTER(before))),
        bool(_HAS_CASE(after) or (opens and _IS_WORD_LETTER(after))),
    )


def _overlaps(one: Insertion, others: Sequence[Insertion]) -> bool:
    return any(one.start < other.end and other.start < one.end for other in others)
