"""Subtitles as a person edits them: a recording's, and a file's."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.formats import parse_document
from backend.documents.protocol import ReadOptions, WriteOptions
from backend.documents.subtitles.parsing import plain_text
from backend.job import Job
from backend.library import edits, subtitle_files
from backend.library.cues import cue_lines
from backend.library.finding import Matches, Query
from backend.library.result import Result
from backend.options import JobOptions
from backend.text.translation import Translation
from backend.transcripts.transcript import Transcript
from backend.transcripts.translation import text_in
from backend.typography.reading import letters
from models.errors import UsageError
from tests.support.transcripts import shown_cues, spoken

LONG = "Wir hatten noch nie etwas Größeres als einen Tisch gebaut, und alle waren sich ganz sicher."
FILES = {
    ".srt": (
        "7\r\n00:00:01,000 --> 00:00:03,000 X1:5\r\n{\\an8}<i>Look at the\r\nold boat.</i>\r\n\r\n"
        "8\r\n00:00:04,000 --> 00:00:06,000\r\nIt is <b>very</b> small.\r\n\r\n"
        "9\r\n00:00:07,000 --> 00:00:09,000\r\n- Yes.\r\n- No.\r\n"
    ),
    ".vtt": (
        "WEBVTT\n\nSTYLE\n::cue { color: red }\n\n"
        "intro\n00:01.000 --> 00:03.000 line:0\n<v Ann>Look at the\nold boat.\n\n"
        "NOTE check this\n\n"
        "second\n00:04.000 --> 00:06.000\nIt is <00:05.000><c.big>very</c> small.\n\n"
        "00:07.000 --> 00:09.000\n- Yes.\n- No.\n"
    ),
    ".ass": (
        "[V4+ Styles]\nStyle: Top,Arial\n[Events]\nFormat: Layer, Start, End, Style, Text\n"
        "Dialogue: 0,0:00:04.00,0:00:06.00,Main,It is {\\b1}very{\\b0} small.\n"
        "Comment: 0,0:00:00.00,0:00:01.00,Main,check this\n"
        "Dialogue: 0,0:00:01.00,0:00:03.00,Top,{\\pos(1,2)}Look at the\\Nold boat.\n"
        "Dialogue: 0,0:00:07.00,0:00:09.00,Main,- Yes.\\N- No.\n"
        "Dialogue: 0,0:00:07.00,0:00:09.00,Main,{\\p1}m 0 0 l 1 1\n"
    ),
}


def recording(**options):
    segments = (
        replace(spoken("We were new to it.", 1), end=7, translations={"de": LONG}, speaker="Ann"),
        replace(spoken("Thank you", 8), end=9, translations={"de": "Danke."}, speaker="Ben"),
        replace(spoken("so much.", 9), end=10, translations={"de": ""}, speaker="Ben"),
        replace(spoken("It swam.", 12), end=13, translations={"de": "Es schwamm."}, speaker="Ben"),
    )
    job = Job(Path("film.mp4"), Path(), JobOptions(**options))
    return Result(job, "", "", "en", Transcript(30, segments), recipes={"de": ""})


def parsed(suffix, content):
    return parse_document(Path(f"film{suffix}"), content, ReadOptions())


def file(suffix):
    """With a translation into capitals."""
    document = parsed(suffix, FILES[suffix].encode())
    transcript, placed = subtitle_files.transcript_of(document, "en")
    loud = [Translation(replace(p, text=p.text.upper()), "en") for p in document.passages]
    transcript = subtitle_files.with_translations(
        transcript, document, placed, loud, WriteOptions("de")
    )
    job = Job(Path(f"film{suffix}"), Path(), JobOptions())
    return Result(job, "", "", "en", transcript, recipes={"de": ""})


def written(result, language=None, bilingual=False):
    if not result.is_subtitle_file:
        return result.render_as("srt", language, bilingual).decode()
    suffix = result.job.input.suffix
    shown = result.transcript, language, bilingual, result.job.options.limits
    return subtitle_files.write_file(parsed(suffix, FILES[suffix].encode()), *shown).decode()


def edit(how, result, language, *arguments):
    return how(result, language, cue_lines(result, language), *arguments)


def rows(result, language=None):
    return [(n.start, n.end, n.text) for n in cue_lines(result, language) if n.text]


def test_each_language_has_its_own_cues_with_their_measures():
    german = cue_lines(recording(), "de")
    assert (len(cue_lines(recording(), None)), len(german)) == (4, 5)
    assert (german[2].text, german[2].width, german[2].speed) == ("Ben: Danke.", 11, 11)


def test_a_break_and_a_time_stay_through_other_edits():
    result = edit(edits.with_cue_text, recording(), "de", 4, "Es\nschwamm gut.")
    result = edit(edits.with_cue_times, result, "de", 4, 12.1, 12.4)
    result = edits.with_translation(result, 3, "de", "Es schwamm sehr gut.")
    result = edits.with_text(result, 0, "We were new.")
    assert rows(result, "de")[-1] == (12.1, 12.4, "Es\nschwamm sehr gut.")
    assert rows(result)[-1] == (12.1, 12.4, "It swam.")
    assert set(cue_lines(result, "de")[-1].flags) == {"reading-speed", "too-short"}
    assert (
        rows(edit(edits.with_lines_balanced, result, "de", {4}), "de")[-1][2]
        == "Es schwamm sehr gut."
    )
    assert rows(edit(edits.with_reading_time, result, "de"), "de")[-1][:2] == (12.1, 13.1)


def test_typing_on_wraps_but_a_break_that_is_taken_out_stays_out():
    wide = "Es schwamm noch viele Jahre auf dem großen See."
    result = edit(edits.with_cue_text, recording(), "de", 4, wide)
    assert rows(result, "de")[4][2].count("\n") == 1
    result = edit(edits.with_cue_text, result, "de", 4, wide)
    assert (rows(result, "de")[4][2], "too-wide" in cue_lines(result, "de")[4].flags) == (
        wide,
        True,
    )


def test_a_name_is_not_typed_into_the_text():
    result = edit(edits.with_cue_text, recording(), None, 1, "Ben: Thanks")
    assert result.transcript.segments[1].text == "Thanks"


def test_overlaps_are_marked_but_words_do_not_change_places():
    result = edit(edits.with_cue_times, recording(), None, 2, 9, 12.5)
    assert ["overlap" in n.flags for n in cue_lines(result, None)] == [False, False, True, True]
    with pytest.raises(UsageError, match="would change places"):
        edit(edits.with_cues_retimed, result, None, lambda time: time + 5, {1})
    with pytest.raises(UsageError, match="over before the video begins"):
        edit(edits.with_cues_retimed, result, None, lambda time: time - 8, None)


def test_stretching_moves_words_and_every_language():
    result = edit(
        edits.with_cues_retimed, recording(), None, edits.stretching((1, 2), (12, 24)), None
    )
    assert [row[:2] for row in rows(result)] == [(2, 14), (16, 18), (18, 20), (24, 26)]
    assert rows(result, "de")[-1] == (24, 26, "Es schwamm.")
    assert result.transcript.segments[3].words[0].start == 24
    with pytest.raises(UsageError, match="two points"):
        edits.stretching((1, 2), (1, 5))


def test_merged_cues_keep_all_their_time():
    result = edit(edits.with_cues_merged, recording(), None, {0, 1})
    assert rows(result)[0][:2] == (1, 9)
    assert "too-long" in cue_lines(result, None)[0].flags


def test_a_translations_cue_is_deleted_alone():
    result = edit(edits.without_cues, recording(), "de", {4})
    assert "schwamm" not in written(result, "de")
    assert written(result) == written(recording())


def test_replacing_runs_over_a_line_break_and_spares_names():
    result = edit(edits.with_cue_text, recording(), "de", 4, "Ben fuhr\nweit weg.")
    for old, new in (("fuhr weit", "ging ganz"), ("Ben", "Bo")):
        found = Matches(cue_lines(result, "de"), Query(old).pattern())
        result = edit(edits.with_cue_replacements, result, "de", found, new)
    assert [text for *_, text in rows(result, "de")[2:]] == [
        "Ben: Danke.",
        "Danke.",
        "Bo ging ganz weg.",
    ]


@pytest.mark.parametrize("suffix", FILES)
def test_a_file_comes_back_as_it_was_and_changes_only_where_it_is_edited(suffix):
    assert written(file(suffix)) == FILES[suffix]
    result = edit(edits.with_cue_text, file(suffix), None, 1, "It was very small indeed.")
    assert written(result) == FILES[suffix].replace("It is", "It was").replace(
        "small.", "small indeed."
    )


def test_shifting_moves_drawings_and_the_times_of_words():
    later = lambda suffix: written(edits.retimed(file(suffix), lambda time: time + 60.5))  # noqa: E731
    assert "second\n00:01:04.500 --> 00:01:06.500\nIt is <00:01:05.500><c.big>" in later(".vtt")
    assert "0,0:01:07.50,0:01:09.50,Main,{\\p1}m 0 0" in later(".ass")
    assert "7\r\n00:01:01,500 --> 00:01:03,500 X1:5\r\n" in later(".srt")


def test_a_split_cue_keeps_its_style_and_its_id_once():
    split = lambda suffix: written(edit(edits.with_cue_split, file(suffix), None, 0, 12))  # noqa: E731
    assert split(".srt").startswith(
        "1\r\n00:00:01,000 --> 00:00:02,059 X1:5\r\n{\\an8}<i>Look at the</i>\r\n\r\n"
        "2\r\n00:00:02,059 --> 00:00:03,000 X1:5\r\n{\\an8}<i>old boat.</i>\r\n\r\n3\r\n"
    )
    assert (split(".vtt").count("intro"), split(".vtt").count("line:0\n<v Ann>")) == (1, 2)
    assert split(".ass").count(",Top,{\\pos(1,2)}") == 2


@pytest.mark.parametrize("suffix", [".vtt", ".ass"])
@pytest.mark.parametrize("gone", [{0}, {1}, {0, 1, 2}])
def test_notes_outlast_the_cues_around_them(suffix, gone):
    assert written(edit(edits.without_cues, file(suffix), None, gone)).count("check this") == 1


@pytest.mark.parametrize("suffix", FILES)
def test_typed_markup_stays_text(suffix):
    text = "<i>1 & 2</i> {\\an8}\n00:09.0 --> 00:10.0"
    document = parsed(
        suffix, written(edit(edits.with_cue_text, file(suffix), None, 2, text)).encode()
    )
    assert plain_text(document.text[document.blocks[2].where], document.syntax) == text


WORDS = st.lists(
    st.sampled_from(["so", "far", "away,", "Größe.", "日本語", "\n", "x" * 30]), max_size=9
)


def any_edit(data, result):
    language = data.draw(st.sampled_from([None, "de"]))
    lines = cue_lines(result, language)
    if not lines:
        return result
    row = data.draw(st.integers(0, len(lines) - 1))
    line, by = lines[row], data.draw(st.sampled_from([-3, -0.4, 0.3, 2.5]))
    text = " ".join(data.draw(WORDS))
    view = result, language, lines
    return data.draw(
        st.sampled_from(
            [
                lambda: edits.with_cue_text(*view, row, text),
                lambda: edits.with_cue_times(*view, row, line.start, line.end + by),
                lambda: edits.with_cue_times(*view, row, line.start + by, line.end),
                lambda: edits.with_cues_retimed(*view, lambda time: time + by, {row}),
                lambda: edits.with_cues_retimed(*view, lambda time: time * 1.04, None),
                lambda: edits.with_cue_split(*view, row, len(line.text) // 2),
                lambda: edits.with_cues_merged(*view, {row, row + 1}),
                lambda: edits.without_cues(*view, {row}),
                lambda: edits.with_cue_inserted(result, line.segment + 1),
                lambda: edits.with_lines_balanced(*view, {row}),
                lambda: edits.with_reading_time(*view),
                lambda: edits.with_text(result, line.segment, " ".join(text.split())),
                lambda: edits.with_translation(result, line.segment, "de", " ".join(text.split())),
            ]
        )
    )()


@settings(max_examples=200)
@given(st.data(), st.sampled_from(["", "bilingual", *FILES]))
def test_after_any_edits_what_is_shown_is_written_and_holds_every_word(data, kind):
    result = file(kind) if kind in FILES else recording(bilingual=bool(kind))
    for _ in range(data.draw(st.integers(1, 5))):
        with suppress(UsageError):
            result = any_edit(data, result)
    for language in (None, "de"):
        lines = [line for line in cue_lines(result, language) if line.drawn]
        content = written(result, language, kind == "bilingual" and bool(language)).encode()
        if kind in FILES:
            document = parsed(kind, content)
            cues = [
                (b.start, b.end, plain_text(document.text[b.where], document.syntax))
                for b in document.blocks
            ]
        else:
            cues = [(cue.start, cue.end, "\n".join(cue.lines)) for cue in shown_cues(content)]
        exact = 0.0051 if kind == ".ass" else 1e-6
        unmatched = [cue for cue in cues if cue[2]]
        for line in lines:
            times = [pytest.approx(time, abs=exact) for time in (line.start, line.end)]
            unmatched.remove((*times, "\n".join(line.drawn)))
            assert line.start < line.end
        assert unmatched == []
        for row, segment in enumerate(result.transcript.segments):
            own = (n.text for n in lines if n.segment == row and not n.screen.held)
            assert letters("".join(own)).endswith(letters(text_in(segment, language)))
