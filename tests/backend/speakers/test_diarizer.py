"""The whole step: on random weights for its contract, and on the real ones for its answers."""

import json
import shutil
from contextlib import closing

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from backend.audio.decode import Recording
from backend.events import finish
from backend.inference.selftest import self_test
from backend.speakers import selftest
from backend.speakers.diarizer import Diarizer
from backend.speakers.features import filterbanks
from backend.speakers.network import Network, NetworkFiles
from backend.transcripts.transcript import Word
from models.campplus.convert import convert, rebuild_graphs
from models.cancellation import Cancelled, CancelToken
from models.catalog import load_catalog
from models.errors import InputError, ModelError
from models.store import Store
from tests.support.campplus import real_model, use_campplus, write_toy_campplus
from tests.support.command import QUICKLY, run_app
from tests.support.media import RATE, TEXTS, fixture_path, join, silence, speech, write_audio

TALK = fixture_path("library")


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    convert(write_toy_campplus(folder / "source").parent, folder)
    return folder


@pytest.fixture(scope="module")
def diarizer(toy):
    with closing(Diarizer(toy, 2)) as diarizer:
        yield diarizer


def words_at(*spans):
    return [Word(start, end, " Yes.", 1.0) for start, end in spans]


def diarize(diarizer, path, words, count=None, listen=lambda event: None):
    return finish(diarizer.diarize(path, None, words, count, CancelToken()), listen)


def test_a_count_is_met_in_order_of_appearance_with_progress(diarizer):
    events, words = [], words_at(*((n / 4, n / 4 + 0.24) for n in range(10)))
    speakers = diarize(diarizer, TALK, words, 3, events.append)
    assert len(speakers) == 10 and list(dict.fromkeys(speakers)) == [0, 1, 2]
    done = [event.done for event in events]
    assert {event.stage for event in events} == {"diarize"} and done == sorted(done)
    assert len(done) > 2 and done[-1] == events[-1].total == Recording(TALK).duration


@pytest.mark.parametrize("count", [None, 2])
@pytest.mark.parametrize(
    "spans",
    [[], [(0, 1)], [(1, 1)] * 3, [(0, 3), (50, 51)], [(50, 51), (60, 600)], [(-1, 0), (2, 1)]],
)
def test_every_word_gets_a_speaker_whatever_its_times(diarizer, spans, count):
    speakers = diarize(diarizer, TALK, words_at(*spans), count)
    assert len(speakers) == len(spans) and set(speakers) <= {0, 1}


def test_words_over_silence_are_one_speaker(diarizer, tmp_path):
    write_audio(tmp_path / "silence.wav", silence(3))
    assert diarize(diarizer, tmp_path / "silence.wav", words_at((0, 1), (1, 3)), 2) == (0, 0)


def test_it_works_again_after_a_cancelled_run_and_an_unreadable_file(diarizer, tmp_path):
    cancel, words = CancelToken(), words_at((0, 1), (1, 2))
    with pytest.raises(Cancelled):
        finish(diarizer.diarize(TALK, None, words, None, cancel), lambda event: cancel.cancel())
    with pytest.raises(InputError):
        diarize(diarizer, tmp_path / "gone.wav", words)
    assert diarize(diarizer, TALK, words, 2) == (0, 1)


def test_the_words_shares_add_up_to_the_phrases_embedding(toy):
    network, features = Network(NetworkFiles(toy)), filterbanks(speech("library")[: 2 * RATE])
    (whole,), parts = network.embed(features), network.embed(features, [20, 20, 70])
    assert not parts[1].any()
    np.testing.assert_allclose(parts.sum(axis=0), whole, atol=1e-3 * np.abs(whole).max())


def test_other_weights_fail_the_real_models_self_test(toy):
    selftest.self_test(toy, "0" * 64)
    with pytest.raises(ModelError, match="failed its self-test"):
        selftest.self_test(toy, load_catalog()["campplus"].files[0].sha256)


@pytest.mark.slow
def test_the_self_test_notices_one_wrong_layer(tolka_home):
    folder = use_campplus(tolka_home)
    self_test(Store().require("campplus"))
    weights, name = load_file(folder / "model.safetensors"), "xvector.block2.tdnnd9.linear1.weight"
    save_file(weights | {name: -weights[name]}, folder / "wrong")
    del weights
    shutil.move(folder / "wrong", folder / "model.safetensors")
    rebuild_graphs(folder)
    with pytest.raises(ModelError, match="failed its self-test"):
        self_test(Store().require("campplus"))


def deeper(samples):
    """Slowed down, the fixtures' one voice becomes that of a larger person."""
    return np.interp(np.arange(0, len(samples), 0.72), np.arange(len(samples)), samples)


def write_dialogue(path, second_voice):
    """The two take turns. Returns when each turn begins, and when the last ends."""
    names = ["weather", "train", "library", "garden", "coffee", "refusal"]
    turns = [second_voice(speech(name)) if n % 2 else speech(name) for n, name in enumerate(names)]
    turns = [join(turn, silence(0.3)) for turn in turns]
    write_audio(path, join(*turns))
    return np.cumsum([0, *map(len, turns)]) / RATE, [TEXTS[name].split() for name in names]


@pytest.mark.slow
@pytest.mark.parametrize(("second_voice", "voices"), [(deeper, 2), (np.copy, 1)])
def test_real_weights_count_the_voices(tmp_path, second_voice, voices):
    edges, sentences = write_dialogue(tmp_path / "talk.wav", second_voice)
    words, expected = [], []
    for turn, sentence in enumerate(sentences):
        times = np.linspace(edges[turn], edges[turn + 1] - 0.3, len(sentence) + 1)
        words += [Word(times[n], times[n + 1], f" {word}", 1.0) for n, word in enumerate(sentence)]
        expected += [turn % voices] * len(sentence)
    with closing(Diarizer(real_model().folder, 2)) as diarizer:
        assert diarize(diarizer, tmp_path / "talk.wav", words) == tuple(expected)


@pytest.mark.slow
def test_the_command_tells_two_voices_apart(use_models, tolka_home, tmp_path):
    use_models("whisper-tiny")
    use_campplus(tolka_home)
    edges, _ = write_dialogue(tmp_path / "talk.wav", deeper)
    options = [
        "--speakers",
        "auto",
        "--format",
        "json",
        "--speech-model",
        "whisper-tiny",
        "--from",
        "en",
    ]
    ran = run_app("--headless", tmp_path / "talk.wav", *options, *QUICKLY)
    assert ran.returncode == 0, ran.stderr
    segments = json.loads((tmp_path / "talk.json").read_text("utf-8"))["segments"]
    turns = [np.searchsorted(edges, (each["start"] + each["end"]) / 2) for each in segments]
    pairs = {(turn % 2, each["speaker"]) for turn, each in zip(turns, segments, strict=True)}
    assert len(set(turns)) == 6
    assert len(pairs) == len({speaker for _, speaker in pairs}) == 2
