import os
from pathlib import Path

import pytest

from backend.storage.clearing import clear_stored
from tests.support.scripted_models import names_in, put_recording


def test_folders_are_walked_and_mirrored(headless, tmp_path):
    for name in ("a.ogg", "deep/er/B.OGG", ".hidden.ogg", ".cache/c.ogg"):
        put_recording(tmp_path / "in" / name)
    for name in ("photo.jpg", "~$letter.docx", "notes.txt"):
        Path("in", name).write_text("Text.")
    ran = headless("in", "-o", "in/out", "--format", "srt")
    assert (ran.status, ran.statuses) == (0, {"a.ogg": "done", "B.OGG": "done"})
    assert names_in(tmp_path / "in/out") == ["a.srt", "deep/er/B.srt"]


def test_outputs_are_not_taken_as_inputs(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    Path("note.txt").write_text("Hello.\n")
    headless(".", "--to", "de")
    assert headless(".", "--to", "fr").statuses == {"note.txt": "done", "talk.ogg": "done"}
    everything = names_in(tmp_path)
    assert set(headless(*everything, "--to", "de").statuses.values()) == {"skipped"}
    assert names_in(tmp_path) == everything


def test_a_translation_is_no_input_even_without_the_ledger(headless, tmp_path):
    Path("note.txt").write_text("Hello.\n")
    headless(".", "--to", "de")
    clear_stored()
    assert headless(".", "--to", "de", "--overwrite").statuses == {"note.txt": "done"}


def test_a_corrected_transcript_can_be_translated_by_name(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    headless("talk.ogg", "--to", "de")
    Path("talk.txt").write_text("Corrected.\n")
    assert headless("talk.txt", "--to", "de").status == 1
    assert headless("talk.txt", "--to", "de", "--overwrite").status == 0
    assert Path("talk.de.txt").read_text() == "Corrected. DE\n"


@pytest.mark.parametrize("folder", [".", "out"])
def test_translating_a_corrected_transcript_gives_its_recording_no_new_names(
    headless, tmp_path, folder
):
    put_recording(tmp_path / "talk.ogg")
    headless(".", "-o", folder)
    Path(folder, "talk.txt").write_text("Corrected.\n")
    headless(f"{folder}/talk.txt", "--to", "de")
    before = names_in(tmp_path)
    ran = headless(".", "--to", "de", "-o", folder)
    assert (ran.status, names_in(tmp_path)) == (1, before)
    assert "has been changed since Tolka wrote it" in ran.err


def test_two_inputs_with_one_stem_keep_their_extensions(headless, tmp_path):
    put_recording(tmp_path / "a.mp3")
    put_recording(tmp_path / "a.wav", "train")
    headless(".", "--format", "srt")
    assert names_in(tmp_path) == ["a.mp3", "a.mp3.srt", "a.wav", "a.wav.srt"]
    assert headless("a.wav", "--format", "srt").statuses == {"a.wav": "skipped"}


@pytest.mark.parametrize("second", [".", "a.wav"])
def test_a_later_namesake_leaves_the_first_its_names(headless, tmp_path, second):
    put_recording(tmp_path / "a.mp3")
    headless("a.mp3", "--format", "srt")
    put_recording(tmp_path / "a.wav", "train")
    assert headless(second, "--format", "srt", "--overwrite").status == 0
    assert names_in(tmp_path) == ["a.mp3", "a.srt", "a.wav", "a.wav.srt"]


def test_an_input_is_never_written_to(headless, tmp_path):
    put_recording(tmp_path / "talk.ogg")
    Path("talk.txt").write_text("My notes.\n")
    Path("talk.de.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nMine.\n")
    inputs = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert headless(*inputs, "--to", "de", "--overwrite").status == 0
    assert {path: path.read_bytes() for path in inputs} == inputs
    assert Path("talk.ogg.txt").exists()


def test_namesakes_from_different_folders_get_a_folder_each(headless, tmp_path):
    put_recording(tmp_path / "monday/talk.ogg")
    put_recording(tmp_path / "friday/talk.ogg", "train")
    headless("monday/talk.ogg", "friday", "-o", "out", "--format", "srt")
    assert names_in(tmp_path / "out") == ["friday/talk.srt", "monday/talk.srt"]


def test_wildcards_are_expanded_and_each_file_is_done_once(headless, scripted, tmp_path):
    put_recording(tmp_path / "a [1].ogg")
    put_recording(tmp_path / "b.ogg", "train")
    ran = headless("*[1].ogg", "?.ogg", "./b.ogg", ".")
    assert ran.statuses == {"a [1].ogg": "done", "b.ogg": "done"}
    assert len(scripted.heard) == 6


def test_bad_inputs_fail_with_their_causes_and_the_rest_are_done(headless, tmp_path):
    put_recording(tmp_path / "first.ogg")
    put_recording(tmp_path / "last.unusual")
    Path("empty.mp3").touch()
    for name in ("text.mp3", "photo.xyz", "old.doc", "notes.txt"):
        Path(name).write_text("This is only text.")
    Path("list.unusual").write_text("ffconcat version 1.0\nfile first.ogg\n")
    causes = {
        "list.unusual": "must be one file",
        "empty.mp3": "is empty",
        "text.mp3": "not audio or video",
        "photo.xyz": "does not read .xyz",
        "old.doc": "old Office format",
        "notes.txt": "--to",
        "missing.mp3": "no such file",
        f"{'long' * 80}.mp3": "",
    }
    ran = headless("first.ogg", *causes, "last.unusual")
    assert ran.status == 1
    assert [row["status"] for row in ran.files] == ["done", *["failed"] * len(causes), "done"]
    for row, cause in zip(ran.files[1:], causes.values(), strict=False):
        assert cause in row["error"] and "fault of its own" not in row["error"]


def test_a_folder_of_documents_alone_asks_for_a_target(headless):
    Path("notes.txt").write_text("Hello.")
    assert "--to" in headless(".").files[0]["error"]


def test_an_empty_folder_is_mentioned(headless):
    ran = headless(".")
    assert (ran.status, "No recordings or documents were found." in ran.err) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and pipes")
def test_loops_dangling_links_and_pipes_hang_nothing(headless, tmp_path):
    put_recording(tmp_path / "a.ogg")
    Path("again").symlink_to(".")
    Path("gone.mp3").symlink_to("nowhere")
    Path("self.mp3").symlink_to("self.mp3")
    os.mkfifo("pipe.wav")
    failed = dict.fromkeys(("gone.mp3", "pipe.wav", "self.mp3"), "failed")
    assert headless(".").statuses == {"a.ogg": "done"} | failed


@pytest.mark.skipif(os.name == "nt", reason="the limit on names differs")
def test_a_name_with_no_room_for_a_language_fails_before_the_work(headless, scripted, tmp_path):
    ran = headless(put_recording(tmp_path / f"{'n' * 251}.ogg"), "--to", "de")
    assert (ran.status, "255 bytes at most" in ran.err, scripted.heard) == (1, True, [])
