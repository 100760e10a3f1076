"""Which language a text is in. A few words are often misjudged, so their document decides."""

import threading
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from backend.text.segmentation.protection import prose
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
        self.present = [declared] if declared else _languages_in(_samples(texts))
        self.main = self.present[0] if self.present else None

    def of_sentence(self, sentence: str, passage: str) -> str | None:
        if self._declared and not is_detectable(self._declared):
            return self._declared
        for text in dict.fromkeys([sentence, passage[:_SAMPLE_LENGTH]]):
            odds = probabilities(text)
            language = _certain_language(text, odds)
            if language in self.present:
                return language
            if language and all(odds[each] < _RULED_OUT for each in self.present):
                return language
        if len(self.present) > 1:
            return max(self.present, key=probabilities(sentence).__getitem__)
        return self.main


def probabilities(text: str) -> Counter[str]:
    """How likely `text` is to be in each language."""
    odds: dict[str, float] = {}
    for label, probability in _identifier().rank(text)[:12]:
        language = _SAME_AS.get(label, label)
        odds[language] = odds.get(language, 0.0) + probability
    # Only the likeliest were kept; what they lack of one belongs to the rest.
    rest = max(0.0, 1 - sum(odds.values()))
    odds = {language: odd * _PRIORS.get(language, 1.0) for language, odd in odds.items()}
    total = sum(odds.values()) + rest
    return Counter({language: odd / total for language, odd in odds.items()})


def likeliest(text: str, languages: Collection[str]) -> str:
    """The best guess among `languages`, however weak. With no clue, the most usual."""
    odds = probabilities(text)
    return max(sorted(languages), key=lambda each: (odds[each], _PRIORS.get(each, 1.0)))


def is_detectable(language: str) -> bool:
    return any(_SAME_AS.get(label, label) == language for label in _identifier().labels)


def is_certainly_not(text: str, language: str) -> bool:
    odds = probabilities(text)
    is_other = _certain_language(text, odds) is not None and odds[language] < _RULED_OUT / 10
    return is_other and is_detectable(language)


def _certain_language(text: str, odds: Counter[str]) -> str | None:
    language, probability = odds.most_common(1)[0]
    long_enough = not text.isascii() or weight(text.strip()) >= _SHORTEST_JUDGED
    return language if probability >= _CERTAIN and long_enough and has_letters(text) else None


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


def _languages_in(samples: list[str]) -> list[str]:
    """The languages with a fair share of the text, largest first."""
    shares: Counter[str] = Counter()
    unclear = []
    for sample in samples:
        if language := _certain_language(sample, probabilities(sample)):
            shares[language] += weight(sample)
        elif has_letters(sample):
            unclear.append(sample)
    # Cells and headings say little alone, but enough together.
    together = " ".join(unclear)
    if language := _certain_language(together, probabilities(together)):
        shares[language] += weight(together)
    total = shares.total()
    return [each for each, share in shares.most_common() if share >= _SMALLEST_SHARE * total]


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
