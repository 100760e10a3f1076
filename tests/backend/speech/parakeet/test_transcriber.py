"""The real Parakeet, on what trips up the bare model."""

import itertools

import psutil
import pytest

from backend.audio.decode import Recording
from backend.events import Progress, SegmentReady
from backend.speech.options import SpeechOptions
from backend.speech.parakeet.transcriber import NO_WHISPER, ParakeetTranscriber
from backend.speech.whisper.batch import BatchTranscriber
from models.cancellation import Cancelled, CancelToken
from tests.support.live import caption
from tests.support.media import (
    RATE,
    TEXTS,
    fixture_path,
    join,
    likeness,
    melody,
    noise,
    silence,
    speech,
    tone,
    write_audio,
)
from tests.support.whisper import text_of, transcribe

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stand_in():
    """Holds the folder of the installed Whisper, if there is one."""
    return []


@pytest.fixture(scope="module")
def parakeet(installed_model, stand_in):
    folder = installed_model("parakeet-v3").folder
    return ParakeetTranscriber(folder, 2, lambda live, cancel: next(iter(stand_in), None))


@pytest.fixture
def with_whisper(installed_model, stand_in):
    stand_in.append(installed_model("whisper-small").folder)
    yield
    stand_in.clear()


@pytest.fixture
def hear(parakeet, tmp_path):
    def segments(*parts, **options):
        return transcribe(parakeet, write_audio(tmp_path / "in.wav", join(*parts)), **options)[0]

    return segments


@pytest.fixture(scope="module")
def clip(shared_data):
    """`clip(set, number)` gives the samples and what they say."""

    def of(name, number):
        folder = shared_data / "speech" / name
        row = (folder / "references.tsv").read_text("utf-8").splitlines()[number].split("\t")
        return join(*Recording(folder / row[0]).blocks()), row[1]

    return of


def test_a_long_recording_comes_whole_in_order_and_can_be_resumed(parakeet, tmp_path):
    path = write_audio(tmp_path / "long.wav", join(*[speech("monologue"), silence(1)] * 3))
    events = list(parakeet.transcribe(path, SpeechOptions(), CancelToken()))
    segments = [event.segment for event in events if isinstance(event, SegmentReady)]
    assert likeness(text_of(segments), " ".join([TEXTS["monologue"]] * 3)) > 0.98
    assert {(segment.language, segment.flags) for segment in segments} == {("en", ())}
    words = [word for segment in segments for word in segment.words]
    assert all(a.start < a.end <= b.start for a, b in itertools.pairwise(words))
    assert all(0 < word.probability <= 1 for word in words)

    checkpoint = [event.done for event in events if isinstance(event, Progress)][-3]
    rest, _ = transcribe(parakeet, path, checkpoint)
    assert likeness(text_of(rest), text_of(s for s in segments if s.start >= checkpoint)) > 0.95


def test_words_keep_to_the_speech(hear):
    first, second = hear(silence(2), speech("weather"), silence(4), speech("garden"))
    ends = 2 + len(speech("weather")) / RATE
    assert (first.start, first.end, second.start) == pytest.approx((2, ends, ends + 4), abs=0.3)


@pytest.mark.parametrize(
    "sound",
    [silence(25), noise(25, 0.2), tone(25, 50) + tone(25, 150, 0.1), melody(25)],
    ids=["zeros", "noise", "hum", "music"],
)
def test_nothing_comes_of_what_is_not_speech(hear, sound):
    assert hear(sound) == []


@pytest.mark.parametrize(
    "script",
    [
        [("en-other", 1, 1), ("en-other", 25, 1), ("en-other", 45, 1)],
        [("en-other", 1, 1), ("en-other", 25, 0.02), ("en-other", 1, 1)],
        [("en-other", 1, 1), ("de", 0, 1)],
        [("es", 0, 1), ("en-other", 1, 0.1)],
    ],
    ids=["voice", "level", "language", "all three"],
)
def test_an_abrupt_change_within_a_window_loses_nothing(hear, clip, script):
    parts = [(*clip(name, number), level) for name, number, level in script]
    words = [w for s in hear(*(level * sound for sound, _, level in parts)) for w in s.words]
    start = 0.0
    for sound, said, _ in parts:
        end = start + len(sound) / RATE
        assert likeness("".join(w.word for w in words if start <= w.start < end), said) > 0.7
        start = end


@pytest.mark.parametrize("language", ["de", "ja"])
def test_a_change_of_language_is_followed(hear, clip, with_whisper, language):
    (english, _), (other, _) = clip("en-other", 2), clip(language, 1)
    segments = hear(english, other, silence(0.5), english)
    assert [code for code, _ in itertools.groupby(s.language for s in segments)] == [
        "en",
        language,
        "en",
    ]
    assert all(s.text.isascii() == (s.language == "en") for s in segments if s.language != "de")


def test_whisper_stands_in_without_adding_its_memory(hear, clip, with_whisper, monkeypatch):
    (english, _), (japanese, _) = clip("en-other", 2), clip("ja", 1)
    resident, transcribe_again = [], BatchTranscriber.transcribe

    def measured(*arguments, **options):
        results = list(transcribe_again(*arguments, **options))
        resident.append(psutil.Process().memory_info().rss)
        return results

    monkeypatch.setattr(BatchTranscriber, "transcribe", measured)
    alone = hear(english)
    before = psutil.Process().memory_info().rss
    hear(japanese)
    assert hear(english) == alone
    assert max(*resident, psutil.Process().memory_info().rss) < before + 200e6


@pytest.mark.parametrize("language", ["ja", "hi", "zh", "th"])
def test_without_whisper_another_script_gives_no_latin_gibberish(
    parakeet, clip, tmp_path, language
):
    segments, notices = transcribe(parakeet, write_audio(tmp_path / "in.wav", clip(language, 0)[0]))
    assert segments
    assert all(segment.flags and not segment.text for segment in segments)
    assert notices == [NO_WHISPER]


@pytest.mark.parametrize("is_prompt", [True, False])
def test_a_listed_name_is_spelt_so_and_only_where_it_was_said(hear, clip, is_prompt):
    sound, _ = clip("en-other", 42)
    said, unsaid = ("Liddy", "Jamieson"), ("Zanzibar", "Walter", "Blake")
    plain, terms = text_of(hear(sound)), said + unsaid
    listed = text_of(
        hear(sound, prompt=", ".join(terms)) if is_prompt else hear(sound, terms=terms)
    )
    assert "Jamieson" not in plain
    assert {
        b.strip(".,") for a, b in zip(plain.split(), listed.split(), strict=True) if a != b
    } <= set(said)
    assert all(name in listed for name in said)


def test_live_captions_give_each_word_once(parakeet):
    hearer = parakeet.hearer(SpeechOptions(), CancelToken())
    captions = caption(hearer, join(speech("monologue")[: round(15.2 * RATE)], silence(1)), 0.6)
    said = TEXTS["monologue"].partition(" The work")[0]
    assert likeness(" ".join(each.segment.text for _, each in captions if each.final), said) > 0.95


def test_cancelling_stops_the_work_and_the_model_can_be_used_again(parakeet):
    cancel = CancelToken()
    events = parakeet.transcribe(fixture_path("monologue"), SpeechOptions(), cancel)
    next(events)
    cancel.cancel()
    with pytest.raises(Cancelled):
        list(events)
    assert likeness(text_of(transcribe(parakeet, fixture_path("garden"))[0]), TEXTS["garden"]) == 1
