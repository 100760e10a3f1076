"""Formulas and code, which stay as they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from backend.documents.pdf.geometry import touching
from backend.documents.pdf.page import FILLER, Fragment, Page, Word, text_of
from backend.documents.pdf.structure.blocks import Column, Line, Role, TextBlock
from backend.documents.pdf.structure.columns import rows_of

_FUNCTIONS = r"(?:arc)?(?:sin|cos|tan|cot)h?|log|exp|lim|max|min|sup|inf|det|mod|dim|arg(?:m..)?"
_PROSE = re.compile(rf"\b(?!(?:{_FUNCTIONS})\b)[^\W\d_]{{3}}|[\u3040-\u9fff\uac00-\ud7af]")
_CODE_SIGN = re.compile(r"[{}\[\]=<>\\|]|;$|\w[(_]\w|\(\)|^[$#] |://|\s--?\w")
_OPERAND = re.compile(r"[\W\d_]+")
_MATH_SIGN = re.compile("[\u2200-\u22ff\U0001d400-\U0001d7ff]")
_MOST_INLINE_WORDS = 3  # More, in a typewriter's font and without a sign, are typed prose.


def take_verbatim(page: Page, is_typewritten: bool) -> list[TextBlock]:
    """Take the page's listings and displayed formulas from its fragments."""
    level = [fragment for fragment in page.fragments if fragment.angle == page.angle]
    blocks = [_block(page, group, "code") for group in _listings(level, is_typewritten)]
    level = [fragment for fragment in level if fragment in page.fragments]
    return blocks + [_block(page, group, "formula") for group in _displays(level)]


def inline_verbatim(words: Sequence[Word]) -> list[bool]:
    """For each word of a paragraph, whether it is in a formula, in code, or a blank to fill."""
    tokens = _tokens(words)
    kept = [_is_symbolic(token) for token in tokens]
    is_loose = [bool(_OPERAND.fullmatch(text_of(token))) for token in tokens]
    # The digits and signs between a formula's letters are in the text's own font.
    for order in (range(1, len(tokens)), range(len(tokens) - 2, -1, -1)):
        for at in order:
            beside = at - order.step
            ends_clause = text_of(tokens[min(at, beside)]).endswith((",", ".", ";", ":"))
            has_math = any(map(_is_math, tokens[beside])) or is_loose[beside]
            kept[at] |= kept[beside] and has_math and is_loose[at] and not ends_clause
    marks = [keep for token, keep in zip(tokens, kept, strict=True) for _ in token]
    for at, word in enumerate(words):
        ends_token = at + 1 == len(words) or words[at + 1].spaced
        if marks[at] and not _is_math(word) and not (word.raised or word.lowered):
            marks[at] = not (_PROSE.search(word.text) or (ends_token and word.text in ".,;:"))
        marks[at] |= bool(FILLER.fullmatch(word.text)) or _is_math(word)
    if any(word.font.kind != "mono" and _PROSE.search(word.text) for word in words):
        for is_mono, run in groupby(enumerate(words), lambda each: each[1].font.kind == "mono"):
            places, members = zip(*run, strict=True)
            if is_mono and (
                len(places) <= _MOST_INLINE_WORDS or _CODE_SIGN.search(text_of(members))
            ):
                marks[places[0] : places[-1] + 1] = [True] * len(places)
    return marks


def _tokens(words: Sequence[Word]) -> list[list[Word]]:
    tokens: list[list[Word]] = []
    for word in words:
        if word.spaced or not tokens:
            tokens.append([])
        tokens[-1].append(word)
    return tokens


def _is_math(word: Word) -> bool:
    return word.font.kind == "math" or "\ufffd" in word.text or bool(_MATH_SIGN.search(word.text))


def _is_symbolic(token: list[Word]) -> bool:
    """Such as x², km² and CO₂, but not a word with a footnote's mark, nor 22nd."""
    base = text_of(word for word in token if not (word.raised or word.lowered))
    scripts = [word for word in token if word.raised or word.lowered]
    is_ordinal = base[:1].isdigit() and text_of(scripts).isalpha()
    is_short = bool(scripts) and base[:1].isascii() and not _PROSE.search(base)
    return any(map(_is_math, token)) or (is_short and bool(base) and not is_ordinal)


def _listings(fragments: list[Fragment], is_typewritten: bool) -> Iterator[list[Fragment]]:
    def is_mono(word: Word) -> bool:
        return word.font.kind == "mono" or not any(map(str.isalnum, word.text))

    mono = [f for f in fragments if f.words[0].font.kind == "mono" and all(map(is_mono, f.words))]
    # A line of a paragraph may be nothing but an address or a name in the font of code.
    reach = [f.box._replace(right=f.right + 4 * f.size, bottom=f.bottom + 2 * f.size) for f in mono]
    for indices in touching(reach, 0):
        group = [mono[index] for index in indices]
        signs = sum(bool(_CODE_SIGN.search(fragment.text)) for fragment in group)
        text = "".join(word.text for fragment in group for word in fragment.words)
        is_data = not is_typewritten and 4 * sum(map(str.isalpha, text)) < 3 * len(text)
        is_code = is_data or (2 if is_typewritten else 4) * signs >= len(group)
        if is_code and not (_is_in_text(group, fragments) or _is_in_table(group, fragments)):
            yield group


def _displays(fragments: list[Fragment]) -> Iterator[list[Fragment]]:
    def has_prose(fragment: Fragment) -> bool:
        plain = (w for w in fragment.words if not (_is_math(w) or w.raised or w.lowered))
        return bool(_PROSE.search(text_of(plain)))

    bare = [fragment for fragment in fragments if not has_prose(fragment)]
    if not any(_is_math(word) for fragment in bare for word in fragment.words):
        return
    prose = [fragment for fragment in fragments if has_prose(fragment)]
    for indices in touching([f.box.grown(0.3 * f.size) for f in bare], 0):
        group = [bare[index] for index in indices]
        words = [word for fragment in group for word in fragment.words]
        is_formula = len(words) > 2 and any(map(_is_math, words))
        if is_formula and not _is_in_text(group, prose) and not _is_in_table(group, fragments):
            yield group


def _is_in_text(group: list[Fragment], fragments: list[Fragment]) -> bool:
    """Whether it shares its line with words, or is the last line of their paragraph."""
    first, size = min(group, key=lambda fragment: fragment.baseline), group[0].size
    for other in (each for each in fragments if each not in group):
        step = first.baseline - other.baseline
        is_last = 0 < step < 1.35 * size and abs(other.left - first.left) < 0.2 * size
        if is_last and len(group) == 1 and other.is_wide and other.text[-1] not in ":.":
            return True
        reach = other.box._replace(left=other.left - size, right=other.right + size)
        if any(reach.meets(fragment.box) for fragment in group):
            return True
    return False


def _is_in_table(group: list[Fragment], fragments: list[Fragment]) -> bool:
    beside = [f for f in fragments if f not in group and f.box.shares_rows(group[0].box)]
    return sum(not fragment.is_wide and fragment.text[0] != "(" for fragment in beside) > 1


def _block(page: Page, group: list[Fragment], role: Role) -> TextBlock:
    column = Column(
        page.number, page.angle, min(f.left for f in group), max(f.right for f in group)
    )
    lines = [Line(row, column) for row in rows_of(group)]
    for fragment in group:
        page.fragments.remove(fragment)
    words = [word for line in lines for word in line.words]
    return TextBlock(page.number, lines[0].size, words, len(lines), rows=lines, role=role)
