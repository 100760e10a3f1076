"""Which language a text is in. A few words are often misjudged, so their document decides."""

import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from backend.text.segmentation.protection import prose
from backend.text.telltales import is_sindhi, serbian_lead
from backend.typography.passage import Passage
from backend.typography.scripts import has_letters, weight
from models.errors import ModelError
from models.messages import Message

# The detector's names for what the models treat as one language.
_SAME_AS = {
    "arz": "ar",
    "ary": "ar",
    "fuv": "ff",
    "nn": "no",
    "nso": "ns",
    "wuu": "zh",
    "yue": "zh",
}
# Rare close relatives of common languages, which would claim too much of their text.
_IGNORED = frozenset({"an", "vo", "wa"})
# On a few words the detector's guess is weak, and these are what users mostly have.
_PRIORS = {"en": 4.0} | dict.fromkeys(["de", "es", "fr", "it", "pt", "ru", "ar", "hi"], 2.0)

# So alike that a sentence of one is often taken for another.
_RELATIVES = {
    language: group
    for group in (("bs", "hr", "sr"), ("id", "ms"), ("da", "no"), ("gl", "pt"), ("xh", "zu"))
    for language in group
}
# Languages that the models read as another, and that are to be translated into it all the same.
_VARIETIES = {"no": ("nn",), "zh": ("yue", "wuu")}

_CERTAIN = 0.85
_RULED_OUT = 0.02
_SHORTEST_JUDGED = 12
_SAMPLE_LENGTH = 400
_SAMPLES = 200
_SMALLEST_SHARE = 0.1

_loading = threading.Lock()


def detect_language(texts: Sequence[str]) -> str | None:
    """The main language of a document's passages, or None if there is too little to tell."""
    return DocumentLanguages(texts).main


class DocumentLanguages:
    """The languages of one document. `declared` is its main language, if the user named it.

    Of a `Passage`, only the prose counts.
    """

    def __init__(self, texts: Sequence[str | Passage], declared: str | None = None) -> None:
        self._declared = declared
        found = {declared: True} if declared else _languages_in(_samples(texts))
        self.present = list(found)
        self.main = self.present[0] if self.present else None
        self._sure = {language for language, is_sure in found.items() if is_sure}

    def of_sentence(self, sentence: str, passage: str) -> str | None:
        if self._declared and not is_detectable(self._declared):
            return self._declared
        for text in dict.fromkeys([sentence, passage[:_SAMPLE_LENGTH]]):
            odds = probabilities(text)
            language = _certain_language(text, odds)
            if language in self.present:
                return language
            is_relative = self._declared in _RELATIVES.get(language or "", ())
            if language and not is_relative and all(odds[p] < _RULED_OUT for p in self.present):
                return language
        if len(self.present) > 1:
            return max(self.present, key=probabilities(sentence).__getitem__)
        return self.main

    def is_surely(self, language: str, sentence: str) -> bool:
        """Whether a sentence that was taken for `language` is not in a close relative instead."""
        if language in _VARIETIES:
            ranked = _identifier().rank(sentence)[:3]
            return sum(odd for label, odd in ranked if label in _VARIETIES[language]) < _CERTAIN
        relatives = set(_RELATIVES.get(language, ())).intersection(self.present)
        if not relatives or (relatives == {language} and language in self._sure):
            return True
        return _certain_language(sentence, probabilities(sentence)) == language


def probabilities(text: str) -> Counter[str]:
    """How likely `text` is to be in each language."""
    return _probabilities(text).copy()


