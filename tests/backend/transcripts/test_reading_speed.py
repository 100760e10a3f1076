import json
from dataclasses import replace

import pytest

from backend.options import CueLimits
from backend.transcripts.formats import render
from backend.transcripts.json_format import read_json
from backend.transcripts.transcript import Cue, Segment, Transcript
from backend.transcripts.translation import with_translation
from backend.typography.passage import Passage
from backend.typography.reading import reading_length
from models.errors import UsageError
from tests.support.transcripts import shown_cues

FORTY = "Das sind genau vierzig Zeichen im Ganzen"


def times(*segments, language=None, **options):
    content = render(Transcript(60, segments), "srt", language, **options)
    return [(cue.start, cue.end) for cue in shown_cues(content)]


def flags(*segments, **options):
    content = render(Transcript(60, segments), "json", **options)
    return [segment["flags"] for segment in json.loads(content)["segments"]]


def test_a_fast_cue_takes_the_time_after_it_and_then_a_little_before():
    fast, next_ = Segment(10, 11, "en", "Yes.", {"de": FORTY}), Segment(11.7, 13, "en", "No.")
    assert times(fast, language="de") == [(10, 12)]
    assert times(fast, next_, language="de") == [(9.7, 11.7), (11.7, 13)]
    assert times(fast, next_) == [(10, 11), (11.7, 13)]
    assert flags(fast, next_) == [[], []]


def test_what_is_still_too_fast_is_flagged_in_its_language():
    fast, next_ = Segment(10, 11, "en", "Yes.", {"de": FORTY}), Segment(11, 13, "en", "No.")
    assert times(fast, next_, language="de") == [(9.5, 11), (11, 13)]
    assert flags(fast, next_) == [["reading-speed:de"], []]
    assert flags(fast, next_, limits=CueLimits(speed=30)) == [[], []]
    assert b"NOTE reading-speed:de" in render(Transcript(60, (fast, next_)), "vtt", "de")
    again = read_json(render(Transcript(60, (fast, next_)), "json"))
    assert flags(again.segments[0]) == [[]]


def test_no_cue_outlasts_the_recording_or_a_time_that_was_set():
    assert times(Segment(59, 59.5, "de", FORTY)) == [(58.5, 60)]
    assert times(Segment(10, 11, "de", FORTY, pinned=True)) == [(10, 11)]
    assert times(Segment(10, 19, "de", FORTY, pinned=True)) == [(10, 19)]


@pytest.mark.parametrize(("language", "seconds"), [("zh-Hant", 2), ("ja", 2.572), ("ko", 1.5)])
def test_dense_scripts_are_given_longer(language, seconds):
    cue = Segment(0, 1, language, "日" * 18)
    assert times(cue) == [(0, seconds)]
    assert times(cue, limits=CueLimits(speed=18)) == [(0, 1)]


def test_a_break_counts_as_its_space_and_marks_not_at_all():
    assert [reading_length(t) for t in ("ab\ncd", "äb\ncd", "日本\n語", "\u202bकिताब\u202c")] == [
        5,
        5,
        3,
        3,
    ]


def test_a_neighbour_with_time_takes_over_words():
    source = (
        Segment(0, 1.5, "en", "When the boat was ready at last,"),
        Segment(1.5, 5, "en", "we left."),
    )
    german = [Passage("Als das Boot nach vielen Wochen endlich fertig war, fuhren wir los.")]
    translated = with_translation(Transcript(5, source), "de", german).segments
    assert " ".join(each.translations["de"] for each in translated) == german[0].text
    assert flags(*translated)[0] == ["reading-speed"]  # the English is as it was spoken
    assert flags(*translated)[1] == []


def test_set_cues_are_read_back_and_lose_words_that_their_text_has_lost():
    cues = {"": (Cue(0, 2, "Ann Smith\nsigned it"), Cue(2.5, 4, "on Monday."))}
    talk = Transcript(
        9, (Segment(0, 4, "en", "Ann Smith signed it on Monday.", cues=cues, pinned=True),)
    )
    assert read_json(render(talk, "json")) == talk
    redacted = replace(talk, segments=(replace(talk.segments[0], text="X signed it on Monday."),))
    assert b"Smith" not in render(redacted, "json")
    assert [(c.start, c.lines) for c in shown_cues(render(redacted, "srt"))] == [
        (0, ["X", "signed it"]),
        (2.5, ["on Monday."]),
    ]


@pytest.mark.parametrize("speed", [0, -3, float("nan"), float("inf")])
def test_a_speed_that_is_none_is_refused(speed):
    with pytest.raises(UsageError, match="characters a second"):
        CueLimits(speed=speed)
