import os
import stat
from dataclasses import replace
from pathlib import Path

import pytest

from backend.engine import Engine
from backend.jobs.retention import tidy_storage
from models.cancellation import Cancelled
from tests.support.command import ROOT, run_app
from tests.support.scripted_models import put_recording
from tests.support.works import Desk

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")

DYING = """
import os
from backend.inference.loaded_models import LoadedModels
from tests.support.scripted_models import ScriptedModels
models = ScriptedModels()
models.before_step = lambda kind, number: number == 1 and os._exit(9)
LoadedModels._load_transcriber = models.load
"""


def modes(*names):
    return [stat.S_IMODE(Path(name).stat().st_mode) for name in names]


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@posix
@pytest.mark.parametrize(("given", "made"), [(0o600, 0o600), (0o640, 0o640), (0o444, 0o644)])
def test_an_output_is_no_more_readable_than_its_input(headless, usual_umask, given, made):
    put_recording(Path("talk.ogg").absolute()).chmod(given)
    headless("talk.ogg", "--summary")
    assert modes("talk.srt", "talk.summary.txt") == [made, made]


@posix
def test_a_replaced_output_is_no_more_readable_than_before(headless, usual_umask):
    headless(put_recording(Path("talk.ogg").absolute()))
    Path("talk.srt").chmod(0o600)
    headless("talk.ogg", "--overwrite")
    assert modes("talk.srt", "talk.txt") == [0o600, 0o644]


def test_a_document_edited_during_the_job_is_read_once(headless, scripted):
    Path("note.txt").write_text("First state.")
    scripted.before_step = lambda kind, number: Path("note.txt").write_text("Second state.")
    headless("note.txt", "--to", "de,fr")
    assert Path("note.fr.txt").read_text() == "First state. FR"


@pytest.mark.skipif(os.name == "nt", reason="the whole path would be too long")
def test_a_name_of_255_bytes_is_done_if_its_outputs_fit(headless, tmp_path):
    talk = put_recording(tmp_path / f"{'a' * 251}.ogg")
    assert headless(tmp_path).status == 0
    ran = headless(tmp_path, "--to", "de")
    assert "255 bytes at most" in ran.files[0]["error"] and "disk has room" not in ran.err
    assert talk.with_suffix(".srt").exists()


def test_a_job_that_killed_two_processes_waits_for_a_person(scripted, tmp_path):
    desk = Desk(Engine(offline=True))
    job = desk.job(put_recording(tmp_path / "talk.ogg"))
    unattended = replace(job, unattended=True)

    def die():
        assert run_app("--headless", job.input, prelude=DYING, cwd=ROOT).returncode == 9

    die()
    for _ in range(2):  # stopping in good order is no death
        scripted.interrupt_once("speech", 1, Cancelled)
        with pytest.raises(Cancelled):
            desk.do(unattended)
    die()
    tidy_storage()
    assert "stopped unexpectedly twice" in desk.do(unattended).error
    assert scripted.heard == []
    assert desk.do(job).status == "done"
    assert scripted.heard == ["Please come in.", "We start at nine."]


def test_a_watcher_outlives_a_report_that_cannot_be_written(headless, tmp_path, monkeypatch):
    def two_batches(engine, paths, options, cancel):
        for name in ("a.txt", "b.txt"):
            Path(name).write_text("Hello there.")
            yield engine.plan([Path(name)], options)

    def full(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Engine, "watch", two_batches)
    monkeypatch.setattr("backend.jobs.report.write_atomically", full)
    ran = headless(tmp_path, "--watch", "--to", "de")
    assert (ran.status, ran.err.count("No space left")) == (0, 2)
    assert Path("b.de.txt").exists()
