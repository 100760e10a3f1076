from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backend.transcripts.cues import CueLimits, shape_cues
from backend.transcripts.formats import render
from backend.transcripts.transcript import Segment, Transcript, Word
from backend.typography.wrapping import display_width, wrap
from models.errors import UsageError
from tests.support.transcripts import shown_cues, spoken


def texts(*segments, **limits):
    return [cue.text for cue in shape_cues(segments, CueLimits(**limits))]


def test_cues_end_at_sentences_and_clauses():
    cues = [
        "We had never made anything larger than a table,",
        "and our neighbors were sure that it would sink.",
        "The work was slow.",
    ]
    assert texts(spoken(" ".join(cues))) == cues


def test_a_phrase_that_whisper_divided_is_joined():
    first = spoken("My sister works near the")
    assert texts(first, spoken("river.", first.end)) == ["My sister works near the river."]


def test_no_cue_spans_a_silence():
    before, after = spoken("I think that", 1), spoken("we should go.", 61)
    whole = Segment(1, after.end, "en", "I think that we should go.")
    cues = shape_cues([replace(whole, words=before.words + after.words)])
    assert [(cue.start, cue.end) for cue in cues] == [(1, 2), (61, 62)]


def test_a_word_stretched_over_a_silence_is_cut_short():
    (cue,) = shape_cues([Segment(0, 29, "en", "Yes.", words=(Word(0, 29, " Yes.", 1),))])
    assert cue.end < 3


def test_a_brief_cue_joins_its_neighbour_or_is_lengthened():
    assert texts(spoken("No. That is not what I said.")) == ["No. That is not what I said."]
    assert shape_cues([spoken("No.", 5)])[0].end == 6
    assert shape_cues([spoken("No.", 5)], duration=5.5)[0].end == 5.5


def test_languages_and_flags_stay_with_their_own_words():
    english = spoken("and then he said")
    german = spoken("guten Morgen", english.end, "de")
    doubtful = spoken("ja ja ja", german.end, "de", flags=("repetition",))
    gap = Segment(doubtful.end, 30, "de", "", flags=("untranscribed",))
    cues = shape_cues([english, german, doubtful, gap])
    assert [(cue.text, cue.language, cue.flags) for cue in cues] == [
        (segment.text, segment.language, segment.flags)
        for segment in (english, german, doubtful, gap)
    ]
    assert cues[-1] == gap


def test_limits_are_adjustable():
    speech = spoken("When the boat was finally ready, half of the village came to watch.")
    assert len(texts(speech)) == 1
    halves = ["When the boat was finally ready,", "half of the village came to watch."]
    assert texts(speech, lines=1) == texts(speech, max_seconds=3) == halves


@pytest.mark.parametrize(
    "limits", [{"columns": 0}, {"lines": 0}, {"max_seconds": float("nan")}, {"min_seconds": 8}]
)
def test_absurd_limits_are_refused(limits):
    with pytest.raises(UsageError, match="A cue cannot"):
        CueLimits(**limits)


@st.composite
def speech(draw):
    """Segments with every fault of alignment: no time, overlap, long words and long gaps."""
    tokens = [" the", " boat", " sank.", " Why,", "-ish", " " + "x" * 95, "日本", "。", "ที่", " "]
    time, segments = 0.0, []
    for _ in range(draw(st.integers(1, 3))):
        words = []
        for token in draw(st.lists(st.sampled_from(tokens), min_size=1, max_size=30)):
            start = max(0.0, time + draw(st.sampled_from([0, 0, 0, -0.2, 0.4, 3])))
            time = start + draw(st.sampled_from([0, 0.2, 0.2, 0.7, 9]))
            words.append(Word(start, time, token, 0.5))
        text = "".join(word.word for word in words).strip()
        segments.append(Segment(words[0].start, time, "en", text, words=tuple(words)))
    return segments


@given(speech(), st.builds(CueLimits, st.integers(10, 50), st.integers(1, 3), st.integers(1, 8)))
def test_any_speech_gives_cues_within_the_limits(segments, limits):
    cues = shape_cues(segments, limits)
    assert "".join("".join(c.text for c in cues).split()) == "".join(
        "".join(s.text for s in segments).split()
    )
    assert all(before.end <= after.start for before, after in pairwise(cues))
    for cue in cues:
        assert "".join(word.word for word in cue.words).strip() == cue.text != ""
        assert 0 < round(cue.end - cue.start, 3) <= limits.max_seconds
        assert len(wrap(cue.text, limits.columns)) <= limits.lines
    shown = shown_cues(render(Transcript(0, cues), "srt", limits=limits))
    for written, cue in zip(shown, cues, strict=True):
        if len(cue.text) * 1.001 <= 20 * (cue.end - cue.start):
            assert (written.start, written.end) == (cue.start, cue.end)
        assert cue.start - 0.5 - 1e-6 <= written.start <= cue.start < cue.end <= written.end
    assert all(display_width(line) <= limits.columns for cue in shown for line in cue.lines)
