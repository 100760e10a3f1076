from contextlib import closing

import pytest

from backend.engine import Engine
from backend.events import Notice, finish
from backend.inference.stages import Stages
from backend.options import JobOptions
from models.cancellation import CancelToken
from tests.support.hub import Hub
from tests.support.language_data import hub_has, system_has  # noqa: F401
from tests.support.printed_pages import as_pages


@pytest.fixture
def hub():
    with Hub() as server:
        yield server


@pytest.fixture
def engine(qapp):
    with closing(Engine(threads=2, offline=True)) as made:
        yield made


@pytest.fixture
def recognise(engine):
    """`recognise(*pixels)` gives their scans, and leaves what was said in `recognise.notices`."""

    def run(*pages, language=None):
        events = []
        stages = Stages(engine.loaded, JobOptions(source=language), CancelToken())
        scans = finish(stages.recognise(as_pages(*pages), "hash"), events.append)
        run.notices = [event.message for event in events if isinstance(event, Notice)]
        return scans

    return run
