from functools import partial

import pytest

from app.gui.localisation.catalogues import speak


@pytest.fixture
def speaking(qapp, theme):
    """`speaking("de")` gives the interface that language until the test ends."""
    yield partial(speak, qapp)
    speak(qapp, "en")
