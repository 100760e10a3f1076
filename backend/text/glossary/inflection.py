"""Telling the inflected forms of a word. All words here are folded."""

import threading
from functools import cache, lru_cache
from os.path import commonprefix

import regex

from backend.languages import base_code
from backend.text.glossary.spelling import without_accents
from backend.typography.scripts import is_unspaced

# Snowball has no stemmer for these, but one for a close relative.
_RELATIVES = {"af": "nl", "bs": "sr", "gl": "pt", "hr": "sr", "ms": "id", "sk": "cs"}
# Stemmers give up on the long chains of endings that these languages have.
_AGGLUTINATIVE = frozenset("az ba et fi hu ka kk kn ml mn mr ta tr uz".split())  # noqa: SIM905
_UNINFLECTED = frozenset({"km", "lo", "my", "th", "vi", "yo", "yue", "zh"})
_PREFIXING = frozenset({"am", "ar", "he"})
_LONG_ENDING, _SHORT_ENDING = 7, 3
# A shorter word begins too many others.
_SHORTEST_BASE = 4

# What is taken from a word where there is no stemmer, or from the stemmer's result.
_LAST_VOWEL = regex.compile(r"(?<=...)[aeiouyàáäāеаиіоуыэюяьйია\p{Mc}\p{Mn}]$")
_ENDINGS = {
    "fi": regex.compile(r"(?<=...)k?s$"),
    "he": regex.compile(r"(?<=...)(?:י?ימ|י?ו?ת|ה)$"),
    "lv": regex.compile(r"(?<=...)[aeiu]?[sš]?$"),
}
_PREFIX = regex.compile(r"[وف]?(?:[بكل]?(?:ال)?|لل)|ו?(?:כ?ש)?[בכלמ]?ה?|[የበለከ]")
_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_KOREAN_PARTICLES = regex.compile(
    "(?:[들은는이가을를의에와과도만로께나랑인일였다]|으로|에서|에게|한테|부터|까지|처럼|보다|마다"
    "|로서|로써|라고|라는|입니다|었다)+"
)
_KATAKANA = regex.compile(r"\p{Katakana}")
# The English stemmer also takes "customer" for "custom", and "accountant" for "account".
_ENGLISH_ENDING = regex.compile(r"[ey]?|i?e?[sd]|.?(?:ed|ing)")
_LONGEST_WORD = 60


class Inflection:
    """A language's way of inflecting, as far as a stemmer and a word's beginning tell it."""

    def __init__(self, language: str) -> None:
        import Stemmer

        self._language = language
        self._lock = threading.Lock()  # A stemmer serves one thread at a time.
        self._ending = _ENDINGS.get(language)
        self._longest_ending = _LONG_ENDING if language in _AGGLUTINATIVE else 0
        try:
            self._stemmer = Stemmer.Stemmer(_RELATIVES.get(language, language))
        except KeyError:
            self._stemmer = None
            if language not in _UNINFLECTED | {"ja", "ko"}:
                self._ending = self._ending or _LAST_VOWEL
                if language != "he":  # whose words are too short to guess at
                    self._longest_ending = self._longest_ending or _SHORT_ENDING
        self.stems = lru_cache(maxsize=20_000)(self._stems)

    def stem(self, word: str) -> str:
        """What a term's word is filed under."""
        stem = word.translate(_HEBREW_FINALS)
        if self._stemmer is not None and len(word) > 1:  # A lone surrogate cannot be passed on.
            with self._lock:
                stem = self._stemmer.stemWord(stem)
        if self._ending is not None:
            stem = self._ending.sub("", stem)
        return stem if len(stem) >= _SHORT_ENDING else word

    def is_form(self, word: str, base: str) -> bool:
        """For two words that share a stem."""
        if self._language != "en":
            return True
        shared = len(commonprefix([word, base]))  # noqa: RUF071  (words, not paths)
        return all(_ENGLISH_ENDING.fullmatch(each, shared) for each in (word, base))

    def occurs(self, word: str, text: str) -> bool:
        """Whether `text` may have a form of `word`, in a compound too. In doubt it has."""
        word, stem, text = (
            without_accents(each).translate(_HEBREW_FINALS)
            for each in (word, self.stem(word), text)
        )
        if is_unspaced(word) or self._language == "ko":
            return word in text
        # The last letters change with the ending: Faktura, Fakturen.
        trunk = word[: len(word) - (len(word) >= _SHORTEST_BASE) - (len(word) > _SHORTEST_BASE + 1)]
        is_prefixed = self._language in _PREFIXING
        return any(
            (each if is_prefixed or len(each) >= _SHORTEST_BASE else f" {each}") in f" {text}"
            for each in (trunk, stem)
        )

    def _stems(self, word: str) -> frozenset[str]:
        """The stem of each word that `word` may be a form of."""
        if len(word) > _LONGEST_WORD:
            return frozenset({self.stem(word)})
        bases = self._bases(word)
        guessed = {
            self.stem(base[:cut])
            for base in bases
            for cut in range(max(_SHORTEST_BASE, len(base) - self._longest_ending), len(base))
        }
        stems = set(map(self.stem, bases)) | {s for s in guessed if len(s) >= _SHORTEST_BASE}
        if self._stemmer is not None:
            # A stemmer may take more from one form of a word than from another.
            stems |= {word[:-cut] for cut in (1, 2) if len(word) - cut > _SHORTEST_BASE}
        return frozenset(stems)

    def _bases(self, word: str) -> set[str]:
        bases = {word}
        if self._language == "en":  # The stemmer leaves "PDFs" alone, for want of a vowel.
            return {word, word.removesuffix("s") if len(word) > 2 else word}
        if self._language == "ko":
            cuts = range(1, len(word))
            return bases | {word[:cut] for cut in cuts if _KOREAN_PARTICLES.fullmatch(word, cut)}
        if _KATAKANA.match(word):  # the parts of a compound
            sizes = range(_SHORTEST_BASE, len(word))
            return bases | {part for size in sizes for part in (word[:size], word[-size:])}
        if self._language in _AGGLUTINATIVE:
            bases.add(self.stem(word))
        if self._language in _PREFIXING:
            cuts = range(1, len(word) - _SHORT_ENDING + 1)
            bases |= {word[cut:] for cut in cuts if _PREFIX.fullmatch(word, 0, cut)}
        return bases


@cache
def inflection_of(language: str) -> Inflection:
    return Inflection(base_code(language))
