import copy
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.job import Job
from backend.library import edits, lines, quotes
from backend.library.finding import Matches, Place, Query
from backend.library.result import Result
from backend.options import OUTPUT_FORMATS, JobOptions
from backend.transcripts.formats import render
from backend.transcripts.speakers import Turn
from backend.transcripts.transcript import Transcript
from backend.transcripts.translation import passage_segments
from backend.transcripts.words import extents
from models.errors import UsageError
from tests.support.transcripts import spoken

VOCABULARY = ["Ann", "annual", "said", "no.", "it’s", "😀", "a\u00a0b", "東京", "へ。", "ก็", "yes,"]
PHRASES = st.lists(st.sampled_from(VOCABULARY), min_size=1, max_size=6).map(" ".join)


def result_of(*segments):
    codes = {code: "" for segment in segments for code in segment.translations}
    transcript = Transcript(segments[-1].end + 1, tuple(segments))
    return Result(Job(Path("a.wav"), Path(), JobOptions()), "", "", "en", transcript, recipes=codes)


def said(*texts, gap=0.5, translated=False):
    segments, start = [], 0.0
    for text in texts:
        segment = spoken(text, start, "en" if text.isascii() or " " in text else "ja")
        segments.append(replace(segment, translations={"de": text.upper()} if translated else {}))
        start = segment.end + gap
    return result_of(*segments)


def texts(result):
    return [segment.text for segment in result.transcript.segments]


def timed(result):
    return [(w.word.strip(), w.start, w.end) for s in result.transcript.segments for w in s.words]


def letters(result, language=None):
    shown = lines.lines_of(result, language)
    return "".join("".join(each.translation if language else each.text for each in shown).split())


def found(result, text, language=None, **how):
    return list(
        Matches(lines.lines_of(result, language), Query(text, **how).pattern(), bool(language))
    )


def any_edit(draw, result):
    """The edited result, and the letters that it must have."""
    rows, old = texts(result), letters(result)
    row = draw(st.integers(0, len(rows) - 1))
    before, after = ("".join("".join(part).split()) for part in (rows[:row], rows[row + 1 :]))
    match draw(
        st.sampled_from(["split", "merge", "insert", "delete", "type", "replace", "give", "find"])
    ):
        case "split":
            return edits.with_line_split(result, row, draw(st.integers(0, len(rows[row])))), old
        case "merge":
            return edits.with_lines_merged(result, range(row, row + draw(st.integers(2, 3)))), old
        case "insert":
            return edits.with_line_inserted(result, row + draw(st.integers(0, 1))), old
        case "delete" if len(rows) > 1:
            return edits.without_lines(result, [row]), before + after
        case "type":
            text = draw(PHRASES)
            return edits.with_text(result, row, text), before + "".join(text.split()) + after
        case "replace":
            matches = found(result, "yes,", match_case=True)
            edited = edits.with_replacements(result, None, matches, "oh yes,")
            return edited, "".join("".join(t.replace("yes,", "oh yes,") for t in rows).split())
        case "give":
            return edits.with_speaker(result, [row], draw(st.sampled_from("AB"))), old
    starts = sorted(
        draw(st.lists(st.floats(0, result.transcript.duration), min_size=1, max_size=4))
    )
    return edits.with_turns(result, [Turn(at, "AB"[n % 2]) for n, at in enumerate(starts)]), old


