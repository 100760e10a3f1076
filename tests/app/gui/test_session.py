import threading

import pytest


@pytest.fixture
def save(user):
    """A save that is under way, until the event is set."""
    user.settle()
    finish = threading.Event()
    user.window.session.workers.start(lambda cancel: finish.wait(), essential=True)
    yield finish
    finish.set()


def test_what_waits_for_a_save_follows_it_in_order_and_without_a_gap(user, save):
    session, happened = user.window.session, []
    session.workers.busy_changed.connect(lambda: happened.append("idle"))
    session.after_saving(lambda: happened.append("first"))
    session.after_saving(lambda: happened.append("second"))
    assert happened == []
    save.set()
    user.settle()
    assert happened == ["first", "second", "idle"]


def test_what_waits_for_a_save_is_dropped_when_the_window_closes(user, save):
    session, happened = user.window.session, []
    session.after_saving(lambda: happened.append("late"))
    save.set()
    session.close()
    assert happened == []
