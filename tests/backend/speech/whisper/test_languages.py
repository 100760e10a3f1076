"""Forced tokens and language detection, on real speech in several languages."""

import numpy as np
import pytest

from backend.audio.decode import Recording
from backend.inference.selftest import self_test
from backend.speech.whisper.network.decoder import Decoder
from backend.speech.whisper.transcriber import Transcriber
from models.cancellation import CancelToken
from models.hub import HubRefusal
from models.importing import ImportOptions, import_models
from models.store import Store
from tests.support.media import RATE, join, melody, plain_words, speech, write_audio
from tests.support.whisper import text_of, transcribe

GERMAN, ENGLISH = {"die", "und", "der", "ist"}, {"the", "and", "of", "is"}


@pytest.fixture(scope="module")
def base(installed_model):
    return Transcriber(installed_model("whisper-base").folder, threads=2)


@pytest.fixture(scope="module")
def clips(shared_data):
    def of(language):
        paths = sorted(
            p for p in (shared_data / "speech" / language).iterdir() if p.suffix != ".tsv"
        )
        return [join(*Recording(path).blocks()) for path in paths]

    return of


@pytest.mark.parametrize(
    "size", ["tiny", *(pytest.param(size, marks=pytest.mark.slow) for size in ("base", "small"))]
)
def test_the_task_token_decides_the_language_written(
    size, installed_model, shared_data, monkeypatch
):
    finite, project = [], Decoder._project

    def watched(decoder, hidden):
        logits = project(decoder, hidden)
        finite.append(np.isfinite(logits).all())
        return logits

    monkeypatch.setattr(Decoder, "_project", watched)
    transcriber = Transcriber(installed_model(f"whisper-{size}").folder, threads=2)
    path = shared_data / "speech" / "de" / "fleurs-de-004.ogg"
    for task, code, own, other in (
        ("transcribe", "de", GERMAN, ENGLISH),
        ("translate", "en", ENGLISH, GERMAN),
    ):
        segments, _ = transcribe(transcriber, path, task=task)
        words = set(plain_words(text_of(segments)))
        assert len(words & own) >= 3
        assert not words & other
        assert {segment.language for segment in segments} == {code}
    assert finite
    assert all(finite)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "es", "fr", "ja", "zh"])
def test_a_recording_that_opens_with_music_keeps_its_one_language(base, clips, tmp_path, language):
    path = write_audio(tmp_path / "in.wav", join(melody(35), *clips(language)))
    segments, _ = transcribe(base, path, preset="fast")
    assert {segment.language for segment in segments} == {language}
    assert segments[0].start > 34.5
    for segment in segments:
        assert "".join(word.word for word in segment.words).strip() == segment.text
        assert "\N{REPLACEMENT CHARACTER}" not in segment.text


@pytest.mark.slow
def test_music_that_shares_a_window_with_speech_gets_no_words(base, tmp_path):
    path = write_audio(tmp_path / "in.wav", join(melody(24), speech("garden")))
    (segment,), _ = transcribe(base, path, preset="fast")
    assert segment.start > 23.5
    assert plain_words(segment.text)[-3:] == ["in", "the", "garden"]


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [9.6, 44.6])
@pytest.mark.parametrize("language", ["de", "ja"])
def test_a_change_of_language_is_followed_within_a_window(base, clips, tmp_path, language, seconds):
    english = speech("monologue")[: round(seconds * RATE)]
    path = write_audio(tmp_path / "in.wav", join(english, *clips(language)[1:3]))
    segments, _ = transcribe(base, path, preset="fast")
    assert {s.language for s in segments if s.start < seconds - 0.5} == {"en"}
    assert {s.language for s in segments if s.end > seconds + 0.5} == {language}


@pytest.mark.slow
def test_an_english_only_model_writes_nothing_over_music(tmp_path):
    source = "openai/whisper-base.en"
    try:
        list(import_models(Store(), source, ImportOptions(), self_test, CancelToken()))
    except HubRefusal as refusal:
        pytest.skip(refusal.cause)
    english = Transcriber(Store().get("whisper-base.en").folder, threads=2)
    assert transcribe(english, write_audio(tmp_path / "music.wav", melody(45)))[0] == []
    over_music = speech("garden") + 0.1 * melody(3)[: len(speech("garden"))]
    segments, _ = transcribe(english, write_audio(tmp_path / "in.wav", over_music))
    assert "garden" in plain_words(text_of(segments))
