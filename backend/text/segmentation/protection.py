"""Finding what a model must not be trusted with."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import regex

from backend.text.glossary.terms import TermFinder
from backend.text.segmentation.fragments import Fragment, Protected
from backend.text.segmentation.unknown_words import carried
from backend.typography.passage import Passage
from backend.typography.scripts import UNSPACED, WORD_LETTER

if TYPE_CHECKING:
    from backend.text.vocabulary import Vocabulary

TAG = r"</?[A-Za-z][\w:-]*(?:\s[^<>\n]{0,300}=[^<>\n]{0,300})?\s?/?>"
_ADDRESS_SIGN = rf"[^\s<>\"“”«»()\[\]、。，！？；：（）「」،؛؟।۔።\p{{Hangul}}{UNSPACED}]"
# Chinese or Korean after a slash is part of the address, unless it runs on to the end of a clause.
_ADDRESS_TAIL = (
    rf"(?:{_ADDRESS_SIGN}|\({_ADDRESS_SIGN}*\)|(?<=[/=#])[{UNSPACED}\p{{Hangul}}]++(?![、。，！？]))+"
    r"(?<![.,;:!?'’*])"
)
_NAME_START = r"(?<![A-Za-z0-9_.+%/-])"
_APART = rf"(?<![^\s(（，：。、{UNSPACED}])"

# No glossary term is looked for inside these.
_CODE = regex.compile(
    "|".join(
        [
            rf"{_NAME_START}(?:[A-Za-z][A-Za-z0-9+.-]{{1,20}}://|www\.|mailto:){_ADDRESS_TAIL}",
            rf"(?<!{WORD_LETTER})[{WORD_LETTER}_.+%-]{{1,64}}@[{WORD_LETTER}-]+"
            rf"(?:\.(?:[A-Za-z]+(?=\p{{Lo}})|[{WORD_LETTER}-]+))+",
            # Hosts and file names: example.org/faq, notes.txt, ~/bin/run, C:\Users.
            rf"{_NAME_START}(?:[A-Za-z0-9_-]+[./])*[A-Za-z0-9_-]{{2,}}\.[a-z][a-z0-9]{{1,3}}"
            rf"(?![A-Za-z0-9])(?:/{_ADDRESS_TAIL})?",
            rf"{_APART}(?:~/|\.\.?/|/(?=[\w.-]+/)|[A-Z]:\\|\\\\){_ADDRESS_TAIL}",
            r"`[^`\n]{1,200}`",
            r"(?<![^\s(])\\[A-Za-z]+\d*",  # Commands of TeX and subtitles: \alpha, \an8.
            TAG,
            r"&(?:[a-z]{2,8}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});",
            # Placeholders: {0}, {{name}}, ${HOME}, %(name)s, %1$s, %d, %1.
            r"\{\{[^{}\n]{0,80}\}\}|[$%]?\{[^{}\s]{0,80}\}",
            r"%\(\w+\)[-+#0]*\d*(?:\.\d+)?[a-zA-Z]|%%",
            r"(?<!\d)%(?:\d+\$)?[-+#0]*\d*(?:\.\d+)?(?:l{0,2}[diuxX]|[sfgcr@])(?![a-z]{2})",
            r"(?<!\d)%\d(?!\d)|\$[A-Za-z_][A-Za-z0-9_]+",
        ]
    ),
    regex.V1,
)
_FRAGILE = regex.compile(
    "|".join(
        [
            # Emoji and other signs, many of which tokenizers drop or respell: ™ as TM, 10⁶ as 106.
            r"[0-9#*]\ufe0f?\u20e3",
            r"(?:(?<![\p{LC}\d])[\p{LC}\d]{1,3})?[\p{No}--\p{Ethiopic}]+",
            # Two of Unicode's symbols are Sindhi's words for "and" and "in".
            r"(?=[[\p{So}\p{Extended_Pictographic}\p{Co}\p{Cs}\p{Cn}\p{Cc}]--[°۽۾\s]])\X",
            # Order numbers, clauses such as 12(b), handles, options and names from programs.
            r"(?<![A-Za-z0-9-])(?=[A-Z0-9/-]{0,20}\d{3})(?=[0-9/-]{0,20}[A-Z])"
            r"[A-Z0-9]+(?:[/-][A-Z0-9]+)*(?![A-Za-z0-9])",
            r"(?<![\d.,])#?\d{7,}|#\d{3,}|\d{1,5}(?:\([A-Za-z0-9]{1,4}\))+",
            rf"{_APART}(?:[@#]|--)[A-Za-z][A-Za-z0-9_-]+(?<!-)(?![\w--\p{{Lo}}])",
            r"(?<![A-Za-z0-9_])_*[A-Za-z0-9]+(?:(?:_+[A-Za-z0-9]+)+_*(?:\(\))?|\(\))",
            rf"{WORD_LETTER}{{80,}}",
            # What would be mistaken for one of our markers.
            rf"(?<!{WORD_LETTER}-?)[XxХхΧχ]\d+(?!{WORD_LETTER})",
        ]
    ),
    regex.V1,
)
# The patterns above know only ASCII, and would begin or end inside Größe.txt.
_ACCENTED = r"[\p{Latin}\p{M}--\p{ASCII}]"
_WORD_BEFORE = regex.compile(rf"(?r)[\p{{Latin}}\p{{M}}]*{_ACCENTED}[A-Za-z]", regex.V1)
_WORD_AFTER = regex.compile(rf"(?<=[A-Za-z]){_ACCENTED}[\p{{Latin}}\p{{M}}]*", regex.V1)
_IS_PERCENTAGE = regex.compile(r"%\d").fullmatch
_COPY, _TERM = b"c", b"t"
# How far outside a range the code that reaches into it is looked for.
_CODE_REACH = 700


def prose(passage: Passage, start: int = 0, end: int | None = None) -> str:
    """The passage's text, or a range of it, with code and addresses blanked out."""
    letters = list(passage.text[start:end])
    end = start + len(letters)
    for first, last in _verbatim_ranges(passage) + code_ranges(passage.text, start, end):
        first, last = max(first, start), min(last, end)
        if first < last:
            letters[first - start : last - start] = " " * (last - first)
    return "".join(letters)


