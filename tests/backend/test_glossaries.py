import pytest

from backend.engine import Engine
from backend.text.glossary.terms import Glossary, Term
from models.errors import UsageError

glossaries = Engine.glossaries


def test_rows_come_back_from_the_file_as_they_were_typed(tmp_path):
    rows = [("Quimby", "", ""), ("invoice", "Rechnung", "German"), ("invoice", "facture", "French")]
    path = tmp_path / "glossary.csv"
    glossaries.save(path, glossaries.from_rows(rows, "en"))
    read = glossaries.read(path)
    assert (glossaries.to_rows(read), read.language) == (rows, "en")
    glossaries.save(path, Glossary())
    assert not path.exists()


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
