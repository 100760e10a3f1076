import os
from pathlib import Path

import pytest

from backend.storage.places import ledger_folder
from tests.support.scripted_models import names_in, put_recording


@pytest.fixture
def talk(tmp_path):
    return put_recording(tmp_path / "talk.ogg")


def test_adding_a_target_or_a_format_reuses_the_transcript(headless, scripted, talk):
    headless(talk)
    written = Path("talk.srt").stat().st_mtime_ns
    assert headless(talk, "--to", "de").files[0]["models"] == ["whisper-small", "small100"]
    assert headless(talk, "--to", "de", "--format", "vtt", "--bilingual").status == 0
    assert (len(scripted.heard), len(scripted.translated)) == (3, 3)
    assert Path("talk.srt").stat().st_mtime_ns == written
    assert "Please come in. DE" in Path("talk.en-de.vtt").read_text()


def test_a_deleted_output_is_written_again(headless, talk):
    headless(talk)
    before = Path("talk.txt").read_bytes()
    Path("talk.txt").unlink()
    assert headless(talk).statuses == {"talk.ogg": "done"}
    assert Path("talk.txt").read_bytes() == before


def test_someone_elses_file_stops_the_job_before_any_work(headless, scripted, talk, tmp_path):
    Path("talk.de.txt").write_text("mine")
    ran = headless(talk, "--to", "de")
    assert (ran.status, "--overwrite" in ran.files[0]["error"], scripted.heard) == (1, True, [])
    assert names_in(tmp_path) == ["talk.de.txt", "talk.ogg"]
    assert headless(talk, "--to", "de", "--overwrite").status == 0
    assert "DE" in Path("talk.de.txt").read_text()


@pytest.mark.parametrize(
    ("change", "options", "reason"),
    [
        (lambda: Path("talk.srt").write_text("corrected"), [], "has been changed"),
        (lambda: put_recording(Path("talk.ogg"), "train"), [], "another input"),
        (lambda: None, ["--preset", "fast"], "other options"),
        (lambda: None, ["--from", "de"], "other options"),
    ],
)
def test_an_output_that_no_longer_matches_is_left_alone(headless, talk, change, options, reason):
    headless(talk)
    change()
    before = Path("talk.srt").read_bytes()
    ran = headless(talk, *options)
    assert (ran.status, reason in ran.err, "--overwrite" in ran.err) == (1, True, True)
    assert Path("talk.srt").read_bytes() == before


def test_options_that_change_no_result_still_skip(headless, talk):
    headless(talk)
    os.utime(talk, (1, 1))
    ran = headless(talk, "--threads", "1", "--speech-model", "whisper-small")
    assert ran.statuses == {"talk.ogg": "skipped"}


def test_a_changed_glossary_counts_as_other_options(headless):
    Path("note.txt").write_text("Mr Stone is here.\n")
    Path("terms.csv").write_text("Stone\n")
    headless("note.txt", "--to", "de", "--glossary", "terms.csv")
    Path("terms.csv").write_text("Stone\nWood\n")
    assert "other options" in headless("note.txt", "--to", "de", "--glossary", "terms.csv").err


@pytest.mark.parametrize(
    ("options", "hearings"),
    [(["--overwrite"], 2), (["-o", "new"], 1), (["-o", "new", "--preset", "fast"], 2)],
)
def test_the_work_is_done_again_only_on_request(headless, scripted, talk, options, hearings):
    headless(talk)
    assert headless(talk, *options).statuses == {"talk.ogg": "done"}
    assert len(scripted.heard) == 3 * hearings


def test_a_file_that_appears_during_the_work_is_not_replaced(headless, scripted, talk):
    scripted.before_step = lambda kind, number: Path("talk.srt").write_text("mine")
    assert headless(talk).status == 1
    assert Path("talk.srt").read_text() == "mine"


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"version": 1, "record": [{"output": 3}]}'])
def test_a_damaged_ledger_never_leads_to_overwriting(headless, talk, damage):
    headless(talk)
    for page in ledger_folder().rglob("*.json"):
        page.write_bytes(damage)
    assert "no record of writing it" in headless(talk).err
    assert headless(talk, "--overwrite").status == 0


def test_a_newer_releases_ledger_is_left_as_it_is(headless, talk):
    headless(talk)
    [page] = ledger_folder().rglob("*.json")
    page.write_text('{"version": 2}')
    assert "newer version" in headless(talk, "--overwrite").err
    assert page.read_text() == '{"version": 2}'
