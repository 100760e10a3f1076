import io
import json
from dataclasses import replace
from itertools import pairwise

import av
import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.options import TRANSCRIPT_FORMATS
from backend.transcripts.formats import render
from backend.transcripts.json_format import read_json
from backend.transcripts.transcript import Segment, Transcript, Word
from backend.typography.wrapping import display_width
from models.errors import InputError, UsageError
from tests.support.transcripts import shown_cues, spoken

HELLO = Segment(
    1.5, 3.25, "en", "Hello.", {"de": "Hallo.", "ar": "مرحبا."}, (Word(1.5, 2, " Hello.", 0.75),)
)
GAP = Segment(10, 40, "en", "", flags=("untranscribed",))
BYE = Segment(3661, 3662, "en", "Bye.", {"de": "Tschüss."}, flags=("low-confidence",))
TALK = Transcript(3700, (HELLO, GAP, BYE))


def only(segment):
    return Transcript(segment.end, (segment,))


def table(content):
    (found,) = docx.Document(io.BytesIO(content)).tables
    return [[cell.text for cell in row.cells] for row in found.rows]


def test_srt():
    assert render(TALK, "srt").decode() == (
        "1\n00:00:01,500 --> 00:00:03,250\nHello.\n\n2\n01:01:01,000 --> 01:01:02,000\nBye.\n\n"
    )


def test_vtt_shows_flags_as_notes():
    assert render(TALK, "vtt", "de", bilingual=True).decode() == (
        "WEBVTT\n\n00:00:01.500 --> 00:00:03.250\nHello.\nHallo.\n\n"
        "NOTE untranscribed from 0:00:10 to 0:00:40\n\n"
        "NOTE low-confidence from 1:01:01 to 1:01:02\n\n"
        "01:01:01.000 --> 01:01:02.000\nBye.\nTschüss.\n"
    )


def test_txt_marks_what_was_not_transcribed():
    assert render(TALK, "txt", "de", bilingual=True).decode() == (
        "Hello.\nHallo.\n\n[untranscribed from 0:00:10 to 0:00:40]\n\nBye.\nTschüss.\n"
    )


def test_txt_starts_paragraphs_at_pauses_and_changes_of_language():
    segments = [spoken("One."), spoken("Two.", 1), spoken("Three.", 5), spoken("Vier.", 6, "de")]
    assert render(Transcript(9, tuple(segments)), "txt") == b"One. Two.\n\nThree.\n\nVier.\n"


def test_txt_divides_a_long_speech_without_pauses():
    segments = tuple(Segment(n, n + 1, "en", "This is one more sentence.") for n in range(100))
    lengths = [len(p) for p in render(Transcript(100, segments), "txt").split(b"\n\n")]
    assert len(lengths) == 4
    assert max(lengths) < 750


def test_docx_has_time_original_translation_and_flags():
    assert table(render(TALK, "docx", "de")) == [
        ["Time", "English", "German"],
        ["0:00:01", "Hello.", "Hallo."],
        ["0:00:10", "[untranscribed until 0:00:40]", ""],
        ["1:01:01", "Bye.\n[low-confidence]", "Tschüss."],
    ]


def test_right_to_left_text_gets_its_direction():
    (cue,) = shown_cues(render(only(HELLO), "srt", "ar", bilingual=True))
    assert cue.lines == ["Hello.", "\u202bمرحبا.\u202c"]
    assert render(only(Segment(0, 1, "he", "Tolka זה")), "txt").decode() == "\u200fTolka זה\n"
    cells = docx.Document(io.BytesIO(render(only(HELLO), "docx", "ar"))).tables[0].rows[1].cells
    assert ["<w:bidi/>" in cell._tc.xml for cell in cells] == [False, False, True]


@pytest.mark.parametrize("format", ["srt", "vtt"])
def test_a_player_shows_markup_in_speech_as_text(format):
    text = "<b>1 & 2</b> --> 3"
    content = render(only(Segment(0, 2, "en", text)), format)
    with av.open(io.BytesIO(content)) as file:
        (packet,) = [packet for packet in file.demux() if packet.size]
        (shown,) = packet.decode()
        assert shown.ass.decode().replace("\u2060", "").endswith(f",{text}")


