import shutil

import pytest

from app.cli import main
from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.hub import Hub
from tests.support.installing import flip_a_byte


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(["models", *map(str, arguments)])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub() as hub:
        checkpoint = write_m2m100(tmp_path / "checkpoint")
        for key, value in hub.publish("tiny", "small100", checkpoint, tmp_path / "c.toml").items():
            monkeypatch.setenv(key, value)
        yield hub


def listed_status(run, name):
    return next(line.split()[2] for line in run("list")[1].splitlines() if line.startswith(name))


def test_a_model_is_installed_found_damaged_repaired_and_removed(hub, run):
    assert listed_status(run, "tiny") == "available"
    status, printed = run("install", "TINY")
    assert (status, "MB, licence MIT)" in printed) == (0, True)
    assert listed_status(run, "tiny") == "installed"
    assert run("verify") == (0, "tiny: hashes match, self-test passed\n")

    flip_a_byte(Store().get("tiny").folder / "model.bin")
    status, printed = run("verify", "tiny")
    assert (status, "model.bin" in printed) == (1, True)
    assert run("install", "tiny", "--quiet") == (0, "")
    assert run("verify")[0] == 0

    assert run("remove", "tiny") == (0, "tiny is removed.\n")
    assert run("remove", "tiny")[0] == 1


def test_a_refused_model_does_not_stop_the_next(hub, run):
    status, printed = run("install", "small100", "tiny")
    assert (status, "HTTP 404" in printed) == (1, True)
    assert (listed_status(run, "small100"), listed_status(run, "tiny")) == ("hub", "installed")


def test_an_unknown_name_is_wrong_usage_before_any_download(hub, run):
    status, printed = run("install", "tiny", "whisper-huge")
    assert (status, "whisper-small" in printed, hub.requests) == (2, True, [])


def test_a_pack_carries_a_real_model_to_an_empty_home(hub, run, use_models, tmp_path, monkeypatch):
    use_models("t5-small")
    assert run("pack", "-o", tmp_path / "usb.zip")[0] == 0
    status, printed = run("pack", "-o", tmp_path / "usb.zip")
    assert (status, "--overwrite" in printed) == (1, True)

    monkeypatch.setenv("TOLKA_HOME", str(tmp_path / "Šimon 测试"))
    assert run("import", tmp_path / "usb.zip")[0] == 0
    assert (listed_status(run, "t5-small"), hub.requests) == ("installed", [])


def test_import_asks_for_the_family_and_accepts_its_usual_spelling(run, tmp_path):
    checkpoint = write_m2m100(tmp_path / "Welsh")
    assert run("import", checkpoint)[0] == 2
    assert run("import", checkpoint, "--family", "M2M-100")[0] == 0
    assert Store().get("welsh").family == "m2m100"


@pytest.mark.slow
def test_verify_rebuilds_lost_graphs(run, use_models):
    use_models("whisper-tiny")
    shutil.rmtree(Store().get("whisper-tiny").folder / "graphs")
    status, printed = run("verify")
    assert (status, "rebuilt" in printed, "self-test passed" in printed) == (0, True, True)
