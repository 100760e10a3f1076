import threading
import wave
from contextlib import closing

import pytest

from backend.engine import Engine
from backend.events import Notice
from backend.live.events import Caption, CaptionTranslation, Status
from backend.live.journal import Journal, audio_of, saved_sessions
from backend.live.session import LiveSession
from backend.options import JobOptions
from backend.storage.clearing import clear_stored
from backend.storage.places import sessions_folder
from models.cancellation import CancelToken
from models.errors import DeviceError, ModelError
from tests.support.live import Speaker, final_texts, script_live
from tests.support.media import RATE, noise, silence
from tests.support.scripted_models import scripted  # noqa: F401

SENTENCES = ["The door is open.", "Please come in."]


@pytest.fixture
def speaker():
    return Speaker(0.5, SENTENCES[0], 1.5, SENTENCES[1])


@pytest.fixture
def models(scripted):  # noqa: F811
    return scripted


@pytest.fixture
def source(models, speaker, monkeypatch):
    return script_live(monkeypatch, speaker)


def run(session, **options):
    return Engine(offline=True).live.run(session, JobOptions(**options), CancelToken())


def until(events, wanted):
    """The events up to and including the first wanted one."""
    seen = []
    for event in events:
        seen.append(event)
        if wanted(event):
            return seen
    raise AssertionError(f"it never came: {seen}")


def is_final(event):
    return isinstance(event, Caption) and event.final


def in_state(state):
    return lambda event: isinstance(event, Status) and event.state == state


def notices(events):
    return [event.message for event in events if isinstance(event, Notice)]


def test_stopping_in_mid_speech_captions_the_last_words(source, speaker):
    session = LiveSession(source.put(speaker.samples))
    events = run(session)
    seen = until(events, lambda event: isinstance(event, Caption) and "in." in event.segment.text)
    session.stop()
    assert final_texts([*seen, *events]) == SENTENCES
    assert not source.is_open


def test_a_caption_is_on_disk_before_it_is_shown_and_no_sound_is(source, speaker):
    with closing(run(LiveSession(source.put(speaker.samples)))) as events:
        until(events, is_final)
        (path,) = sessions_folder().iterdir()
        assert Journal.read(path).transcript().segments[0].text == SENTENCES[0]
    assert not source.is_open


def test_captions_do_not_wait_for_their_translations(source, speaker, models):
    release = threading.Event()
    models.before_step = lambda kind, number: release.wait(60)
    session = LiveSession(source.put(speaker.samples, EOFError()))
    events = run(session, targets=("de", "fr"))
    seen = until(events, lambda event: is_final(event) and event.id == 2)
    assert not any(isinstance(event, CaptionTranslation) for event in seen)
    release.set()
    assert [event for event in events if isinstance(event, CaptionTranslation)] == [
        CaptionTranslation(number, code, f"{text} {code.upper()}")
        for number, text in enumerate(SENTENCES, 1)
        for code in ("de", "fr")
    ]
    saved = Journal.read(session.journal.path).transcript()
    assert saved.segments[1].translations == {
        "de": "Please come in. DE",
        "fr": "Please come in. FR",
    }


def test_a_sentence_in_two_captions_is_translated_whole(models, monkeypatch):
    speaker = Speaker(" ".join(f"word{n}" for n in range(40)) + ".")
    source = script_live(monkeypatch, speaker).put(speaker.samples, EOFError())
    events = list(run(LiveSession(source), targets=("de",)))
    ids = [event.id for event in events if is_final(event)]
    assert models.translated[0] == ("en", "de", " ".join(final_texts(events)[:3]))
    assert len(ids) >= 2
    assert [event.id for event in events if isinstance(event, CaptionTranslation)] == ids


def test_a_stalled_input_is_reported_and_its_last_words_kept(source, speaker):
    # Nineteen empty waits are under two seconds.
    events = list(run(LiveSession(source.put(speaker.samples, *[None] * 19, noise(1), EOFError()))))
    assert final_texts(events) == SENTENCES
    stopped, back = notices(events)
    assert "stopped delivering" in stopped
    assert "is back" in back
    assert any(map(in_state("stalled"), events))


