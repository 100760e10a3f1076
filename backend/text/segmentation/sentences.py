"""Where sentences begin and end. Given several at once, a model leaves some out."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from backend.text.segmentation.boundaries import sentence_starts
from backend.text.segmentation.fragments import Fragment
from backend.text.segmentation.protection import TAG
from backend.typography.capitals import is_small
from backend.typography.scripts import weight

# Protected ranges are masked, so that nothing is cut inside one. Both signs are for private use.
_NOUN, _ORNAMENT = "\ue000", "\ue001"
_IS_ORNAMENT = regex.compile(rf"(?:{TAG}|\{{\\[^{{}}]*\}}|[^\p{{L}}\p{{N}}%{{$])+")

_LONGEST_SENTENCE = 400
_LONGEST_UNPUNCTUATED = 240
_SHORTEST_WRAPPED_LINE = 55

_LIST_MARK = (
    r"(?:[-–—•*+>#·‣◦]+|\(?(?:\d{1,3}(?:\.\d{1,3})*|\p{L}|[ivx]{2,4})\)|\d{1,3}(?:\.\d{1,3})*\.)"
)
# Chinese and Japanese put no space after theirs.
_WIDE_LIST_MARK = r"(?:・|（\d{1,3}）|\d{1,3}(?:）|[、．](?!\d)))"
# Many languages write an ordinal so: 25. dakikada gol attı.
_ORDINAL = r"\d{1,3}\.\s[\p{Ll}--\p{Georgian}].*\.\W*$"
_LEAD_IN = regex.compile(
    rf"(?:[\s{_ORNAMENT}]|(?!{_ORDINAL}){_LIST_MARK}(?=\s)|{_WIDE_LIST_MARK}"
    r"|[-–—•](?=[\p{Lu}\p{Lo}\p{Georgian}¿¡]))*",
    regex.V1,
)
_LIST_ITEM = regex.compile(rf"{_LIST_MARK}\s|{_WIDE_LIST_MARK}")
_LEAD_OUT = regex.compile(rf"(?r)[\s{_ORNAMENT}]*")
_LINE_END = regex.compile(
    r"(?<!\s)[^\S\t\n\r\v\f\x85\u2028\u2029]*+[\t\n\r\v\f\x85\u2028\u2029]\s*"
)
_CLAUSE_ENDS = (
    regex.compile(r"[;:؛፤\u0387]\s|(?<=\p{Greek})·\s|[；：]|\s[–—-]\s"),
    regex.compile(r"[,،՝]\s|[，、፣၊]"),
    # Thai and Lao have a space for a comma. One beside a number or a foreign word means less.
    regex.compile(r"(?<=[\p{Thai}\p{Lao}]{12}) (?=[\p{Thai}\p{Lao}]{12})"),
)
_PAUSE = regex.compile(r"[,;.，、。،፣၊]")
_OTHER_CUTS = (
    regex.compile(r"\s+"),
    regex.compile(rf"[^{_NOUN}{_ORNAMENT}](?!\p{{M}})|.(?![{_NOUN}{_ORNAMENT}\p{{M}}])"),
)


def split_sentences(fragment: Fragment, language: str) -> Iterator[tuple[int, int]]:
    """The range of each sentence, without the white space, bullets and emoji around it.

    A sentence too long for a model comes in parts.
    """
    masked = _mask(fragment)
    for block_start, block_end in _blocks(masked):
        block = masked[block_start:block_end]
        for start, end in pairwise([0, *_sentence_starts(block, language), len(block)]):
            yield from _shortened(masked, block_start + start, block_start + end)


def split_clauses(sentence: Fragment) -> list[tuple[int, int]]:
    """The two halves of a sentence, if punctuation divides it; otherwise the whole."""
    masked = _mask(sentence)
    cut = _middle_cut(masked, 0, len(masked), _CLAUSE_ENDS)
    if cut is None:
        return [(0, len(masked))]
    return [_trimmed(masked, 0, cut), _trimmed(masked, cut, len(masked))]


def _mask(fragment: Fragment) -> str:
    letters = list(fragment.text)
    for each in fragment.protected:
        after_stop = fragment.text[each.start - 1 : each.start] in (".", "!", "?")
        is_ornament = each.kind == "copy" and (after_stop or _IS_ORNAMENT.fullmatch(each.text))
        sign = _ORNAMENT if is_ornament else _NOUN
        letters[each.start : each.end] = sign * (each.end - each.start)
    return "".join(letters)


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    """Ranges that no sentence leaves: lines, but for those that were wrapped mid-sentence."""
    start = line_start = 0
    for space in _LINE_END.finditer(text):
        line, following = text[line_start : space.start()], text[space.end() : space.end() + 12]
        line_start = space.end()
        is_one_break = space[0].strip(" ") in ("\n", "\r\n", "\r")
        if not (is_one_break and _continues(line, following)):
            yield start, space.start()
            start = space.end()
    yield start, len(text)


def _continues(line: str, following: str) -> bool:
    if not line or not following or line[-1] in ":：" or _LIST_ITEM.match(following):
        return False
    if weight(line) >= _SHORTEST_WRAPPED_LINE:
        return True
    return is_small(following[0]) and (len(line.split()) >= 3 or line[-1] == ",")


def _sentence_starts(block: str, language: str) -> list[int]:
    words = regex.sub(f"{_NOUN}+", lambda run: "X".ljust(len(run[0]), "x"), block)
    # Like a closing bracket, an ornament stays with the sentence before it.
    return sentence_starts(words.replace(_ORNAMENT, ")"), language)


def _shortened(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    start, end = _trimmed(text, start, end)
    sentence = text[start:end]
    length = weight(regex.sub(f"[{_NOUN}{_ORNAMENT}]+", " X1 ", sentence))
    cut = None
    if length > _LONGEST_SENTENCE:
        cut = _middle_cut(text, start, end, _CLAUSE_ENDS + _OTHER_CUTS)
    elif length > _LONGEST_UNPUNCTUATED and not _PAUSE.search(sentence):
        cut = _middle_cut(text, start, end, _CLAUSE_ENDS[-1:] + _OTHER_CUTS)
    if cut is not None:
        yield from _shortened(text, start, cut)
        yield from _shortened(text, cut, end)
    elif sentence:
        yield start, end


def _middle_cut(text: str, start: int, end: int, kinds: tuple[regex.Pattern, ...]) -> int | None:
    """The cut nearest the middle, of the first kind that has one away from the ends."""
    middle = (start + end) // 2
    for kind in kinds:
        margin = 0 if kind is _OTHER_CUTS[-1] else (end - start) // 5
        cuts = [match.end() for match in kind.finditer(text, start, end)]
        if cuts := [cut for cut in cuts if start + margin < cut < end - margin]:
            return min(cuts, key=lambda cut: abs(cut - middle))
    return None


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    start = _LEAD_IN.match(text, start, end).end()
    return start, _LEAD_OUT.match(text, start, end).start()
