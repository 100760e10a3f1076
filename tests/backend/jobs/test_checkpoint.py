import errno
import os
from pathlib import Path

import pytest

from backend.storage.checkpoint import Checkpoint
from backend.storage.clearing import clear_stored
from tests.support.scripted_models import LINES, names_in, put_recording

TEXTS = [text for _, text in LINES]


def checkpoints(home):
    return list(home.rglob("*.checkpoint"))


def test_a_journal_cut_anywhere_gives_whole_pieces_and_can_go_on(tmp_path):
    path, pieces = tmp_path / "journal", ["one", "two\nlines", "三"]
    journal = Checkpoint(path, "work", str)
    for piece in pieces:
        journal.add(piece)
    whole = path.read_bytes()
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        journal = Checkpoint(path, "work", str)
        kept = journal.resume()
        assert kept == pieces[: max(whole[:length].count(b"\n") - 1, 0)]
        journal.add("more")
        assert Checkpoint(path, "work", str).resume() == [*kept, "more"]
    assert Checkpoint(path, "other work", str).resume() == []


@pytest.mark.parametrize("stage", ["speech", "text"])
@pytest.mark.parametrize("options", [[], ["--overwrite"]])
def test_an_interrupted_job_does_nothing_twice(
    headless, scripted, tmp_path, tolka_home, stage, options
):
    put_recording(tmp_path / "talk.ogg")
    command = ["talk.ogg", "--to", "de", "--format", "srt,json", *options]
    scripted.interrupt_once(stage, 2)
    assert headless(*command, "-o", "resumed").status == 130
    assert checkpoints(tolka_home)
    assert headless(*command, "-o", "resumed").status == 0
    assert scripted.heard == [text for _, _, text in scripted.translated] == TEXTS
    assert not checkpoints(tolka_home)
    headless(*command, "-o", "straight")
    for name in names_in(tmp_path / "straight"):
        assert Path("resumed", name).read_bytes() == Path("straight", name).read_bytes()


def test_a_document_continues_too(headless, scripted):
    Path("book.txt").write_text("\n\n".join(TEXTS))
    scripted.interrupt_once("text", 1)
    headless("book.txt", "--to", "de")
    assert not Path("book.de.txt").exists()
    assert "Continuing" in headless("book.txt", "--to", "de").err
    assert [text for _, _, text in scripted.translated] == TEXTS
    assert Path("book.de.txt").read_text() == "\n\n".join(f"{text} DE" for text in TEXTS)


def test_a_warning_from_before_the_interruption_is_given_again(headless, scripted, tmp_path):
    scripted.lines = [("en", "A damaged start."), *LINES]
    put_recording(tmp_path / "talk.ogg")
    scripted.interrupt_once("speech", 2)
    headless("talk.ogg")
    assert "is damaged" in headless("talk.ogg").err


@pytest.mark.parametrize(("fixture", "options"), [("train", []), ("weather", ["--prompt", "Oslo"])])
def test_a_checkpoint_of_other_work_is_not_used(
    headless, scripted, tmp_path, tolka_home, fixture, options
):
    put_recording(tmp_path / "talk.ogg")
    scripted.interrupt_once("speech", 2)
    headless("talk.ogg")
    put_recording(tmp_path / "talk.ogg", fixture)
    headless("talk.ogg", *options)
    assert scripted.heard == TEXTS[:2] + TEXTS
    assert not checkpoints(tolka_home)


def test_a_disk_that_fills_at_any_write_loses_nothing(headless, scripted, tmp_path, monkeypatch):
    put_recording(tmp_path / "talk.ogg")
    monkeypatch.setattr("backend.storage.checkpoint.SYNC_SECONDS", -1)
    writes_left = 1000

    def sync(descriptor):
        nonlocal writes_left
        writes_left -= 1
        if writes_left < 0:
            os.ftruncate(descriptor, os.fstat(descriptor).st_size - 3)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", sync)
    command = ["talk.ogg", "--to", "de", "--format", "srt", "-o"]
    headless(*command, "whole")
    expected = {path.name: path.read_bytes() for path in Path("whole").iterdir()}
    for room in range(1000 - writes_left):
        folder, writes_left = Path(str(room)), room
        scripted.heard.clear()
        clear_stored()
        ran = headless(*command, folder)
        assert (ran.status, "disk has room" in ran.err) == (1, True)
        assert all(path.read_bytes() == expected[path.name] for path in folder.iterdir())
        writes_left = 1000
        assert headless(*command, folder).status == 0
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == expected
        assert len(scripted.heard) <= len(TEXTS) + 1