@pytest.mark.parametrize("ending", [[DeviceError("Unplugged.", "Plug it in.")], [None] * 102])
def test_a_dead_input_fails_after_the_last_words_and_can_be_started_again(source, speaker, ending):
    seen = []
    with pytest.raises(DeviceError):
        seen.extend(run(LiveSession(source.put(speaker.samples, *ending))))
    assert final_texts(seen) == SENTENCES
    assert final_texts(run(LiveSession(source.put(speaker.samples, EOFError())))) == SENTENCES
    assert [len(Journal.read(path)) for path in saved_sessions()] == [2, 2]


def test_a_quiet_room_is_told_from_a_muted_or_refused_microphone(source):
    quiet = list(run(LiveSession(source.put(noise(5), EOFError()))))
    muted = list(run(LiveSession(source.put(silence(5), EOFError()))))
    assert notices(quiet) == []
    assert not any(map(in_state("no-signal"), quiet))
    assert any(map(in_state("no-signal"), muted))
    (message,) = notices(muted)
    assert "permission" in message
    assert saved_sessions() == []


def test_sound_lost_by_the_device_is_reported(source):
    source.dropouts = 1
    (message,) = notices(run(LiveSession(source.put(noise(1), EOFError()))))
    assert "lost a moment" in message


@pytest.mark.parametrize(
    ("trouble", "words"),
    [([silence(4)], "no signal"), ([noise(0.2), *[None] * 14], "stopped"), ([noise(1)], "lost")],
)
def test_a_warning_about_the_input_stands_only_while_it_holds(source, trouble, words):
    source.dropouts = int(words == "lost")
    events = run(LiveSession(source.put(*trouble, noise(11), EOFError())))
    standing = [e.warnings for e in events if isinstance(e, Status) and e.state != "finishing"]
    assert any(words in warning for warnings in standing for warning in warnings)
    assert standing[-1] == ()


def test_warnings_about_saving_and_translating_go_when_these_work(source, speaker, models):
    def fail(kind, number):
        raise ModelError("It is broken.", "Mend it.")

    def warned(count):
        return lambda event: isinstance(event, Status) and len(event.warnings) == count

    models.before_step = fail
    sessions_folder().write_text("in the way")
    cut = round(3.2 * RATE)
    with closing(run(LiveSession(source.put(speaker.samples[:cut])), targets=("de",))) as events:
        until(events, lambda e: warned(2)(e) and "broken" in e.warnings[0])
        models.before_step = lambda kind, number: None
        sessions_folder().unlink()
        source.put(speaker.samples[cut:], noise(1.5))
        until(events, lambda event: isinstance(event, CaptionTranslation))
        latest = until(events, lambda event: isinstance(event, Status))[-1]
    assert all(warning.startswith("The input") for warning in latest.warnings)


def test_the_delay_is_reported_while_the_model_is_busy(source, speaker):
    release, hear = threading.Event(), speaker.hear
    speaker.hear = lambda clip, careful: release.wait(60) and hear(clip, careful)
    events = run(LiveSession(source.put(speaker.samples, noise(10), EOFError())))
    until(events, lambda event: isinstance(event, Status) and event.delay > 10)
    release.set()
    assert final_texts(events) == SENTENCES


def test_nothing_is_heard_or_kept_while_paused(source, speaker):
    session = LiveSession(source.put(speaker.samples, noise(0.1, 1.0)), keep_audio=True)
    events = run(session)
    seen = until(events, lambda event: isinstance(event, Status) and event.level == 1)
    session.paused = True
    source.put(speaker.samples, EOFError())
    assert final_texts([*seen, *events]) == SENTENCES
    with wave.open(str(audio_of(session.journal.path))) as kept:
        assert kept.getnframes() == len(speaker.samples) + 1600
    clear_stored()
    assert not sessions_folder().exists()


def test_captions_go_on_when_they_cannot_be_saved(source, speaker):
    sessions_folder().write_text("in the way")
    session = LiveSession(source.put(speaker.samples, EOFError()))
    events = list(run(session))
    assert final_texts(events) == SENTENCES
    (message,) = notices(events)
    assert "not being saved" in message
    assert len(session.journal) == 2
