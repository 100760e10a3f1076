import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.documents.markup.epub import read
from models.errors import InputError
from tests.support.documents import part, passages, same, saying, translate, unzipped, zipped

CHAPTER = "OPS/text/chapter one.xhtml"


def book(body, **extra):
    page = (
        '<?xml version="1.0" encoding="utf-8"?><html xmlns="http://www.w3.org/1999/xhtml" '
        'xml:lang="de"><head><title/><script src="a.js"/></head><body>{}</body></html>'
    )
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfiles><rootfile full-path="OPS/book.opf"/>'
            "</rootfiles></container>",
            "mimetype": "application/epub+zip",
            "OPS/book.opf": """<package xmlns="http://www.idpf.org/2007/opf" version="3.0">
              <metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>The book</dc:title>
              <dc:creator>Ann Stone</dc:creator><dc:language>en</dc:language>
              <dc:description>&lt;p&gt;A blurb&lt;/p&gt;</dc:description></metadata><manifest>
              <item id="n" href="nav.xhtml" media-type="application/xhtml+xml"/>
              <item id="c" href="text/chapter%20one.xhtml" media-type="application/xhtml+xml"/>
              <item id="x" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
              <item id="s" href="book.css" media-type="text/css"/>
              </manifest><spine><itemref idref="c"/></spine></package>""",
            "OPS/nav.xhtml": page.format('<nav><ol><li><a href="c">New entry</a></li></ol></nav>'),
            "OPS/toc.ncx": '<!DOCTYPE ncx SYSTEM "ncx.dtd"><ncx><docAuthor><text>Ann Stone</text>'
            "</docAuthor><navLabel><text>Old&nbsp;entry</text></navLabel></ncx>",
            CHAPTER: page.format(body),
            **extra,
        }
    )


def encryption(name):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{name}"/></encryption>'}


def test_every_text_is_found_in_reading_order():
    content = book("Loose text<div>In a div&mdash;too<p>Inside</p>tail</div>")
    assert passages(read, content) == [
        *("The book", "A blurb", "Loose text", "In a div—too", "Inside", "tail"),
        *("New entry", "Old\xa0entry"),
    ]


def test_package_stays_valid():
    output = translate(read, book("<p>Text</p>"), saying("a < b & \x02c"), language="he")
    first = zipfile.ZipFile(io.BytesIO(output)).infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    package, chapter = part(output, "OPS/book.opf"), part(output, CHAPTER)
    assert package.findtext(".//{*}language") == "he"
    assert package.findtext(".//{*}creator") == "Ann Stone"
    assert package.find("{*}spine").get("page-progression-direction") == "rtl"
    assert (chapter.get("dir"), chapter.findtext(".//{*}p")) == ("rtl", "a < b & c")


def test_drm_is_named_but_obfuscated_fonts_pass():
    with pytest.raises(InputError, match="DRM"):
        passages(read, book("Text", **encryption("OPS/text/chapter%20one.xhtml")))
    assert "Text" in passages(read, book("Text", **encryption("OPS/font.otf")))


@given(
    st.lists(
        st.sampled_from(["Word", "<i>it is</i>", "<br/>", '<a id="1"/>', "<p>A &amp; B</p>"])
    ).map("".join)
)
@settings(derandomize=True, max_examples=30, deadline=None)
def test_identity(body):
    assert unzipped(translate(read, book(body), same))[CHAPTER] == unzipped(book(body))[CHAPTER]


def test_style_sheet_tells_a_drop_cap():
    css = {"OPS/book.css": "/* x */ @media all { p > span.c5, .c6 { float: left } }"}
    content = book('<p><span class="c5">A</span> man</p>', **css)
    chapter = unzipped(translate(read, content, saying("Ein Mann")))[CHAPTER].decode()
    assert '<p><span class="c5">E</span>in Mann</p>' in chapter
