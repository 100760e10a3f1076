import os
import time
from pathlib import Path

import pytest

from backend.engine import Engine
from backend.job import QueueEntry
from backend.jobs.queue import load_queue, save_queue
from backend.jobs.retention import tidy_storage
from backend.options import CueLimits, JobOptions
from backend.storage.clearing import clear_stored, stored_size
from backend.storage.job_folder import KEEP_DAYS
from backend.storage.places import queue_file
from models.cancellation import CancelToken
from models.store import Store
from tests.support.scripted_models import put_recording


def holds(home, text):
    return any(text.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def grow_old(home):
    then = time.time() - (KEEP_DAYS + 1) * 24 * 3600
    for path in home.rglob("*"):
        os.utime(path, (then, then))


def test_a_translated_document_leaves_no_text_behind(headless, tolka_home):
    Path("letter.txt").write_text("The witness is called Quimby.")
    assert headless("letter.txt", "--to", "de").status == 0
    assert not holds(tolka_home, "Quimby")


def test_a_transcript_goes_with_the_last_of_its_outputs(headless, tmp_path, tolka_home):
    headless(put_recording(tmp_path / "talk.ogg"))
    Path("talk.srt").unlink()
    tidy_storage()
    assert holds(tolka_home, "door")
    Path("talk.txt").unlink()
    Path("other.txt").write_text("Other work.")
    headless("other.txt", "--to", "de")
    assert list((tolka_home / "library").iterdir()) == list((tolka_home / "jobs").iterdir()) == []


@pytest.mark.parametrize("reviewable", [False, True])
def test_an_old_transcript_stays_only_for_review(scripted, tmp_path, tolka_home, reviewable):
    engine = Engine(offline=True)
    [job] = engine.plan([put_recording(tmp_path / "talk.ogg")], JobOptions(reviewable=reviewable))
    list(engine.run(job, CancelToken()))
    grow_old(tolka_home)
    tidy_storage()
    assert holds(tolka_home, "door") == reviewable
    assert list(engine.run(job, CancelToken()))[-1].status == "skipped"


@pytest.mark.parametrize("abandon", [grow_old, lambda home: Path("talk.ogg").unlink()])
def test_an_abandoned_checkpoint_goes(headless, scripted, tmp_path, tolka_home, abandon):
    scripted.interrupt_once("speech", 2)
    headless(put_recording(tmp_path / "talk.ogg"))
    tidy_storage()
    assert holds(tolka_home, "door")
    abandon(tolka_home)
    tidy_storage()
    assert not holds(tolka_home, "door")


def test_tidying_spares_a_running_job(headless, scripted, tmp_path, tolka_home):
    scripted.before_step = lambda kind, number: tidy_storage()
    headless(put_recording(tmp_path / "talk.ogg"))
    headless("talk.ogg", "--to", "de")
    assert len(scripted.heard) == 3


def test_clearing_leaves_models_and_outputs(headless, tmp_path, tolka_home):
    headless(put_recording(tmp_path / "talk.ogg"))
    assert stored_size() > 0
    clear_stored()
    assert (stored_size(), holds(tolka_home, "door"), holds(tolka_home, "talk")) == (
        0,
        False,
        False,
    )
    assert Store().get("whisper-small") and Path("talk.srt").exists()


def test_the_queue_comes_back_as_it_was(scripted, tmp_path):
    engine = Engine(offline=True)
    scripted.lines = [("en", "Room 13.")]
    options = JobOptions(("de",), output_folder=tmp_path / "Šimon 测试", limits=CueLimits(30))
    jobs = engine.plan([put_recording(tmp_path / name) for name in ("a.ogg", "b.ogg")], options)
    *_, outcome = engine.run(jobs[0], CancelToken())
    entries = [QueueEntry(jobs[0], outcome), QueueEntry(jobs[1])]
    assert load_queue() == []
    save_queue(entries)
    assert outcome.flags and load_queue() == entries
    queue_file().write_text("{")
    assert load_queue() == []
