import pytest

from backend.engine import Engine
from backend.text.glossary.terms import Glossary, Term, TermFinder
from models.errors import OutputError, UsageError

glossaries = Engine.glossaries


def test_rows_come_back_from_the_file_as_they_were_typed(tmp_path):
    rows = [("Quimby", "", ""), ("invoice", "Rechnung", "German"), ("invoice", "facture", "French")]
    path = tmp_path / "glossary.csv"
    glossaries.save(path, glossaries.from_rows(rows, "en"))
    read = glossaries.read(path)
    assert (glossaries.to_rows(read), read.language) == (rows, "en")
    glossaries.save(path, Glossary())
    assert glossaries.read(path) == Glossary()


def test_a_language_without_a_translation_keeps_the_term_in_that_language():
    assert glossaries.from_rows([("Gift", "", "de")]).terms == (Term("Gift", {"de": "Gift"}),)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("", "{Haus}", "")], "“{Haus}” stands in a row that has no term"),
        ([("house", "Haus", "de"), ("house", "Heim", "German")], "“house” has two translations"),
        ([("house", "Haus", "Elvish")], "Elvish"),
    ],
)
def test_a_row_that_makes_no_sense_is_named(rows, cause):
    with pytest.raises(UsageError) as refused:
        glossaries.from_rows(rows)
    assert cause in refused.value.cause


def test_a_file_with_the_languages_the_other_way_round_joins_a_glossary():
    theirs = Glossary((Term("Faktura", {"en": "invoice"}), Term("Stone")), "de")
    assert glossaries.turned(theirs, "en").terms == (
        Term("invoice", {"de": "Faktura"}),
        Term("Stone"),
    )
    finder = TermFinder(Glossary(glossaries.turned(theirs, None).terms), "en", "de")
    assert list(finder.find("invoice")) == [(0, 7, "Faktura")]


class TestNamed:
    named = glossaries.named
    oak = Glossary((Term("Oak"),))

    def names(self):
        return [each.name for each in self.named.listing()]

    def test_any_text_is_a_name_but_not_twice(self, tolka_home):
        names = ["../a/b", "CON", "con", "עברית 测试", "é"]
        keys = [self.named.save(None, name, Glossary((Term(name),))) for name in names]
        assert self.names() == ["", *names]
        assert [self.named.read(key).spellings()[0] for key in keys] == names
        for name, cause in ((" e\u0301 ", "already"), (" ", "no name")):
            with pytest.raises(UsageError, match=cause):
                self.named.save(keys[0], name, self.oak)
        assert self.named.read(keys[0]).spellings() == ("../a/b",)

    @pytest.mark.parametrize(
        "damage", ["", "[]", '{"version":1,"record":[{"key":"../settings"}]}', '{"version":1}']
    )
    def test_a_damaged_list_loses_no_terms_and_brings_none_back(self, tolka_home, damage):
        kept, gone = (self.named.save(None, name, self.oak) for name in ("Kept", "Gone"))
        self.named.delete(gone)
        (tolka_home / "glossaries" / "list.json").write_text(damage)
        assert [each.key for each in self.named.listing()] == ["first", kept]
        assert "damaged" in self.named.notices()[0]
        self.named.save(kept, "Again", self.named.read(kept))
        assert (self.names(), self.named.notices()) == (["", "Again"], [])
        assert self.named.read(kept) == self.oak
        assert (tolka_home / "glossaries" / "list.damaged.json").read_text() == damage

    def test_the_list_of_a_newer_version_is_left_alone(self, tolka_home):
        key = self.named.save(None, "Oak", self.oak)
        (tolka_home / "glossaries" / "list.json").write_text('{"version":99}')
        with pytest.raises(OutputError, match="newer version"):
            self.named.delete(key)
        assert self.named.read(key) == self.oak
