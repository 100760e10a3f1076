"""Which changes make finished work stale in a batch."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from backend.inference.choice import DEFAULT_MODELS
from backend.options import CueLimits
from backend.speech.options import SpeechOptions
from backend.storage.records import fingerprint
from backend.transcripts.reshaping import reshaped
from backend.transcripts.transcript import Segment, Transcript, Word
from tests.support.scripted_models import pretend_installed

SKIPPED = {"talk.ogg": "skipped"}


@dataclass(frozen=True)
class LaterLimits(CueLimits):
    speed: float = 20.0


@dataclass(frozen=True)
class LaterSpeech(SpeechOptions):
    speakers: int = 0


def test_a_field_added_later_counts_only_away_from_its_default(desk, talk):
    assert (
        fingerprint(LaterSpeech())
        == fingerprint(SpeechOptions())
        != fingerprint(LaterSpeech(speakers=2))
    )
    desk.run(talk, "de", reviewable=False)
    assert desk.run(talk, "de", reviewable=False, limits=LaterLimits()).status == "skipped"
    assert desk.run(talk, "de", reviewable=False, limits=LaterLimits(speed=9)).status == "done"


@pytest.mark.parametrize("text_is_stored", [True, False])
def test_new_default_models_leave_jobs_skipped(
    headless, talk, monkeypatch, tolka_home, text_is_stored
):
    headless(talk, "--to", "de")
    if not text_is_stored:
        shutil.rmtree(tolka_home / "library")
    monkeypatch.setitem(DEFAULT_MODELS, "speech", "whisper-base")
    monkeypatch.setitem(DEFAULT_MODELS, "translation", "t5-small")
    assert headless(talk, "--to", "de").statuses == SKIPPED


@pytest.mark.parametrize("hint", [["--prompt", "Quimby"], ["--glossary", "terms.csv"]])
def test_a_hint_leaves_a_transcript_as_it_is(headless, scripted, talk, hint):
    Path("terms.csv").write_text("Quimby\n")
    headless(talk)
    assert headless(talk, *hint).statuses == SKIPPED
    assert headless(talk, *hint, "--to", "de").status == 0
    assert len(scripted.heard) == 3


def test_a_prompt_that_is_passed_over_is_said_to_be(headless, talk):
    headless(talk)
    assert "(words to expect)" in headless(talk, "--prompt", "Quimby").err


def test_the_model_that_stood_in_counts(headless, tolka_home, tmp_path):
    Path("note.txt").write_text("Hello there.")
    (tolka_home / "models" / "small100").rename(tmp_path / ".small100")
    pretend_installed("t5-small", "t5")
    for status in ("done", "skipped"):
        assert headless("note.txt", "--to", "de").statuses == {"note.txt": status}
    (tmp_path / ".small100").rename(tolka_home / "models" / "small100")
    assert "the model was t5-small" in headless("note.txt", "--to", "de").err
    assert headless("note.txt", "--to", "de", "--translation-model", "t5-small").status == 0


def test_naming_the_default_model_changes_nothing(headless, talk):
    headless(talk, "--to", "de")
    assert headless(talk, "--to", "de", "--translation-model", "small100").statuses == SKIPPED


def test_cue_limits_without_stored_text_ask_for_overwrite(headless, talk, tolka_home):
    headless(talk)
    shutil.rmtree(tolka_home / "library")
    assert "other options" in headless(talk, "--cue-columns", "20").err


def test_other_cue_limits_shape_the_stored_words_anew(headless, scripted, talk):
    scripted.lines = [("en", "The door is open and all of you may now come in.")]
    headless(talk, "--to", "de", "--cue-columns", "12", "--cue-lines", "1")
    narrow = talk.with_suffix(".srt").read_text()
    assert headless(talk, "--to", "de", "--cue-columns", "80").statuses == {"talk.ogg": "done"}
    assert narrow.count("-->") > 3
    assert f"\n{scripted.lines[0][1]} DE\n" in talk.with_suffix(".de.srt").read_text()
    assert (len(scripted.heard), len(scripted.translated)) == (1, 1)
    assert headless(talk, "--to", "de", "--cue-columns", "80").statuses == SKIPPED


def test_reshaping_keeps_every_word_and_a_translations_flag():
    words = tuple(Word(n, n + 0.9, f" word{n}" + "." * (n == 5), 1.0) for n in range(6))
    text = "".join(word.word for word in words).strip()
    whole = Segment(0, 6, "en", text, {"de": "a b c d e f g."}, words, ("numbers:de",))
    cues = reshaped(Transcript(9, (whole,)), CueLimits(12, 1)).segments
    assert " ".join(cue.text for cue in cues) == text
    assert " ".join(cue.translations["de"] for cue in cues) == "a b c d e f g."
    assert [cue.flags for cue in cues] == [("numbers:de",), (), ()]
