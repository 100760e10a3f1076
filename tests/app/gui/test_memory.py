import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.gui.review.table_model import Column
from app.gui.settings.memory.table_model import Column as MemoryColumn
from backend.engine import Engine
from tests.support.gui import pick_suggestion, said, suggested
from tests.support.memories import letters, machine, model, write_memory  # noqa: F401

EITHER = "Either party may end this agreement."
NEITHER = "Neither party may end this agreement."
JEDE = "Jede Partei kann den Vertrag beenden."
pytestmark = pytest.mark.usefixtures("model")


def review(user, path, text):
    path.write_text(text)
    user.settings.update(file_targets=("de",), file_source="en")
    user.process(path)
    return user.review(len(user.items) - 1)


def correct(user, page, row, text):
    page.editor.lines.setData(page.editor.lines.index(row, Column.TRANSLATION), text)
    user.settle()


def held():
    return {entry.source: entry.target for entry in Engine.memory.search("", 9).entries}


def test_a_correction_reaches_its_repeats_and_the_next_version(user, tmp_path):
    page = review(user, tmp_path / "a.txt", f"{EITHER}\n\nSign here.\n\n{EITHER}")
    correct(user, page, 0, JEDE)
    assert (tmp_path / "a.de.txt").read_text().count(JEDE) == 2
    page.undo()
    user.settle()
    assert (held(), JEDE in (tmp_path / "a.de.txt").read_text()) == ({}, False)
    page.redo()
    page.editor.table.go_to(1)
    user.click("Looks right")
    user.settle()
    assert held() == {EITHER: JEDE, "Sign here.": machine("Sign here.")}

    page = review(user, tmp_path / "b.txt", f"{EITHER}\n\n{NEITHER}")
    assert page.editor.hint.text() == "From the translation memory"
    assert [line.translation for line in page.editor.lines.lines] == [JEDE, machine(NEITHER)]
    page.editor.table.go_to(1)
    panel = page.editor.suggesting.panel
    assert suggested(user, panel) == [f"Memory 86%: {JEDE} Was: Either. Now: Neither."]
    pick_suggestion(panel, 0)
    user.settle()
    assert page.editor.table.line_editor.toPlainText() == JEDE
    assert (page.editor.lines.lines[1].flags, NEITHER in held()) == (("borrowed",), False)


def test_switched_off_it_neither_learns_nor_is_used(user, tmp_path):
    Engine.memory.remember("en", EITHER, "de", JEDE)
    user.window.show_page("settings").memory.switch.click()
    page = review(user, tmp_path / "a.txt", f"{EITHER}\n\nSign here.\n\nSign here.")
    correct(user, page, 1, "Hier.")
    user.settings.update(use_memory=True)
    assert [line.translation for line in page.editor.lines.lines] == [
        machine(EITHER),
        "Hier.",
        machine("Sign here."),
    ]
    correct(user, page, 0, "Anders.")
    assert "Sign here." not in held()


def test_review_offers_other_wordings_and_finishes_a_beginning(user, model, tmp_path):  # noqa: F811
    page = review(user, tmp_path / "a.txt", "Sign here.")
    panel = page.editor.suggesting.panel
    model.script = lambda text: [machine(text), "hier zeichnen."]
    user.click("Other wordings")
    assert suggested(user, panel) == ["Model: hier zeichnen."]
    page.editor.table.edit_line(0, Column.TRANSLATION)
    page.editor.table.line_editor.selectAll()
    QTest.keyClicks(page.editor.table.line_editor, "Bitte ")
    user.wait(lambda: not page.editor.suggesting.pause.isActive())
    assert suggested(user, panel)[1] == "Model: Bitte hier zeichnen."
    user.press("Alt+Down")
    user.press("Alt+Return")
    user.settle()
    assert (tmp_path / "a.de.txt").read_text() == held()["Sign here."] == "Bitte hier zeichnen."


def test_it_is_imported_searched_edited_exported_and_cleared(user, tmp_path):
    row = user.window.show_page("settings").memory
    dialog = row.dialog
    dialog.open()
    dialog.import_file(write_memory(tmp_path / "a.tmx", {EITHER: JEDE, "<b>Go</b>": "Los"}))
    user.settle()
    assert (said(dialog.banner), dialog.entries.rowCount()) == ("Added: 2. Known already: 0.", 2)
    dialog.search.setText("partei")
    user.settle()
    index = dialog.entries.index(0, MemoryColumn.TARGET)
    dialog.table.edit(index)
    editor = dialog.table.indexWidget(index)
    editor.setPlainText("Beide Parteien.")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    user.settle()
    assert held() == {EITHER: "Beide Parteien.", "<b>Go</b>": "Los"}
    dialog.table.selectRow(0)
    user.click("Delete", dialog)
    user.click("Delete it", dialog)
    user.settle()
    dialog.export(tmp_path / "b.tmx")
    user.settle()
    assert (tmp_path / "b.tmx").read_text().count("<tu ") == 1
    dialog.import_file(tmp_path / "absent.tmx")
    user.settle()
    assert "cannot be read" in said(dialog.banner)
    user.click("Clear…", dialog)
    QApplication.processEvents()
    user.click("Clear", dialog)
    user.settle()
    assert held() == {}
