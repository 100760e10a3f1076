import os
from pathlib import Path

import pytest

from backend.engine import Engine
from backend.jobs.watch import SETTLE_SECONDS, Watcher
from backend.options import JobOptions
from models.cancellation import CancelToken
from tests.support.media import join, silence, speech, write_audio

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


@pytest.fixture
def wav(tmp_path_factory):
    """Three seconds that begin with the fixture's speech, and end in digital silence."""

    def content(name, seconds=1.5):
        samples = join(speech(name), silence(3))[: round(seconds * 16000)]
        path = tmp_path_factory.mktemp("wav") / "made.wav"
        return write_audio(path, join(samples, silence(3 - seconds))).read_bytes()

    return content


@pytest.fixture
def arrive(scripted, tmp_path):
    """Writes memo.wav in place under a watcher's eyes, and gives how its job ended."""
    watcher, clock = Watcher([tmp_path], JobOptions()), iter(range(0, 10_000, 100))

    def write(content):
        now, memo = next(clock), tmp_path / "memo.wav"
        memo.write_bytes(content)
        os.utime(memo, (now, now))
        return finish(watcher.poll(now) + watcher.poll(now + LATER))

    return write


@pytest.mark.parametrize("seconds", [0.3, 1.5])
def test_another_recording_with_the_same_length_and_ending_is_refused(arrive, wav, seconds):
    first, second = wav("garden", seconds), wav("weather", seconds)
    assert (len(first), first[-9000:]) == (len(second), second[-9000:])
    assert (arrive(first), arrive(second)) == (["done"], ["failed"])


def test_a_refused_file_does_not_win_the_outputs_by_growing(arrive, wav, tmp_path):
    second = wav("weather")
    assert arrive(wav("garden")) == ["done"]
    assert arrive(second[:20_000]) == arrive(second[:30_000]) == ["failed"]
    for name in ("memo.srt", "memo.txt"):
        (tmp_path / name).unlink()
    assert arrive(second[:40_000]) == arrive(second) == ["done"]


def test_a_preallocated_file_is_done_again_after_each_pause(arrive, wav):
    whole = wav("monologue", 3)
    for filled in (100, 10_001, 40_000, len(whole) - 1000, len(whole)):
        assert arrive(whole[:filled].ljust(len(whole), b"\0")) == ["done"]


def test_a_file_that_is_filled_out_of_order_is_done_again(arrive, wav):
    whole = wav("monologue", 3)
    assert arrive(whole[:10_001] + bytes(20_000) + whole[30_001:]) == arrive(whole) == ["done"]


def test_a_recorder_may_rewrite_the_header_and_give_back_unused_room(arrive, wav):
    whole = wav("monologue", 3)
    unfinished = whole[:4] + bytes(4) + whole[8:30_000] + bytes(len(whole))
    assert arrive(unfinished) == arrive(whole) == ["done"]


def test_finished_files_are_seldom_looked_at_and_yet_changes_are_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr("backend.jobs.arrivals.SWEPT_PER_SECOND", 1)
    (tmp_path / "deep").mkdir()
    for number in range(60):
        (tmp_path / f"{number}.txt").write_text("Done.")
    os.utime(tmp_path / "deep", (0, 0))
    watcher = Watcher([tmp_path], JobOptions(("de",)))

    def taken(start, stop):
        return [job.input.name for now in range(start, stop) for job in watcher.poll(now)]

    assert len(taken(0, 5)) == 60
    with monkeypatch.context() as patch:
        looked, real_stat = [], Path.stat
        patch.setattr(Path, "stat", lambda p, **how: looked.append(p) or real_stat(p, **how))
        assert taken(5, 15) == []
    assert set(looked) == {tmp_path, tmp_path / "deep"}
    (tmp_path / "deep" / "new.txt").touch()
    assert taken(15, 20) == []
    (tmp_path / "deep" / "new.txt").write_text("New.")
    assert taken(20, 24) == ["new.txt"]
    (tmp_path / "7.txt").write_text("Done. And more.")
    assert taken(24, 90) == ["7.txt"]
