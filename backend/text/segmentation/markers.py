"""A sentence as the model sees it, with a short marker in place of each protected range."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import Literal

import regex
import sentencex

from backend.text.segmentation.fragments import Fragment, Protected, Rendering
from backend.text.segmentation.insertions import Insertion, with_insertions
from backend.typography.capitals import is_in_capitals, to_capitals, to_small
from backend.typography.chinese import to_script
from backend.typography.scripts import WORD_LETTER

# "terms" shows a glossary term's own wording, so that the words around it agree with it.
Style = Literal["terms", "letters", "numbers"]

_INVISIBLE = regex.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_IS_WORD_LETTER = regex.compile(WORD_LETTER, regex.V1).fullmatch
_OPENING_DASH = regex.compile(r"^[-–—] ?(?=\p{L})")
_NARROW_STOP = regex.compile(r"(?<=[\p{Han}\p{Hiragana}\p{Katakana}])([,?!:;]) ?")
_WIDE_STOPS = str.maketrans(",?!:;", "，？！：；")


@dataclass(frozen=True)
class _Marker:
    protected: Protected
    shown: str
    pattern: str


class MarkedSentence:
    def __init__(
        self, sentence: Fragment, style: Style, can_write: Callable[[str], bool], language: str = ""
    ) -> None:
        self._sentence = sentence
        self.free_text = sentence.free_text()
        # Models have seen little text in capitals, and translate it badly.
        self._in_capitals = is_in_capitals(self.free_text)
        unused_numbers = (str(n) for n in count(731, 111) if str(n) not in sentence.text)
        self._markers: list[_Marker] = []
        for each in (each for each in sentence.protected if each.kind != "break"):
            if style == "numbers":
                shown = pattern = next(unused_numbers)
            elif style == "terms" and each.kind == "term" and can_write(each.text):
                shown, pattern = each.text, regex.escape(each.text)
            else:
                # A model may respell the letter in Cyrillic or Greek.
                number = len(self._markers) + 1
                shown, pattern = f"X{number}", f"[XxХхΧχ] ?{number}"
            self._markers.append(_Marker(each, shown, _alone(pattern)))
        in_place = [Insertion(each.start, each.end, each) for each in sentence.protected]
        self.text = self._shown(sentence.text, in_place, language)

    def restore(self, output: str, target: str, typed: str = "") -> Rendering | None:
        """The model's output with the protected ranges back; None if it lost or doubled one.

        `output` goes on from what a person `typed`, which stays as it is.
        """
        if target == "zh":
            output = to_script(output, "zh-Hans")
            output = _NARROW_STOP.sub(lambda stop: stop[1].translate(_WIDE_STOPS), output)
        whole = typed + output if typed else self._with_source_opening(output)
        if output:
            whole = self._with_source_ending(whole, target)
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
            for part in (
                _INVISIBLE.sub("", free),
                markers.get(each.protected, " ") if each else "",
            ):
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
            places = (Insertion(*match.span(), each) for match in regex.finditer(pattern, typed))
            found += islice((place for place in places if not _overlaps(place, found)), 1)
        return found

    def _with_source_opening(self, output: str) -> str:
        """Models that learnt from subtitles and lists put a dash before plain words."""
        return _OPENING_DASH.sub("", output) if _IS_WORD_LETTER(self.text[:1]) else output

    def _with_source_ending(self, output: str, target: str) -> str:
        """A heading or half a sentence gains no full stop."""
        last = self.text[-1:]
        if (_IS_WORD_LETTER(last) or last == ",") and _ends_in_full_stop(output, target):
            return output[:-1] + ("," if last == "," else "")
        return output

    def _find_markers(self, output: str, typed: int) -> list[Insertion] | None:
        source = self._sentence.text
        insertions = self._find_typed(output[:typed]) if typed else []
        missing = [m for m in self._markers if all(m.protected != i.protected for i in insertions)]
        for pattern in dict.fromkeys(marker.pattern for marker in self._markers):
            wanted = [marker.protected for marker in missing if marker.pattern == pattern]
            found = list(regex.finditer(pattern, output, pos=typed))
            if len(found) != len(wanted):
                return None
            for match, each in zip(found, wanted, strict=True):
                start, end = match.span()
                # The space that parted a marker from its word, as in Tolka™, goes again.
                if _IS_WORD_LETTER(source[: each.start][-1:]) and output[typed:start].endswith(" "):
                    start -= 1
                if _IS_WORD_LETTER(source[each.end :][:1]) and output[end:].startswith(" "):
                    end += 1
                insertion = Insertion(start, end, each)
                if _overlaps(insertion, insertions):
                    return None
                insertions.append(insertion)
        return insertions


def _alone(pattern: str) -> str:
    edge = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"
    return f"(?<!{edge}){pattern}(?!{edge})"


def _overlaps(one: Insertion, others: Sequence[Insertion]) -> bool:
    return any(one.start < other.end and other.start < one.end for other in others)


def _ends_in_full_stop(text: str, language: str) -> bool:
    """Rather than in an abbreviation's dot, which only a short word is suspected of."""
    if regex.search(r"(?:\w{4}|X\d+)\.$", text):
        return True
    short_word = regex.search(r" \p{L}{2,3}\.$", text)
    if short_word is None:
        return False
    return len(sentencex.segment(language, f"Word{short_word[0]} Word")) > 1
