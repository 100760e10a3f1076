import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtTest import QTest

from backend.engine import Engine
from tests.support.gui import pick_suggestion, suggested
from tests.support.memories import letters, machine, model  # noqa: F401
from tests.support.scripted_models import pretend_installed

TEXT = "🍕 Come in. Sit down.\n\n- Sign here."
pytestmark = pytest.mark.usefixtures("model")


@pytest.fixture
def page(user):
    user.settings.update(text_source="en", text_target="de")
    made = user.window.show_page("text")
    translate(user, made, TEXT)
    return made


def translate(user, page, text):
    page.original.setPlainText(text)
    user.wait(lambda: page.sentences.revision.original == text)


def click_on(pane, word):
    cursor = pane.document().find(word)
    cursor.movePosition(QTextCursor.MoveOperation.Left)
    place = pane.cursorRect(cursor).center()
    QTest.mouseClick(pane.viewport(), Qt.MouseButton.LeftButton, pos=place)


def marked(pane):
    return [mark.cursor.selectedText() for mark in pane.extraSelections()]


def retype(pane, old, new):
    pane.setTextCursor(pane.document().find(old))
    QTest.keyClicks(pane, new)


def test_a_click_marks_the_partner_and_offers_other_wordings(user, page, model):  # noqa: F811
    model.script = lambda text: [machine(text), "Setz dich."]
    click_on(page.original, "down")
    assert (marked(page.original), marked(page.translation)) == (["Sit down."], ["Fvg qbja."])
    assert suggested(user, page.sentences.panel) == ["Model: Setz dich."]
    pick_suggestion(page.sentences.panel, 0)
    assert page.translation.text() == "🍕 Pbzr va. Setz dich.\n\n- Fvta urer."
    click_on(page.translation, "urer")
    assert marked(page.original) == ["Sign here."]


def test_the_model_finishes_what_is_begun_another_way(user, page, model):  # noqa: F811
    model.script = lambda text: "Platz."
    retype(page.translation, "Fvg", "Nimm ")
    user.wait(lambda: not page.sentences.pause.isActive())
    assert suggested(user, page.sentences.panel) == ["Model: Nimm Platz."]
    assert "".join(model.calls[-1]["target_prefix"][0]) == "▁Nimm"
    pick_suggestion(page.sentences.panel, 0)
    assert "va. Nimm Platz.\n" in page.translation.text()


def test_edits_outlast_changes_to_other_sentences_and_languages(user, page):
    retype(page.translation, "Fvg qbja.", "Setz dich. Bitte.")
    page.translation.moveCursor(QTextCursor.MoveOperation.End)
    page.translation.insertPlainText("\nDanke\u00a0!")
    translate(user, page, f"Hello. {TEXT}".replace("Come", "Step"))
    edited = "Uryyb. 🍕 Fgrc va. Setz dich. Bitte.\n\n- Fvta urer.\nDanke\u00a0!"
    assert page.translation.text() == edited
    user.pick(page.target, "french")
    user.wait(lambda: "Fvg qbja." in page.translation.text())
    user.pick(page.target, "german")
    user.wait(lambda: page.translation.text() == edited)
    user.click("Copy")
    assert QGuiApplication.clipboard().text() == edited


@pytest.mark.parametrize("removed", ["Fvg qbja.", " Fvg", None])
def test_undoing_an_edit_across_sentences_loses_and_doubles_none(user, page, removed):
    pane = page.translation
    pane.undo()
    pane.setTextCursor(pane.document().find(removed)) if removed else pane.selectAll()
    QTest.keyClick(pane, Qt.Key.Key_Delete)
    pane.undo()
    for changed in (TEXT.replace("here", "there"), TEXT.replace("Come", "Step")):
        translate(user, page, changed)
        assert pane.text() == machine(changed)


def test_a_retyped_translation_holds_only_for_its_original(user, page):
    page.translation.selectAll()
    QTest.keyClicks(page.translation, "Herein. Platz. Zeichne.")
    translate(user, page, TEXT.replace("here", "there"))
    assert page.translation.text() == machine(TEXT.replace("here", "there"))
    translate(user, page, TEXT)
    assert page.translation.text() == "Herein. Platz. Zeichne."


def test_an_edit_does_not_jump_to_a_repeat_of_its_sentence(user, page):
    translate(user, page, "Sit down. Come in. Sit down.")
    retype(page.translation, "Fvg", "Setz")
    translate(user, page, "Lie down. Come in. Sit down.")
    assert page.translation.text() == machine("Lie down. Come in. Sit down.")


def test_a_quoted_mails_marks_are_no_part_of_its_sentences(user, page):
    line = "The landlord of the house is waiting for you in the"
    translate(user, page, f"> {line}\n> kitchen today.")
    click_on(page.original, "kitchen")
    user.click("Remember this sentence")
    user.settle()
    [entry] = Engine.memory.search("", 9).entries
    assert (entry.source, entry.target) == (f"{line} kitchen today.", machine(entry.source))


def test_an_edit_is_remembered_only_by_choice(user, page):
    retype(page.translation, "Fvta urer.", "Hier zeichnen.")
    user.wait(page.sentences.panel.isVisible)
    user.settle()
    assert Engine.memory.search().total == 0
    user.click("Remember this sentence")
    user.settle()
    translate(user, page, "Now. Then. Sign here. Sign here.")
    assert page.translation.text() == "Abj. Gura. Hier zeichnen. Hier zeichnen."
    click_on(page.original, "here")
    assert page.status.text() == "From the translation memory"


def test_a_similar_sentences_translation_is_flagged_until_it_is_changed(user, page):
    Engine.memory.remember("en", "Sign it here.", "de", "Zeichne es hier.")
    click_on(page.original, "here")
    assert suggested(user, page.sentences.panel) == ["Memory 86%: Zeichne es hier. Was: it."]
    pick_suggestion(page.sentences.panel, 0)
    assert "similar sentence" in page.status.text()
    retype(page.translation, "es ", "nun ")
    assert page.status.text() == ""


def test_the_panes_scroll_together(user, page, model):  # noqa: F811
    model.script = lambda text: machine(text)[:-1] + " WWWW" * 8 + "."
    translate(user, page, "".join(f"Go to {n}.\n" for n in range(90)))
    left, right = (pane.verticalScrollBar() for pane in (page.original, page.translation))
    left.setValue(left.maximum() // 2)
    middles = [p.text()[: p.offset_at(0.5)].count("\n") for p in (page.original, page.translation)]
    assert 30 < middles[0] == pytest.approx(middles[1], abs=1)
    left.setValue(left.maximum())
    assert right.maximum() == right.value() > left.value()
    right.setValue(0)
    assert left.value() == 0


def test_swap_is_offered_only_where_it_can_work(user, page):
    user.wait(page.swap.isEnabled)
    pretend_installed("t5-small", "t5")
    user.settings.update(translation_model="t5-small")
    page.enter()
    user.settle()
    assert not page.swap.isEnabled()
    assert "the other way" in user.button("Swap languages").toolTip()
