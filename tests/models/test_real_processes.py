"""Real `app models install` processes: killed at seeded moments, and racing each other."""

import random
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from models.hashing import size_on_disk
from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.installing import leftovers

pytestmark = pytest.mark.slow

WEIGHTS = "model.safetensors"


@pytest.fixture
def entry(publish, tmp_path):
    """Large enough, at 35 MB, for every stage to take a while."""
    sizes = {"d_model": 256, "encoder_layers": 8, "encoder_ffn_dim": 1536}
    return publish(write_m2m100(tmp_path / "checkpoint", **sizes))


def start_install():
    command = [sys.executable, "-m", "app", "models", "install", "tiny", "--quiet"]
    return psutil.Popen(command, stderr=subprocess.PIPE, text=True)


def wait_until(process, condition):
    while not condition():
        assert process.poll() is None, f"it ended too early: {process.stderr.read()}"
        time.sleep(0.001)


def finish(process):
    _, errors = process.communicate()
    assert process.returncode == 0, errors


def kill(process, with_children):
    """Returns the children that were spared."""
    children = process.children(recursive=True)
    for victim in [process, *children] if with_children else [process]:
        with suppress(psutil.NoSuchProcess):
            victim.kill()
    process.communicate()
    assert process.returncode != 0, "the kill came too late to test anything"
    return children


def still_runs(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("seed", range(5))
def test_five_kills_lose_no_download_and_never_leave_half_a_model(hub, entry, seed):
    draw, store = random.Random(seed), Store()
    work = store.root / ".work" / "tiny"
    partial, size = work / "checkpoint" / WEIGHTS, entry.download_size
    hub.seconds_per_block = 0.002
    starts, orphans = [0], []

    for share in (draw.uniform(0.05, 0.35), draw.uniform(0.5, 0.8)):
        process = start_install()
        wait_until(process, lambda share=share: size_on_disk(partial) > share * size)
        kill(process, with_children=True)
        starts.append(size_on_disk(partial))
        assert store.names() == []

    # Converting, writing the result, and self-testing or committing it.
    for sign, longest_delay in (("", 0.2), ("shared_vocabulary.json", 0.01), ("vocab.json", 0.1)):
        earlier = set(work.glob("draft-*"))

        def reached(earlier=earlier, sign=sign):
            return any((draft / sign).exists() for draft in set(work.glob("draft-*")) - earlier)

        process = start_install()
        wait_until(process, reached)
        time.sleep(draw.uniform(0, longest_delay))
        orphans += kill(process, with_children=draw.random() < 0.5)
        assert store.names() == [] or store.verify("tiny") == []

    finish(start_install())
    assert store.verify("tiny") == []
    assert hub.asked_for(WEIGHTS) == starts
    assert not any(still_runs(orphan) for orphan in orphans)
    assert leftovers(store) == []


def test_racing_processes_download_once_and_all_succeed(hub, entry):
    hub.seconds_per_block = 0.002
    for process in [start_install() for _ in range(4)]:
        finish(process)
    assert hub.asked_for(WEIGHTS) == [0]
    assert Store().verify("tiny") == []
    assert leftovers(Store()) == []


def test_a_waiting_process_takes_over_from_one_that_is_killed(hub, entry):
    hub.misbehave(WEIGHTS, "stall")
    first = start_install()
    partial = Store().root / ".work" / "tiny" / "checkpoint" / WEIGHTS
    wait_until(first, lambda: size_on_disk(partial) > 0)
    second = start_install()
    kill(first, with_children=True)
    finish(second)
    assert hub.asked_for(WEIGHTS)[1] > 0
    assert Store().verify("tiny") == []


def test_a_converter_that_is_killed_is_reported_and_the_download_kept(entry):
    process = start_install()
    wait_until(process, lambda: any(Store().root.glob(".work/tiny/draft-*")) and process.children())
    process.children()[0].kill()
    _, errors = process.communicate()
    assert (process.returncode, "stopped unexpectedly" in errors) == (1, True)
    assert leftovers(Store()) == sorted(file.name for file in entry.files)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_ends_a_stalled_download_with_status_130(hub, entry):
    hub.misbehave(WEIGHTS, "stall")
    # A shell's background job ignores SIGINT, and would pass that on.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = start_install()
    signal.signal(signal.SIGINT, before)
    wait_until(process, hub.stalling.is_set)
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert WEIGHTS in leftovers(Store())
