"""Work that a person has corrected is theirs, whatever happens to options and files."""

import shutil
from dataclasses import replace

import pytest

from backend.jobs.retention import tidy_storage
from backend.library import edits
from backend.options import CueLimits
from models.cancellation import CancelToken
from models.errors import InputError
from tests.support.scripted_models import names_in, pretend_installed, put_recording
from tests.support.works import first_line, holds

CHANGES = [
    {"prompt": "Quimby"},
    {"limits": CueLimits(columns=12)},
    {"preset": "fast"},
    {"source": "de"},
    {"speech_model": "whisper-tiny"},
    {"translation_model": "t5-small"},
    {"formats": ("vtt",)},
]


@pytest.mark.parametrize("in_window", [True, False])
@pytest.mark.parametrize("change", CHANGES, ids=lambda change: next(iter(change)))
def test_other_options_open_the_corrected_work(desk, scripted, corrected, change, in_window):
    outcome = desk.run(corrected, "de", reviewable=in_window, **change)
    assert outcome.error is None
    assert first_line(desk.engine.review.load(outcome.job)) == "The gate is open."
    assert "gate" in outcome.outputs[0].read_text()
    assert (len(scripted.heard), len(scripted.translated)) == (3, 3)


def test_a_new_language_after_a_new_term_uses_the_correction(headless, corrected, tmp_path):
    (tmp_path / "terms.csv").write_text("Quimby\n")
    ran = headless(corrected, "--to", "de,fr", "--glossary", "terms.csv", "--cue-columns", "30")
    assert (ran.status, "other options (glossary)" in ran.err) == (0, True)
    assert "The gate is open. FR" in corrected.with_suffix(".fr.txt").read_text()


def test_a_cue_width_writes_the_subtitles_again_from_the_correction(desk, corrected):
    assert desk.run(corrected, "de", limits=CueLimits(columns=10)).status == "done"
    assert "The gate\nis open." in corrected.with_suffix(".srt").read_text()
    assert desk.run(corrected, "de", limits=CueLimits(columns=10)).status == "skipped"


def test_a_renamed_recording_opens_its_work(desk, scripted, corrected, tmp_path):
    moved = corrected.rename(tmp_path / "interview.ogg")
    assert first_line(desk.open(moved)) == "The gate is open."
    assert desk.run(moved, "de").status == "done"
    assert "The gate" in (tmp_path / "interview.txt").read_text()
    assert (len(scripted.heard), desk.entry().name) == (3, "interview.ogg")


@pytest.mark.parametrize("is_corrected", [True, False])
def test_a_folder_moved_with_its_outputs_is_still_done(desk, talk, tmp_path, is_corrected):
    desk.run(talk, "de")
    if is_corrected:
        desk.correct(talk)
    moved = talk.parent.rename(tmp_path / "archive") / "talk.ogg"
    assert desk.run(moved).status == "skipped"
    desk.engine.review.save(edits.with_translation(desk.open(moved), 0, "de", "Das Tor."))
    assert "Das Tor." in moved.with_suffix(".de.txt").read_text()
    assert not talk.parent.exists()


def test_a_copys_files_follow_a_correction_when_it_is_next_run(desk, corrected, tmp_path):
    copy = shutil.copy(corrected, tmp_path / "copy.ogg")
    desk.run(copy)
    desk.correct(corrected, "The hatch is open.")
    assert desk.run(copy).status == "done"
    assert "hatch" in (tmp_path / "copy.txt").read_text()


def test_replacing_files_keeps_the_work(desk, scripted, corrected):
    corrected.with_suffix(".txt").write_text("Edited elsewhere.")
    refused = desk.run(corrected, "de")
    assert (refused.needs_overwrite, refused.in_library) == (True, True)
    assert desk.do(replace(refused.job, replace_files=True)).status == "done"
    assert "The gate" in corrected.with_suffix(".txt").read_text()
    assert len(scripted.heard) == 3


def test_doing_it_again_spares_a_file_that_was_edited_elsewhere(desk, corrected):
    corrected.with_suffix(".txt").write_text("Edited elsewhere.")
    assert desk.do(replace(desk.job(corrected), redo=True)).needs_overwrite
    assert corrected.with_suffix(".txt").read_text() == "Edited elsewhere."


def test_overwrite_says_that_it_keeps_a_version_which_restores(desk, headless, corrected):
    ran = headless(corrected, "--overwrite", "--quiet")
    assert "kept as an earlier version" in ran.err
    assert "The door" in corrected.with_suffix(".txt").read_text()
    assert "earlier version" not in headless(corrected, "--overwrite").err
    key = desk.entry().key
    new, old = desk.engine.library.versions(key)
    assert [(v.corrected, v.in_use) for v in (new, old)] == [(False, True), (True, False)]
    desk.engine.review.restore(key, old.number)
    assert "The gate" in corrected.with_suffix(".txt").read_text()
    assert headless(corrected, "--to", "de").statuses == {"talk.ogg": "skipped"}
    assert [version.in_use for version in desk.engine.library.versions(key)] == [False, True]


