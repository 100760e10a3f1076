"""A sentence as the model sees it, with a short marker in place of each protected range."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Literal

import regex
import sentencex

from backend.text.segmentation.fragments import Fragment, Protected, Rendering
from backend.text.segmentation.insertions import Insertion, with_insertions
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
    def __init__(self, sentence: Fragment, style: Style, can_write: Callable[[str], bool]) -> None:
        self._sentence = sentence
        # Models have seen little text in capitals, and translate it badly.
        self.free_text = free_text = sentence.free_text()
        words = regex.findall(r"\p{Lu}+", free_text) if free_text.isupper() else []
        self._in_capitals = len(words) >= 3 or any(len(word) >= 7 for word in words)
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
            edge = r"[\p{Latin}\p{Cyrillic}\p{Greek}\d]"
            self._markers.append(_Marker(each, shown, f"(?<!{edge}){pattern}(?!{edge})"))
        self.text = self._marked_text()

    def restore(self, output: str, target: str) -> Rendering | None:
        """The model's output with the protected ranges back; None if it lost or doubled one."""
        if target == "zh":
            output = to_script(output, "zh-Hans")
            output = _NARROW_STOP.sub(lambda stop: stop[1].translate(_WIDE_STOPS), output)
        output = self._with_source_ending(self._with_source_opening(output), target)
        insertions = self._find_markers(output)
        if insertions is None:
            return None
        return with_insertions(self._sentence, output, insertions, self._cased)

    def _marked_text(self) -> str:
        source = self._sentence.text
        shown = {marker.protected: marker.shown for marker in self._markers}
        text = ""
        ranges = self._sentence.free_ranges()
        for (start, end), each in zip(ranges, [*self._sentence.protected, None], strict=True):
            free = source[start:end].lower() if self._in_capitals else source[start:end]
            for part in (_INVISIBLE.sub("", free), shown.get(each, " ") if each else ""):
                if _IS_WORD_LETTER(text[-1:]) and _IS_WORD_LETTER(part[:1]):
                    text += " "
                text += part
        return text[:1].upper() + text[1:] if self._in_capitals else text

    def _cased(self, text: str) -> str:
        return text.upper() if self._in_capitals else text

    def _with_source_opening(self, output: str) -> str:
        """Models that learnt from subtitles and lists put a dash before plain words."""
        return _OPENING_DASH.sub("", output) if _IS_WORD_LETTER(self.text[:1]) else output

    def _with_source_ending(self, output: str, target: str) -> str:
        """A heading or half a sentence gains no full stop."""
        last = self.text[-1:]
        if (_IS_WORD_LETTER(last) or last == ",") and _ends_in_full_stop(output, target):
            return output[:-1] + ("," if last == "," else "")
        return output

    def _find_markers(self, output: str) -> list[Insertion] | None:
        source = self._sentence.text
        insertions: list[Insertion] = []
        for pattern in dict.fromkeys(marker.pattern for marker in self._markers):
            wanted = [marker.protected for marker in self._markers if marker.pattern == pattern]
            found = list(regex.finditer(pattern, output))
            if len(found) != len(wanted):
                return None
            for match, each in zip(found, wanted, strict=True):
                start, end = match.span()
                # The space that parted a marker from its word, as in Tolka™, goes again.
                if _IS_WORD_LETTER(source[: each.start][-1:]) and output[:start].endswith(" "):
                    start -= 1
                if _IS_WORD_LETTER(source[each.end :][:1]) and output[end:].startswith(" "):
                    end += 1
                if any(start < other.end and other.start < end for other in insertions):
                    return None
                insertions.append(Insertion(start, end, each))
        return insertions


def _ends_in_full_stop(text: str, language: str) -> bool:
    """Rather than in an abbreviation's dot, which only a short word is suspected of."""
    if regex.search(r"\w{4}\.$", text):
        return True
    short_word = regex.search(r" \p{L}{2,3}\.$", text)
    if short_word is None:
        return False
    return len(sentencex.segment(language, f"Word{short_word[0]} Word")) > 1
