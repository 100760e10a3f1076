from dataclasses import replace

import pytest

from backend.engine import Engine
from backend.job import OutputExists
from backend.library import edits
from backend.library.cues import cue_lines
from tests.support.transcripts import shown_cues
from tests.support.works import Desk

SRT = (
    "1\n00:00:01,000 --> 00:00:02,000\nWe would never have believed it at 13.\n\n"
    "2\n00:00:03,000 --> 00:00:06,000\nIt is small.\n"
)


@pytest.fixture
def film(scripted, tmp_path):
    (tmp_path / "film.srt").write_text(SRT)
    return tmp_path / "film.srt"


def test_a_batch_flags_fast_cues_and_moves_none(headless, film):
    ran = headless(film, "--to", "de")
    assert {"kind": "reading-speed", "place": "0:00:01", "language": "de"} in ran.files[0]["flags"]
    assert "German translation is too fast to read" in ran.err
    cues = shown_cues(film.with_suffix(".de.srt").read_bytes())
    assert [(cue.start, cue.end) for cue in cues] == [(1, 2), (3, 6)]


def test_another_width_wraps_the_file_again(headless, film):
    headless(film, "--to", "de")
    assert headless(film, "--to", "de", "--cue-seconds", "5").statuses == {"film.srt": "skipped"}
    assert headless(film, "--to", "de", "--cue-columns", "24").statuses == {"film.srt": "done"}
    assert len(shown_cues(film.with_suffix(".de.srt").read_bytes())[0].lines) == 2
    assert headless(film, "--to", "de", "--cue-columns", "24").statuses == {"film.srt": "skipped"}


def test_an_empty_file_has_no_cues_to_edit(headless, film):
    film.write_text("")
    desk = Desk(Engine(offline=True))
    assert desk.run(film).status == "done"
    assert desk.said == ["No text to translate was found."]
    assert desk.engine.subtitler.editable(desk.open(film)).transcript is None
    assert headless(film, "--to", "de").status == 0


def test_a_batch_still_needs_a_language(headless, film):
    assert "needs a language" in headless(film).err


def test_corrected_sentences_and_flags_become_cues_and_outlast_a_batch(headless, film):
    desk = Desk(Engine(offline=True))
    desk.run(film, "de")
    desk.engine.review.save(desk.open(film).with_sentence("de", 1, "Es ist klein."))
    result = desk.engine.subtitler.editable(desk.open(film))
    german = cue_lines(result, "de")
    assert (german[0].flags, german[1].text) == (("numbers", "reading-speed"), "Es ist klein.")
    desk.engine.review.save(edits.with_cue_times(result, "de", german, 0, 0.5, 2.9))
    assert headless(film, "--to", "de,fr").status == 0
    written = [
        shown_cues(film.with_suffix(f".{tag}.srt").read_bytes()) for tag in ("edited", "de", "fr")
    ]
    assert [(cues[0].start, cues[0].end) for cues in written] == [(0.5, 2.9)] * 3
    assert written[1][1].lines == ["Es ist klein."]
    assert (desk.entry().kind, film.read_text()) == ("document", SRT)


def test_starting_over_keeps_the_edits_as_a_version(film):
    desk = Desk(Engine(offline=True))
    desk.run(film)
    editable = desk.engine.subtitler.editable(desk.open(film))
    desk.engine.review.save(edits.retimed(editable, lambda time: time + 1))
    desk.do(replace(desk.job(film), redo=True))
    starts = []
    for number in (2, 1):
        (edited,) = desk.engine.review.restore(desk.entry().key, number)
        starts.append(shown_cues(edited.read_bytes())[0].start)
    assert starts == [1, 2]


def test_a_file_in_the_way_of_the_edits_is_not_replaced(film):
    desk = Desk(Engine(offline=True))
    desk.run(film)
    film.with_suffix(".edited.srt").write_text("mine")
    result = edits.retimed(desk.engine.subtitler.editable(desk.open(film)), lambda time: time + 1)
    with pytest.raises(OutputExists):
        desk.engine.review.save(result)
    assert film.with_suffix(".edited.srt").read_text() == "mine"
    assert desk.open(film).transcript.segments[0].start == 2