def test_overwrite_in_another_folder_leaves_the_corrected_files(headless, corrected):
    headless(corrected, "--overwrite", "-o", "other")
    assert headless(corrected).statuses == {"talk.ogg": "skipped"}
    assert "The gate" in corrected.with_suffix(".txt").read_text()


def test_two_editors_of_one_work_both_keep_their_corrections(desk, corrected, tolka_home):
    stale = desk.open(corrected)
    desk.correct(corrected, "Theirs.")
    for text in ("Mine.", "Mine again."):
        desk.engine.review.save(edits.with_text(stale, 0, text))
    assert len(desk.engine.library.versions(desk.entry().key)) == 2
    assert holds(tolka_home, "Theirs.") and first_line(desk.open(corrected)) == "Mine again."


def test_corrected_work_outlives_its_files_until_it_is_deleted(desk, corrected, tolka_home):
    shutil.rmtree(corrected.parent)
    tidy_storage()
    assert first_line(desk.engine.review.open(desk.entry().key)) == "The gate is open."
    assert desk.engine.library.entries("gate") != []
    desk.engine.library.delete(desk.entry().key)
    assert not holds(tolka_home, "gate") and desk.engine.library.entries() == []


def test_saving_without_a_change_is_no_correction(desk, talk, tolka_home):
    desk.run(talk)
    desk.engine.review.save(desk.open(talk))
    assert desk.engine.library.entries("door") != []
    shutil.rmtree(talk.parent)
    tidy_storage()
    assert not holds(tolka_home, "door")


@pytest.mark.parametrize("is_corrected", [True, False])
def test_another_recording_in_its_place_forgets_only_uncorrected_text(desk, talk, is_corrected):
    desk.run(talk)
    if is_corrected:
        desk.correct(talk)
    desk.run(put_recording(talk, "train"), overwrite=True)
    assert any("stays in the Library" in notice for notice in desk.said) == is_corrected
    assert len(desk.engine.library.entries()) == 1 + is_corrected
    assert first_line(desk.open(talk)) == "The door is open."


def test_another_audio_track_is_another_work(desk, corrected, monkeypatch):
    monkeypatch.setattr("backend.audio.decode.Recording", lambda *arguments: None)
    other = desk.run(corrected, audio_track=2)
    assert other.needs_overwrite
    desk.do(replace(other.job, replace_files=True))
    assert first_line(desk.open(corrected)) == "The gate is open."
    assert desk.run(corrected).needs_overwrite


@pytest.mark.parametrize("with_outputs", [False, True])
def test_a_work_is_pointed_to_its_moved_recording(desk, corrected, tmp_path, with_outputs):
    key, review = desk.entry().key, desk.engine.review
    if with_outputs:
        moved = corrected.parent.rename(tmp_path / "archive") / "talk.ogg"
    else:
        moved = corrected.rename(tmp_path / "interview.ogg")
    with pytest.raises(InputError, match="not the file"):
        review.relocate(key, put_recording(tmp_path / "other.ogg", "train"), CancelToken())
    review.relocate(key, moved, CancelToken())
    before = names_in(tmp_path)
    result = review.open(key)
    paths = review.save(edits.with_text(result, 1, "Do come in."))
    assert (result.job.input, names_in(tmp_path), len(paths)) == (moved, before, 4)
    assert "Do come in." in paths[0].read_text()


def test_a_corrected_document_opens_renamed_and_with_no_language_chosen(desk, tmp_path):
    (tmp_path / "letter.md").write_text("Go to **room** 13.\n")
    desk.run(tmp_path / "letter.md", "de")
    desk.engine.review.save(desk.open(tmp_path / "letter.md").with_sentence("de", 0, "Zu room 13."))
    renamed = (tmp_path / "letter.md").rename(tmp_path / "final.markdown")
    assert desk.run(renamed).status == "done"
    assert (tmp_path / "final.de.markdown").read_text() == "Zu **room** 13.\n"


def test_finished_work_needs_no_model(desk, corrected, tolka_home):
    pretend_installed("t5-small", "t5")
    for name in ("whisper-small", "small100"):
        shutil.rmtree(tolka_home / "models" / name)
    desk.engine.offline = False
    assert desk.engine.downloads(desk.job(corrected, "de", formats=("vtt",))) == ()
    [download] = desk.engine.downloads(desk.job(corrected, "fr"))
    assert download.name == "small100"
