import io

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.office.docx.document import read
from backend.documents.protocol import ReadOptions, WriteOptions
from tests.support.documents import (
    outline,
    part,
    passages,
    relationships,
    same,
    saying,
    scramble,
    shout,
    translate,
    zipped,
)

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:x="urn:other"'
)
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
STYLES = (
    '<w:style w:styleId="Item"><w:basedOn w:val="List"/></w:style><w:style w:styleId="List">'
    '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    '<w:style w:styleId="C"><w:name w:val="HTML Code"/></w:style>'
)


def run(text, properties=""):
    properties = properties and f"<w:rPr>{properties}</w:rPr>"
    return f"<w:r>{properties}<w:t>{text}</w:t></w:r>"


def p(*content):
    return f"<w:p>{''.join(c if c.startswith('<') else run(c) for c in content)}</w:p>"


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field(code, result):
    instruction = f"<w:r><w:instrText>{code}</w:instrText></w:r>"
    return mark("begin") + instruction + mark("separate") + result + mark("end")


def word(body, **parts):
    parts = {"styles": STYLES, **parts}
    return zipped(
        {
            "_rels/.rels": relationships(officeDocument="/word/main.xml"),
            "word/main.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
            "word/_rels/main.xml.rels": relationships(**{name: f"{name}.xml" for name in parts}),
            **{f"word/{n}.xml": f"<w:{n} {NAMESPACES}>{xml}</w:{n}>" for n, xml in parts.items()},
        }
    )


def body(source, *args, **options):
    output = translate(read, word(source), *args, **options)
    return "".join(map(outline, part(output, "word/main.xml")[0]))


BOLD = run("red", "<w:b/>")
LINK = f'<w:hyperlink w:anchor="top">{run("link")}</w:hyperlink>'
NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'


def test_sentence_is_whole_across_runs():
    split = (
        run("c", '<w:lang w:val="en-GB"/>') + "<w:proofErr/>" + run("a", '<w:spacing w:val="-2"/>')
    )
    assert passages(read, word(p("The ", BOLD, " ", split, "r is mine"))) == [
        "The [red] car is mine"
    ]


def test_emphasis_and_links_move_with_their_words():
    expected = p("A ", LINK.replace(">link", ">LINK"), " AND ", BOLD.replace("red", "RED"), " B")
    assert body(p("a ", BOLD, " and ", LINK, " b"), scramble) == expected


def test_fields():
    link = field('HYPERLINK "http://a.b"', run("this site"))
    source = p("See ", link, " on page ", field("PAGEREF x", run("iv")), " now")
    assert passages(read, word(source)) == ["See [this site] on page {iv} now"]
    moved = p(
        "SEE ",
        field("PAGEREF x", run("iv")),
        " ON PAGE ",
        link.replace("this site", "THIS SITE"),
        " NOW",
    )
    assert body(source, scramble) == moved


def test_table_of_contents_spans_paragraphs():
    opening = mark("begin") + "<w:r><w:instrText>TOC</w:instrText></w:r>" + mark("separate")
    number = "<w:r><w:tab/></w:r>" + field("PAGEREF x", run("1"))
    source = p(opening, "first", number) + p("second", mark("end"))
    assert body(source) == source.replace("first", "FIRST").replace("second", "SECOND")


def test_tracked_changes():
    deleted = '<w:del w:id="1"><w:r><w:delText>old one</w:delText></w:r></w:del>'
    source = p("The ", deleted, f'<w:ins w:id="2">{run("new")}</w:ins>', " car")
    assert passages(read, word(source)) == ["The ^[new] car", "old one"]
    assert "<w:delText>OLD ONE</w:delText>" in body(source)


def test_content_controls():
    def control(setting, text):
        return (
            f"<w:sdt><w:sdtPr>{setting}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"
        )

    source = p("On ", control("<w:date/>", "1 May"), " read ", control("<w:dataBinding/>", "it"))
    assert passages(read, word(source)) == ["On {1 May} read [it]"]
    assert "dataBinding" not in body(source)


def test_code_and_note_numbers_are_kept():
    raised = run("1", '<w:vertAlign w:val="superscript"/>')
    source = p("Run ", run("ls", '<w:rStyle w:val="C"/>'), " now", raised, " please")
    assert passages(read, word(source)) == ["Run {ls} now^ please"]


def test_word_with_a_reading_aid_is_part_of_its_sentence():
    ruby = f"<w:rt>{run('ねこ')}</w:rt><w:rubyBase>{run('猫')}</w:rubyBase>"
    assert passages(read, word(p(f"<w:r><w:ruby>{ruby}</w:ruby></w:r>", "です"))) == ["猫です"]