# A passage is asked about again for each of its sentences.
@lru_cache(maxsize=32)
def _probabilities(text: str) -> Counter[str]:
    if is_sindhi(text):
        return Counter({"sd": 1})
    odds: dict[str, float] = {}
    for label, probability in _identifier().rank(text)[:12]:
        language = _SAME_AS.get(label, label)
        odds[language] = odds.get(language, 0.0) + probability
    if ("bs" in odds or "hr" in odds) and (lead := serbian_lead(text)) > 0:
        for other in ("bs", "hr"):
            moved = odds.get(other, 0.0) * (1 - 0.2**lead)
            odds |= {other: odds.get(other, 0.0) - moved, "sr": odds.get("sr", 0.0) + moved}
    # Only the likeliest were kept; what they lack of one belongs to the rest.
    rest = max(0.0, 1 - sum(odds.values()))
    odds = {language: odd * _PRIORS.get(language, 1.0) for language, odd in odds.items()}
    total = sum(odds.values()) + rest
    return Counter({language: odd / total for language, odd in odds.items()})


def likeliest(text: str, languages: Collection[str]) -> str:
    """The best guess among `languages`, however weak. With no clue, the most usual."""
    odds = probabilities(text)
    return max(sorted(languages), key=lambda each: (odds[each], _PRIORS.get(each, 1.0)))


@cache
def is_detectable(language: str) -> bool:
    return any(_SAME_AS.get(label, label) == language for label in _identifier().labels)


def is_certainly_not(text: str, language: str) -> bool:
    odds = probabilities(text)
    is_other = _certain_language(text, odds) is not None and odds[language] < _RULED_OUT / 10
    return is_other and is_detectable(language)


def _certain_language(text: str, odds: Counter[str]) -> str | None:
    language, probability = odds.most_common(1)[0]
    return language if probability >= _CERTAIN and _can_be_judged(text) else None


def _certain_relatives(text: str, odds: Counter[str]) -> tuple[str, ...]:
    group = _RELATIVES.get(odds.most_common(1)[0][0], ())
    return group if sum(odds[each] for each in group) >= _CERTAIN and _can_be_judged(text) else ()


def _can_be_judged(text: str) -> bool:
    return has_letters(text) and (not text.isascii() or weight(text.strip()) >= _SHORTEST_JUDGED)


def _samples(texts: Sequence[str | Passage]) -> list[str]:
    """Stretches from all over the document."""
    lengths = (len(text if isinstance(text, str) else text.text) for text in texts)
    places = [
        (text, at)
        for text, length in zip(texts, lengths, strict=True)
        for at in range(0, length, _SAMPLE_LENGTH)
    ]
    return [
        text[at : at + _SAMPLE_LENGTH]
        if isinstance(text, str)
        else prose(text, at, at + _SAMPLE_LENGTH)
        for text, at in places[:: len(places) // _SAMPLES + 1]
    ]


def _languages_in(samples: list[str]) -> dict[str, bool]:
    """The languages with a fair share of the text, largest first, and whether each is certain.

    One that is not is the likeliest of some close relatives.
    """
    shares: Counter[str] = Counter()
    unclear: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for sample in samples:
        odds = probabilities(sample)
        if language := _certain_language(sample, odds):
            shares[language] += weight(sample)
        elif has_letters(sample):
            unclear[_certain_relatives(sample, odds)].append(sample)
    guessed = set()
    # Cells and headings say little alone, but enough together.
    for together in map(" ".join, unclear.values()):
        odds = probabilities(together)
        language = _certain_language(together, odds)
        if not language and (relatives := _certain_relatives(together, odds)):
            language = max(relatives, key=odds.__getitem__)
            guessed.add(language)
        if language:
            shares[language] += weight(together)
    least = _SMALLEST_SHARE * shares.total()
    return {each: each not in guessed for each, share in shares.most_common() if share >= least}


def preload() -> None:
    """Start loading the detector, which takes as long as a model does.."""

    def load() -> None:
        with suppress(ModelError):
            _identifier()

    threading.Thread(target=load, name="language-detector").start()


def _identifier() -> Any:
    with _loading:
        return _load_identifier()


@cache
def _load_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    try:
        identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError as error:
        raise ModelError(
            Message("The language detector cannot be unpacked: {reason}.", reason=error.strerror),
            "Free some space on the disk that holds temporary files.",
        ) from error
    labels = {label for label in identifier.labels if len(label) == 2 or label in _SAME_AS}
    identifier.set_languages(labels - _IGNORED)
    return identifier
