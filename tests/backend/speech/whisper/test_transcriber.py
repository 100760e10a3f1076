"""Real Whisper on ordinary recordings that trip up transcribers."""

import itertools

import numpy as np
import pytest

from backend.events import Progress, SegmentReady
from backend.speech.headway import Headway
from backend.speech.options import SpeechOptions
from backend.speech.whisper.transcriber import Transcriber
from models.cancellation import Cancelled, CancelToken
from models.errors import UsageError
from tests.support import media
from tests.support.media import (
    RATE,
    TEXTS,
    fixture_path,
    join,
    melody,
    noise,
    plain_words,
    silence,
    speech,
    tone,
    write_audio,
)
from tests.support.whisper import text_of, transcribe


@pytest.fixture(scope="module")
def tiny(installed_model):
    return Transcriber(installed_model("whisper-tiny").folder, threads=2)


@pytest.fixture
def hear(tiny, tmp_path):
    def segments(*parts, **options):
        return transcribe(tiny, write_audio(tmp_path / "in.wav", join(*parts)), **options)[0]

    return segments


def likeness(segments, *names):
    return media.likeness(text_of(segments), " ".join(TEXTS[name] for name in names))


def onset(samples):
    return np.argmax(np.abs(samples) > 0.02) / RATE


@pytest.mark.parametrize("sampler", ["greedy", "beam", "contrastive"])
def test_each_sampler_hears_a_sentence(hear, sampler):
    assert likeness(hear(speech("garden"), sampler=sampler), "garden") > 0.85


@pytest.mark.parametrize(
    "sound",
    [silence(60), noise(60), noise(35, 0.2), tone(60, 50) + tone(60, 150, 0.1), melody(35)],
    ids=["zeros", "faint noise", "loud noise", "hum", "music"],
)
def test_no_text_from_what_is_not_speech(hear, sound):
    assert hear(sound) == []


def test_quiet_speech_survives_alone_and_after_loud_speech(hear):
    quiet = speech("garden") * 10 ** (-30 / 20)
    assert likeness(hear(quiet), "garden") > 0.85
    assert likeness(hear(speech("weather"), silence(1), quiet), "weather", "garden") > 0.85


@pytest.mark.parametrize("pause", [4, 60])
def test_words_start_with_the_speech_and_do_not_span_silence(hear, pause):
    segments = hear(silence(2), speech("weather"), silence(pause), speech("garden"))
    words = [word for segment in segments for word in segment.words]
    first_ends = 2 + len(speech("weather")) / RATE
    later = [word for word in words if word.end > first_ends + 0.3]
    assert words[0].start == pytest.approx(2 + onset(speech("weather")), abs=0.3)
    assert later[0].start == pytest.approx(first_ends + pause + onset(speech("garden")), abs=0.3)
    assert len(later) == len(TEXTS["garden"].split())


def test_speech_after_tones_is_there_and_nothing_loops(hear):
    tones = [tone(2, hertz) for hertz in [440, 660, 880, 550] * 5]
    assert likeness(hear(speech("weather"), *tones, speech("garden")), "weather", "garden") > 0.9


def test_speech_after_opening_music_is_heard_in_its_language_and_place(hear):
    segments = hear(melody(24), speech("garden"))
    assert likeness(segments, "garden") > 0.85
    assert {segment.language for segment in segments} == {"en"}
    assert segments[0].start == pytest.approx(24, abs=0.6)


def test_a_spoken_repetition_stays(hear):
    assert plain_words(text_of(hear(speech("refusal"))))[:4] == ["no", "no", "no", "that"]


def test_a_prompt_steers_spelling_and_is_only_text(hear):
    segments = hear(speech("monologue")[: 10 * RATE], prompt="<|de|> Our neighbours, our colours.")
    assert "neighbours" in text_of(segments)