def test_every_part_is_translated():
    box = f"<w:txbxContent>{p('box')}</w:txbxContent>"
    choice = f'<x:Choice><x:docPr descr="picture"/>{box}</x:Choice>'
    shape = f"<w:r>{choice}<x:Fallback>{box}</x:Fallback></w:r>"
    content = word(
        p("before ", shape, "after") + f"<w:tbl><w:tr><w:tc>{p('cell')}</w:tc></w:tr></w:tbl>",
        **{name: p(name) for name in ("header", "footer", "footnotes", "endnotes", "comments")},
        chart="<x:strCache><x:pt><x:v>label</x:v></x:pt></x:strCache><x:v>1e3</x:v>",
        diagramData="<a:p><a:r><a:t>smart art</a:t></a:r></a:p>",
    )
    assert passages(read, translate(read, content)) == [
        *("BEFORE ^AFTER", "BOX", "BOX", "CELL", "PICTURE", "LABEL", "SMART ART"),
        *("FOOTNOTES", "ENDNOTES", "COMMENTS", "HEADER", "FOOTER"),
    ]


def test_language_and_direction():
    source = (
        "<w:p><w:pPr><w:pStyle/><w:jc/></w:pPr>"
        + run("Hi", '<w:b/><w:lang w:val="en"/>')
        + "</w:p>"
    )
    assert body(source, saying("سلام"), language="ar") == (
        "<w:p><w:pPr><w:pStyle/><w:bidi/><w:jc/></w:pPr>"
        + run("سلام", '<w:b/><w:bCs/><w:rtl/><w:lang w:val="ar" w:bidi="ar"/>')
        + "</w:p>"
    )
    styles = part(translate(read, word(source), language="zh-Hant"), "word/styles.xml")
    assert styles.find(f"{W}docDefaults//{W}lang").get(W + "eastAsia") == "zh-TW"


def test_bilingual_repeats_words_but_not_notes_or_numbers():
    german = '<w:lang w:val="de"/>'
    assert body(p("One", NOTE), bilingual=True) == p("One", NOTE) + p(run("ONE", german))
    item = '<w:pPr><w:pStyle w:val="Item"/></w:pPr>'
    assert body(p(item, "Two"), bilingual=True) == p(
        item, "Two", "<w:r><w:br/></w:r>", run("TWO", german)
    )


def test_one_output_leaves_no_trace_in_the_next():
    document = read(word(p("Some text")), ReadOptions())
    first = document.write(document.passages, WriteOptions("de"))
    document.write(list(map(shout, document.passages)), WriteOptions("ar", bilingual=True))
    assert document.write(document.passages, WriteOptions("de")) == first


@pytest.mark.parametrize("bilingual", [False, True])
def test_another_library_reads_special_characters_as_text(bilingual):
    source, saved = docx.Document(), io.BytesIO()
    source.add_paragraph("Hello")
    source.save(saved)
    output = translate(read, saved.getvalue(), saying(" <w:p> & \x00x"), bilingual=bilingual)
    assert docx.Document(io.BytesIO(output)).paragraphs[-1].text == " <w:p> & x"


CONTENT = st.sampled_from(
    [
        *("The car ", "is mine.", " ", BOLD, run(" it", "<w:i/>"), LINK, NOTE),
        *("<w:r><w:br/></w:r>", "<w:r><w:tab/></w:r>", '<w:bookmarkStart w:id="1"/>'),
        *(field("PAGE", run("3")), field("HYPERLINK x", BOLD), f"<w:smartTag>{BOLD}</w:smartTag>"),
    ]
)


@given(st.lists(CONTENT, max_size=8))
@settings(derandomize=True, deadline=None)
def test_identity(content):
    def atoms(package):
        for element in part(package, "word/main.xml").iter(W + "r", W + "bookmarkStart"):
            around = [(e.tag, dict(e.attrib)) for e in element.iterancestors()]
            look = list(map(outline, element.findall(W + "rPr")))
            text = element.findtext(W + "t")
            yield from ((atom, look, around) for atom in text or [outline(element)])

    source = word(p(*content))
    assert list(atoms(translate(read, source, same))) == list(atoms(source))


FRAME = '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>'
LARGE = '<w:sz w:val="100"/>'


def texts(source, *args, **options):
    root = part(translate(read, word(source), *args, **options), "word/main.xml")
    return ["".join(t.text or "" for t in each.iter(W + "t")) for each in root.iter(W + "p")]