def code_ranges(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The code and addresses in and around a range of `text`."""
    found = _CODE.finditer(text, max(start - _CODE_REACH, 0), end + _CODE_REACH)
    return [_whole_words(match) for match in found]


def protect(
    passage: Passage, terms: TermFinder, vocabulary: "Vocabulary", language: str = ""
) -> Fragment:
    """The passage with its copied ranges and glossary terms marked."""
    text = passage.text
    labels = bytearray(b" " * len(text))
    code = code_ranges(text, 0, len(text))
    if language == "tr":
        code = [each for each in code if not _IS_PERCENTAGE(text, *each)]
    _label_copies(labels, _verbatim_ranges(passage) + code)
    found = []
    for start, end, fixed in terms.find(text):
        in_verbatim_space = any(
            span.verbatim and start < span.end and span.start < end for span in passage.spans
        )
        if _COPY not in labels[start:end] and not in_verbatim_space:
            labels[start:end] = _TERM * (end - start)
            found.append(Protected(start, end, fixed, "term"))
    _label_copies(labels, map(_whole_words, _FRAGILE.finditer(text)))
    _label_copies(labels, carried(text, vocabulary))

    # Neighbours travel as one: a model loses count of markers in a row.
    copies: list[tuple[int, int]] = []
    for run in regex.finditer(_COPY + b"+", bytes(labels)):
        start, end = run.span()
        if copies and not text[copies[-1][1] : start].strip(" "):
            start = copies.pop()[0]
        copies.append((start, end))
    found += (Protected(start, end, text[start:end]) for start, end in copies)
    return Fragment(text, tuple(sorted(found, key=lambda each: each.start)))


def protect_breaks(sentence: Fragment, fixed_offsets: Iterable[int]) -> Fragment:
    """Also keep white space that ends a line, or that has one of `fixed_offsets` in it."""
    offsets = set(fixed_offsets)
    breaks = [
        Protected(space.start(), space.end(), space[0], "break")
        for start, end in sentence.free_ranges()
        for space in regex.compile(r"\s+").finditer(sentence.text, start, end)
        if space[0].splitlines() != [space[0]] or not offsets.isdisjoint(range(*space.span()))
    ]
    protected = sorted([*sentence.protected, *breaks], key=lambda each: each.start)
    return Fragment(sentence.text, tuple(protected))


def _whole_words(found: regex.Match[str]) -> tuple[int, int]:
    before = _WORD_BEFORE.match(found.string, 0, found.start() + 1)
    after = _WORD_AFTER.match(found.string, found.end())
    return (before or found).start(), (after or found).end()


def _verbatim_ranges(passage: Passage) -> list[tuple[int, int]]:
    return [
        (span.start, span.end)
        for span in passage.spans
        if span.verbatim and passage.text[span.start : span.end].strip()
    ]


def _label_copies(labels: bytearray, ranges: Iterable[tuple[int, int]]) -> None:
    for start, end in ranges:
        labels[start:end] = labels[start:end].replace(b" ", _COPY)
