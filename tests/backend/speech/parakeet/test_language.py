"""Holding the language, with scripted text from Parakeet and a scripted Whisper."""

from contextlib import nullcontext
from dataclasses import replace

import pytest

from backend.audio.activity import ActivityDetector
from backend.languages import UNKNOWN_LANGUAGE
from backend.speech.parakeet.language import LanguageHolder
from backend.speech.whisper.batch import WindowResult
from backend.speech.whisper.language import LanguageDetection
from backend.transcripts.transcript import Segment, Word
from tests.support.media import noise

FRENCH = "Nous avons passé toute la journée au bord de la mer avec les enfants."
ENGLISH = "And then we walked back to the house because it was getting very late."
GIBBERISH = "Kino wa totemo samuka tades ne sore kara ieni kaeri mashta."
CLIP = ActivityDetector().feed(noise(20, 0.1))


def written(*texts, sureness=0.97):
    segments = []
    for number, text in enumerate(texts):
        starts = enumerate(text.split(), 16 * number)
        words = tuple(Word(0.4 * n, 0.4 * n + 0.3, f" {word}", sureness) for n, word in starts)
        segments.append(Segment(words[0].start, words[-1].end, "", text, words=words))
    return segments


class Whisper:
    def __init__(self, hears):
        self.hears, self.forced = hears, []

    def detect_language(self, clip):
        odds = dict.fromkeys(["en", "fr", "ja"], 0.001) | {self.hears: 0.99}
        return LanguageDetection(0.0, odds, len(clip), [])

    def transcribe(self, clips, contexts, depth):
        (clip,), (context,) = clips, contexts
        self.forced.append(context.language)
        word = Word(clip.start, clip.end, " Whisper", 0.9)
        segment = Segment(clip.start, clip.end, context.language, "Whisper", words=(word,))
        return [WindowResult([segment], context)]


def hold(segments, whisper=None, given=None, current=None):
    holder = LanguageHolder(given, lambda: nullcontext(whisper))
    held, language = holder.hold(CLIP, segments, current)
    return [(segment.language, segment.text, *segment.flags) for segment in held], language


def test_fluent_text_establishes_its_language_and_loads_no_whisper():
    holder = LanguageHolder(None, lambda: pytest.fail("Whisper was loaded"))
    held, language = holder.hold(CLIP, written(FRENCH, FRENCH), None)
    assert ([segment.language for segment in held], language) == (["fr", "fr"], "fr")


@pytest.mark.parametrize("known", [{"given": "fr"}, {"current": "fr"}, {}], ids=str)
def test_drift_into_english_goes_to_whisper_with_the_forced_language(known):
    whisper = Whisper(hears="fr")
    held = [("fr", FRENCH), ("fr", "Whisper"), ("fr", FRENCH)]
    assert hold(written(FRENCH, ENGLISH, FRENCH), whisper, **known) == (held, "fr")
    assert whisper.forced == ["fr"]


def test_a_real_change_of_language_is_followed_with_parakeets_text():
    whisper = Whisper(hears="en")
    assert hold(written(FRENCH, ENGLISH), whisper) == ([("fr", FRENCH), ("en", ENGLISH)], "en")
    assert whisper.forced == []


def test_without_whisper_the_other_language_is_kept_and_flagged():
    held = [("fr", FRENCH), ("en", ENGLISH, "other-language")]
    assert hold(written(FRENCH, ENGLISH), given="fr") == (held, "fr")


def test_a_language_that_the_model_lacks_goes_to_whisper():
    segments = written(GIBBERISH, sureness=0.5)
    assert hold(segments, Whisper(hears="ja"), current="fr") == ([("ja", "Whisper")], "ja")


def test_scraps_that_are_spread_over_a_passage_are_gibberish_too():
    segments = written(ENGLISH) + written(ENGLISH, "Intan,", "also", sureness=0.4)[1:]
    assert hold(segments, Whisper(hears="ja")) == ([("en", ENGLISH), ("ja", "Whisper")], "ja")
    assert hold(segments)[0] == [("en", ENGLISH), *[("en", "", "other-language")] * 2]


def test_without_whisper_gibberish_is_withheld_and_whisper_is_missed():
    holder, (segment,) = LanguageHolder(None, nullcontext), written(GIBBERISH, sureness=0.5)
    empty = replace(segment, language=UNKNOWN_LANGUAGE, text="", words=())
    assert holder.hold(CLIP, [segment], None) == ([replace(empty, flags=("other-language",))], None)
    assert holder.missed_whisper
