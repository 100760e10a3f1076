"""The real command with real models."""

import json
import os
import shutil
from contextlib import closing

import pytest

from backend.engine import Engine
from backend.options import JobOptions
from models.cancellation import CancelToken
from resources import SAMPLE
from tests.support.command import NO_SOCKETS, QUICKLY, SMALL_MODELS, environment, run_app
from tests.support.media import TEXTS, fixture_path, plain_words

LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"


def test_speech_is_transcribed_and_translated_with_no_network(use_models, tmp_path):
    use_models("whisper-tiny", "t5-small")
    shutil.copy(fixture_path("weather"), tmp_path / "talk.ogg")
    arguments = ("--headless", "talk.ogg", "--to", "de", "--speech-model", "whisper-tiny")
    ran = run_app(*arguments, "--offline", prelude=NO_SOCKETS, cwd=tmp_path)
    assert (ran.returncode, ran.stdout) == (0, ""), ran.stderr
    assert ran.stderr.count("app models install small100") == 1
    assert plain_words((tmp_path / "talk.txt").read_text()) == plain_words(TEXTS["weather"])
    assert {"wetter", "kalt"} <= set(plain_words((tmp_path / "talk.de.srt").read_text("utf-8")))
    again = run_app(*arguments, "--offline", prelude=NO_SOCKETS, cwd=tmp_path)
    assert "skipped" in again.stderr and "app models install small100" in again.stderr


def test_a_speech_run_loads_no_window_and_no_text_libraries(use_models, tmp_path):
    use_models("whisper-tiny")
    arguments = ("--headless", fixture_path("train"), "-o", tmp_path, *SMALL_MODELS, *QUICKLY)
    ran = run_app(*arguments, prelude=LIST_MODULES)
    assert "evening" in (tmp_path / "train.txt").read_text()
    assert not {"PySide6", "ctranslate2", "lxml", "rich", "py3langid"} & set(ran.stdout.split())


@pytest.mark.parametrize(("option", "expected"), [("--help", "--headless"), ("--version", "Tolka")])
def test_help_and_version_need_no_display_and_no_engine(option, expected):
    env = environment(QT_QPA_PLATFORM="xcb", DISPLAY="")
    ran = run_app(option, prelude=LIST_MODULES, env=env)
    assert (ran.returncode, expected in ran.stdout) == (0, True)
    assert not {"PySide6", "numpy", "backend.engine"} & set(ran.stdout.split())


@pytest.mark.slow
def test_standard_input_is_translated(use_models):
    use_models("t5-small")
    text = "The house is small.\n\n---\n"
    ran = run_app("--headless", "-", "--to", "de", *SMALL_MODELS, input=text, prelude=NO_SOCKETS)
    assert (ran.returncode, ran.stdout) == (0, "Das Haus ist klein.\n\n---\n")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no ASCII locale")
def test_everything_may_lie_under_a_foreign_name_in_an_ascii_locale(
    use_models, tolka_home, tmp_path
):
    use_models("whisper-tiny", "t5-small")
    place = tmp_path / "Šimon 测试"
    shutil.copytree(tolka_home, place / "home")
    (place / "in").mkdir()
    shutil.copy(fixture_path("weather"), place / "in" / "počasí.ogg")
    (place / "in" / "信.txt").write_text("The house is small.\n")
    home = {"TOLKA_HOME": str(place / "home")}
    ascii_only = environment(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", **home)
    report = place / "zpráva.json"
    arguments = ("--headless", place / "in", "--to", "Français", "--report", report)
    for env, status in ((ascii_only, "done"), (environment(PYTHONUTF8="1", **home), "skipped")):
        ran = run_app(*arguments, "--prompt", "Šimon", *SMALL_MODELS, *QUICKLY, env=env)
        assert (ran.returncode, "počasí.ogg" in ran.stderr) == (0, True), ran.stderr
        rows = json.loads(report.read_bytes())["files"]
        assert [row["status"] for row in rows] == [status] * 2
        assert rows[1]["outputs"] == [str(place / "in" / "信.fr.txt")]
    assert "maison" in (place / "in" / "信.fr.txt").read_text("utf-8")


@pytest.mark.slow
def test_review_transcribes_and_translates_a_line_again(use_models, tmp_path):
    use_models("whisper-tiny", "t5-small")
    options = JobOptions(("de",), None, tmp_path, speech_model="whisper-tiny", reviewable=True)
    with closing(Engine(threads=1, offline=True)) as engine:
        [job] = engine.plan([SAMPLE], options)
        list(engine.run(job, CancelToken()))
        result = engine.review.load(job)
        line = result.transcript.segments[2]
        [again] = engine.review.transcribe_again(result, line.start, line.end, CancelToken())
        assert plain_words(again.text) == plain_words(line.text)
        assert again.start == pytest.approx(line.start, abs=0.3)
        assert "Bahnhof" in again.translations["de"]
        assert "Haus" in engine.review.translate_again(result, "A house.", "de", CancelToken())
        engine.verify_model("t5-small")
