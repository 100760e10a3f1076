"""The captioner on a real model, with the machine's speed simulated."""

import difflib

import pytest

from backend.live.hearing import WhisperHearer
from backend.speech.model import Whisper, WhisperFiles
from backend.speech.options import SpeechOptions
from models.cancellation import CancelToken
from tests.support.live import caption, final_texts
from tests.support.media import RATE, TEXTS, join, melody, noise, plain_words, silence, speech


@pytest.fixture(scope="module")
def heard(installed_model):
    model = Whisper(WhisperFiles(installed_model("whisper-tiny").folder), 1)

    def words(samples):
        hearer = WhisperHearer(model, SpeechOptions(), CancelToken())
        events = [event for _, event in caption(hearer, samples, pass_seconds=1.5)]
        return plain_words(" ".join(final_texts(events)))

    return words


@pytest.mark.parametrize("gain", [1, pytest.param(0.03, marks=pytest.mark.slow)])
def test_two_utterances(heard, gain):
    samples = gain * join(speech("weather"), silence(2), speech("garden"), silence(1))
    assert heard(samples) == plain_words(f"{TEXTS['weather']} {TEXTS['garden']}")


def test_a_short_window_repeats_nothing_but_what_the_speaker_repeated(heard, monkeypatch):
    monkeypatch.setattr("backend.live.hearing.NARROWEST_FOR_SHORTEST", 0)
    samples = join(speech("weather"), silence(2), speech("refusal"), silence(1))
    assert heard(samples) == plain_words(f"{TEXTS['weather']} {TEXTS['refusal']}")


def test_stopping_in_mid_sentence_keeps_the_last_words(heard):
    samples = speech("garden")
    assert heard(samples[: len(samples) * 6 // 10])[:3] == ["the", "children", "are"]


def test_music_and_bangs_give_no_text(heard):
    assert heard(join(melody(6), silence(2), noise(0.4, 0.3), silence(2))) == []


@pytest.mark.slow
@pytest.mark.parametrize("hiss", [0, 0.01])
def test_a_monologue(heard, hiss):
    samples = speech("monologue")
    words = heard(samples + noise(len(samples) / RATE, hiss))
    matcher = difflib.SequenceMatcher(None, plain_words(TEXTS["monologue"]), words, autojunk=False)
    assert matcher.ratio() > 0.9
