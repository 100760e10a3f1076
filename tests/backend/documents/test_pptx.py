import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.office.pptx import read
from backend.documents.protocol import ReadOptions
from tests.support.documents import (
    outline,
    part,
    passages,
    relationships,
    same,
    saying,
    scramble,
    translate,
    zipped,
)

NAMESPACES = (
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="urn:r" xmlns="urn:p"'
)
LINK = '<a:hlinkClick r:id="1"/>'
NUMBER = "<a:fld><a:t>7</a:t></a:fld>"


def run(text, attributes="", children="", language="de"):
    properties = f'<a:rPr lang="{language}"{attributes}' + (
        f">{children}</a:rPr>" if children else "/>"
    )
    return f"<a:r>{properties}<a:t>{text}</a:t></a:r>"


def shape(text, placeholder=""):
    return f"<sp><nvSpPr><nvPr>{placeholder}</nvPr></nvSpPr><a:p>{run(text)}</a:p></sp>"


def deck(paragraph):
    parts = {
        "presentation": '<sldId r:id="slide2"/><sldId r:id="slide1"/>',
        "sld": f"<a:p>{paragraph}</a:p>",
        "opening": shape("Opening"),
        "notes": shape("Say this"),
        "cmLst": "<cm><text>Fix it</text></cm>",
        "chart": shape("Sales"),
        "master": shape("Click to add", '<ph type="title"/>') + shape("Our motto"),
    }
    return zipped(
        {
            "_rels/.rels": relationships(officeDocument="presentation"),
            "_rels/presentation.rels": relationships(
                slide1="sld", slide2="opening", slideMaster="master"
            ),
            "_rels/sld.rels": relationships(notesSlide="notes", comments="cmLst", chart="chart"),
            **{name: f"<{name} {NAMESPACES}>{xml}</{name}>" for name, xml in parts.items()},
        }
    )


def slide(paragraph, *args, **options):
    return "".join(map(outline, part(translate(read, deck(paragraph), *args, **options), "sld")[0]))


def test_every_part_in_the_order_of_the_show():
    assert [(p.place, p.text) for p in read(deck(run("Second")), ReadOptions()).passages] == [
        ("slide 1", "Opening"),
        ("slide 2", "Second"),
        ("slide 2, chart", "Sales"),
        ("slide 2, notes", "Say this"),
        ("slide 2, comment", "Fix it"),
        ("slide layout", "Our motto"),
    ]


def test_spelling_state_does_not_split_a_word():
    source = run("Sli", ' dirty="0"') + run("de ", ' err="1"', language="en") + NUMBER + run(" of")
    assert passages(read, deck(source))[1] == "Slide {7} of"


def test_emphasis_and_links_move_with_their_words():
    source = run("red", ' b="1"') + run(" and ") + run("link", "", LINK) + "<a:endParaRPr/>"
    expected = run("LINK", "", LINK) + run(" AND ") + run("RED", ' b="1"') + "<a:endParaRPr/>"
    assert slide(source, scramble) == expected


def test_right_to_left_and_special_characters():
    output = slide('<a:pPr algn="l"/>' + run("Hello"), saying("<\x01&"), language="he")
    assert output == '<a:pPr algn="r" rtl="1"/>' + run("&lt;&amp;", language="he")


@given(
    st.lists(
        st.sampled_from(
            [run("Our plan "), run("is", ' b="1"'), run(" a", "", LINK), "<a:br/>", NUMBER]
        ),
        max_size=8,
    ).map("".join)
)
@settings(derandomize=True, max_examples=50, deadline=None)
def test_identity(paragraph):
    def atoms(content):
        return [
            (letter, element.tag, list(map(outline, element.findall("{*}rPr"))))
            for element in part(content, "sld")[0]
            for letter in element.findtext("{*}t", "\n")
        ]

    assert atoms(translate(read, deck(paragraph), same)) == atoms(deck(paragraph))


def inheriting(placeholder, paragraphs, layout="", master="", styles=""):
    """A slide with one shape, whose layout and master state these list styles."""

    def text_shape(placeholder, list_style, paragraphs=""):
        body = f"<txBody><a:lstStyle>{list_style}</a:lstStyle>{paragraphs}</txBody>"
        return f"<sp><nvSpPr><nvPr>{placeholder}</nvPr></nvSpPr>{body}</sp>"

    parts = {
        "presentation": '<sldId r:id="slide"/>',
        "sld": text_shape(placeholder, "", paragraphs),
        "sldLayout": text_shape('<ph idx="2"/>', '<a:lvl1pPr algn="ctr"/>')
        + text_shape('<ph idx="1"/>', layout),
        "sldMaster": text_shape('<ph type="body"/>', master) + styles,
    }
    return zipped(
        {
            "_rels/.rels": relationships(officeDocument="presentation"),
            "_rels/presentation.rels": relationships(slide="sld"),
            "_rels/sld.rels": relationships(slideLayout="sldLayout"),
            "_rels/sldLayout.rels": relationships(slideMaster="sldMaster"),
            **{name: f"<{name} {NAMESPACES}>{xml}</{name}>" for name, xml in parts.items()},
        }
    )


def sides(content, language="ar"):
    root = part(translate(read, content, language=language), "sld")
    return [(each.get("algn"), each.get("rtl")) for each in root.iter("{*}pPr")]


BODY, TITLE, HELLO = '<ph idx="1"/>', '<ph type="ctrTitle"/>', f"<a:p>{run('Hello')}</a:p>"
LEFT, CENTRE = '<a:lvl1pPr algn="l"/>', '<a:lvl1pPr algn="ctr"/>'


@pytest.mark.parametrize(
    ("placeholder", "inherited", "side"),
    [
        (BODY, {"styles": f"<bodyStyle>{LEFT}</bodyStyle>"}, "r"),
        (BODY, {"master": CENTRE, "styles": f"<bodyStyle>{LEFT}</bodyStyle>"}, None),
        (BODY, {"layout": LEFT, "master": CENTRE}, "r"),
        (TITLE, {"styles": f"<titleStyle>{CENTRE}</titleStyle>"}, None),
        ("", {"master": CENTRE}, "r"),
    ],
)
def test_inherited_alignment_changes_sides(placeholder, inherited, side):
    assert sides(inheriting(placeholder, HELLO, **inherited)) == [(side, "1")]


def test_each_level_has_its_alignment_and_figures_turn_too():
    second = f'<a:p><a:pPr lvl="1"/>{run("42")}</a:p>'
    content = inheriting(BODY, HELLO + second, CENTRE + '<a:lvl2pPr algn="l"/>')
    assert sides(content) == [(None, "1"), ("r", "1")]


def test_inherited_direction_is_turned_back():
    content = inheriting(BODY, HELLO, master='<a:lvl1pPr algn="r" rtl="1"/>')
    assert sides(content, "de") == [("l", "0")]
    assert sides(content, "he") == []
