import pytest

from backend.documents import limits
from backend.documents.containers.archive import Archive
from backend.documents.containers.safe_xml import parse_xml
from backend.documents.formats import SUBTITLE_SUFFIXES, open_document, output_suffix
from backend.documents.protocol import ReadOptions, WriteOptions
from models.errors import InputError
from tests.support.documents import relationships, scramble, zipped

COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
SLIDES = zipped({"_rels/.rels": relationships(officeDocument="main"), "main": "<presentation/>"})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("old.doc", COMPOUND_FILE, "old Office format"),
        ("old.xlsx", COMPOUND_FILE, "old binary Office"),
        ("locked.docx", COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("~$report.docx", b"owner", "lock file"),
        ("empty.pptx", b"", "empty"),
        ("cut.pptx", SLIDES[:100], "cut short"),
        ("slides.docx", SLIDES, "another type"),
        ("slides.epub", SLIDES, "container.xml is missing"),
        ("picture.png", b"", "does not read .png"),
        ("show.M3U8", b"#EXTM3U", "is a playlist"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        open_document(tmp_path / name, ReadOptions())


def test_extension_may_be_upper_case(tmp_path):
    (tmp_path / "A.TXT").write_text("Hello")
    assert open_document(tmp_path / "A.TXT", ReadOptions()).passages[0].text == "Hello"
    assert output_suffix(tmp_path / "A.POT") == ".po"


def test_file_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("backend.documents.formats.MAX_FILE_BYTES", limits.MEBIBYTE)
    (tmp_path / "big.txt").write_bytes(b"a" * (limits.MEBIBYTE + 1))
    with pytest.raises(InputError, match="2 MB, over the limit of 1 MB"):
        open_document(tmp_path / "big.txt", ReadOptions())


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_BYTES", "MAX_PART_BYTES", "MAX_ARCHIVE_MEMBERS"])
def test_archive_limits(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match="over the limit"):
        Archive(zipped({"one": "text", "two": "text"}), "DOCX").read("one")


def test_external_entities_are_not_loaded(tmp_path):
    (tmp_path / "outside").write_text("outside text")
    xml = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{(tmp_path / "outside").as_uri()}">]><a>&e;</a>'
    with pytest.raises(InputError, match="entities"):
        parse_xml(xml.encode(), "part")


def test_xml_nesting_limit():
    with pytest.raises(InputError, match="nested"):
        parse_xml(b"<a>" * 300 + b"</a>" * 300, "part")


def test_real_documents_survive_translation(shared_data, tmp_path):
    def letters(document):
        return sorted(c for p in document.passages for c in p.text.upper() if c.isalpha())

    paths = [p for p in (shared_data / "documents").iterdir() if p.suffix not in SUBTITLE_SUFFIXES]
    assert paths
    for path in paths:
        document = open_document(path, ReadOptions())
        output = tmp_path / f"output{output_suffix(path)}"
        output.write_bytes(document.write(document.passages, WriteOptions("de")))
        again = open_document(output, ReadOptions())
        assert [p.text for p in again.passages] == [p.text for p in document.passages], path.name
        output.write_bytes(
            document.write(list(map(scramble, document.passages)), WriteOptions("de"))
        )
        assert letters(open_document(output, ReadOptions())) == letters(document), path.name
