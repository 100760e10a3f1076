from backend.engine import Engine
from backend.jobs.watch import SETTLE_SECONDS, Watcher
from backend.options import JobOptions
from models.cancellation import CancelToken

LATER = SETTLE_SECONDS


def finish(jobs):
    return [list(Engine(offline=True).run(job, CancelToken()))[-1].status for job in jobs]


def test_a_file_is_taken_once_and_only_when_it_has_stopped_growing(scripted, tmp_path):
    watcher, note = Watcher([tmp_path], JobOptions(("de",))), tmp_path / "note.txt"
    note.touch()
    assert watcher.poll(0) == watcher.poll(LATER) == []
    for step in (2, 3, 4):
        note.write_text("Word " * step)
        assert watcher.poll(step * LATER) == []
    assert watcher.poll(4.5 * LATER) == []
    assert finish(watcher.poll(5 * LATER)) == ["done"]
    assert watcher.poll(6 * LATER) == watcher.poll(7 * LATER) == []


def test_a_file_that_grows_again_replaces_only_our_own_outputs(scripted, tmp_path):
    watcher, note = Watcher([tmp_path], JobOptions(("de",))), tmp_path / "note.txt"

    def arrive(text, now):
        note.write_text(text)
        return finish(watcher.poll(now) + watcher.poll(now + LATER))

    assert arrive("Half", 0) == arrive("Half and the rest.", 100) == ["done"]
    assert (tmp_path / "note.de.txt").read_text() == "Half and the rest. DE"
    assert arrive("Another text under the same name.", 200) == ["failed"]
    assert (tmp_path / "note.de.txt").read_text() == "Half and the rest. DE"
    (tmp_path / "note.de.txt").write_text("Corrected.")
    assert arrive("Another text under the same name. More.", 300) == ["failed"]
    assert (tmp_path / "note.de.txt").read_text() == "Corrected."
