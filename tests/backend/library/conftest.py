import pytest

from backend.engine import Engine
from tests.support.scripted_models import headless, put_recording, scripted  # noqa: F401
from tests.support.works import Desk


@pytest.fixture
def desk(scripted):  # noqa: F811
    return Desk(Engine(offline=True))


@pytest.fixture
def talk(tmp_path):
    return put_recording(tmp_path / "in" / "talk.ogg")


@pytest.fixture
def corrected(desk, talk):
    """Transcribed and translated in the window, with its first line corrected."""
    desk.run(talk, "de")
    desk.correct(talk)
    return talk