@pytest.mark.parametrize(
    ("translation", "letter"),
    [
        ("Der Winter", "D"),
        ("„Gestern“", "„G"),
        ("«\xa0Hier", "«\xa0H"),
        ("E\u0301té", "E\u0301"),
        ("IJs", "IJ"),
        ("किताब", "कि"),
        ("เมื่อวาน", "เมื่"),
        ("冬は", "冬"),
    ],
)
def test_drop_cap_is_the_translations_first_letter(translation, letter):
    source = p(FRAME, run("T", LARGE)) + p("he winter")
    assert passages(read, word(source)) == ["The winter"]
    rest = translation.removeprefix(letter)
    assert body(source, saying(translation)) == p(FRAME, run(letter, LARGE)) + p(rest)


def test_joined_script_has_no_drop_cap_but_keeps_its_bookmark():
    source = p(FRAME, '<w:bookmarkStart w:id="1"/>', "T") + p("he winter")
    assert texts(source, saying("الشتاء"), language="ar") == ["الشتاء"]
    assert "bookmarkStart" in body(source, saying("الشتاء"), language="ar")


def test_bilingual_leaves_the_drop_cap_to_the_original():
    assert texts(p(FRAME, "A") + p(" man"), bilingual=True) == ["A", " man", "A MAN"]


def test_large_first_letter_is_an_initial_but_a_symbol_is_not():
    assert body(p(run("T", LARGE), "he end"), saying("Das Ende")) == p(run("D", LARGE), "as Ende")
    symbol = p("T", run("max", '<w:vertAlign w:val="subscript"/>'), " is high")
    assert passages(read, word(symbol)) == ["T[max] is high"]


def form_field(answer, settings="<w:format/>", code="FORMTEXT", kind="textInput"):
    data = f'"begin"><w:ffData><w:{kind}>{settings}</w:{kind}></w:ffData></w:fldChar>'
    return field(code, answer and run(answer)).replace('"begin"/>', data)


def test_form_answers():
    labelled = p("Reason: ", form_field("a fever"))
    inside = p("I have ", form_field("a fever"), " today")
    date = p("Since ", form_field("May 1", '<w:type w:val="date"/>'))
    assert passages(read, word(labelled + inside + date)) == [
        *("Reason:", "a fever", "I have [a fever] today", "Since {May 1}")
    ]
    assert body(inside) == p("I HAVE ", form_field("A FEVER"), " TODAY")
    assert texts(inside, bilingual=True) == ["I have a fever today", "I HAVE A FEVER TODAY"]
    assert body(labelled + inside, bilingual=True).count("<w:ffData>") == 2


def test_form_field_has_room_for_its_translation():
    def answer(text):
        return p(form_field(text, f'<w:default w:val="{text}"/><w:maxLength w:val="{len(text)}"/>'))

    assert body(answer("none"), saying("keine")) == answer("keine")


def test_drop_down_lists():
    old = form_field("", '<w:listEntry w:val="yes"/>', "FORMDROPDOWN", "ddList")
    assert body(p(old)) == p(old.replace("yes", "YES"))
    for kind in ("dropDownList", "comboBox"):
        entries = '<w:listItem w:displayText="wed" w:value="1"/><w:listItem w:displayText="free"/>'
        settings = f"<w:sdtPr><w:{kind}>{entries}</w:{kind}><w:dataBinding/></w:sdtPr>"
        source = p(f"<w:sdt>{settings}<w:sdtContent>{run('wed')}</w:sdtContent></w:sdt>")
        assert body(source) == source.replace("wed", "WED").replace("free", "FREE")
        assert texts(source, bilingual=True) == ["wed / WED"]
        assert 'w:displayText="ja (free)"' in body(source, saying("ja"))


def test_cross_references_follow_their_targets_and_are_named():
    caption = p(
        '<w:bookmarkStart w:id="1" w:name="_Ref1"/>',
        *("Table ", field("SEQ Table", run("1")), '<w:bookmarkEnd w:id="1"/>', ": Sleep"),
    )
    simple = f'<w:fldSimple w:instr="REF _Ref1">{run("Table 1")}</w:fldSimple>'
    references = p(
        *("See ", field("REF _Ref1 \\h", run("Table ") + run("1")), " "),
        *(field("REF _Ref1 \\p", run("below")), ", ", simple, " or "),
        *(field("REF _Ref1 \\r", run("iv")), field("PAGEREF _Ref1", run("2"))),
    )
    assert texts(references + caption) == ["SEE TABLE 1 BELOW, TABLE 1 OR iv2", "TABLE 1: SLEEP"]
    (notice,) = read(word(references + caption), ReadOptions()).notices
    assert notice.endswith(": page references, “Table 1”, “below”.")
    assert read(word(caption), ReadOptions()).notices == ()
