"""The captioner on a real model, with the machine's speed simulated."""

import difflib
from unittest.mock import patch

import pytest

from backend.live.gate import SpeechGate
from backend.speech.options import SpeechOptions
from backend.speech.whisper.live.hearer import WhisperHearer
from backend.speech.whisper.model import Whisper, WhisperFiles
from models.cancellation import CancelToken
from tests.support.live import caption, final_texts
from tests.support.media import RATE, TEXTS, join, melody, noise, plain_words, silence, speech


@pytest.fixture(scope="module")
def model(installed_model):
    return Whisper(WhisperFiles(installed_model("whisper-tiny").folder), 1)


@pytest.fixture(scope="module")
def heard(model):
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
    monkeypatch.setattr("backend.speech.whisper.live.hearer.NARROWEST_FOR_SHORTEST", 0)
    samples = join(speech("weather"), silence(2), speech("refusal"), silence(1))
    assert heard(samples) == plain_words(f"{TEXTS['weather']} {TEXTS['refusal']}")


def test_a_phrase_is_heard_behind_the_one_before_and_keeps_its_own_words_and_times(model):
    hearer, gate = WhisperHearer(model, SpeechOptions(), CancelToken()), SpeechGate()
    first, second = (gate.feed(join(speech(name), silence(0.4))) for name in ("weather", "garden"))
    hearer.remember("".join(word.word for word in hearer.hear(first, careful=True).words))
    alone = hearer.hear(second, careful=False).words
    with patch.object(model.encoder, "encode", wraps=model.encoder.encode) as encode:
        behind = hearer.hear(second, careful=True).words
    assert [len(call.args[0]) for call in encode.call_args_list] == [
        len(first.samples) + len(second.samples)
    ]
    assert plain_words("".join(word.word for word in behind)) == plain_words(TEXTS["garden"])
    assert [w.start for w in behind] == pytest.approx([w.start for w in alone], abs=0.3)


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
