"""Several named glossaries in the window."""

from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QFileDialog

from app.gui.files.queue import State
from app.gui.live.listener import live_options
from app.gui.review.choices import add_to_its_glossary
from app.gui.settings.job_options import glossary_path, text_options
from backend.engine import Engine
from backend.text.glossary.files import read_glossary
from backend.text.glossary.terms import Glossary, Term
from tests.support.gui import said
from tests.support.scripted_models import put_recording

named = Engine.glossaries.named


@pytest.fixture
def keys(user):
    made = {name: named.save(None, name, Glossary((Term(name),))) for name in ("Oak", "Elm")}
    user.window.session.glossaries_changed.emit()
    user.settle()
    return made


def choose(user, name):
    menu = user.window.files.glossary.menu
    menu.setCurrentIndex(menu.findText(name))
    menu.activated.emit(menu.currentIndex())


def in_settings(user, *buttons):
    page = user.window.show_page("settings")
    for name in buttons:
        user.settle()
        user.click(name)
    user.settle()
    return page


def test_a_glossary_is_imported_named_and_exported(user, tmp_path):
    (tmp_path / "theirs.csv").write_text("invoice;Faktura\n=1+1\n")
    in_settings(user, "Your glossaries: New…")
    editor = user.dialog()
    editor.import_file(tmp_path / "theirs.csv")
    user.settle()
    assert editor.name.text() == "theirs"
    editor.name.setText("CON.a/b")
    page = in_settings(user, "Save", "CON.a/b: Export…")
    dialog = user.dialog()
    assert isinstance(dialog, QFileDialog)
    assert dialog.selectedFiles()[0].endswith("/_CON.a_b.xlsx")
    dialog.fileSelected.emit(str(tmp_path / "out.xlsx"))
    dialog.reject()
    user.settle()
    assert said(page.banner) == "Exported. out.xlsx"
    assert read_glossary(tmp_path / "out.xlsx") == read_glossary(tmp_path / "theirs.csv")


def test_a_waiting_file_keeps_its_glossary(user, scripted, gate, keys, tmp_path):
    held = gate("speech", 1)
    for number, name in enumerate(("None", "Oak", "Elm")):
        choose(user, name)
        user.drop(put_recording(tmp_path / f"{name}.ogg", ("weather", "coffee", "train")[number]))
        user.wait(lambda number=number: len(user.items) > number)
    named.save(keys["Oak"], "Renamed", named.read(keys["Oak"]))
    named.delete(keys["Elm"])
    held.open()
    user.wait_for_queue()
    assert set(user.states().values()) == {State.DONE}
    assert [item.job.options.glossary for item in user.items] == [
        None,
        *map(glossary_path, keys.values()),
    ]
    assert {options.terms for options in scripted.speech_options} == {(), ("Oak",)}
    assert ["has been deleted" in " ".join(i.notices) for i in user.items] == [False, False, True]


def test_typed_text_and_captions_use_the_chosen_one_until_it_is_deleted(user, keys):
    def in_use():
        settings = user.settings.current
        return {text_options(settings, "en", "de").glossary, live_options(settings).glossary}

    choose(user, "Elm")
    in_settings(user, "Elm: Delete…", "Keep")
    assert (in_use(), named.count(keys["Elm"])) == ({glossary_path(keys["Elm"])}, 1)
    in_settings(user, "Elm: Delete…", "Delete")
    assert (in_use(), user.window.files.glossary.menu.currentText()) == ({None}, "None")
    assert "Elm" not in glossary_path(keys["Elm"]).read_text(encoding="utf-8")


def test_review_adds_to_the_glossary_of_its_job(keys):
    def add(glossary, chosen):
        result = SimpleNamespace(job=SimpleNamespace(options=SimpleNamespace(glossary=glossary)))
        return add_to_its_glossary(Engine, result, chosen, "Quimby")

    oak = glossary_path(keys["Oak"])
    assert add(oak, keys["Elm"]) == "Oak"
    assert [named.count(key) for key in keys.values()] == [2, 1]
    named.delete(keys["Oak"])
    assert (add(oak, keys["Elm"]), add(None, "")) == ("Elm", "My glossary")


def test_a_glossary_that_cannot_be_read_is_not_saved_over(user, keys):
    glossary_path(keys["Oak"]).write_text("door,Tür\ndoor,Tor", encoding="utf-8")
    in_settings(user, "Oak: Edit…")
    editor = user.dialog()
    editor.save()
    user.settle()
    assert "Row 2" in said(editor.banner)
    assert "Tor" in glossary_path(keys["Oak"]).read_text(encoding="utf-8")
