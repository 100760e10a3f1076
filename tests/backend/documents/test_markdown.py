import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from backend.documents.markup.markdown.document import read
from backend.typography.passage import Passage, Span
from models.errors import InputError
from tests.support.documents import passages, rewriting, same, saying, scramble, translate

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def markdown(source, *args):
    return translate(read, source.encode(), *args).decode()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("---\ntitle: Hello\n---\n\nText\n", "---\ntitle: Hello\n---\n\nTEXT\n"),
        ("## **Heading** ##", "## **HEADING** ##"),
        ("Title\n=====\n", "TITLE\n=====\n"),
        ("* one\n  1. two\n* [x] done", "* ONE\n  1. TWO\n* [x] DONE"),
        ("> wrapped\n> line.  \n> Next", "> WRAPPED LINE.  \n> NEXT"),
        ("One\\\n\\\nTwo", "ONE  \n\\\nTWO"),
        ("> [!NOTE]\n> Careful", "> [!NOTE]\n> CAREFUL"),
        (
            "| ab | ab |\n|--|:-:|\n| `a\\|b` or | x\\|y |",
            "| AB | AB |\n|--|:-:|\n| `a\\|b` OR | X\\|Y |",
        ),
        ("```py\nx = 'a'\n```\n\n    indented\n", "```py\nx = 'a'\n```\n\n    indented\n"),
        ("Run `` a`b `` now", "RUN `` a`b `` NOW"),
        (
            "See [it](<a b/ü_x> 'tip') at <http://a.b/c>",
            "SEE [IT](<a b/ü_x> 'tip') AT <http://a.b/c>",
        ),
        ("Go to https://a.b/c_d?e&f.", "GO TO https://a.b/c_d?e&f."),
        ("Read [docs].\n\n[docs]: /a", "READ [DOCS][docs].\n\n[docs]: /a"),
        ("[![a badge](b.svg)](c)", "[![A BADGE](b.svg)](c)"),
        ("Note[^a] it\n\n[^a]: Said so\n[^b]: More", "NOTE[^a] IT\n\n[^a]: SAID SO\n[^b]: MORE"),
        (
            "Let $a_b$ be :smile: {{ x }}\n\n$$\nx y\n$$",
            "LET $a_b$ BE :smile: {{ x }}\n\n$$\nx y\n$$",
        ),
        (":::tip\nSome text\n:::", ":::tip\nSOME TEXT\n:::"),
        ("Press <kbd>esc</kbd> <b>now</b>", "PRESS <kbd>esc</kbd> <b>NOW</b>"),
        (
            "<p align=center>\n  Hello <img alt=cat>\n</p>",
            '<p align=center>\n  HELLO <img alt="CAT">\n</p>',
        ),
        ("snake_case and 2 * 3, \\*plain\\*", "SNAKE\\_CASE AND 2 \\* 3, \\*PLAIN\\*"),
        ("snake_case and 2 * 3", "SNAKE_CASE AND 2 * 3"),
    ],
)
def test_only_text_changes(source, expected):
    assert markdown(source) == expected
    assert markdown(source, same) == source


def test_sentence_is_whole_and_spans_move():
    source = "The **red**\ncar is [mine](a) now"
    assert passages(read, source.encode()) == ["The [red] car is [mine] now"]
    assert markdown(source, scramble) == "THE [MINE](a) CAR IS **RED** NOW"


@pytest.mark.parametrize("template", ["{}", "# {}", "- {}", "> {}", "| {} |\n|-|"])
@pytest.mark.parametrize(
    "text",
    [
        "1. Mai",
        "- x",
        "# x",
        "x #",
        "> x",
        "*x*",
        "a|b",
        "|a",
        "<b>x",
        "[x](y)",
        "`x`",
        "&amp;",
        "---",
        "[a]: b",
        "a\\",
    ],
)
def test_translations_stay_text(template, text):
    output = markdown(template.format("word"), saying(text))
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert RENDERER.render(output) == RENDERER.render(template.format("word")).replace(
        "word", escaped
    )


def test_emphasis_that_markdown_cannot_write_becomes_html():
    output = markdown("a **red** car", lambda _: Passage("是「红」车", (Span(1, 4, 0),)))
    assert output == "是<strong>「红」</strong>车"


def test_deep_nesting_is_refused():
    with pytest.raises(InputError, match="nested"):
        markdown(">" * 200 + " deep")


PARTS = [
    "word",
    "two words",
    " ",
    "\n",
    "\n\n",
    "*",
    "**",
    "_",
    "`1`",
    "[",
    "](1)",
    "> ",
    "- ",
    "# ",
    "\t",
    "|",
    "<b>",
    "</b>",
]


@given(st.lists(st.sampled_from(PARTS), max_size=14).map("".join))
@settings(derandomize=True, max_examples=300, deadline=None)
def test_structure_survives(source):
    def rendered(text):
        return "".join(RENDERER.render(text).lower().split())

    assert markdown(source, same) == source
    assert rendered(markdown(source)) == rendered(source)


@pytest.mark.parametrize(
    "template",
    [
        '!!! note "{0}"\n    {0}\n\n    - {0}\n\n        ```\n        code\n        ```\n{0}\n',
        '???+ tip inline end "{0}"\n\n    !!! danger\n        {0}\n',
        '- {0}\n\n    === "{0}"\n\n        {0}\n\n    === "{0}"\n\n            code\n',
        '!!! note ""\n\t{0}',
        "> [!faq]- {0}\n> {0}\n> > [!to-do] {0}\n> > {0}",
        ":::tip[{0}]\n{0}\n:::\n\n::: warning {0}\n{0}\n:::",
        "/// note | {0}\n{0}\n///",
        "{0} #tag/name, #größe #a_b-c",
        "#tag/name {0}",
        '<i class="material-icons">home</i> {0}',
    ],
)
def test_dialects_keep_their_structure(template):
    source = template.format("Some words")
    assert markdown(source) == template.format("SOME WORDS")
    assert markdown(source, same) == source


def test_tag_stays_apart_from_unspaced_words():
    translation = Passage("见#a/b标签", (Span(1, 5, 0, verbatim=True),))
    assert markdown("See #a/b now", lambda _: translation) == "见 #a/b 标签"


@pytest.mark.parametrize(
    ("heading", "link", "anchor"),
    [
        ("# My heading", "[1](#my-heading)", "my-heading"),
        ("# What's `new`?", "[1]: #whats-new", "whats-new"),
        ("# Café & bar", '<a href="#caf%C3%A9--bar">1</a>', "café--bar"),
        ("# Café & bar", "[1](#cafe-bar)", "cafe-bar"),
        ("# Usage {#use}", "[1](#use)", None),
        ("# Usage", "[1](other.md#usage)", None),
    ],
)
def test_linked_heading_keeps_its_address(heading, link, anchor):
    output = markdown(f"{heading}\n\n{link}", rewriting(lambda text: text + "x"))
    assert output.endswith(link)
    assert re.findall(r'^# <a id="(.*)"></a>', output) == ([anchor] if anchor else [])


def test_links_tell_equal_headings_apart_and_wiki_links_follow():
    output = markdown("[[#Use|1]]\n\n# Use\n\n# Use\n\n[1](#use-1)", saying("Nutzung"))
    assert output == '[[#Nutzung|1]]\n\n# Nutzung\n\n# <a id="use-1"></a>Nutzung\n\n[1](#use-1)'