def test_docx_takes_markup_and_control_characters_as_text():
    assert table(render(only(Segment(0, 1, "en", "<w:p/> &\x07")), "docx"))[1][1] == "<w:p/> &"


def test_only_a_translation_that_cannot_fit_is_divided_within_its_cue():
    german = (
        "Wir hatten noch nie etwas Größeres als einen Tisch gebaut, und alle waren sich sicher."
    )
    long = Segment(10, 16, "en", "We were new to it, and everyone knew.", {"de": german + " Ja."})
    first, second = shown_cues(render(only(long), "srt", "de"))
    assert (first.start, first.end, second.end) == (10, second.start, 16)
    assert second.lines == ["und alle waren sich sicher. Ja."]
    both = shown_cues(render(only(long), "srt", "de", bilingual=True))
    assert [cue.lines[0] for cue in both] == ["We were new to it,", "and everyone knew."]


def test_an_edit_is_shown_instead_of_the_words():
    edited = replace(HELLO, text="Good\n\nmorning.")
    assert shown_cues(render(only(edited), "srt"))[0].lines == ["Good morning."]


EDITS = st.lists(
    st.tuples(st.floats(0, 60), st.floats(0, 20), st.text("ab .\n日。", max_size=250)), max_size=5
)


@given(EDITS)
def test_any_edit_gives_cues_within_the_limits(edits):
    segments = tuple(Segment(start, start + length, "en", text) for start, length, text in edits)
    cues = shown_cues(render(Transcript(80, segments), "srt"))
    written = "".join(line for cue in cues for line in cue.lines)
    in_order = "".join(s.text for s in sorted(segments, key=lambda s: s.start))
    assert "".join(written.split()) == "".join(in_order.split())
    assert all(before.end <= after.start for before, after in pairwise(cues))
    for cue in cues:
        assert 0 < round(cue.end - cue.start, 3) <= 7
        assert 1 <= len(cue.lines) <= 2
        assert max(map(display_width, cue.lines)) <= 42


def test_no_speech_gives_valid_empty_files():
    files = {format: render(Transcript(60, ()), format) for format in TRANSCRIPT_FORMATS}
    assert (files["srt"], files["vtt"], files["txt"]) == (b"", b"WEBVTT\n", b"")
    assert table(files["docx"]) == [["Time", "Original"]]


def test_an_unknown_format_names_the_known_ones():
    with pytest.raises(UsageError, match="srt, vtt, txt, json, docx"):
        render(TALK, "pdf")


def test_json_has_the_documented_shape_and_is_read_back():
    assert json.loads(render(only(HELLO), "json")) == {
        "version": 1,
        "duration": 3.25,
        "segments": [
            {
                "start": 1.5,
                "end": 3.25,
                "language": "en",
                "text": "Hello.",
                "translations": {"de": "Hallo.", "ar": "مرحبا."},
                "words": [{"start": 1.5, "end": 2, "word": " Hello.", "probability": 0.75}],
                "flags": [],
            }
        ],
    }
    assert read_json(render(TALK, "json")) == TALK
    assert read_json(render(TALK, "json").decode().encode("utf-16")) == TALK


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"{", b"", "not valid JSON"),
        (b'"version": 1', b'"v": 1', "no version"),
        (b'"version": 1', b'"version": 2', "newer format"),
        (b'"text": "Bye."', b'"text": 5', r"segments\[2\].text"),
        (b'"end": 40', b'"end": NaN', "Segment 2"),
    ],
)
def test_a_damaged_json_transcript_names_its_fault(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_json(render(TALK, "json").replace(old, new, 1))


def test_txt_adds_no_space_between_chinese_sentences():
    segments = (Segment(0, 1, "zh", "他说：“好。”"), Segment(1, 2, "zh", "我们走吧。"))
    assert render(Transcript(2, segments), "txt").decode() == "他说：“好。”我们走吧。\n"
