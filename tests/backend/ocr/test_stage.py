"""Progress, checkpoints, cancelling and priority."""

import threading
from dataclasses import replace

import numpy as np
import psutil
import pytest

from backend.events import Notice, Progress, finish
from backend.inference.priority import Priority
from backend.inference.stages import Stages
from backend.ocr.tesseract.request import Mode
from backend.ocr.tesseract.runner import Tesseract
from backend.options import JobOptions
from backend.storage.job_folder import JobFolder
from models.cancellation import Cancelled, CancelToken
from models.errors import InputError, ModelError
from tests.support.printed_pages import ENGLISH, Paper, as_pages, note, text_of

slow = pytest.mark.slow
WHITE = np.full((50, 50), 255, np.uint8)


@pytest.fixture(autouse=True)
def english(system_has):
    system_has("eng")


def steps(engine, images, cancel=None, folder=None):
    stages = Stages(engine.loaded, JobOptions(source="en"), cancel or CancelToken(), folder=folder)
    return stages.recognise(images, "hash")


def tesseracts():
    return [child for child in psutil.Process().children() if "tesseract" in str(child.cmdline())]


def test_an_interrupted_file_continues_after_its_last_page(engine, tmp_path):
    engine.loaded.threads = 1
    images, rendered = as_pages(note("First page here"), WHITE, WHITE), []
    watched = replace(images, render=lambda n: rendered.append(n) or images.render(n))
    folder = JobFolder(tmp_path)
    first = steps(engine, watched, folder=folder)
    assert [next(first), next(first)] == [Progress("recognise", n, 3) for n in (0, 1)]
    first.close()

    events = []
    scans = finish(steps(engine, watched, folder=folder), events.append)
    assert (rendered, [text_of(scan) for scan in scans]) == ([1, 2, 3], ["First page here", "", ""])
    assert isinstance(events[0], Notice)
    assert [event.done for event in events[1:]] == [1, 2, 3]
    assert tesseracts() == []


def test_a_page_that_cannot_be_rendered_stops_the_file(engine):
    def render(number):
        raise InputError("It is damaged.", "Scan it again.")

    with pytest.raises(InputError, match="damaged"):
        finish(steps(engine, replace(as_pages(WHITE, WHITE), render=render)))
    assert tesseracts() == []


def test_pages_wait_for_more_urgent_work(engine, monkeypatch):
    cores, order, waiting = engine.loaded.cores, [], threading.Event()
    wait = cores.wait_for_turn
    monkeypatch.setattr(cores, "wait_for_turn", lambda *given: waiting.set() or wait(*given))
    images = as_pages(WHITE)
    watched = replace(images, render=lambda n: order.append("page") or images.render(n))
    job = threading.Thread(target=finish, args=(steps(engine, watched),))
    with cores.claim(Priority.LIVE):
        job.start()
        waiting.wait()
        order.append("live")
    job.join()
    assert order == ["live", "page"]


@slow
@pytest.mark.parametrize("how", ["cancel", "crash"])
def test_a_page_ends_with_its_process(engine, monkeypatch, how):
    """The process is suspended, so the page could never end by itself."""
    cancel, read = CancelToken(), Tesseract.read

    def interrupted(self, pixels, dpi, data, mode):
        if mode == Mode.PAGE:
            (process,) = tesseracts()
            process.suspend()
            threading.Timer(0.1, cancel.cancel if how == "cancel" else process.kill).start()
        return read(self, pixels, dpi, data, mode)

    monkeypatch.setattr(Tesseract, "read", interrupted)
    with pytest.raises(Cancelled if how == "cancel" else ModelError):
        finish(steps(engine, as_pages(Paper().fill([ENGLISH] * 3).pixels), cancel))
    assert tesseracts() == []
