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


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<span>Price</span><span>Free</span>", ["Price", "Free"]),
        ("<a><b>Winter shoes</b><i>Warm</i></a>", ["Winter shoes", "Warm"]),
        ("Tags: <span>Red</span><span>Blue</span>", ["Tags: [Red]", "Blue"]),
        ("<span>Colour:</span><span>Green</span>", ["Colour:", "Green"]),
        ("<span>NEW</span><span>SALE</span>", ["NEW", "SALE"]),
        ("<span>Inbox</span><span>3</span>", ["Inbox"]),
        ("Inbox<span class=badge>new</span>", ["Inbox", "new"]),
        ("<span class=tag>red</span> <span class=tag>blue</span>", ["red", "blue"]),
        ("<span class=chip>红色</span><span class=chip>蓝色</span>", ["红色", "蓝色"]),
        ("<style>.x{display:block}</style><b class=x>red</b><b>blue</b>", ["red", "blue"]),
        ("<span class=c1>Hel</span><span class=c2>lo there</span>", ["[Hel][lo there]"]),
        ("<span>Welcome to</span> <span>Berlin</span>", ["[Welcome to] [Berlin]"]),
        ("<b class=block>Grow your</b> <b class=block>shop</b>", ["[Grow your] [shop]"]),
        ("Get a <span class=badge>new</span> car", ["Get a [new] car"]),
        ("Open Power<b>Point</b>", ["Open Power[Point]"]),
        ("<b>红色</b><i>的车</i>", ["[红色][的车]"]),
    ],
)
def test_labels_are_apart_but_sentences_are_whole(source, expected):
    assert passages(read, source.encode()) == expected
    assert page(source, same).endswith(source)


@pytest.mark.parametrize(
    "icon",
    [
        '<span class="material-icons-round big">home</span>',
        "<i class=material-symbols-outlined>\n  arrow_back\n</i>",
        "<mat-icon>home</mat-icon>",
        "<i class=icon>home</i>",
        "<i class='fa fa-home'> </i>",
        "<b style=\"font-family: 'Material Icons'\">home</b>",
        "<b class=mi>home</b>",
    ],
)
def test_icon_names_are_untouched(icon):
    source = f"<style>.mi {{ font-family: 'Material Symbols' }}</style><a>{icon} Start page</a>"
    assert passages(read, source.encode()) == ["Start page"]
    assert page(source) == source.replace("Start page", "START PAGE")


def test_words_beside_an_icon_are_translated():
    assert passages(read, b'<span class="icon-label has-icon">home</span>') == ["home"]


@pytest.mark.parametrize(
    ("source", "shown", "translation", "expected"),
    [
        ("<b>T</b>he end", "The end", "¿El fin?", "<b>¿E</b>l fin?"),
        ("<b>“Y</b>es”", "“Yes”", "Ja", "<b>J</b>a"),
        ("<b class=dropCap>A</b> man", "A man", "Ein Mann", "<b class=dropCap>E</b>in Mann"),
        ("<i><b>T</b>he end</i>", "The end", "Das Ende", "<i><b>D</b>as Ende</i>"),
        ("<b id=a>T</b>he end", "The end", "النهاية", "<b id=a></b>النهاية"),
        (
            "<b>W</b><span>HEN TOM CAME</span> I saw Tom",
            "When Tom came I saw Tom",
            "Als Tom kam, sah ich Tom",
            "<b>A</b><span>LS TOM KAM</span>, sah ich Tom",
        ),
        ("<img alt=W>ater", "Water", "Wasser", "<img alt=W>asser"),
        (
            "<img alt=W>ater",
            "Water",
            "Eau",
            '<span style="float:left;font-size:3em;line-height:1">E</span>au',
        ),
    ],
)
def test_drop_cap_lands_on_the_first_letter(source, shown, translation, expected):
    assert passages(read, f"<p>{source}</p>".encode()) == [shown]
    assert page(f"<p>{source}</p>", saying(translation)).endswith(f"<p>{expected}</p>")
    assert page(f"<p>{source}</p>", same).endswith(f"<p>{source}</p>")


def test_emphasis_on_a_letter_is_no_drop_cap():
    source = b"<p><b>I</b> said so<p><i>T</i><sub>max</sub> is high"
    assert passages(read, source) == ["[I] said so", "[T][max] is high"]
