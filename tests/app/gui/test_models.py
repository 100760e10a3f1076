import pytest

from models.store import Store
from tests.support.checkpoints import write_m2m100
from tests.support.gui import said
from tests.support.installing import flip_a_byte


@pytest.fixture
def checkpoint(tmp_path_factory):
    return write_m2m100(tmp_path_factory.mktemp("checkpoint"))


@pytest.fixture
def user(launch, hub, checkpoint, tmp_path, monkeypatch):
    for name, value in hub.publish("tiny", "small100", checkpoint, tmp_path / "c.toml").items():
        monkeypatch.setenv(name, value)
    # Random weights translate nothing.
    monkeypatch.setattr("backend.text.selftest.self_test", lambda *arguments: None)
    user = launch()
    user.window.show_page("models")
    user.settle()
    return user


def do(user, *names):
    for name in names:
        user.click(name)
        user.settle()


def test_a_model_is_installed_used_verified_packed_removed_and_imported(user, tmp_path):
    page = user.window.page("models")
    do(user, "Install: tiny", "Use: tiny", "Check: tiny")
    assert user.settings.current.translation_model == "tiny"
    assert "intact" in said(page.rows["tiny"].banner)
    assert page.disk_use.text().endswith("kB on disk")
    page.save_pack(tmp_path / "pack.zip")
    user.settle()

    flip_a_byte(Store().get("tiny").folder / "model.bin")
    do(user, "Check: tiny")
    assert "model.bin" in said(page.rows["tiny"].banner)
    do(user, "Remove: tiny", "Remove")
    assert (Store().get("tiny"), user.settings.current.translation_model) == (None, "")

    page.ask_to_import().source.setText(str(tmp_path / "pack.zip"))
    do(user, "Import")
    assert Store().verify("tiny") == []


@pytest.mark.slow
def test_a_damaged_model_is_mended_from_its_error(user):
    do(user, "Install: tiny")
    flip_a_byte(Store().get("tiny").folder / "model.bin")
    do(user, "Check: tiny", "Install again")
    assert Store().verify("tiny") == []


def test_an_ambiguous_checkpoint_asks_for_its_family(user, checkpoint):
    page = user.window.page("models")
    dialog = page.ask_to_import()
    dialog.source.setText(str(checkpoint))
    dialog.name.setText("mine")
    do(user, "Import")
    assert "Under “Based on”" in said(page.banner)
    do(user, "Change…")
    user.dialog().family.setCurrentText("M2M-100")
    do(user, "Import")
    assert Store().get("mine").family == "m2m100"
    assert "mine" in page.rows