@settings(max_examples=120)
@given(st.lists(PHRASES, min_size=1, max_size=4), st.sampled_from([0.0, 0.5]), st.data())
def test_any_edits_lose_no_word_keep_times_in_order_and_leave_the_past_intact(phrases, gap, data):
    history = [said(*phrases, gap=gap, translated=True)]
    copies = [copy.deepcopy(history[0])]
    shown = lines.lines_of(history[0], "de")
    for _ in range(6):
        try:
            result, expected = any_edit(data.draw, history[-1])
        except UsageError:
            continue
        assert letters(result) == expected
        segments = result.transcript.segments
        times = [
            t
            for s in segments
            for t in (s.start, *(t for w in s.words for t in (w.start, w.end)), s.end)
        ]
        assert times == sorted(times)
        assert all(s.start < s.end and extents(s.words, s.text) is not None for s in segments)
        assert all(
            len({segments[n].speaker for n in run}) == 1
            for run in passage_segments(result.transcript)
        )
        shown = lines.revised_lines(shown, history[-1], result, "de")
        assert shown == lines.lines_of(result, "de")
        history.append(result)
        copies.append(copy.deepcopy(result))
    assert history == copies
    for format in set(OUTPUT_FORMATS) - {"docx"}:
        render(history[-1].transcript, format, "de", bilingual=True).decode()


@given(PHRASES, st.data())
def test_a_split_and_a_merge_keep_every_letter_of_the_translation(phrase, data):
    result = said(f"So {phrase}", translated=True)
    halves = edits.with_line_split(result, 0, data.draw(st.integers(1, len(phrase) + 2)))
    whole = edits.with_lines_merged(halves, [0, 1])
    assert letters(halves, "de") == letters(whole, "de") == letters(result, "de")


def test_a_split_between_words_keeps_their_times_and_a_merge_undoes_it():
    result = said("Who signed it? He did.")
    halves = edits.with_line_split(result, 0, len("Who signed it?"))
    first, second = halves.transcript.segments
    assert (texts(halves), timed(halves)) == (["Who signed it?", "He did."], timed(result))
    assert (first.end, second.start) == (first.words[-1].end, second.words[0].start)
    assert edits.with_lines_merged(halves, [0, 1]) == result


def test_japanese_lines_merge_without_a_space():
    assert texts(edits.with_lines_merged(said("東京", "へ行く。"), [0, 1])) == ["東京へ行く。"]


def test_words_that_stay_keep_their_times_and_new_ones_take_those_of_the_old():
    result = said("We met Jonsmith at nine.")
    (*_, (_, start, end), _, _), now = (
        timed(result),
        timed(edits.with_text(result, 0, "We met Jon Smith at nine.")),
    )
    assert now[:2] + now[4:] == timed(result)[:2] + timed(result)[3:]
    assert (now[2][1], now[2][2], now[3][2]) == (start, now[3][1], end)


def test_a_line_without_word_times_is_split_in_proportion():
    result = result_of(replace(spoken("aaaa bbbb"), start=0.0, end=4.0, words=()))
    assert [(s.start, s.end) for s in edits.with_line_split(result, 0, 4).transcript.segments] == [
        (0, 2),
        (2, 4),
    ]


@pytest.mark.parametrize("rows", [[0], [0, 2], [2, 3]])
def test_only_neighbours_merge(rows):
    with pytest.raises(UsageError, match="follow each other"):
        edits.with_lines_merged(said("a", "b", "c"), rows)


def test_a_new_line_takes_the_pause_and_its_neighbours_speaker():
    result = edits.with_speaker(said("One.", "Two.", gap=2), [0], "Ann")
    first, new, last = edits.with_text(
        edits.with_line_inserted(result, 1), 1, "Hm."
    ).transcript.segments
    assert (new.start, new.end, new.speaker, new.flags) == (first.end, last.start, "Ann", ())


@pytest.mark.parametrize(
    ("before", "query", "wording", "after"),
    [
        (["Ann's annual plan, Ann."], "ann", "Anne", ["Anne's annual plan, Anne."]),
        (["I met Jon", "Smyth there."], "jon smyth", "John Smith", ["I met John", "Smith there."]),
        (["I met Mac", "Donald", "Yes."], "mac donald", "McDonald", ["I met McDonald", "Yes."]),
        (["Colour is colour."], "colour", "hue", ["Hue is hue."]),
        (["The Board met."], "Board", "board", ["The board met."]),
        (["It was um fine um."], "um", "", ["It was fine."]),
        (["Pay 5 (net)."], "(net)", r"\1 & $0", [r"Pay 5 \1 & $0."]),
        (["it’s so"], "it's", "it is", ["it is so"]),
        (["東京", "都へ"], "京都", "京府", ["東京府", "へ"]),
    ],
)
def test_replacing(before, query, wording, after):
    result = said(*before)
    matches = found(result, query, whole_words=True)
    assert texts(edits.with_replacements(result, None, matches, wording)) == after


