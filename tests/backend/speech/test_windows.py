import numpy as np
import pytest

from backend.speech.whisper.timing import tighten, token_starts
from backend.speech.windows import WINDOW, cut_windows
from backend.speech.word_edges import widen
from tests.support.media import RATE, join, noise, silence, speech, tone


def windows_of(samples, block=RATE):
    return list(cut_windows(samples[at : at + block] for at in range(0, len(samples), block)))


def test_a_monologue_is_cut_in_pauses_and_nothing_of_it_is_left_out():
    samples = join(*[speech("monologue")] * 3)
    windows = windows_of(samples, block=7777)
    assert all(len(window) <= WINDOW for window in windows)
    assert all(np.abs(window.samples[-320:]).max() < 0.02 for window in windows[:-1])
    kept = sum(np.square(window.samples).sum() for window in windows)
    assert kept == pytest.approx(np.square(samples).sum(), rel=1e-4)


def test_long_silence_is_not_encoded():
    first, second = windows_of(join(speech("train"), silence(60), speech("coffee")))
    assert first.end < len(speech("train")) / RATE + 1
    assert second.start == pytest.approx(len(speech("train")) / RATE + 60, abs=0.6)


@pytest.mark.parametrize("sound", [silence(40), noise(40, 1e-5), silence(0), tone(0.01)])
def test_no_window_is_cut_from_nothing(sound):
    assert windows_of(sound) == []


def test_tokens_start_where_their_attention_does():
    attention = np.full((3, 20), 0.01, np.float32)
    attention[0, :4] = attention[1, 4:15] = attention[2, 15:] = 0.2
    attention[2, 1] = 0.9  # a stray look cannot reorder the tokens
    assert token_starts(attention).tolist() == [0, 4, 15, 20]


def test_a_word_keeps_the_sound_it_listened_to_and_not_the_pause():
    audible, attention = np.zeros(100, bool), np.zeros(100, np.float32)
    audible[:5] = audible[70:90] = True
    attention[72:85] = 1
    assert tighten(0, 100, attention, audible) == (70, 90)


def test_words_reach_the_edges_of_their_sound_but_not_into_each_other():
    audible = np.zeros(200, bool)
    audible[10:60] = audible[100:200] = True
    assert widen([(20, 30), (32, 50), (150, 160)], audible) == [(10, 30), (32, 60), (150, 160)]
