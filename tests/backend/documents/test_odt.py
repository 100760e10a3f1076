import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.office.odt.document import read
from models.errors import InputError
from tests.support.documents import (
    outline,
    part,
    passages,
    same,
    saying,
    scramble,
    translate,
    zipped,
)

NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {"o": "office", "t": "text", "s": "style", "f": "xsl-fo-compatible"}.items()
)
AUTOMATIC = (
    '<s:style s:name="T1"><s:text-properties rsid="1"/></s:style>'
    '<s:style s:name="T2"><s:text-properties f:font-weight="bold" rsid="2"/></s:style>'
    '<s:style s:name="T3"><s:text-properties f:font-weight="bold" f:language="en"/></s:style>'
)
NOTE = "<t:note><t:note-body><t:p>a note</t:p></t:note-body></t:note>"


def span(style, text):
    return f'<t:span t:style-name="{style}">{text}</t:span>'


def document(paragraph, **extra):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<o:c {NAMESPACES}><o:automatic-styles>{AUTOMATIC}</o:automatic-styles>"
            f"<o:body><o:text><t:p>{paragraph}</t:p></o:text></o:body></o:c>",
            "styles.xml": f"<o:s {NAMESPACES}><o:styles/><s:header><t:p>Top</t:p></s:header></o:s>",
            **extra,
        }
    )


def written(paragraph, *args):
    root = part(translate(read, document(paragraph), *args), "content.xml")
    return outline(root.find(".//{*}p")).removeprefix("<t:p>").removesuffix("</t:p>")


def test_edit_marks_do_not_split_words():
    red = span("T2", "r") + span("T3", "ed")
    source = f"T{span('T1', 'he')} {red} car{NOTE} on <t:date>1 May</t:date>"
    assert passages(read, document(source)) == ["The [red] car^ on {1 May}", "a note", "Top"]


def test_word_with_a_reading_aid_is_part_of_its_sentence():
    ruby = "<t:ruby><t:ruby-base>猫</t:ruby-base><t:ruby-text>ねこ</t:ruby-text></t:ruby>"
    assert passages(read, document(f"{ruby}です"))[0] == "猫です"


def test_spans_move_and_notes_are_translated():
    source = f"a {span('T2', 'red')} and <t:a>link</t:a> b{NOTE}"
    assert written(source, scramble) == (
        f"A <t:a>LINK</t:a> AND {span('T2', 'RED')} B{NOTE.replace('a note', 'A NOTE')}"
    )


def test_translations_stay_text_with_their_spaces():
    assert written("Text", saying(" <a>  b\x01")) == "<t:s/>&lt;a&gt; <t:s/>b"


def test_language_and_direction():
    styles = outline(part(translate(read, document("Text"), language="ar"), "styles.xml"))
    assert 's:writing-mode="rl-tb"' in styles and 's:language-complex="ar"' in styles
    assert 'f:language="de"' in outline(part(translate(read, document("Text")), "content.xml"))


def test_password_is_named():
    manifest = {"META-INF/manifest.xml": "<m><file-entry><encryption-data/></file-entry></m>"}
    with pytest.raises(InputError, match="password"):
        passages(read, document("Text", **manifest))


@given(
    st.lists(
        st.sampled_from(
            [
                "The car",
                "x is",
                f"<t:a>b{span('T2', 'c d')}</t:a>",
                NOTE,
                "<t:tab/>",
                "<t:line-break/>",
                '<t:s t:c="5"/>',
                "x <t:s/>y",
            ]
        ),
        min_size=1,
        max_size=8,
    ).map("".join)
)
@settings(derandomize=True, deadline=None)
def test_identity(paragraph):
    assert written(paragraph, same) == paragraph


def test_initial_stays_on_the_first_letter():
    source = span("T2", "T") + "he winter"
    assert passages(read, document(source))[0] == "The winter"
    assert written(source, saying("Der Winter")) == span("T2", "D") + "er Winter"
