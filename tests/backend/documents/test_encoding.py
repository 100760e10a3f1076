import pytest

from backend.documents.encoding import decode_text
from backend.documents.protocol import ReadOptions
from models.errors import InputError, UsageError

WESTERN = "The naïve café owner said “it costs 5 €”.\nGrüße aus Köln.\n"
RUSSIAN = "Доброе утро.\nКак у вас дела?\n"
JAPANESE = "今日は晴れです。\n明日は雨が降るでしょう。\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding", "guessed"),
    [
        (WESTERN, "utf-8", False),
        (WESTERN, "utf-8-sig", False),
        (WESTERN, "utf-16", False),
        (WESTERN, "utf-32", False),
        (WESTERN, "utf-16-be", True),
        (WESTERN, "cp1252", True),
        ("Le café est très chaud.\n", "cp1252", True),
        ("Zażółć gęślą jaźń, proszę się śmiać.\n", "iso8859-2", True),
        ("Plain words.\n", "ascii", False),
        ("Zażółć gęślą jaźń\n", "cp1250", True),
        (RUSSIAN, "cp1251", True),
        (RUSSIAN, "cp866", True),
        (RUSSIAN, "iso8859-5", True),
        (JAPANESE, "shift_jis", True),
    ],
)
def test_every_saved_form_reads_the_same(text, encoding, guessed, newline):
    decoded = decode_text(text.replace("\n", newline).encode(encoding), ReadOptions())
    assert (decoded.text, decoded.newline) == (text, newline)
    assert any("--encoding" in notice for notice in decoded.notices) == guessed


def test_utf_8_whose_first_accent_comes_megabytes_in():
    decoded = decode_text(("word " * 500_000 + "café").encode(), ReadOptions())
    assert (decoded.text[-4:], decoded.notices) == ("café", ())


@pytest.mark.parametrize(
    ("text", "encoding", "declared", "guessed"),
    [
        ("Café crème", "cp1252", "windows-1252", False),
        ("Śląsk", "iso8859-2", "ISO-8859-2", False),
        ("5 €", "iso8859-15", "ISO-8859-15", False),
        ("表示\\n~", "cp932", "Shift_JIS", False),
        (WESTERN, "utf-8", "koi8-r", False),
        (WESTERN, "cp1252", "UTF-8", True),
        (WESTERN, "cp1252", "CHARSET", True),
    ],
)
def test_a_declared_code_page_counts_unless_the_text_is_utf_8(text, encoding, declared, guessed):
    decoded = decode_text(text.encode(encoding), ReadOptions(), declared)
    assert (decoded.text, bool(decoded.notices)) == (text, guessed)


def test_named_encoding_beats_a_guess_and_a_declaration():
    decoded = decode_text("Да".encode("koi8_r"), ReadOptions("koi8-r"), declared="cp1252")
    assert (decoded.text, decoded.notices) == ("Да", ())


def test_declared_latin_1_may_hold_windows_quotes():
    assert decode_text(b"\x93a\x94", ReadOptions(), declared="ISO-8859-1").text == "“a”"


@pytest.mark.parametrize("name", ["klingon", "hex"])
def test_unknown_encoding_is_wrong_usage(name):
    with pytest.raises(UsageError, match=name):
        decode_text(b"text", ReadOptions(name))


def test_wrong_encoding_is_refused():
    with pytest.raises(InputError, match="not valid utf-8"):
        decode_text("é".encode("cp1252"), ReadOptions("utf-8"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("nulls", [0, 4, 100])
def test_padding_with_nulls_changes_nothing(encoding, nulls):
    content = (WESTERN * 5).encode(encoding) + bytes(nulls)
    assert decode_text(content, ReadOptions()).text == WESTERN * 5


def test_stray_null_is_dropped():
    assert decode_text(WESTERN.replace(".", "\0.", 1).encode(), ReadOptions()).text == WESTERN


@pytest.mark.parametrize(
    "text", ["BMW baut in München.", "OTTO sells things.", "ID3 tags", "A \x1b[1mbold\x1b[0m word"]
)
def test_utf_8_that_resembles_a_binary_format_is_text(text):
    decoded = decode_text(text.encode(), ReadOptions())
    assert (decoded.text, decoded.notices) == (text, ())


def test_dos_end_of_file_mark_is_dropped_from_a_short_text():
    assert decode_text(b"The end.\r\n\x1a", ReadOptions()).text == "The end.\n"


def test_binary_is_refused():
    with pytest.raises(InputError, match="does not hold text"):
        decode_text(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, ReadOptions())
