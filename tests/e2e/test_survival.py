"""Real processes that are interrupted, killed, starved of disk or run side by side."""

import difflib
import json
import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.command import (
    QUICKLY,
    SMALL_MODELS,
    command,
    environment,
    run_app,
    start_app,
    wait_until,
)
from tests.support.media import TEXTS, fixture_path, join, plain_words, silence, speech, write_audio

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")]

KILLS = 25
OPTIONS = (*SMALL_MODELS, *QUICKLY)
CLIPS = ("weather", "train", "library", "garden")

# Dies just before the nth time that it opens a checkpoint or a draft, or moves a draft into place.
KILL_AT_WRITE = """
import os, signal, sys
left = {}
def hook(event, arguments):
    global left
    if event in ("open", "os.rename") and str(arguments[0]).endswith((".checkpoint", ".part")):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(hook)
"""
# Python ignores SIGXFSZ, so a write beyond the limit is cut short and fails, as on a full disk.
SMALL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"
FULL_AT_CHECKPOINT = f"""
import sys
def hook(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".checkpoint") and "a" in arguments[1]:
        {SMALL_DISK.format(1500)}
sys.addaudithook(hook)
"""


@pytest.fixture(autouse=True)
def workplace(use_models, tmp_path, monkeypatch):
    use_models("whisper-tiny", "t5-small")
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*")}


def statuses(report):
    rows = json.loads(Path(report).read_bytes())["files"]
    return [(Path(row["input"]).name, row["status"]) for row in rows]


def write_long_talk(path, times):
    write_audio(Path(path), join(*[speech("monologue"), silence(3)] * times))


def test_kills_at_seeded_moments_lose_nothing(tolka_home):
    write_long_talk("in/talk.wav", 2)
    Path("in/story.txt").write_text(TEXTS["monologue"].replace(". ", ".\n\n"))
    arguments = ("--headless", "in", "--to", "de", *OPTIONS, "-o")
    began = time.monotonic()
    assert run_app(*arguments, "expected").returncode == 0
    usual_seconds, expected = time.monotonic() - began, contents("expected")
    chance, kills, attempts = random.Random(7), 0, 0
    while kills < KILLS:
        attempts += 1
        folder = Path(f"attempt-{attempts}")
        while True:
            # Half die on the clock, and half at a write, which the clock would seldom hit.
            at_write = kills % 2 and kills < KILLS
            prelude = KILL_AT_WRITE.format(chance.randint(2, 12)) if at_write else ""
            on_clock = not at_write and kills < KILLS
            with start_app(*arguments, folder, "--quiet", prelude=prelude) as process:
                try:
                    process.wait(chance.uniform(0.1, 0.6) * usual_seconds if on_clock else None)
                except subprocess.TimeoutExpired:
                    process.kill()
            for name, content in contents(folder).items():
                assert name.startswith(".") or same_words(content, expected[name]), name
            if process.returncode != -signal.SIGKILL:
                break
            kills += 1
        assert process.returncode == 0
        assert contents(folder).keys() == expected.keys()
        assert not list(tolka_home.rglob("*.checkpoint"))


def same_words(content, expected):
    """Nearly: speech that is resumed is decoded with less context, which may change a word."""
    ours, theirs = (
        [word for word in plain_words(each.decode()) if word.isalpha()]
        for each in (content, expected)
    )
    return difflib.SequenceMatcher(None, ours, theirs, autojunk=False).ratio() > 0.95


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_transcription_continues(tolka_home, stop):
    write_long_talk("talk.wav", 5)
    arguments = ("--headless", "talk.wav", *OPTIONS)
    # A test runner in the background starts its children with Ctrl-C ignored.
    heed = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    with start_app(*arguments, prelude=heed, stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: any(p.stat().st_size for p in tolka_home.rglob("*.checkpoint")), process)
        process.send_signal(stop)
        said = process.communicate()[1]
    assert (process.returncode, "Traceback" in said, Path("talk.srt").exists()) == (
        130,
        False,
        False,
    )
    assert "Continuing" in run_app(*arguments).stderr
    assert plain_words(Path("talk.txt").read_text()).count("sunday") == 5


def test_a_disk_that_is_full_costs_no_finished_work():
    Path("story.txt").write_text(TEXTS["monologue"].replace(". ", ".\n\n"))
    arguments = ("--headless", "story.txt", "--to", "de", *OPTIONS)
    ran = run_app(*arguments, prelude=SMALL_DISK.format(0))
    assert (ran.returncode, "disk has room" in ran.stderr) == (1, True)
    ran = run_app(*arguments, prelude=FULL_AT_CHECKPOINT)
    assert (ran.returncode, "disk has room" in ran.stderr) == (1, True)
    assert sorted(path.name for path in Path().iterdir()) == ["in", "story.txt"]
    assert "Continuing" in run_app(*arguments).stderr
    assert Path("story.de.txt").read_text("utf-8").count("\n\n") == 9


def test_processes_on_one_folder_do_each_file_once():
    for name in CLIPS:
        shutil.copy(fixture_path(name), "in")
    reports = [f"report-{number}.json" for number in range(3)]
    processes = [start_app("--headless", "in", "--report", r, "--quiet", *OPTIONS) for r in reports]
    assert [process.wait() for process in processes] == [0, 0, 0]
    done = [name for report in reports for name, status in statuses(report) if status == "done"]
    assert sorted(done) == sorted(f"{name}.ogg" for name in CLIPS)
    assert "river" in Path("in/library.txt").read_text()


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is not installed")
def test_gnu_parallel_spreads_an_archive():
    Path("in/2024").mkdir()
    inputs = ["in/2024/a.ogg", "in/2024/a.oga", "in/it's b.ogg"]
    for name, path in zip(CLIPS, inputs, strict=False):
        shutil.copy(fixture_path(name), path)
    app = command("--headless", "--format", "txt", "--quiet", *OPTIONS)
    parallel = ["parallel", "-0", "-q", "-j", "3", *app, "{}", "-o", "out/{//}"]
    env = environment(PARALLEL_HOME=str(Path("parallel").absolute()))
    subprocess.run(parallel, input="\0".join(inputs), text=True, env=env, check=True)
    said = {path.read_text().strip() for path in Path("out").rglob("*.txt")}
    assert {tuple(plain_words(text)) for text in said} == {
        tuple(plain_words(TEXTS[name])) for name in CLIPS[:3]
    }


def test_watching_takes_files_as_they_arrive():
    Path("in/first.txt").write_text("The house is small.")
    arguments = ("--headless", "in", "--watch", "--to", "de", "--report", "report.json", *OPTIONS)
    with start_app(*arguments) as process:
        try:
            wait_until(Path("in/first.de.txt").exists, process)
            Path("in/broken.mp3").write_text("Not audio.")
            shutil.copy(fixture_path("weather"), "in")
            wait_until(
                lambda: Path("report.json").exists() and len(statuses("report.json")) == 3, process
            )
        finally:
            process.terminate()
    assert process.returncode == 130
    assert dict(statuses("report.json")) == {
        "first.txt": "done",
        "broken.mp3": "failed",
        "weather.ogg": "done",
    }
    assert "Wetter" in Path("in/weather.de.txt").read_text("utf-8")
