import os

import openpyxl
import pytest

from backend.inference import stages
from backend.options import JobOptions
from backend.text.glossary import terms
from backend.text.glossary.files import read_glossary
from backend.text.glossary.terms import Glossary, Term, TermFinder
from backend.text.glossary.writing import write_glossary
from models.cancellation import CancelToken
from models.errors import InputError
from tests.support.translating import translate

CLEAN = Glossary((Term("Stone"), Term("invoice", {"": "Faktura"}), Term("door", {"": "Tür, Tor"})))


def read(tmp_path, content, name="terms.csv"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_glossary(path)


def found(glossary, text, target="de", source="en"):
    finder = TermFinder(glossary, source, target)
    return [(text[start:end], fixed) for start, end, fixed in finder.find(text)]


@pytest.mark.parametrize(
    "content",
    [
        'Stone\ninvoice,Faktura\ndoor,"Tür, Tor"',
        "\ufeffTerm;Translation\r\nStone;\r\n;\r\n invoice ; Faktura\r\n\r\ndoor;Tür, Tor\r\n",
        "Our glossary\t\n\nStone\t\ninvoice\tFaktura\ndoor\tTür, Tor\n".encode("utf-16"),
        "Project Oak;;\nNotes;Target;Source\na name;;Stone\n;Faktura;invoice\n;Tür, Tor;door",
        "sep=;\n# Oak\nStone;\ninvoice;Faktura\ninvoice;Faktura\ndoor;Tür, Tor".encode("cp1252"),
        ";1;Stone;\n;2;invoice;Faktura\n;3;door;Tür, Tor",
    ],
)
def test_files_as_spreadsheets_save_them_read_like_the_clean_one(tmp_path, content):
    assert read(tmp_path, content) == CLEAN


def test_a_workbook_with_a_title_and_a_sheet_of_notes(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read this first"])
    sheet = book.create_sheet()
    rows = [["Oak"], [], ["Term", "Translation"], ["Stone"], ["invoice", "Faktura"]]
    for row in [*rows, ["door", "Tür, Tor"]]:
        sheet.append([None, *row])
    book.save(tmp_path / "terms.xlsx")
    assert read_glossary(tmp_path / "terms.xlsx") == CLEAN


def test_columns_named_by_language_serve_each_direction(tmp_path):
    glossary = read(tmp_path, "English,German,fr\ninvoice,Faktura,facture\ndoor,Tor,\nStone,,")
    assert found(glossary, "invoice door Stone", "fr") == [
        ("invoice", "facture"),
        ("Stone", "Stone"),
    ]
    assert found(glossary, "Das Tor", "en", source="de") == [("Tor", "door")]


def test_terms_that_are_names_of_languages_are_not_a_header(tmp_path):
    glossary = read(tmp_path, "German,Deutsch\ninvoice,Faktura\nit,es")
    assert [term.text for term in glossary.terms] == ["German", "invoice", "it"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("door,Tür\ndoor,Tor", "terms.csv", "Row 2 translates 'door' as 'Tor'"),
        ("door,Tür\n,Tor", "terms.csv", "Row 2 has a translation but no term"),
        ('a,b\n"door,Tür\ncar,Auto\nkey,Schlüssel\n', "terms.csv", "quotation mark"),
        ("\n", "terms.csv", "It is empty"),
        ("door,Tür", "terms.xlsx", "not a readable XLSX"),
        (bytes(range(256)), "terms.csv", "does not hold text"),
    ],
)
def test_faults_are_named(tmp_path, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content, name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.csv"):
        read_glossary(tmp_path / "absent.csv")


@pytest.mark.parametrize("language", [None, "en"])
def test_what_is_written_reads_back_and_holds_no_formula(tmp_path, language):
    odd = (Term("=SUM(A1)", {"zh-Hant": "和", "": "-x"}), Term("'+1"), Term('a;"b";c', {"fr": "d"}))
    glossary = Glossary((*CLEAN.terms, *odd), language)
    write_glossary(tmp_path / "terms.csv", glossary)
    assert read_glossary(tmp_path / "terms.csv") == glossary
    assert '"\'=SUM(A1)"' in (tmp_path / "terms.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["terms.csv", "terms.XLSX"])
def test_an_export_is_all_text_and_reads_back(tmp_path, name):
    texts = ["=1+1", "'=1", "#N/A", "007", "1.50", "TRUE", "# a", "sep=;", "می\u200cشود", "a\\b"]
    glossary = Glossary(tuple(Term(text, {"id": text, "no": "1"}) for text in texts), "de")
    write_glossary(tmp_path / name, glossary)
    assert read_glossary(tmp_path / name) == glossary
    if name.endswith("XLSX"):
        cells = openpyxl.load_workbook(tmp_path / name).active["A"]
        assert (cells[1].value, {cell.data_type for cell in cells}) == ("=1+1", {"s"})


def test_a_name_is_kept_when_the_target_column_comes_first(tmp_path):
    glossary = read(tmp_path, "German,English\nFaktura,invoice\n,Stone\n")
    assert found(glossary, "invoice to Stone") == [("invoice", "Faktura"), ("Stone", "Stone")]


def test_a_row_without_the_first_language_serves_the_others(tmp_path):
    glossary = read(tmp_path, "German,English,French\nFaktura,invoice,\n,door,porte\n,Stone,")
    text = "invoice door Stone"
    assert found(glossary, text) == [("invoice", "Faktura"), ("Stone", "Stone")]
    assert found(glossary, text, "fr") == [("door", "porte"), ("Stone", "Stone")]


@pytest.mark.parametrize(
    "content",
    [
        "Термин;Перевод\ninvoice;Faktura",
        "术语表\n术语，译文\ninvoice，Faktura",
        "الترجمة؛المصطلح\n\u200fFaktura\u200e؛invoice",
        "ＴＥＲＭ（必須）,ÇEVİRİ\ninvoice\u200b,Faktura",
        "No,Translation,Term\n1.,Faktura,invoice",
    ],
)
def test_headings_and_commas_of_other_scripts(tmp_path, content):
    assert read(tmp_path, content) == Glossary((Term("invoice", {"": "Faktura"}),))


def test_terms_match_whole_words_longest_first_and_names_by_case():
    glossary = Glossary(
        (
            *CLEAN.terms,
            Term("door handle", {"": "Klinke"}),
            Term("IT", {"": "EDV"}),
            Term("C++"),
            Term("东京", {"": "Tokio"}),
        )
    )
    assert found(glossary, "Stone's stone, STONE, Stonehenge") == [("Stone",) * 2, ("STONE",) * 2]
    assert found(glossary, "Invoice the door\nhandle") == [
        ("Invoice", "Faktura"),
        ("door\nhandle", "Klinke"),
    ]
    assert found(glossary, "it is IT in C++") == [("IT", "EDV"), ("C++", "C++")]
    assert found(glossary, "我去东京了") == [("东京", "Tokio")]


def test_the_speech_prompt_lists_the_terms():
    assert CLEAN.prompt() == "Stone, invoice, door"


def test_a_glossary_is_parsed_again_only_when_its_content_changes(tmp_path):
    first = read(tmp_path, "invoice,Faktura")
    options = JobOptions(glossary=tmp_path / "terms.csv")
    assert stages.read_glossary(options) is first
    before = options.glossary.stat()
    options.glossary.write_text("invoice,Factura")
    os.utime(options.glossary, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert stages.read_glossary(options).terms == (Term("invoice", {"": "Factura"}),)


def test_one_finder_serves_every_file_but_no_other_glossary(scripted, monkeypatch):
    built = []
    monkeypatch.setattr(terms, "TermFinder", lambda *how: built.append(how) or TermFinder(*how))
    translator, _ = scripted(str.upper)
    for wording in ("Beleg", "Beleg", "Quittung"):
        glossary = Glossary((Term("receipt", {"": wording}),))
        assert translate(translator, "receipt", source="en", glossary=glossary)[0] == wording
    assert len(built) == 2


@pytest.mark.parametrize(("encoding", "told"), [("cp1251", 1), ("utf-8", 0), ("utf-16", 0)])
def test_a_guessed_encoding_is_named_before_the_work(tmp_path, encoding, told):
    path = tmp_path / "terms.csv"
    path.write_text("morning,доброе утро\nhouse,большой дом\n", encoding)
    prepared = stages.Stages(None, JobOptions(glossary=path), CancelToken()).prepare([])
    assert [f"was read as {encoding}" in notice.message for notice in prepared] == [True] * told
