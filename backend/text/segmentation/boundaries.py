"""Where the next sentence begins in running text: sentencex's answer, mended for every script."""

from itertools import pairwise

import regex
import sentencex

from backend.text.segmentation.thai import thai_starts
from backend.typography.capitals import is_small
from backend.typography.sentence_ends import NO_STOP, OWN_STOP

_QUOTE = regex.compile(r"[\"“”„«»‹›‚‘\p{Ps}\p{Pe}\p{Cf}\s]|(?<!\w)['’]|['’](?!\w)")
# Burmese has a genitive that sentencex takes for a stop, and Afrikaans an article that stays small.
_MISLEADING = regex.compile(rf"[၏{NO_STOP}]|(?<=[.?!]\W{{1,4}})['’]n(?= \p{{Lu}})")
_OPENING = regex.compile(r"(?r)(?:(?<=\s)«\s|(?<=\s)[”’]|[\p{Ps}\"'“‘„‚«»‹›])*")
_AFTER_OWN_STOP = regex.compile(rf"(?:{OWN_STOP})+[\s\p{{Sentence_Terminal}}]*+(?=\S)", regex.V1)
_HAS_OWN_FULL_STOP = regex.compile(r"[।።។။。۔]|፡፡").search
_HAS_WORD = regex.compile(r"[\p{L}\p{N}]").search
_FIRST_SIGN = regex.compile(r"[\s\p{Pd}]*(.?)")

_NO_END = regex.compile(
    # After a title, in a time, before who said a quotation.
    r"(?<=\b(?:M[rsx]|Mrs|Dr|Prof|Mme|Mlle|Sra?|Hr|Fr)\.\s)"
    r"|(?<=\b[ap]\.m\.\s)(?:\w+day|\p{Lu}{2,4}|\w+ [Tt]ime)\b"
    r"|(?<=[?!][\"'”’]+\s)(?:\w+ ){1,2}(?:said|\w+ed)\."
    # Without capitals, the words after a quoted question cannot be told from a new sentence.
    r"|(?<=[?!؟][\"'”’»]+\s)[\p{Lo}--\p{Han}]"
    r"|(?<=[.?!。！？][\"'”’」』)）]+)(?:\p{Hangul}|と|って|など|の)"
    # Inside a number or an abbreviation, such as Khmer's "and so on"; after an initial.
    r"|(?<=[[\p{Lo}\p{M}\d]--[\p{Han}\p{Hiragana}\p{Katakana}]]\.)[\p{L}\d]"
    r"|(?<=\b\p{Lu}\.)\p{L}|(?<=\bEE\.\s)UU|(?<=។)ល។|(?<=(?:^|[\s.])[\p{Arabic}\p{Hebrew}]\.\s)",
    regex.V1,
)
_AFTER_ORDINAL = regex.compile(r"(?<=\b(?:\p{Ll}+|Am|Im|Der|Die|Das) \d{1,2}\. )")
_AFTER_CASELESS_DOT = regex.compile(r"(?<=[\p{Lo}\p{M}]\.\s)")
# sentencex knows few languages' abbreviations. An initial or a word with no vowel is one, unless
# it is a unit.
_CONSONANT = "[bcdfghjklmnpqrstvwxzčšžбвгджзклмнпстфхцчшბგდვზთკლმნპრსტქშწხ]"
_AFTER_ABBREVIATION = regex.compile(
    rf"(?<=(?<![\d\p{{Sc}}%]\s|\S)(?:\p{{Lu}}|(?i:{_CONSONANT}){_CONSONANT}{{0,4}})\.\s)"
)


def sentence_starts(text: str, language: str) -> list[int]:
    """The offset of each sentence but the first."""
    # sentencex keeps a quotation whole, however many sentences it has, so it is shown no quotes.
    probe = _QUOTE.sub(" ", _MISLEADING.sub(lambda found: "X" * len(found[0]), text))
    found = {
        each["end_index"] - len(each["text"].lstrip())
        for each in sentencex.get_sentence_boundaries(language, probe)[1:]
    }
    if not text.isascii():
        found.update(stop.end() for stop in _AFTER_OWN_STOP.finditer(probe))
        found.update(thai_starts(text))
    in_lower_case = is_small(probe.lstrip()[:1])
    dots_abbreviate = _HAS_OWN_FULL_STOP(text) is not None
    starts = set()
    for start in found:
        first = _FIRST_SIGN.match(probe, start)[1]
        goes_on = (
            first in ",;:，、،"
            or (is_small(first) and not in_lower_case)
            or _NO_END.match(text, start)
            or (dots_abbreviate and _AFTER_CASELESS_DOT.match(text, start))
            or (language == "de" and _AFTER_ORDINAL.match(text, start))
            or (language != "en" and _AFTER_ABBREVIATION.match(text, start))
        )
        if not goes_on:
            starts.add(_OPENING.match(text, 0, start).start())
    # What has no word, such as a second stop, stays with the sentence before.
    ranges = pairwise([*sorted(starts), len(text)])
    return [start for start, end in ranges if _HAS_WORD(text, start, end)]