def test_replacing_leaves_a_doubtful_line_flagged():
    result = result_of(spoken("Ask Smyth.", flags=("low-confidence",)))
    replaced = edits.with_replacements(result, None, found(result, "Smyth"), "Smith")
    assert lines.line_of(replaced, 0, None).flags == ("low-confidence",)


def test_a_phrase_is_found_across_lines_and_commas():
    result = said("We had a table,", "and our neighbours laughed.")
    assert found(result, "table and our", loose=True) == [
        (Place(0, False, 9, 15), Place(1, False, 0, 7))
    ]
    assert found(result, "table and our") == []


def stale(result):
    return [line.is_stale for line in lines.lines_of(result, "de")]


def test_what_makes_a_translation_stale():
    result = said("We went", "to town.", "It rained.", translated=True)
    assert stale(edits.with_text(result, 2, "It poured.")) == [False, False, True]
    assert stale(edits.without_lines(result, [0])) == [True, False]
    assert stale(edits.with_speaker(result, [1, 2], "Ann")) == [True, True, False]
    for harmless in (
        edits.with_text(result, 2, "It rained."),
        edits.with_speaker(result, [2], "Ann"),
        edits.with_line_split(result, 2, 2),
        edits.as_checked(edits.with_text(result, 2, "It poured."), 2, "de"),
        edits.with_replacements(
            result, "de", found(result, "town") + found(result, "town", "de"), "Ulm"
        ),
    ):
        assert not any(stale(harmless))


def test_only_the_translations_files_speak_of_its_being_stale():
    transcript = edits.with_text(said("It rained.", translated=True), 0, "It poured.").transcript
    assert b"stale" not in render(transcript, "vtt")
    assert b"NOTE stale:de" in render(transcript, "vtt", "de")


def test_doubtful_words_stay_marked_until_they_are_corrected_or_confirmed():
    segment = spoken("Ask Smyth or Brwn now.")
    words = (replace(w, probability=0.1) if n in (1, 3) else w for n, w in enumerate(segment.words))
    result = result_of(replace(segment, words=tuple(words)))
    corrected = edits.with_text(result, 0, "Do ask Smith or Brwn now.")
    assert lines.line_of(result, 0, None).doubts == ((4, 9), (13, 17))
    assert lines.line_of(corrected, 0, None).doubts == ((16, 20),)
    assert lines.line_of(edits.as_checked(corrected, 0, None), 0, None).doubts == ()


def test_renaming_to_another_speakers_name_merges_them():
    result = edits.with_speaker(edits.with_speaker(said("A.", "B."), [0], "Ann"), [1], "Bo")
    assert edits.with_speaker_renamed(result, "Bo", " Bo\n Li ").speakers == ("Ann", "Bo Li")
    assert edits.with_speaker_renamed(result, "Bo", "Ann").speakers == ("Ann",)
    with pytest.raises(UsageError, match="needs a name"):
        edits.with_speaker_renamed(result, "Bo", " ")


def test_a_quote_names_each_speaker_and_marks_what_is_left_out():
    result = said("Why?", "We had", "no money.", "Truly.", "So we left.", gap=30)
    result = edits.with_speaker(edits.with_speaker(result, range(5), "Bo"), [0], "Ann")
    assert quotes.quote(result, [0, 1, 2, 4]) == (
        "“Why?” (Ann, 0:00:00)\n\n“We had no money. […] So we left.” (Bo, 0:00:30)"
    )
    assert (
        quotes.quote_part(said("a" * 20 + " b c"), Place(0, False, 21, 24), None)
        == "“b c” (0:00:01)"
    )
