import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from backend.engine import Engine
from backend.events import Notice, SegmentReady
from backend.job import Outcome
from backend.jobs.ledger import Ledger
from backend.options import JobOptions
from models.cancellation import Cancelled, CancelToken
from models.errors import ModelError
from tests.support.scripted_models import put_recording, scripted

__all__ = ["scripted"]

GERMAN = JobOptions(("de",))


@pytest.fixture
def engine(scripted):
    return Engine(offline=True)


@pytest.fixture
def jobs(engine, tmp_path):
    paths = [put_recording(tmp_path / "a.ogg"), put_recording(tmp_path / "b.ogg", "train")]
    return engine.plan(paths, GERMAN)


def test_models_are_loaded_once_for_all_jobs_and_typed_text(engine, scripted, jobs):
    for job in jobs:
        *events, outcome = engine.run(job, CancelToken())
        assert sum(isinstance(event, SegmentReady) for event in events) == 3
        assert (outcome.job, outcome.status) == (job, "done")
    engine.translate_text("Hello.", GERMAN, CancelToken())
    assert scripted.loads == 2


def test_a_cancelled_job_releases_its_outputs_and_continues_later(engine, scripted, jobs):
    cancel = CancelToken()
    scripted.before_step = lambda kind, number: number == 1 and cancel.cancel()
    with pytest.raises(Cancelled):
        list(engine.run(jobs[0], cancel))
    assert list(engine.run(jobs[0], CancelToken()))[-1].status == "done"
    assert len(scripted.heard) == 3


def test_a_fault_of_our_own_fails_one_job_and_quotes_no_text(engine, scripted, jobs):
    scripted.interrupt_once("speech", 1, KeyError("Quimby"))
    first, second = (e for _, e in engine.run_all(jobs, CancelToken()) if isinstance(e, Outcome))
    assert (first.status, second.status) == ("failed", "done")
    assert "KeyError" in first.error and "Quimby" not in first.error


def test_a_job_that_is_taken_is_left_until_last(engine, jobs):
    events = engine.run_all(jobs, CancelToken())
    with Ledger.of(jobs[0]).locked(CancelToken()):
        before = []
        for job, event in events:
            if isinstance(event, Notice):
                break
            before.append(job)
    assert set(before) == {jobs[1]}
    assert list(events)[-1][1].status == "done"


def test_a_file_job_pauses_for_typed_text(engine, scripted, jobs):
    typing, may_finish = threading.Event(), threading.Event()

    def step(kind, number):
        if kind == "text" and not typing.is_set():
            typing.set()
            may_finish.wait(30)

    scripted.before_step = step
    with ThreadPoolExecutor() as threads:
        typed = threads.submit(engine.translate_text, "Hello.", GERMAN, CancelToken())
        typing.wait(30)
        job = threads.submit(list, engine.run(jobs[0], CancelToken()))
        wait([job], timeout=0.5)
        heard_meanwhile = list(scripted.heard)
        may_finish.set()
    assert (heard_meanwhile, typed.result().text) == ([], "Hello. DE")
    assert job.result()[-1].status == "done"


def test_typed_text_keeps_its_layout_and_is_not_stored(engine, tolka_home):
    text = "The weather is very cold today.\n\n  We will stay at home.\n"
    result = engine.translate_text(text, GERMAN, CancelToken())
    assert result.text == "The weather is very cold today. DE\n\n  We will stay at home. DE\n"
    assert (result.source, result.model) == ("en", "small100")
    assert [path.name for path in tolka_home.iterdir()] == ["models"]


def test_typed_text_never_downloads(engine):
    engine.remove_model("small100")
    assert [download.name for download in engine.text_downloads(GERMAN)] == ["small100"]
    with pytest.raises(ModelError, match="Install it first"):
        engine.translate_text("Hello.", GERMAN, CancelToken())


def test_a_model_in_use_is_not_removed(engine, jobs):
    events = engine.run(jobs[0], CancelToken())
    next(events)
    with pytest.raises(ModelError, match="in use"):
        engine.remove_model("whisper-small")
    events.close()
    engine.remove_model("whisper-small")
    assert [download.name for download in engine.downloads(jobs[0])] == ["whisper-small"]
