import logging

import pytest

from backend.logs import log_file, start_logging

SECRET = "Quimby"


@pytest.fixture(autouse=True)
def own_handlers(monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])


def test_a_fault_is_logged_with_its_traceback_but_not_its_message():
    start_logging()
    start_logging()
    try:
        try:
            int(SECRET)
        except ValueError as error:
            raise RuntimeError(SECRET) from error
    except RuntimeError:
        logging.getLogger("backend.jobs").exception("A job failed")
    logging.getLogger("some.library").warning(f"cannot parse {SECRET}")
    log = log_file().read_text("utf-8")
    assert log.count("A job failed") == 1
    assert all(
        part in log for part in ("RuntimeError", "ValueError", "test_logs.py", "some.library")
    )
    assert SECRET not in log


def test_a_full_log_makes_way_and_one_older_file_is_kept(monkeypatch):
    monkeypatch.setattr("backend.logs.MAX_LOG_BYTES", 100)
    start_logging()
    for word in "first", "second", "third":
        logging.getLogger("app").error("%s, and enough words to fill the file", word)
    older, newer = (path.read_text("utf-8") for path in sorted(log_file().parent.iterdir())[::-1])
    assert ("second" in older, "third" in newer, "first" in older + newer) == (True, True, False)


def test_a_log_that_cannot_be_written_stops_nothing(capsys):
    log_file().parent.write_text("A file where the folder should be.")
    start_logging()
    logging.getLogger("app").error("Something")
    assert capsys.readouterr() == ("", "")
