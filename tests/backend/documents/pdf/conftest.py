import pytest

from app.typesetting.typesetter import QtTypesetter


@pytest.fixture
def typesetter(qapp):
    return QtTypesetter()
