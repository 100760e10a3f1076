import errno
import io
from fractions import Fraction

import av
import pytest

from backend.engine import Engine
from backend.events import finish
from backend.jobs import videos
from backend.languages import all_codes, three_letter_code
from backend.library import edits
from backend.options import JobOptions
from models.cancellation import Cancelled, CancelToken
from models.errors import OutputError
from tests.support.films import packets, tracks, write_film
from tests.support.scripted_models import names_in, put_recording
from tests.support.works import Desk

EMBED = ("--to", "de", "--embed-subtitles")


@pytest.fixture
def film(scripted, tmp_path):
    scripted.lines = (("en", "Open <b> & {go}."),)
    return write_film(tmp_path / "film.mp4")


@pytest.mark.parametrize(
    ("suffix", "copy", "german"),
    [
        *[(".mp4", ".mp4", "deu"), (".mov", ".mov", "ger"), (".mkv", ".mkv", "ger")],
        *[(".webm", ".webm", "ger"), (".avi", ".mkv", "ger"), (".wmv", ".mkv", "ger")],
        (".ts", ".mkv", "ger"),
    ],
)
def test_the_copy_has_a_track_for_each_language(headless, scripted, tmp_path, suffix, copy, german):
    scripted.lines = (("en", "Open <b> & go."),)
    film = write_film(tmp_path / f"film{suffix}")
    before = film.read_bytes()
    assert headless(film, *EMBED).status == 0
    copy = tmp_path / f"film.subtitled{copy}"
    shown = [
        (code, [(*c[:2], c[2].replace("\u2060", "")) for c in cues]) for code, cues in tracks(copy)
    ]
    assert shown == [("eng", [(0, 2, "Open <b> & go.")]), (german, [(0, 2, "Open <b> & go. DE")])]
    assert [packets(copy, kind) for kind in ("video", "audio")] == [
        packets(film, kind) for kind in ("video", "audio")
    ]
    assert film.read_bytes() == before


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_rotation_and_wide_pixels_are_kept(headless, scripted, tmp_path, suffix):
    film = write_film(tmp_path / f"film{suffix}", rotation=90, aspect=Fraction(3, 2))
    headless(film, *EMBED)
    with av.open(str(film.with_stem("film.subtitled"))) as copy:
        assert copy.streams.video[0].sample_aspect_ratio == Fraction(3, 2)
        assert next(copy.decode(video=0)).rotation == 90


def test_a_folder_is_done_once_and_the_copy_is_no_input(headless, scripted, film, tmp_path):
    assert headless(tmp_path, *EMBED).statuses == {"film.mp4": "done"}
    assert headless(tmp_path, *EMBED).statuses == {"film.mp4": "skipped"}
    assert headless(tmp_path).statuses == {"film.mp4": "skipped"}
    assert headless(tmp_path, "--to", "fr,de", "--embed-subtitles").statuses == {"film.mp4": "done"}
    assert [code for code, _ in tracks(tmp_path / "film.subtitled.mp4")] == ["eng", "fra", "deu"]
    assert len(scripted.heard) == 1


def test_a_correction_reaches_the_copy_at_the_next_run(headless, film):
    headless(film, *EMBED)
    desk, copy = Desk(Engine(offline=True)), film.with_stem("film.subtitled")
    assert copy not in desk.engine.review.save(edits.with_text(desk.open(film), 0, "Shut."))
    assert headless(film, *EMBED).statuses == {"film.mp4": "done"}
    assert tracks(copy)[0] == ("eng", [(0, 2, "Shut.")])


def test_someone_elses_file_is_not_replaced(headless, film):
    film.with_stem("film.subtitled").write_bytes(b"mine")
    assert "already exists" in headless(film, *EMBED).err
    assert film.with_stem("film.subtitled").read_bytes() == b"mine"


def test_sound_alone_gets_its_subtitles_and_a_word(headless, tmp_path):
    ran = headless(put_recording(tmp_path / "talk.ogg"), "--embed-subtitles")
    assert (ran.status, names_in(tmp_path)) == (0, ["talk.ogg", "talk.srt", "talk.txt"])
    assert "no video" in ran.err


def opened(path):
    engine = Engine(offline=True)
    (job,) = engine.plan([path], JobOptions(reviewable=True))
    list(engine.run(job, CancelToken()))
    result = engine.subtitler.editable(engine.review.load(job))
    return engine.subtitler, result, engine.subtitler.media_of(result)


ASS = (
    "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
    "Dialogue: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,{\\bord6}The rain stops.\n"
    "Dialogue: 1,0:00:01.00,0:00:03.00,Default,,0,0,0,,{\\bord0}The rain stops.\n"
    "Dialogue: 0,0:00:02.00,0:00:03.50,Default,,0,0,0,,We will walk there.\n"
    "Dialogue: 0,0:00:02.00,0:00:03.50,Default,,0,0,0,,{\\p1}m 0 0 l 9 9\n"
)


def test_mp4_shows_overlapping_cues_together_and_mkv_keeps_the_styles(tmp_path):
    (tmp_path / "film.en.ass").write_text(ASS)
    for suffix in (".mp4", ".mkv"):
        film = write_film(tmp_path / f"film{suffix}")
        subtitler, result, media = opened(tmp_path / "film.en.ass")
        finish(subtitler.export_video(result, media, media.copy, CancelToken()))
        film.unlink()
    both = "The rain stops.\nWe will walk there."
    assert tracks(tmp_path / "film.subtitled.mp4")[0][1] == [
        *[(1, 2, "The rain stops."), (2, 3, both), (3, 3.5, "We will walk there.")]
    ]
    assert b"{\\bord6}The rain" in (tmp_path / "film.subtitled.mkv").read_bytes()


def test_an_export_spares_the_video_and_leaves_nothing_when_cancelled(film, tmp_path):
    subtitler, result, media = opened(film)
    names, cancel = names_in(tmp_path), CancelToken()
    for path, cause in ((film, "the original itself"), (film.with_suffix(".avi"), "a .mp4 file")):
        with pytest.raises(OutputError, match=cause):
            finish(subtitler.export_video(result, media, path, cancel))
    with pytest.raises(Cancelled):
        finish(subtitler.export_video(result, media, media.copy, cancel), lambda _: cancel.cancel())
    assert names_in(tmp_path) == names


def test_a_full_disk_is_named_and_leaves_no_copy(headless, film, monkeypatch):
    class Full(io.BytesIO):
        def write(self, content):
            raise OSError(errno.ENOSPC, "No space left on device")

    write_copy = videos.write_copy
    monkeypatch.setattr(
        videos, "write_copy", lambda *given: write_copy(*given[:3], Full(), given[4])
    )
    assert "cannot be written: No space left" in headless(film, *EMBED).err
    assert [name for name in names_in(film.parent) if not name.endswith((".srt", ".txt"))] == [
        "film.mp4"
    ]


def test_every_language_has_a_code_for_tracks():
    assert [code for code in all_codes() if three_letter_code(code) == "und"] == []
    codes = ("zh-Hant", "no", "tl", "haw", "nl")
    assert [three_letter_code(code) for code in codes] == ["zho", "nor", "tgl", "haw", "nld"]
    assert [three_letter_code(c, bibliographic=True) for c in codes] == [
        *["chi", "nor", "tgl", "haw", "dut"]
    ]
