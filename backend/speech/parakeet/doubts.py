"""What Parakeet's text and its probabilities say about the language that was spoken."""

import itertools
from collections.abc import Sequence

from backend.speech.parakeet.words import confidence, text_of, words_of
from backend.text.detection import likeliest, probabilities
from backend.transcripts.transcript import Segment, Word
from models.families import PARAKEET_LANGUAGES as LANGUAGES

# Of the words. A language that the model does not know gives about 0.5.
FLUENT, SURE, PLAUSIBLE = 0.9, 0.8, 0.6
CERTAIN, RULED_OUT = 0.85, 0.01  # of the text's language
FEW_WORDS = 3
PHRASE = 8  # words: drift may begin in mid-sentence
LEAST_SPEECH, LONG_SPEECH = 1.5, 3.0  # seconds


def evident_language(segments: Sequence[Segment]) -> str | None:
    """That of the first fluent text that leaves no doubt."""
    for count in range(1, len(segments) + 1):
        if (words := words_of(segments[:count])) and confidence(words) >= FLUENT:
            language, probability = probabilities(text_of(words)).most_common(1)[0]
            if language in LANGUAGES and probability >= CERTAIN:
                return language
    return None


def first_run(segments: Sequence[Segment], language: str | None) -> list[Segment]:
    """The leading segments that share a fate: fluent in one language, or not fluent."""
    groups = [
        (is_fluent, list(group))
        for is_fluent, group in itertools.groupby(segments, lambda s: _is_fluent(s, language))
    ]
    is_fluent, run = groups[0]
    if is_fluent and (language in LANGUAGES or len(words_of(run)) > FEW_WORDS):
        opening = next((segment for segment in run if len(segment.words) > FEW_WORDS), run[0])
        if language not in LANGUAGES or is_foreign(run[0], language):
            language = likeliest(opening.text, LANGUAGES)
        return [run[0], *itertools.takewhile(lambda s: not is_foreign(s, language), run[1:])]
    # A word or two of another language may sound like fluent English by chance.
    for index, (is_fluent, group) in enumerate(groups[1:], 1):
        is_edge = index == len(groups) - 1 and language in LANGUAGES
        if is_fluent and (is_edge or len(words_of(group)) > FEW_WORDS):
            break
        run += group
    return run


def _is_fluent(segment: Segment, language: str | None) -> bool:
    if not segment.words or _is_unsure(segment, language):
        return False
    return len(segment.words) > FEW_WORDS or confidence(segment.words) >= FLUENT


def suspects_in(run: Sequence[Segment], language: str | None) -> list[Segment]:
    return [s for s in run if s.words and (is_foreign(s, language) or _is_unsure(s, language))]


def is_doubtful(run: Sequence[Segment], language: str | None) -> bool:
    if language not in LANGUAGES or any(not s.words or is_foreign(s, language) for s in run):
        return True
    return doubted_seconds(suspects_in(run, language)) >= LEAST_SPEECH


def doubted_seconds(suspects: Sequence[Segment]) -> float:
    """Of a language that it does not know, the model may write only scraps, far apart."""
    if suspects and confidence(words_of(suspects)) < PLAUSIBLE:
        return suspects[-1].end - suspects[0].start
    return seconds_of(suspects)


def _is_unsure(segment: Segment, language: str | None) -> bool:
    sureness = confidence(segment.words)
    # The model is less sure of its smaller languages. But unsure English may be a translation.
    if PLAUSIBLE <= sureness < SURE and language not in (None, "en"):
        return probabilities(segment.text)[language or ""] < CERTAIN
    return sureness < SURE


def is_foreign(segment: Segment, language: str | None) -> bool:
    if language is None:
        return False
    odds = probabilities(segment.text)
    # The detector names only its favourites, which for a few words are far from all.
    if odds[language] < RULED_OUT and odds.total() > FLUENT:
        return True
    starts = range(0, len(segment.words) - PHRASE + 1, PHRASE // 4) if language != "en" else ()
    phrases = (probabilities(text_of(segment.words[at : at + PHRASE])) for at in starts)
    return any(odds["en"] > CERTAIN and odds[language] < RULED_OUT for odds in phrases)


def is_gibberish(words: Sequence[Word]) -> bool:
    odds, sureness = probabilities(text_of(words)), confidence(words)
    is_known = max(odds[language] for language in LANGUAGES) >= CERTAIN
    return sureness < (PLAUSIBLE if is_known else SURE)


def seconds_of(segments: Sequence[Segment]) -> float:
    return sum(segment.end - segment.start for segment in segments)
