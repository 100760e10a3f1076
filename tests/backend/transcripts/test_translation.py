from backend.transcripts.formats import render
from backend.transcripts.transcript import Segment, Transcript
from backend.transcripts.translation import (
    passage_languages,
    passage_segments,
    transcript_passages,
    with_translation,
)
from backend.typography.passage import Passage
from tests.support.transcripts import shown_cues


def transcript(*texts):
    return Transcript(60, tuple(Segment(2 * n, 2 * n + 2, "en", t) for n, t in enumerate(texts)))


def test_a_sentence_is_translated_whole_and_keeps_its_cues():
    source = transcript("When the boat was ready,", "the village came.", "It swam.")
    assert transcript_passages(source) == (
        Passage("When the boat was ready, the village came.", place="0:00:00"),
        Passage("It swam.", place="0:00:04"),
    )
    german = [Passage("Als das Boot fertig war, kam das Dorf."), Passage("Es schwamm.")]
    cues = shown_cues(render(with_translation(source, "de", german), "srt", "de"))
    assert [(cue.start, cue.end, *cue.lines) for cue in cues] == [
        (0, 2, "Als das Boot fertig war,"),
        (2, 4, "kam das Dorf."),
        (4, 6, "Es schwamm."),
    ]


def test_no_passage_crosses_a_change_of_language_or_a_gap():
    segments = (
        Segment(0, 2, "en", "and he said"),
        Segment(2, 4, "de", "guten Morgen"),
        Segment(4, 5, "de", "", flags=("untranscribed",)),
        Segment(5, 6, "de", "und ging"),
    )
    source = Transcript(6, segments)
    assert passage_segments(source) == (range(1), range(1, 2), range(3, 4))
    assert passage_languages(source) == ("en", "de", "de")


def test_one_word_for_two_cues_stays_on_screen_but_is_written_once_in_prose():
    result = with_translation(transcript("Thank you", "so much."), "de", [Passage("Danke.")])
    assert [cue.lines for cue in shown_cues(render(result, "srt", "de"))] == [["Danke."]] * 2
    assert render(result, "txt", "de") == b"Danke.\n"


def test_a_second_language_keeps_the_first():
    result = with_translation(transcript("Yes."), "de", [Passage("Ja.")])
    result = with_translation(result, "fr", [Passage("Oui.")])
    assert result.segments[0].translations == {"de": "Ja.", "fr": "Oui."}


def test_chinese_is_spread_and_rejoined_without_spaces():
    chinese = "船造好的时候，半个村子的人都来看了。"
    source = transcript("When the boat was ready,", "half of the village came.")
    result = with_translation(source, "zh", [Passage(chinese)])
    assert result.segments[0].translations["zh"] == "船造好的时候，"
    assert render(result, "txt", "zh").decode() == f"{chinese}\n"
