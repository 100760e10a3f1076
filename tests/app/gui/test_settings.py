import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDoubleSpinBox

from app.gui.settings.job_options import glossary_path
from app.gui.settings_store import Settings, SettingsStore
from backend.text.glossary.files import read_glossary
from backend.text.glossary.terms import Term
from tests.support.gui import said
from tests.support.scripted_models import put_recording
from tests.support.transcripts import shown_cues


def test_settings_come_back_and_unknown_keys_are_kept(qapp, tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 1, "from_a_later_release": [1]}')
    first = SettingsStore(path)
    first.update(output_folder="Šimon 测试", formats=("vtt",), cue_max_seconds=4.5, offline=True)
    first.flush()
    assert SettingsStore(path).current == first.current
    assert json.loads(path.read_text())["from_a_later_release"] == [1]


@pytest.mark.parametrize(
    "wrong",
    [
        {"preset": "fastest"},
        {"preset": ["fast"]},
        {"cue_lines": 0},
        {"cue_lines": 2.5},
        {"cue_max_seconds": float("nan")},
        {"formats": []},
        {"formats": ["exe"]},
        {"file_targets": "de"},
        {"file_targets": [["de"]]},
        {"offline": "no"},
        {"prompt": None},
    ],
)
def test_one_wrong_value_spares_the_others(qapp, tmp_path, wrong):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"version": 1, "theme": "dark"} | wrong))
    assert SettingsStore(path).current == Settings(theme="dark")


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2, "theme": "dark"}', '{"version'])
def test_an_unusable_file_is_set_aside_and_reported(qapp, tmp_path, content):
    (tmp_path / "settings.json").write_text(content)
    store = SettingsStore(tmp_path / "settings.json")
    assert store.current == Settings()
    assert "settings.old.json" in store.problem.remedy
    assert (tmp_path / "settings.old.json").read_text() == content


def test_a_failure_to_save_is_shown(user, tolka_home):
    (tolka_home / "settings.json").mkdir()
    user.settings.update(preset="fast")
    user.wait(lambda: "cannot be saved" in said(user.window.banner))


def test_the_page_changes_what_jobs_write(user, tmp_path):
    page = user.window.show_page("settings")
    spins = {spin.accessibleName(): spin for spin in page.findChildren(QDoubleSpinBox)}
    spins["Characters in a line"].setValue(10)
    for name in ("txt", "srt"):
        page.formats[name].click()
    assert "at least one format" in said(page.banner)
    user.process(put_recording(tmp_path / "talk.ogg"))
    assert not (tmp_path / "talk.txt").exists()
    assert shown_cues((tmp_path / "talk.srt").read_bytes())[0].lines == ["The door", "is open."]


class TestGlossary:
    def edit(self, user):
        user.window.show_page("settings")
        user.settle()
        user.click("My glossary: Edit…")
        user.settle()
        return user.dialog()

    def save(self, user, editor, *rows):
        for cells in rows:
            row = editor.terms.rowCount() - 1
            for column, text in enumerate(cells):
                editor.terms.setData(editor.terms.index(row, column), text)
        user.click("Save", editor)
        user.settle()

    def test_typed_and_imported_terms_are_kept_and_reach_jobs(self, user, scripted, tmp_path):
        (tmp_path / "terms.csv").write_text("invoice;Rechnung\r\n", "utf-8-sig")
        editor = self.edit(user)
        editor.import_file(tmp_path / "terms.csv")
        user.settle()
        self.save(user, editor, ["Stone"], ["=cart", "Korb", "deutsch"])
        terms = (Term("invoice", {"": "Rechnung"}), Term("Stone"), Term("=cart", {"de": "Korb"}))
        assert read_glossary(glossary_path()).terms == terms
        self.save(user, self.edit(user))
        assert read_glossary(glossary_path()).terms == terms
        user.process(put_recording(tmp_path / "talk.ogg"))
        assert "Stone" in scripted.speech_options[0].terms

    def test_an_imported_files_guessed_encoding_is_named(self, user, tmp_path):
        (tmp_path / "terms.csv").write_text("invoice;счёт на оплату товаров\r\n", "cp1251")
        editor = self.edit(user)
        editor.import_file(tmp_path / "terms.csv")
        user.settle()
        assert "terms.csv is not UTF-8 and was read as cp1251" in said(editor.banner)

    @pytest.mark.parametrize(
        ("rows", "complaint"),
        [
            ([["cart", "Korb", "Germn"]], "Did you mean German"),
            ([["", "Korb"]], "no term"),
            ([["cart", "Korb"], ["cart", "Wagen"]], "two translations"),
        ],
    )
    def test_a_wrong_row_keeps_the_editor_open(self, user, rows, complaint):
        editor = self.edit(user)
        self.save(user, editor, *rows)
        assert complaint in said(editor.banner)
        assert editor.isVisible()
        assert not glossary_path().exists()

    def test_a_cell_still_being_typed_is_saved(self, user):
        editor = self.edit(user)
        editor.table.edit(editor.terms.index(0, 0))
        QTest.keyClicks(editor.table.indexWidget(editor.terms.index(0, 0)), "Stone")
        self.save(user, editor)
        assert read_glossary(glossary_path()).terms == (Term("Stone"),)


def test_clearing_the_history_leaves_no_word_and_no_file_name(user, tolka_home, tmp_path):
    def stored():
        return b"".join(path.read_bytes() for path in tolka_home.rglob("*") if path.is_file())

    user.process(put_recording(tmp_path / "secret.ogg"))
    review = user.review()
    assert b"door is open" in stored()
    user.window.show_page("settings")
    user.click("History: Clear…")
    user.click("Clear")
    user.settle()
    assert b"door is open" not in stored()
    assert b"secret" not in stored()
    assert (user.items, review.draft.result) == ([], None)
    assert (tmp_path / "secret.txt").exists()
