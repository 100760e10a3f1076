"""Greedy decoding and words, on a scripted transducer."""

from types import SimpleNamespace

import numpy as np
import pytest

from backend.audio.activity import ActivityDetector
from backend.speech.parakeet.biasing import terms_in
from backend.speech.parakeet.decoding import Emission, decode
from backend.speech.parakeet.words import build_segments, split_words, time_words
from tests.support.media import join, noise, silence

BLANK = 9


class Scripted:
    """Answers with each (token, duration) in turn, and then with the last for ever."""

    config, start = SimpleNamespace(blank=BLANK, most_symbols=3), ()

    def __init__(self, *answers):
        self.answers = list(answers)

    def step(self, state, token):
        return (*state, token)

    def joint(self, encoded, state):
        token, duration = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        return np.where(np.arange(BLANK + 1) == token, -0.1, -9.0), duration


def spellings(*timed):
    """Of (piece, start, stop) each."""
    emissions = [Emission(n, start, stop, -0.1, None) for n, (_, start, stop) in enumerate(timed)]
    return split_words(emissions, [piece for piece, *_ in timed])


def test_tokens_carry_their_positions_and_a_blank_always_advances():
    decoder = Scripted((BLANK, 0), (1, 0), (2, 3), (BLANK, 2), (3, 1), (BLANK, 0))
    found = [(e.token, e.start, e.stop, e.before) for e in decode(decoder, np.zeros((20, 1)))]
    assert found == [(1, 1, 1, ()), (2, 1, 4, (1,)), (3, 6, 7, (1, 2))]


def test_a_model_that_never_advances_is_made_to():
    assert len(decode(Scripted((1, 0)), np.zeros((4, 1)))) == 4 * 3


def test_punctuation_joins_its_word_and_gives_it_no_time():
    pieces = [".", " ¿", "Qu", "é", "?", " ", "12", "", " sí", " ."]
    words = spellings(*((piece, n, n + 1) for n, piece in enumerate(pieces)))
    assert [word.text for word in words] == [" ¿Qué?", " 12", " sí"]
    assert [(word.spoken[0].start, word.spoken[-1].stop) for word in words][:2] == [(2, 4), (6, 7)]


def test_words_keep_to_their_sound_and_a_long_pause_ends_a_segment():
    clip = ActivityDetector(500).feed(join(noise(0.4, 0.2), silence(2), noise(0.8, 0.2)))
    words = time_words(spellings((" Well", 0, 12), (" yes.", 30, 35), (" No", 35, 40)), clip)
    times = [time for word in words for time in (word.start, word.end)]
    assert times == pytest.approx([10, 10.4, 12.4, 12.8, 12.8, 13.2], abs=0.15)
    assert [segment.text for segment in build_segments(words)] == ["Well", "yes.", "No"]


def test_a_prompt_gives_its_items_and_of_a_sentence_the_names():
    terms = {term.strip() for term in terms_in("Ng, van Dyk. We spoke with Okafor about it.")}
    assert terms - {""} == {"Ng", "van Dyk", "Dyk", "Okafor"}
