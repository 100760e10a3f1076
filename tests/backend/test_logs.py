import logging
import subprocess
import sys
from pathlib import Path

import pytest

from backend.logs import log_file, start_logging
from backend.storage.clearing import clear_stored
from tests.support.command import environment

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


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_stops_nothing_and_prints_nothing(capsys):
    log_file().parent.mkdir()
    log_file().symlink_to("/dev/full")
    start_logging()
    logging.getLogger("app").error("Something")
    assert capsys.readouterr() == ("", "")


def test_a_record_that_cannot_be_formatted_prints_nothing(capsys, monkeypatch):
    # pytest adds its own handlers after the fixtures, and they raise for such a record.
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    start_logging()
    logging.getLogger("app").error("%d", SECRET)
    assert capsys.readouterr() == ("", "")


def test_the_log_appears_on_first_use_and_again_after_it_is_cleared():
    start_logging()
    for word in "first", "second":
        assert not log_file().parent.exists()
        logging.getLogger("app").error(word)
        assert log_file().read_text("utf-8").split()[4:] == [word]
        clear_stored()


def test_starting_imports_no_handlers():
    program = "import sys, backend.logs as l; l.start_logging(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment()).split()
    assert (b"logging" in loaded, b"logging.handlers" in loaded) == (True, False)
