import io
import time

import pytest

from backend.text.memory.entries import Entry
from backend.text.memory.file_memory import FileMemory, open_file_memory
from backend.text.memory.tmx import read_tmx, write_tmx
from models.errors import InputError
from tests.support.memories import tmx, unit


def pairs(content):
    return [(entry.source, entry.target) for entry in read_tmx(content).entries()]


def used(content, source, target="de"):
    return FileMemory(read_tmx(content)).find([source], target)[source][0].target


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_regional_tags_and_a_doctype_in_any_encoding(encoding):
    content = tmx(unit("Size", "Größe", ("EN-US", "de-CH")), encoding=encoding)
    assert list(read_tmx(content).entries()) == [
        Entry("en", "Size", "de", "Größe", 0, "EN-US", "de-CH")
    ]


@pytest.mark.parametrize(
    ("tool", "segment", "text"),
    [
        (
            "SDL",
            'Pay <bpt i="1" type="5" x="1" />now<ept i="1" /><ph x="2" type="9" />.',
            "Pay now.",
        ),
        ("SDL", 'It must<ph x="1" type="3" />come', "It must come"),
        ("SDL", "An e&#x1E;mail&#xB;came.", "An e‑mail came."),
        ("MemoQ", "Pay <bpt i='1' type='bold'>{}</bpt>now<ept i='1'>{}</ept>.", "Pay now."),
        ("MemoQ", 'Hi <ph>&lt;mq:rxt displaytext="{0}" val="{0}" /&gt;</ph>.', "Hi {0}."),
        ("MemoQ", 'One<ph>&lt;mq:ch val="\t" /&gt;</ph>two', "One two"),
        ("MemoQ", 'One<ph>&lt;mq:rxt val="&amp;lt;br/&amp;gt;" /&gt;</ph>two', "One two"),
        ("OmegaT", "Pay &lt;f0&gt;now&lt;/f0&gt;&lt;br1/&gt;or else.", "Pay now or else."),
        ("OmegaT", '<it pos="begin">&lt;b0&gt;</it>Pay <ph x="1">&lt;x1/&gt;</ph> now', "Pay now"),
        ("Other", "Type &lt;h1&gt; <hi>here</hi><!-- remark --> &amp; go", "Type <h1> here & go"),
        ("Other", '<bpt i="1">&lt;a title="<sub>Tip</sub>"&gt;</bpt>Go<ept i="1"/>', "Go"),
        ("Other", "<ut>{\\b </ut>Copy <ph>%s</ph>\n   <![CDATA[<now>]]>", "Copy %s <now>"),
        ("Other", "A<ph>&amp;amp;</ph>B\u00a0!", "A&B\u00a0!"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_inline_codes_leave_what_a_reader_sees(tool, segment, text, encoding):
    header = f'creationtool="{tool}" srclang="en"'
    assert pairs(tmx(unit(segment, segment), header=header, encoding=encoding)) == [(text, text)]


def test_the_original_is_the_one_that_the_file_names():
    backwards = unit("Ja", "Yes", ("de-DE", "en-GB"))
    assert pairs(tmx(backwards, header='srclang="en-US"')) == [("Yes", "Ja")]
    assert pairs(tmx(backwards, header='srclang="*all*"')) == [("Ja", "Yes")]
    assert pairs(tmx(backwards.replace("xml:lang", "lang"))) == [("Yes", "Ja")]


def test_the_newest_translation_is_used_wherever_it_stands():
    new = unit("Party", "Partei", attributes='changedate="20240101T100000Z"')
    old = unit("Party", "Feier", attributes='creationdate="20200101T100000Z"')
    assert used(tmx(new, old), "Party") == used(tmx(old, new), "Party") == "Partei"
    assert used(tmx(unit("Party", "Feier"), unit("Party", "Partei")), "Party") == "Partei"


def test_a_date_in_the_future_does_not_outrank_corrections():
    content = tmx(unit("Yes", "Ja", attributes='changedate="29990101T000000Z"'))
    assert next(read_tmx(content).entries()).changed <= time.time()


def test_omegats_translation_for_one_place_gives_way():
    exception = unit("Other", "Anderes").replace("<tu >", '<tu><prop type="file">a.html</prop>')
    content = tmx(unit("Other", "Sonstige"), exception, header='creationtool="OmegaT"')
    assert used(content, "Other") == "Sonstige"


def test_a_unit_serves_between_any_of_its_languages():
    three = unit("Yes", "Ja").replace("</tu>", '<tuv xml:lang="zh-CN"><seg>是</seg></tuv></tu>')
    assert [used(tmx(three), "Ja", code) for code in ("en", "zh", "zh-Hans")] == ["Yes", "是", "是"]
    assert FileMemory(read_tmx(tmx(three))).find(["Yes"], "zh-Hant") == {}


def test_what_is_left_out_is_named():
    content = tmx(unit("Yes", "HIja'", ("en", "tlh")), unit("No", " "), unit("Go", "Los"))
    assert pairs(content) == [("Go", "Los")]
    assert list(FileMemory(read_tmx(content)).notices(["de", "fr"])) == [
        "Texts in languages that Tolka does not know are left out: tlh (1).",
        "Entries that have no text in two languages are left out: 2.",
        "The translation memory has nothing in French.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Yes;Ja\n", "no TMX file"),
        (b"<xliff><tu/></xliff>", "not TMX"),
        (tmx(unit("Yes", "Ja"))[:-30], "line 5"),
        (
            tmx(unit("&firm;", "Ja")).replace(
                b'SYSTEM "tmx14.dtd"', b'[<!ENTITY firm SYSTEM "f">]'
            ),
            "entity",
        ),
    ],
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, content, cause):
    (tmp_path / "a.tmx").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        open_file_memory(tmp_path / "a.tmx")


def test_what_is_written_reads_back():
    entries = [
        Entry("en", "<b>A</b> & ]]> 🍕", "de", "B\u00a0<ph/>", 1_700_000_000, "en-GB", "de-CH"),
        Entry("ar", "نعم", "zh-Hant", "對", 1_700_000_001, "ar", "zh-Hant"),
    ]
    write_tmx(file := io.BytesIO(), entries)
    assert list(read_tmx(file.getvalue()).entries()) == entries
