import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.markup.html.document import read
from models.errors import InputError
from tests.support.documents import passages, same, saying, scramble, translate


def page(source, *args, **options):
    return translate(read, source.encode(), *args, **options).decode()


def test_minified_and_wrapped_paragraphs_are_the_same():
    minified = b'<p>The <b>red</b> car is <a href="x">mine</a> &amp; yours.</p>'
    wrapped = b'<p>\n  The\n  <b>red</b> car\n\tis <a\n href="x">mine</a>\n  &amp; yours.\n</p>'
    assert passages(read, minified) == ["The [red] car is [mine] & yours."]
    assert passages(read, wrapped) == passages(read, minified)


@pytest.mark.parametrize(
    "source",
    [
        "<pre>some\n  <b>text</b></pre>",
        "<script>if (a<b) say('<p>hello</p>')</script>",
        "<style>p::after { content: 'hi' }</style>",
        '<div translate="no"><p title="a name">Stone</p></div>',
        "<p class='x notranslate'>Stone</p>",
        "<!-- <p>a comment</p> -->",
        "<textarea>typed <b>text</textarea>",
        "<svg><text>label</text></svg>",
    ],
)
def test_untouched(source):
    assert page(f"{source}<p>after</p>") == f"{source}<p>AFTER</p>"


def test_code_and_names_stay_inside_the_sentence():
    source = "<p>Ask <span translate=no>Stone</span> to run <code>ls  -l</code> now<sup>1</sup>."
    assert passages(read, source.encode()) == ["Ask {Stone} to run {ls -l} now^."]
    assert "<code>ls  -l</code>" in page(source)


def test_formula_stays_one_word():
    assert passages(read, b"Drink H<sub>2</sub>O") == ["Drink H[2]O"]


def test_indentation_around_breaks_is_kept():
    assert page("<p>\n  One<br>\n  Two<br>\n</p>") == "<p>\n  ONE<br>\n  TWO<br>\n</p>"


def test_protection_ends_with_an_unclosed_element():
    assert passages(read, b"<ul><li translate=no>Stone<li>Rock</ul><p>End") == ["Rock", "End"]


def test_links_and_emphasis_move_with_their_words():
    source = '<p>a <a href="?x=1&amp;y" title="tip">link</a> and <em>stress</em> here</p>'
    expected = '<p>A <em>STRESS</em> AND <a href="?x=1&amp;y" title="TIP">LINK</a> HERE</p>'
    assert page(source, scramble) == expected


def test_menu_links_are_separate():
    source = b"<nav><a href=a>Home</a> | <a href=b>About <b>us</b></a></nav>"
    assert passages(read, source) == ["Home", "About [us]"]


def test_translations_stay_text():
    output = page("<p>Hello</p><img alt='A cat'>", saying('<b>"x" & \x01y'))
    assert output == '<p>&lt;b&gt;"x" &amp; y</p><img alt="&lt;b&gt;&quot;x&quot; &amp; y">'


def test_language_direction_and_encoding():
    source = '<html lang="en"><head><meta charset="koi8-r"></head><p lang=en>Да нет</p></html>'
    assert translate(read, source.encode("koi8_r"), language="ar").decode() == (
        '<html lang="ar" dir="rtl"><head><meta charset="utf-8"></head>'
        '<p lang="ar">ДА НЕТ</p></html>'
    )


def test_encoding_is_declared_once_it_matters():
    output = page("<!DOCTYPE html><html><head></head><p>Hello", saying("Grüß"))
    assert output == '<!DOCTYPE html><html lang="de"><head><meta charset="utf-8"/></head><p>Grüß'


def test_split_element_keeps_one_id():
    output = page('<p>x <i id="n">one.<br>Two</i> and <b>three</b> y</p>', scramble)
    assert output.count("<i") == 2 and output.count('id="n"') == 1


def test_deep_nesting_is_refused_but_unclosed_tags_are_not():
    with pytest.raises(InputError, match="nested"):
        passages(read, b"<b>" * 300 + b"deep" + b"</b>" * 300)
    assert len(passages(read, b"<p><font>Old page" * 300)) == 300


FRAGMENTS = st.recursive(
    st.sampled_from(
        ["word", "two words.", "x y", "<br>", "<img src=1>", "<!--1-->", "<p>", "</i>"]
    ),
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag}>",
        st.sampled_from(["b", "a", "div", "li", "span"]),
        st.lists(inner, max_size=4),
    ),
)


@given(FRAGMENTS)
@settings(derandomize=True, max_examples=200, deadline=None)
def test_only_text_changes(source):
    assert page(source, same) == source
    assert page(source).lower() == source