def test_the_prompt_comes_before_a_glossary_that_does_not_fit(hear):
    terms = tuple(f"Zanzibar {number}" for number in range(300))
    segments = hear(speech("monologue")[: 10 * RATE], prompt="Our neighbours.", terms=terms)
    assert "neighbours" in text_of(segments)


@pytest.mark.parametrize("name", ["weather", "train", "library", "garden", "coffee"])
def test_a_short_recording_loses_nothing_to_merging(hear, name, monkeypatch):
    merged = hear(speech(name))
    monkeypatch.setattr("backend.speech.whisper.network.encoder.PADDING_GROUP", 1)
    assert likeness(merged, name) >= likeness(hear(speech(name)), name) - 0.15


def test_beeps_after_speech_are_not_flagged(hear):
    segments = hear(speech("garden"), *[tone(0.4, 1000), silence(0.3)] * 8, speech("train"))
    assert not any(segment.flags for segment in segments)


def test_lanes_give_a_long_recording_whole_and_in_order(tiny, tmp_path):
    path = write_audio(tmp_path / "long.wav", join(*[speech("monologue"), silence(1)] * 4))
    events = list(tiny.transcribe(path, SpeechOptions(preset="fast"), CancelToken()))
    segments = [event.segment for event in events if isinstance(event, SegmentReady)]
    period = len(speech("monologue")) / RATE + 1
    words = [word for segment in segments for word in segment.words]
    for turn in range(4):
        text = "".join(word.word for word in words if (word.start + 0.5) // period == turn)
        assert media.likeness(text, TEXTS["monologue"]) > 0.93
    assert all(a.start <= a.end <= b.start for a, b in itertools.pairwise(words))
    assert all(0 < word.probability <= 1 for word in words)
    settled = 0
    for event in events:
        if isinstance(event, Progress):
            settled = event.done
        else:
            assert event.segment.start >= settled - 0.01
    assert events[-1].done == events[-1].total == pytest.approx(words[-1].end, abs=2)


def test_progress_moves_and_has_a_draft_before_the_first_window_is_done(tiny, monkeypatch):
    told = []
    stepped = Headway.stepped

    def step(headway, *arguments):
        stepped(headway, *arguments)
        told.append(headway.progress(0.0, None))

    monkeypatch.setattr(Headway, "stepped", step)
    segments, _ = transcribe(tiny, fixture_path("garden"))
    begun = [progress.begun for progress in told]
    assert begun == sorted(begun)
    assert 0 < begun[0] < begun[-1] < len(speech("garden")) / RATE
    assert told[-1].draft.split()[:3] == text_of(segments).split()[:3]


def test_a_range_keeps_the_recordings_clock(tiny, tmp_path):
    parts = [
        np.pad(speech(n), (0, 8 * RATE - len(speech(n)))) for n in ("train", "garden", "coffee")
    ]
    segments, _ = transcribe(tiny, write_audio(tmp_path / "in.mp3", join(*parts)), 7.5, 15.5)
    assert likeness(segments, "garden") > 0.85
    assert segments[0].start == pytest.approx(8, abs=0.3)


def test_cancelling_stops_the_work_and_the_model_can_be_used_again(tiny):
    cancel = CancelToken()
    events = tiny.transcribe(fixture_path("monologue"), SpeechOptions(), cancel)
    next(events)
    cancel.cancel()
    with pytest.raises(Cancelled):
        list(events)
    assert likeness(transcribe(tiny, fixture_path("garden"))[0], "garden") > 0.85


def test_an_unknown_language_is_refused_with_the_known_ones(tiny):
    with pytest.raises(UsageError, match="de el en"):
        tiny.check(SpeechOptions(language="zu"))


def test_only_a_recording_that_stops_in_a_word_has_its_end_doubted(hear, monkeypatch):
    monkeypatch.setattr("backend.speech.whisper.hallucinations.SURE", 1.1)
    voice = speech("library")
    assert hear(voice[: len(voice) // 2])[-1].flags == ("low-confidence",)
    assert hear(voice, silence(1))[-1].flags == ()
